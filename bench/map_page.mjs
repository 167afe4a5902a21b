// How long a map's page takes to show a route across 2,000 spaces.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { command, start } from "../web/tests/support.js";

const [COLUMNS, ROWS, ROUNDS, TARGET_MS] = [50, 40, 7, 200];

/** @type {(column: number, row: number) => string} */
const name = (column, row) => `Town ${column + row * COLUMNS}`;
const rows = ["from,to"];
for (let row = 0; row < ROWS; row++) {
  for (let column = 0; column < COLUMNS; column++) {
    if (column > 0) rows.push(`${name(column - 1, row)},${name(column, row)}`);
    if (row > 0) rows.push(`${name(column, row - 1)},${name(column, row)}`);
  }
}
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "map-page-"));
fs.writeFileSync(`${folder}/grid.csv`, rows.join("\n"));
command("export", `${folder}/grid.csv`, "--quiet", "-o", `${folder}/index.html`);

const site = await start(folder);
const page = await site.open({ width: 390, height: 844 });
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });

/** The processor time that the page has used so far, in milliseconds. */
async function used() {
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * (metrics.find((metric) => metric.name === "TaskDuration")?.value ?? NaN);
}

/** From a click until its outcome is drawn. @param {string} selector */
async function click(selector) {
  const before = await used();
  const wall = await page.$eval(selector, async (/** @type {HTMLElement} */ button) => {
    const began = performance.now();
    button.click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - began;
  });
  return { wall, processor: (await used()) - before };
}

const times = [];
while (times.length < ROUNDS) {
  await page.fill("#search", name(0, 0));
  await click("#matches button");
  await click("#route-from");
  await page.fill("#search", name(COLUMNS - 1, ROWS - 1));
  times.push(await click("#matches button"));
}
console.log(`A map's page of ${COLUMNS * ROWS} spaces: ${await page.textContent("#detail h2")}`);
for (const clock of /** @type {const} */ (["processor", "wall"])) {
  const median = times.map((time) => time[clock]).sort((a, b) => a - b)[ROUNDS >> 1];
  const verdict = `target ${TARGET_MS} ms: ${median <= TARGET_MS ? "met" : "MISSED"}`;
  console.log(`  ${clock} time ${median.toFixed(0)} ms; ${verdict}`);
}
await site.close();
fs.rmSync(folder, { recursive: true });
