import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { assertAccessible, command, start } from "./support.js";

const COAST = {
  "spaces.csv": "name\r\nAshford\r\nBridgeton\r\nCarlow\r\nDunmore\r\nNorth Bay\r\n",
  "connections.csv": [
    "from,to",
    "Ashford,Brigeton",
    "Bridgeton,Ashford",
    "Bridgeton,Carlow",
    "Carlow,Bridgeton",
    "Carlow,Dunmor",
    "Dunmore,Carlow",
    "Dunmore,North Bay",
    "North Bay,Dunmore",
    "Ashford,North Bay",
    "",
  ].join("\r\n"),
};

let app, scratch;
before(async () => {
  app = await start();
  scratch = fs.mkdtempSync(path.join(os.tmpdir(), "maps-"));
});
after(async () => {
  fs.rmSync(scratch, { recursive: true });
  await app.close();
});

async function visit(t, options) {
  const page = await app.open({ hash: "#maps", ...options });
  t.after(() => page.context().close());
  return page;
}

const button = (page, name) => page.getByRole("button", { name });
const see = (page, text) => page.getByText(text).first().waitFor();

function pick(page, files) {
  const list = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text, "latin1"),
  }));
  return page.locator("input[type=file]").first().setInputFiles(list);
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return fs.readFileSync(await file.path());
}

async function assertSound(page) {
  await assertAccessible(page);
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll("html, main, #panel")].filter(
      (box) => box.scrollWidth > box.clientWidth,
    ),
  );
  assert.equal(tooWide.length, 0);
}

test("on a phone, Here I Stand gives the command's route and its export", async (t) => {
  const page = await visit(t, { width: 320, scheme: "dark" });
  await button(page, "Try Here I Stand").waitFor();
  await assertSound(page);
  await button(page, "Try Here I Stand").tap();
  await see(page, "No problems found.");
  await page.getByRole("searchbox").fill("zurich");
  await button(page, "Zürich").tap();
  await button(page, "Route from here").tap();
  await page.getByRole("searchbox").fill("madrid");
  await button(page, "Madrid").tap();
  const route = JSON.parse(command("path", "here-i-stand", "zurich", "madrid", "-f", "json"));
  assert.deepEqual(await page.locator("#stops button").allTextContents(), route.path);
  await assertSound(page);

  await button(page, "Close").tap();
  await button(page, "Export").tap();
  assert.equal(`${await downloaded(page, /^json/)}`, command("export", "here-i-stand"));
  await assertSound(page);
});

test("every format that is offered writes the command's files", async (t) => {
  const folder = path.join(scratch, "alps");
  fs.mkdirSync(path.join(folder, "old"), { recursive: true });
  fs.writeFileSync(
    path.join(folder, "roads.csv"),
    "from,to,miles\nBern,Zürich,78\nZürich,Chur,74\n",
  );
  fs.writeFileSync(path.join(folder, "towns.csv"), "name\nBern\nZürich\nChur\n");
  fs.writeFileSync(path.join(folder, "old", "connections.csv"), "from,to\nBern,Rome\n");
  const page = await visit(t);
  await page.locator("input[webkitdirectory]").setInputFiles(folder);
  await see(page, "3 spaces, 2 linked pairs");
  await button(page, "Export").click();
  await button(page, /^csv/).click();
  command("export", folder, "-q", "-f", "csv", "-o", path.join(scratch, "out"));
  const spaces = fs.readFileSync(path.join(scratch, "out", "spaces.csv"));
  assert.deepEqual(await downloaded(page, "Download spaces.csv"), spaces);
  const formats = await page.locator(".maps-formats b").allTextContents();
  assert.equal(`${formats}`, "csv,dot,graphml,html,json,lua,markdown,node-link,svg,tts-lua");
  for (const name of formats.slice(1)) {
    const written = `${await downloaded(page, new RegExp(`^${name} `))}`;
    assert.equal(written, command("export", folder, "-q", "-f", name), name);
  }
});

