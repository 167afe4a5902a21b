// How long a map's page takes to show a route across 2,000 spaces: `node bench/map_page.js`.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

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
const html = execFileSync(
  process.env.BOARDWRIGHT_LUA ?? "lua5.4",
  ["gen.lua", "export", "-", "--quiet", "--format", "html"],
  { input: rows.join("\n"), encoding: "utf8", maxBuffer: Infinity },
);

/**
 * Runs in the page: from the choice of the goal until its route has been drawn.
 * @param {{ from: string, to: string }} ends
 */
async function timeRoute({ from, to }) {
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  /** @param {string} value */
  const find = (value) => {
    Object.assign(part("#search"), { value }).dispatchEvent(new Event("input"));
    return part("#matches button");
  };
  find(from).click();
  part("#route-from").click();
  const goal = find(to);
  await drawn();
  await drawn();
  const start = performance.now();
  goal.click();
  await drawn();
  return performance.now() - start;
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
await page.setContent(html);
const ends = { from: name(0, 0), to: name(COLUMNS - 1, ROWS - 1) };
const session = await page.context().newCDPSession(page);
for (const rate of [1, 4]) {
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  const times = [];
  while (times.length < ROUNDS) {
    times.push(await page.evaluate(timeRoute, ends));
  }
  const median = times.sort((a, b) => a - b)[ROUNDS >> 1];
  const verdict = `target ${TARGET_MS} ms: ${median <= TARGET_MS ? "met" : "MISSED"}`;
  console.log(`${await page.textContent("#detail h2")}, processor slowed ${rate} times`);
  console.log(`  ${median.toFixed(0)} ms; ${verdict}`);
}
await browser.close();
