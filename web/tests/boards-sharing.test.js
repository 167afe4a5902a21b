// A board on its way to others: links, codes, files and paper, and what none of them may give away.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { button, codeOf, keysOf, press, saved } from "./boards-support.js";
import { assertAccessible, command, start } from "./support.js";

const app = await start();
const folder = mkdtempSync(path.join(tmpdir(), "boards-"));
after(() => app.close());
after(() => rmSync(folder, { recursive: true }));

// Links like this one are in people's messages. It must open in every later release, as it is.
const CODE = "bw1-80JK25AV933JP9AD0JHKC6J06WKATDAA3FF7";
const SAMPLE =
  `#v=1&code=${CODE}&seed=7` + "&rule=fair&rule=corner-pips%3D12&no-rule=red-apart&balance=1";

function codeFor(board) {
  const file = path.join(folder, "board.json");
  writeFileSync(file, JSON.stringify(board));
  return command(file, "--format", "code", "--quiet").trim();
}

test("a link of version 1 opens its board with its rules, and is shared as it came", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await app.open({ width: 320, hash: SAMPLE, permissions });
  assert.equal(await codeOf(page), CODE);
  await page.getByText("Balanced · A fair board · Most pips at a corner: 12 · Without").waitFor();
  await press(page, "Share");
  await page.getByRole("img", { name: "QR code" }).waitFor();
  await press(page, "Copy link");
  await page.getByText("The link is copied").waitFor();
  assert.equal(await page.evaluate("navigator.clipboard.readText()"), app.url + SAMPLE);
  await assertAccessible(page);
  await page.context().close();
});

test("a broken link or code gets a clear message, and the app goes on", async () => {
  const page = await app.open({ width: 320, hash: "#v=1&code=" + CODE.slice(0, -3) });
  const told = (words) => page.getByRole("alert").getByText(words).waitFor();
  await told("a character is mistyped, missing or out of place");
  await assertAccessible(page);
  for (const [hash, words] of [
    ["#v=2&code=" + CODE, "from a later release"],
    ["#v=1&co", "names no board"],
    ["#%E0%A4%A", "not a board's code"],
    ["#v=1&scenario=here-i-stand", 'no scenario "here-i-stand"'],
    ["#v=1&scenario=default&rule=mine.lua", 'no house rule "mine.lua"'],
    ["#v=1&scenario=island&set=tiles%3D0", /^Option tiles .* from 1 to 10000/],
    ["#v=1&scenario=island&set=tiles%3D301", "the app shows at most 300"],
  ]) {
    await page.goto(app.url + hash);
    await told(words);
  }
  await press(page, "Open a code");
  const field = page.getByLabel("A board's code or link");
  await field.fill(CODE.replace("JK", "KJ"));
  await press(page, "Open");
  await told("a character is mistyped");
  await field.fill(` ${CODE.toLowerCase()} `);
  await press(page, "Open");
  assert.equal(await codeOf(page), CODE);
  await page.context().close();
});

test("names stay text", async () => {
  const name = "<script>ran=1</script><b>";
  const tiles = [1, 3].map((row) => ({ row, col: 1, terrain: name, roll: 5 }));
  const code = codeFor({ scenario: name, tiles, harbors: [] });
  const page = await app.open({ hash: `#v=1&code=${code}&rule=${encodeURIComponent(name)}` });
  await codeOf(page);
  assert.equal(await page.locator(".about h2").textContent(), name);
  await page.locator(".best button").first().click();
  await page.locator(".answer").getByText(name).first().waitFor();
  await press(page, "Deal another");
  await page.getByRole("alert").getByText(name).waitFor();
  assert.equal(await page.locator("main script, main b").count(), 0);
  await page.context().close();
});

test("a link's Lua runs only once the user has read it and agreed", async () => {
  const lua = encodeURIComponent("error('it ran')");
  const page = await app.open({ hash: `#v=1&scenario=default&seed=7&lua=${lua}` });
  assert.equal(await codeOf(page), CODE);
  await page.reload();
  await button(page, "Read it").waitFor();
  await press(page, "Deal another");
  const next = await codeOf(page, CODE);
  assert.equal(keysOf(page).get("lua"), null);
  await page.goBack();
  await codeOf(page, next);
  await press(page, "Read it");
  await press(page, "Deal with this rule");
  await page.getByText("Line 1: it ran").waitFor();
  await page.context().close();
});

test("saves what the command writes, and a reroll with its rules", async () => {
  const page = await app.open({ hash: "#v=1&scenario=default&seed=7&rule=twins-apart" });
  const first = await codeOf(page);
  await press(page, "Share");
  for (const format of ["svg", "json"]) {
    const flags = ["--seed", "7", "--rule", "twins-apart", "--format", format, "--quiet"];
    assert.equal(String(await saved(page, format.toUpperCase())), command("default", ...flags));
  }
  const png = await saved(page, "PNG");
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.ok(png.readUInt32BE(16) >= 1000 && png.length > 100_000, "a large picture, and not blank");
  await press(page, "Close");
  await press(page, "Terrain");
  const second = await codeOf(page, first);
  await press(page, "Share");
  const { code, rules, seed } = JSON.parse(await saved(page, "JSON"));
  assert.deepEqual([code, rules, seed], [second, ["red-apart", "twins-apart"], undefined]);
  await page.context().close();
});

test("face-down tiles are in nothing that is shown, printed or saved as a picture", async () => {
  const board = JSON.parse(command("fog-islands-4", "--seed", "1", "--format", "json", "--quiet"));
  const hidden = board.tiles.filter((tile) => tile.face_down);
  const shifted = (tile) => {
    const { terrain, roll } = hidden[(hidden.indexOf(tile) + 1) % hidden.length];
    return { ...tile, terrain, roll };
  };
  const tiles = board.tiles.map((tile) => (tile.face_down ? shifted(tile) : tile));
  const codes = [board.code, codeFor({ ...board, tiles })];
  assert.notEqual(codes[0], codes[1]);

  const seen = [];
  for (const code of codes) {
    const page = await app.open({ hash: `#${code}` });
    await codeOf(page);
    await press(page, "Pips");
    const tree = await page.locator("main").ariaSnapshot();
    const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input: await page.pdf() });
    await press(page, "Share");
    const pictures = [await saved(page, "SVG"), await saved(page, "PNG")];
    seen.push({ tree, printed: String(text).replace(/\s/g, "").replace(code, "CODE"), pictures });
    await page.context().close();
  }
  assert.match(seen[0].printed, /Takefromthebox.*CODE/);
  assert.deepEqual(seen[0], seen[1]);
});

test("uncovered tiles stay with their board", async () => {
  const page = await app.open({ width: 320, hash: "#v=1&scenario=fog-islands-4&seed=1" });
  const dealt = await codeOf(page);
  await page.getByRole("button", { name: "Face down" }).first().tap();
  await press(page, "Uncover");
  await press(page, "Harbors");
  const first = await codeOf(page, dealt);
  assert.equal(await page.locator(".cover").count(), 11);
  await press(page, "Deal another");
  const second = await codeOf(page, first);
  assert.equal(await page.locator(".cover").count(), 12);
  await page.reload();
  await codeOf(page);
  await page.goBack();
  await codeOf(page, second);
  assert.equal(await page.locator(".cover").count(), 11);
  await page.context().close();
});