test("by keyboard, fixes are accepted or declined, and the files outlast a reload", async (t) => {
  const page = await visit(t);
  await pick(page, COAST);
  await see(page, "3 problems found.");
  await see(page, "Ashford,Brigeton");
  await button(page, /unknown space "Dunmor"/).press("Enter");
  assert.ok((await page.locator("#overlay .ring").count()) > 0);
  await assertSound(page);

  await button(page, "Export").press("Enter");
  await button(page, /^json/).press("Enter");
  await see(page, "Not written");

  await button(page, "Fixes").press("Enter");
  await see(page, "Make 2 changes");
  await page.getByLabel('correct "Dunmor" to "Dunmore"').press("Space");
  await see(page, "Make 1 change");
  await page.getByLabel('"Ashford" to "North Bay" has no reverse').press("ArrowDown");
  await see(page, "Make 2 changes");
  await assertSound(page);
  await button(page, "Make 2 changes").press("Enter");
  assert.equal(await page.locator(":focus").textContent(), "Mended files");
  await see(page, "Make 1 change");

  await page.reload();
  await see(page, "1 problem found.");
  await button(page, "Fixes").press("Enter");
  const rows = `${await downloaded(page, "Download connections.csv")}`.split("\r\n");
  const expected = COAST["connections.csv"].replace("Brigeton", "Bridgeton").split("\r\n");
  assert.deepEqual(rows.sort(), [...expected, "North Bay,Ashford"].sort());
  await button(page, "Undo all fixes").press("Enter");
  await see(page, "Make 2 changes");

  await button(page, "Open…").press("Enter");
  await button(page, "Remove it from this device").press("Enter");
  await page.reload();
  await button(page, "Try Here I Stand").waitFor();
});

test("answers in Fixes stay until the files change", async (t) => {
  const page = await visit(t);
  await pick(page, COAST);
  await button(page, "Fixes").click();
  const [fix, question] = [page.getByLabel('correct "Dunmor"'), page.getByLabel("has no reverse")];
  await fix.uncheck();
  await question.selectOption("add");
  await button(page, "Problems").click();
  await button(page, "Open…").click();
  await button(page, "Back to").click();
  await button(page, "Fixes").click();
  assert.deepEqual([await fix.isChecked(), await question.inputValue()], [false, "add"]);
  await button(page, "Make 2 changes").click();
  await see(page, "Make 1 change");
  assert.ok(await fix.isChecked());
});

test("pasted cells can be edited, and neither they nor choices are lost unasked", async (t) => {
  const page = await visit(t);
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.message()) && dialog.dismiss());
  const cells = "from\tto\nBern\tZürich\n";
  const open = page.getByRole("button", { name: "Open", exact: true });
  await button(page, "Paste cells").click();
  await page.getByLabel("Connections").fill(cells);
  await open.click();
  await button(page, "Reading").click();
  await page.getByLabel("Each link is listed").selectOption({ label: "Both ways" });
  await button(page, "Open…").click();
  await button(page, "Paste cells").click();
  assert.equal(await page.getByLabel("Connections").inputValue(), cells);
  await page.getByLabel("Connections").fill(`${cells}Zürich\tChur\n`);
  await open.click();
  await see(page, '"Zürich" to "Chur" has no reverse');
  await button(page, "Open…").click();
  await Promise.all([page.waitForEvent("dialog"), pick(page, COAST)]);
  assert.deepEqual(asked, ["Your pasted cells and reading choices will be gone from here. Go on?"]);
  await button(page, "Back to pasted").click();
  await see(page, "3 spaces, 2 linked pairs");
});

test("Fixes names the changes that must be made by hand", async (t) => {
  const page = await visit(t);
  await pick(page, { "towns.yml": "Aix: [Bern, Chur]\nBern: [Aix, Chur]\nChur: [Bern]\n" });
  await button(page, "Fixes").click();
  await see(page, /towns.yml: 1 change cannot be made in this file.*by hand.*"Chur"/);
});

test("a guess names no flag, and leads to Reading", async (t) => {
  const page = await visit(t);
  const files = ["spaces", "connections"].map((name) => `../../data/here-i-stand/${name}.csv`);
  const paths = files.map((file) => fileURLToPath(new URL(file, import.meta.url)));
  await page.locator("input[type=file]").first().setInputFiles(paths);
  await see(page, "and is checked as one");
  assert.doesNotMatch(await page.locator(".maps-problems").textContent(), /--/);
  await button(page, "Open…").click();
  await pick(page, { "roads.csv": "Aix,Bern\nBern,Chur\nChur,Dole\n" });
  await see(page, "taking it that");
  assert.doesNotMatch(await page.locator(".maps-problems").textContent(), /--|[{}]/);
  await assertSound(page);
  await button(page, "Change this guess").first().press("Enter");
  assert.equal(await page.locator(":focus[aria-pressed=true]").textContent(), "Reading");
});

