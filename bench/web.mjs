// The app in Chromium, with the processor slowed 4 times to stand for a phone. Chromium slows only
// the page, so the worker's processor time, taken from a trace, is added three more times.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { SITE, start } from "../web/tests/support.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number,
 *   args: {name?: string}}} TraceEvent Times are in microseconds. */
/** @typedef {{total: number, worker: number}} Time In milliseconds. */

const SLOWDOWN = 4;
const BOARD = "main .water svg";

/** @param {string} label @param {string} figure @param {string} remark */
function row(label, figure, remark) {
  console.log(`  ${label.padEnd(52)} ${figure.padStart(16)}  ${remark}`);
}

/** Runs in the page: resolves once a new element that matches has been painted. */
function markWhenShown(/** @type {string} */ selector) {
  const old = document.querySelector(selector);
  const shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if ((document.querySelector(selector) ?? old) === old) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.mark("shown").name)));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  Object.assign(globalThis, { shown });
}

/** @param {TraceEvent[]} events @param {string} first The event at which the time starts. */
function timeOf(events, first) {
  const [from, to] = [first, "shown"].map((name) =>
    Math.min(...events.filter((event) => event.name === name).map((event) => event.ts)),
  );
  const thread = events.find(({ args }) => args.name?.startsWith("DedicatedWorker"));
  const tasks = events.filter(
    ({ name, tid, ts, dur = 0 }) =>
      name === "ThreadControllerImpl::RunTask" && tid === thread?.tid && ts > from && ts + dur < to,
  );
  const worker = tasks.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;
  if (!(worker > 0 && to > from)) throw new Error("the trace does not show the work");
  return { total: (to - from) / 1000 + (SLOWDOWN - 1) * worker, worker };
}

const app = await start();

/** @param {Page} page @param {string} first @param {() => Promise<unknown>} work */
async function traced(page, first, work) {
  await app.browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await work();
  await page.evaluate("shown");
  return timeOf(JSON.parse(String(await app.browser.stopTracing())).traceEvents, first);
}

/** A phone that has not seen the site. */
async function blankPage() {
  const page = await app.open({ width: 390, height: 800, url: "about:blank" });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(markWhenShown, BOARD);
  return page;
}

/** @param {string} keys Those of a link. */
async function pageWithBoard(keys) {
  const page = await blankPage();
  await page.goto(`${app.url}#v=1&scenario=default&${keys}`);
  await page.evaluate("shown");
  await page.waitForTimeout(1500); // The app now asks for its catalog.
  return page;
}

/** @param {Page} page @param {string} selector @param {string} action JavaScript for the page. */
async function timeUntil(page, selector, action) {
  await page.evaluate(markWhenShown, selector);
  return traced(page, "start", () => page.evaluate(`performance.mark("start"); ${action}`));
}

/** @param {string} label @param {string} target @param {number} rounds @param {() => Promise<Time>} measure */
async function report(label, target, rounds, measure) {
  const times = [];
  while (times.length < rounds) times.push(await measure());
  const { total, worker } = times.sort((a, b) => a.total - b.total)[rounds >> 1];
  row(label, `${total.toFixed(0)} ms`, `target ${target}; the worker, once: ${worker.toFixed(0)} ms`);
  for (const context of app.browser.contexts()) await context.close();
}

console.log("\nThe app, on a processor slowed 4 times");

const sizes = fs.readdirSync(SITE).map((name) => gzipSync(fs.readFileSync(path.join(SITE, name))));
const bytes = sizes.reduce((sum, { length }) => sum + length, 0);
row("The whole site, gzipped", `${(bytes / 1e6).toFixed(2)} MB`, "target 1.5 MB");

await report("The first board on screen", "1.5 s", 5, async () => {
  const page = await blankPage();
  const time = await traced(page, "navigationStart", () => page.goto(app.url));
  await page.context().close();
  return time;
});

for (const [label, target, keys] of [
  ["The next fair board on screen", "150 ms", "rule=fair"],
  ["A balanced board", "0.6 s", "balance=1"],
]) {
  const page = await pageWithBoard(keys);
  const deal = `document.querySelector(".dock .primary").click()`;
  await report(label, target, 9, () => timeUntil(page, BOARD, deal));
}

await report("Being told that corner-pips=8 is impossible", "2 s", 3, async () => {
  const page = await pageWithBoard("");
  const ask = `location.hash = "v=1&scenario=default&rule=corner-pips=8"`;
  const time = await timeUntil(page, "[role=alert]", ask);
  await page.getByText("The nearest that works").waitFor();
  await page.context().close();
  return time;
});

await app.close();
