// A user's map, as the app keeps it on the device and hands it to web/lua/maps.lua.

export type Bytes = Uint8Array<ArrayBuffer>;

export interface NamedBytes {
  name: string;
  bytes: Bytes;
}

export interface Project {
  name: string;
  files: Record<string, Bytes>;
  /** The files are cells that were pasted, so the user may have no other copy. */
  pasted?: true;
  /** The description that the user took from a refusal. */
  offer?: object;
  /** By a description's key, such as "connections.listed". */
  choices: Record<string, unknown>;
  /** The files that fixes have changed, as they first were. */
  originals: Record<string, Bytes>;
}

export function byName(files: NamedBytes[]): Record<string, Bytes> {
  return Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]));
}

export function newProject(name: string, files: NamedBytes[]): Project {
  return { name, files: byName(files), choices: {}, originals: {} };
}

export function withMended(project: Project, mended: NamedBytes[]): Project {
  const before = mended.map(({ name }) => ({ name, bytes: project.files[name]! }));
  const originals = { ...byName(before), ...project.originals };
  return { ...project, files: { ...project.files, ...byName(mended) }, originals };
}

export function withoutMends(project: Project): Project {
  return { ...project, files: { ...project.files, ...project.originals }, originals: {} };
}

/** What the user has put into a project, in words. */
export function workIn({ pasted, originals, offer, choices }: Project): string[] {
  return [
    pasted ? "pasted cells" : "",
    Object.keys(originals).length > 0 ? "mended files" : "",
    offer || Object.keys(choices).length > 0 ? "reading choices" : "",
  ].filter(Boolean);
}

const STORE = "maps";
const KEY = "open";

/** It stays open and each write is committed at once, so that a reload cannot come between. */
let opened: Promise<IDBDatabase> | undefined;

async function transact<T>(mode: IDBTransactionMode, act: (store: IDBObjectStore) => IDBRequest) {
  opened ??= new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open("boardwright-maps", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error ?? new Error("storage did not open"));
  });
  const database = await opened;
  return new Promise<T>((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = act(transaction.objectStore(STORE));
    transaction.commit();
    transaction.oncomplete = () => resolve(request.result as T);
    transaction.onabort = () => reject(transaction.error ?? new Error("storage gave up"));
  });
}

export function restore() {
  return transact<Project | undefined>("readonly", (store) => store.get(KEY));
}

export function keep(project: Project | undefined) {
  return transact("readwrite", (store) => (project ? store.put(project, KEY) : store.delete(KEY)));
}
