// Checks a map with the boardwright command, then bundles its module into a mod's script.
//
//   npm install luabundle
//   node bundle.js MAP global.lua > bundled.lua
"use strict";

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const luabundle = require("luabundle");

// Exit code 1 means that the input has errors, which the result then lists.
function boardwright(...words) {
  const run = spawnSync("boardwright", words, { encoding: "utf8", maxBuffer: Infinity });
  if (run.error) throw new Error(`cannot run boardwright: ${run.error.message}`);
  if (run.status !== 0 && run.stdout === "") throw new Error(run.stderr.trim());
  return run.stdout;
}

function check(map) {
  const { problems } = JSON.parse(boardwright("check", map, "--format", "json"));
  for (const { file, line, severity, message } of problems) {
    console.error([[file, line].filter(Boolean).join(":"), severity, message].filter(Boolean).join(": "));
  }
  if (problems.some((problem) => problem.severity === "error")) {
    throw new Error("the map has errors");
  }
}

function bundle(map, script) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "boardwright-"));
  try {
    const module = boardwright("export", map, "--format", "tts-lua");
    fs.writeFileSync(path.join(folder, "map.lua"), module);
    const paths = [folder, path.dirname(script)].map((place) => path.join(place, "?.lua"));
    return luabundle.bundle(script, { paths, luaVersion: "5.2", isolate: true });
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

try {
  const [map, script] = process.argv.slice(2);
  if (!script) throw new Error("usage: node bundle.js MAP SCRIPT");
  check(map);
  process.stdout.write(bundle(map, script));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
