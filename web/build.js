// Makes the static site from the compiled core: `node web/build.js WASM_FOLDER SITE_FOLDER`.
// Every file that the page loads has a hash of its contents in its name, so no cache can mix two
// releases.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import * as esbuild from "esbuild";

const [wasmFolder, siteFolder] = process.argv.slice(2);

/** The folders that Lua can read, and where it finds them. */
const LUA_FOLDERS = {
  lua: "/lua",
  scenarios: "/scenarios",
  data: "/data",
  "web/lua": "/lua/web",
  "web/viewer": "/web/viewer",
};

/** @type {Map<string, string | Uint8Array>} The site's files. */
const site = new Map();
/** @type {Map<string, string>} Their names with a hash, by their plain names. */
const hashed = new Map();

/** @param {(string | Uint8Array)[]} contents */
function hash(...contents) {
  const sum = createHash("sha256");
  for (const part of contents) sum.update(part);
  return sum.digest("hex").slice(0, 12);
}

/** @param {string} name @param {Uint8Array} contents */
function addHashed(name, contents) {
  const unique = name.replace(".", `-${hash(contents)}.`);
  hashed.set(name, unique);
  site.set(unique, contents);
}

/** @param {string} folder @returns {string[]} The paths of the files in it, at any depth. */
function filesIn(folder) {
  return fs.readdirSync(folder).sort().flatMap((name) => {
    const file = `${folder}/${name}`;
    return name.startsWith(".") ? [] : fs.statSync(file).isDirectory() ? filesIn(file) : [file];
  });
}

/** The form that `readFiles` of core/wire.ts reads. */
function packFiles() {
  const files = new Map([["/web/core/dispatch.lua", fs.readFileSync("web/core/dispatch.lua")]]);
  for (const [folder, place] of Object.entries(LUA_FOLDERS)) {
    for (const file of fs.existsSync(folder) ? filesIn(folder) : []) {
      files.set(place + file.slice(folder.length), fs.readFileSync(file));
    }
  }
  const sizes = Object.fromEntries([...files].map(([name, contents]) => [name, contents.length]));
  return Buffer.concat([Buffer.from(JSON.stringify(sizes) + "\n"), ...files.values()]);
}

/** @type {esbuild.Plugin} Supplies the imports that core/built.d.ts declares. */
const built = {
  name: "built",
  setup(build) {
    build.onResolve({ filter: /^built:/ }, (request) => {
      const name = request.path.slice("built:".length);
      return hashed.has(name)
        ? { path: name, namespace: "built" }
        : { path: path.resolve(wasmFolder, name) };
    });
    build.onLoad({ filter: /./, namespace: "built" }, (request) => ({
      contents: hashed.get(request.path),
      loader: "text",
    }));
  },
};

/** @param {string} name @param {string} entry @param {esbuild.BuildOptions} [options] */
async function bundle(name, entry, options) {
  const { outputFiles } = await esbuild
    .build({
      entryPoints: { [name]: entry },
      outdir: siteFolder,
      bundle: true,
      minify: true,
      target: ["es2022", "safari16"],
      plugins: [built],
      ...options,
      write: false,
    })
    .catch(() => process.exit(1)); // esbuild has said why.
  return outputFiles.map((file) => ({ name: path.basename(file.path), contents: file.contents }));
}

addHashed("core.wasm", fs.readFileSync(`${wasmFolder}/core.wasm`));
addHashed("files.bin", packFiles());
for (const [name, entry] of [
  ["worker", "web/core/worker.ts"],
  ["app", "web/app/main.tsx"],
]) {
  for (const file of await bundle(name, entry)) addHashed(file.name, file.contents);
}
for (const file of filesIn("web/static")) site.set(path.basename(file), fs.readFileSync(file));
site.set(
  "index.html",
  String(site.get("index.html")).replace(/"([\w.]+)"/g, (_, name) => `"${hashed.get(name) ?? name}"`),
);

fs.rmSync(siteFolder, { recursive: true, force: true });
fs.mkdirSync(siteFolder, { recursive: true });
for (const [name, contents] of site) fs.writeFileSync(path.join(siteFolder, name), contents);
