// Keeps the site on the device. A release is stored whole or not at all, and is used from the next
// page load on; a page that is open already has all that it needs.

/** From web/build.js. `script` is one of `files`, which only this release's page names. */
declare const RELEASE: { id: string; script: string; files: { name: string; integrity: string }[] };

// TypeScript cannot have the types of a page and of a service worker in one program.
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const HOME = self.registration.scope;
/** Other sites on this host have caches too. */
const PREFIX = `boardwright ${HOME} `;
const CACHE = PREFIX + RELEASE.id;

/** Fails while the host has parts of two releases. The browser tries again at the next visit. */
async function store(): Promise<void> {
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE.script)) {
    throw new Error("the page is of another release");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(
    RELEASE.files.map(({ name, integrity }) => new Request(name, { integrity, cache: "no-cache" })),
  );
  await cache.put(HOME, page);
  await self.skipWaiting();
}

/** The last whole release stays, since a page of it may be loading at this moment. */
async function dropOldReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  let hasKept = false;
  for (const cacheName of others.reverse()) {
    if (!hasKept && (await caches.match(HOME, { cacheName }))) hasKept = true;
    else await caches.delete(cacheName);
  }
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const stored =
    (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(address, { ignoreVary: true }));
  return stored ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

export {};