test("the search is clear of the fitted map, and the legend has a margin", async (t) => {
  const page = await visit(t, { width: 1280 });
  await button(page, "Try Here I Stand").click();
  const box = (selector) => page.locator(selector).first().boundingBox();
  const [legend, map, search] = [await box("#legend svg"), await box("#map"), await box("#search")];
  assert.ok(search.x >= map.x + map.width);
  assert.ok((await box("#legend svg text")).x >= legend.x + 8);
});

test("a declined fix spares every row that it covers", async (t) => {
  const page = await visit(t);
  const rows = "from,to,type\nAix,Bern,raod\nBern,Aix,road\nChur,Dole,raod\nDole,Chur,road\n";
  await pick(page, {
    "roads.csv": `${rows}Bern,Chur,road\nChur,Bern,road\nChur,Bern,road\n`,
    "map.lua": 'return { connections = { parallel = false, columns = { type = { "road" } } } }',
  });
  await button(page, "Fixes").click();
  await see(page, "Make 3 changes");
  await page.getByLabel('correct "raod" to "road"').uncheck();
  await button(page, "Make 1 change").click();
  const mended = await downloaded(page, "Download roads.csv");
  assert.equal(`${mended}`, `${rows}Bern,Chur,road\nChur,Bern,road\n`);
});

test("a Windows-1250 file is refused until its encoding is chosen, and keeps it", async (t) => {
  const page = await visit(t, { width: 320 });
  const [lodz, plzen] = ["\xA3\xF3d\x9F", "Plze\xF2"];
  await pick(page, { "roads.csv": `from,to\n${lodz},Brno\nBrno,${lodz}\nBrno,${plzen}\n` });
  await see(page, "Choose the file's encoding");
  await assertSound(page);
  await page.getByLabel("Encoding").selectOption({ label: "Central European (Windows-1250)" });
  await see(page, "Brno,Plzeň");
  await page.getByRole("searchbox").fill("lodz");
  await button(page, "Łódź").waitFor();
  await button(page, "Fixes").tap();
  await page.getByLabel("has no reverse").selectOption("add");
  await button(page, "Make 1 change").tap();
  const mended = await downloaded(page, "Download roads.csv");
  assert.ok(mended.toString("latin1").includes(`${plzen},Brno\n`));
});

test("the core here knows every encoding of the list", async (t) => {
  const page = await visit(t);
  await pick(page, { "roads.csv": "from,to\nBern,Chur\n" });
  await button(page, "Reading").click();
  const list = page.getByLabel("Encoding");
  const labels = (await list.locator("option").allTextContents()).slice(1);
  for (const label of labels.filter((words) => !words.startsWith("UTF-16"))) {
    await list.selectOption({ label });
    await page.locator("#panel[aria-busy=false]").waitFor();
    assert.ok(await page.getByText("2 spaces, 1 linked pair").isVisible(), label);
  }
});

test("a refusal offers each reading, and a guess can be overruled", async (t) => {
  const page = await visit(t, { width: 320 });
  await pick(page, {
    "roads.csv": "from,to\nBern,Chur\nChur,Zug\n",
    "partners.csv": "from,to\nBern,Zug\n",
  });
  await see(page, "could each hold the connections");
  await assertSound(page);
  await button(page, /roads.csv alone/).tap();
  await see(page, "3 spaces, 2 linked pairs");
  await button(page, "Reading").tap();
  await page.getByLabel("Each link is listed").selectOption({ label: "Both ways" });
  await see(page, "each listed both ways");
  await assertSound(page);
  assert.match(`${await downloaded(page, "map.lua")}`, /file = "roads.csv",\s+listed = "both"/);
  await button(page, "Problems").tap();
  await see(page, "has no reverse");
});

test("pasted names stay text, and a dropped file that is broken says where", async (t) => {
  const page = await visit(t);
  const name = "<script>alert(1)</script><img src=x>";
  await button(page, "Paste cells").click();
  await assertSound(page);
  await page
    .getByLabel("Connections")
    .fill(`from\tto\n${name}\tBern\nBern\t${name}\nChur\t${name}`);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await see(page, `"Chur" to "${name}" has no reverse`);
  await page.getByRole("searchbox").fill("script");
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(":focus").textContent(), name);
  assert.equal(await page.locator("main script, main img").count(), 0);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['{"Bern": ["Chur"],\n"Chur": ["Bern"}'], "map.json"));
    return transfer;
  });
  page.once("dialog", (dialog) => dialog.accept());
  await page.dispatchEvent(".maps", "drop", { dataTransfer });
  await see(page, "These files could not be read as a map");
  await see(page, "error in map.json, line 2");
  await see(page, '"Chur": ["Bern"}');
});
