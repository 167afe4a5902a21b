// The core in a browser: it answers as the native one does, and survives what goes wrong.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { buildSite } from "../build.js";
import { BUILD, command, LUA, ROOT, start } from "./support.js";

let app, page;

before(async () => {
  const site = path.join(BUILD, "web-probe");
  await buildSite(path.join(BUILD, "wasm"), site, {
    entry: "web/tests/probe/page.ts",
    luaFolders: { "web/tests/probe": "/lua/web" },
  });
  app = await start(site);
  page = await app.open();
});
after(() => app.close());

/** Runs Lua in the worker. A rejection is given as `{ name, message, problems }`. */
function inBrowser(lua, args = {}) {
  return page.evaluate(
    (all) =>
      globalThis
        .call("probe.run", all)
        .catch(({ name, message, problems }) => ({ name, message, problems })),
    { ...args, lua },
  );
}

/** Runs the same Lua with the native core, which must give the same. */
async function assertAsNative(lua) {
  const program = `package.path = "lua/?.lua;lua/?/init.lua"; package.cpath = [[${BUILD}/?.so]]
    local bw = require "boardwright"
    io.write(require("boardwright.json").encode((function() ${lua} end)()))`;
  const native = JSON.parse(execFileSync(LUA, ["-e", program], { cwd: ROOT, encoding: "utf8" }));
  assert.deepEqual(await inBrowser(lua), native);
  return native;
}

const DEAL = "return assert(bw.deal(args.scenario, args.options)).code";
const SCENARIOS = fs
  .readdirSync(path.join(ROOT, "scenarios"))
  .flatMap((file) => file.match(/^(.*)\.lua$/)?.[1] ?? []);

test("every scenario gives the command's code for a seed", async () => {
  assert.ok(SCENARIOS.includes("default"));
  for (const [index, scenario] of SCENARIOS.entries()) {
    const seed = index % 2 ? index : Number.MAX_SAFE_INTEGER - index;
    const native = command(scenario, "--seed", String(seed), "--format", "code", "--quiet");
    assert.equal(await inBrowser(DEAL, { scenario, options: { seed } }), native.trim(), scenario);
  }
});

test("so do fair and balanced boards", async () => {
  for (const scenario of ["default", "five-six", "new-shores-4"]) {
    for (const [options, ...flags] of [
      [{ rules: ["fair"] }, "--rule", "fair"],
      [{ balance: true }, "--balance"],
    ]) {
      const native = command(scenario, "--seed", "7", "--format", "code", "--quiet", ...flags);
      const code = await inBrowser(DEAL, { scenario, options: { seed: 7, ...options } });
      assert.equal(code, native.trim(), `${scenario} ${flags}`);
    }
  }
});

test("boards with no seed differ", async () => {
  const args = { scenario: "default" };
  assert.notEqual(await inBrowser(DEAL, args), await inBrowser(DEAL, args));
});

test("pictures and exports have the native bytes", () =>
  assertAsNative(`
    local rows = { "from,to" }
    for i = 2, 60 do rows[i] = ("Łódź %d,Łódź %d"):format(i, i // 3 + i % 2 + 1) end
    local unplaced = { name = "tree.csv", text = table.concat(rows, "\\n") }
    return {
      assert(bw.render(bw.deal("default", { seed = 7 }), "svg")),
      assert(bw.render("here-i-stand", "json")),
      assert(bw.render("here-i-stand", "svg")),
      assert(bw.render(unplaced, "svg", nil, { check = false })),
    }`));

test("XML, YAML and other encodings are read", async () => {
  const costs = await assertAsNative(`
    local function cost(name, text, encoding)
      return assert(bw.load({ name = name, text = text }, { encoding = encoding })):path("Łuk", "b").cost
    end
    return {
      cost("m.xml", '<map><link from="Łuk" to="b"/></map>'),
      cost("m.yaml", "- {from: Łuk, to: b}"),
      cost("m.csv", "from,to\\n\\xA3uk,b\\n", "windows-1250"),
    }`);
  assert.deepEqual(costs, [1, 1, 1]);
});

