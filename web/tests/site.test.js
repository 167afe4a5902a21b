// The site as a whole: installing, working offline, updating, and failing to load.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, beforeEach, test } from "node:test";
import { buildSite } from "../build.js";
import { assertAccessible, BUILD, SITE, start } from "./support.js";

const HOSTED = path.join(BUILD, "web-hosted");
const NEXT = path.join(BUILD, "web-next");
let app;

function host(folder) {
  fs.rmSync(HOSTED, { recursive: true, force: true });
  fs.cpSync(folder, HOSTED, { recursive: true });
}

const fileOf = (folder, start) => fs.readdirSync(folder).find((name) => name.startsWith(start));
const board = (page) => page.locator("main svg").first().waitFor();
const script = (page) => page.locator("script").getAttribute("src");

async function openStored() {
  const page = await app.open({ serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  return page;
}

/** Has the browser look for a new release, and gives what became of its service worker. */
function update(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
    return installing.state;
  });
}

before(async () => (app = await start(HOSTED)));
beforeEach(() => host(SITE));
after(() => app.close());

test("after one visit both tabs work with no host", async (t) => {
  const page = await openStored();
  t.after(() => page.context().close());
  fs.rmSync(HOSTED, { recursive: true });
  await page.context().setOffline(true);
  await page.goto(`${app.url}index.html?from=a-friend`);
  await board(page);
  await page.getByRole("link", { name: "Maps" }).click();
  await page.getByRole("button", { name: /Here I Stand/ }).click();
  await page.locator("main svg").getByText("Wittenberg").first().waitFor({ state: "attached" });
});

test("a release is taken only when whole, and an open page goes on", async (t) => {
  await buildSite(path.join(BUILD, "wasm"), NEXT, { luaFolders: { "web/tests/probe": "/next" } });
  const page = await openStored();
  t.after(() => page.context().close());
  const old = await script(page);

  for (const late of ["index.html", fileOf(NEXT, "files")]) {
    host(NEXT);
    fs.copyFileSync(path.join(SITE, "index.html"), path.join(HOSTED, late));
    assert.equal(await update(page), "redundant", late);
  }
  host(NEXT);
  assert.equal(await script(page), old);
  assert.equal(await update(page), "activated");

  fs.rmSync(HOSTED, { recursive: true });
  const shown = page.url();
  await page.getByRole("button", { name: /^Deal/ }).first().click();
  await page.waitForURL((url) => url.href !== shown);
  await page.reload();
  await board(page);
  assert.notEqual(await script(page), old);
});

test("the manifest is sound, and its icons have their sizes", async (t) => {
  const page = await app.open();
  t.after(() => page.context().close());
  const session = await page.context().newCDPSession(page);
  const { errors, data, manifest } = await session.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl], [[], app.url]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = fs.readFileSync(path.join(SITE, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

test("the page asks only for the site's own files, and its policy allows no more", async (t) => {
  const asked = new Set();
  const page = await app.open({ before: (it) => it.on("request", (r) => asked.add(r.url())) });
  t.after(() => page.context().close());
  await board(page);
  const own = ["", ...fs.readdirSync(SITE)].map((name) => app.url + name);
  const others = [...asked].filter((url) => !own.includes(url) && !url.startsWith("blob:"));
  assert.deepEqual(others, []);

  const policy = await page.locator("[http-equiv=Content-Security-Policy]").getAttribute("content");
  assert.match(policy, /^default-src 'none';/);
  const sources = new Set(policy.split(";").flatMap((part) => part.trim().split(" ").slice(1)));
  assert.deepEqual([...sources].sort(), ["'none'", "'self'", "'wasm-unsafe-eval'", "blob:", "data:"]);
});

for (const [part, scheme, contents] of [
  ["core", "light", undefined],
  ["core", "dark", "<html>"],
  ["files", "light", "<html>"],
  ["worker", "dark", undefined],
]) {
  test(`a ${contents ? "damaged" : "missing"} ${part} gets a clear screen`, async (t) => {
    const file = path.join(HOSTED, fileOf(HOSTED, part));
    if (contents) fs.writeFileSync(file, contents);
    else fs.rmSync(file);
    const page = await app.open({ width: 320, scheme });
    t.after(() => page.context().close());
    await page.getByRole("heading", { name: "Boardwright could not run" }).waitFor();
    await assertAccessible(page);
    host(SITE);
    await page.getByRole("button", { name: "Try again" }).tap();
    await board(page);
  });
}

test("the tabs work by keyboard, and Boards keeps its board", async (t) => {
  const page = await app.open();
  t.after(() => page.context().close());
  await board(page);
  await page.waitForURL(/#./);
  const shown = page.url();
  await page.getByRole("link", { name: "Maps" }).press("Enter");
  await page.getByRole("button", { name: /Here I Stand/ }).waitFor();
  await page.getByRole("link", { name: "Boards" }).press("Enter");
  await board(page);
  assert.equal(page.url(), shown);
});