test("a character that an encoding lacks is not replaced", async () => {
  const lua = `local encode = require("boardwright.core").text.encode
    return { encode("é", "windows-1252") == "\\xE9", not encode("Ж", "windows-1252") }`;
  assert.deepEqual(await assertAsNative(lua), [true, true]);
});

test("values, bytes and progress pass both ways", async () => {
  const value = { list: [1, -2.5, "é\0😀", false], deep: { seed: Number.MAX_SAFE_INTEGER } };
  assert.deepEqual(await inBrowser("return args.value", { value }), value);
  const types = "return { math.type(args.whole), type(args.none) }";
  assert.deepEqual(await inBrowser(types, { whole: 3, none: null }), ["integer", "nil"]);

  const seen = await page.evaluate(async () => {
    const bytes = new Uint8Array(256).map((_, index) => index);
    const lua = "progress(#args.bytes) return { require 'web.bytes'(args.bytes:reverse()) }";
    const progress = [];
    const onProgress = (item) => progress.push(item);
    const [back] = await globalThis.call("probe.run", { lua, bytes }, { onProgress });
    return [progress, back instanceof Uint8Array, String(back.reverse()) === String(bytes)];
  });
  assert.deepEqual(seen, [[256], true, true]);
});

test("bad input and errors reject, and the core goes on", async () => {
  const refusal = await inBrowser("return bw.deal 'nothing'");
  assert.deepEqual([refusal.name, refusal.problems[0].code], ["CoreError", "cannot-open"]);
  assert.equal((await inBrowser("error 'broken'")).message, "test:1: broken");
  assert.match((await inBrowser("os.exit(3)")).message, /the work stopped/);
  assert.equal(await inBrowser("return 1 + 1"), 2);
});

test("a confined script is stopped as it is natively", async () => {
  const messages = await assertAsNative(`
    local messages = {}
    for index, script in ipairs({
      "return io.open('/lua/boardwright/init.lua')",
      "while true do pcall(function() while true do end end) end",
      "local s = 'x' while true do s = s .. s end",
      "local function f() return 1 + f() end f()",
      "local function f() return (('x'):gsub('x', f)) end f()",
      "return ('a'):rep(400):find(('a*'):rep(200) .. 'b')",
      "\\n\\nreturn (",
      "local _ENV <const> = 11; x = 1",
    }) do
      local files = { ["map.lua"] = script, ["connections.csv"] = "from,to\\na,b\\n" }
      messages[index] = select(2, bw.load({ files = files }))
    end
    return messages`);
  assert.equal(messages.length, 8);
  for (const message of messages) assert.match(message, /map\.lua/);
  assert.match(messages[1], /budget/);
});

test("an abort stops busy work and drops waiting work, and later calls are answered", async () => {
  const outcomes = await page.evaluate(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal, onProgress: () => stop.abort() };
    return Promise.all(
      [
        globalThis.call("probe.run", { lua: "progress() while true do end" }, options),
        globalThis.call("probe.run", { lua: "RAN = true" }, options),
        globalThis.call("probe.run", { lua: "return RAN == nil" }),
      ].map((outcome) => outcome.catch((error) => error.name)),
    );
  });
  assert.deepEqual(outcomes, ["AbortError", "AbortError", true]);
});

test("memory does not grow over thousands of calls", async () => {
  const work = `bw.deal "default"
    bw.load({ name = "m.xml", text = "<map>" })
    return bw.load({ name = "m.json", text = "[" })`;
  // A block that is larger than any gap goes at the end of the heap, which its address shows.
  const heapEnd = `collectgarbage() return tonumber(("%p"):format(("x"):rep(32 << 20)))`;

  async function heapAfter(calls) {
    await inBrowser("os.exit()");
    await page.evaluate(async ([lua, calls]) => {
      const once = () => globalThis.call("probe.run", { lua }).catch((it) => it.problems[0].code);
      await Promise.all(Array.from({ length: calls }, once));
    }, [work, calls]);
    return inBrowser(heapEnd);
  }
  const [few, many] = [await heapAfter(200), await heapAfter(2200)];
  assert.ok(many - few < 2000 * 250, `it grew by ${many - few} bytes`);
});
