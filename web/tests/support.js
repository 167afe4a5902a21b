// What the app's tests share: the built site on a server of their own, and Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { serve } from "../serve.js";

/** @typedef {import("playwright-core").Page} Page */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = path.resolve(ROOT, process.env.BOARDWRIGHT_BUILD ?? "build");
export const SITE = path.join(BUILD, "web");
export const LUA = process.env.BOARDWRIGHT_LUA ?? "lua5.4";

/** Runs the native command, and gives what it printed. @param {string[]} args */
export function command(...args) {
  return execFileSync(LUA, [path.join(ROOT, "gen.lua"), ...args], { encoding: "utf8" });
}

/**
 * Starts the server and Chromium. The site is at a sub-path, as it is on most hosts.
 * @param {string} [folder]
 */
export async function start(folder = SITE) {
  const server = await serve(folder, { base: "/some/where/" });
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  });
  /** @type {string[]} */
  const faults = [];
  return {
    url: server.url,
    server,
    browser,

    /**
     * Opens a page with storage of its own. Narrow ones have a touch screen.
     * @param {{width?: number, height?: number, scheme?: "light" | "dark", hash?: string,
     *   url?: string, before?: (page: Page) => unknown
     * } & import("playwright-core").BrowserContextOptions} [options]
     */
    async open({ width = 1280, height, scheme, hash = "", url, before, ...options } = {}) {
      const context = await browser.newContext({
        viewport: { width, height: height ?? (width < 600 ? 568 : 800) },
        colorScheme: scheme,
        hasTouch: width < 600,
        serviceWorkers: "block",
        ...options,
      });
      context.on("request", (request) => {
        const address = request.url();
        if (/^(http|ws)/.test(address) && !address.startsWith(server.url)) {
          faults.push(`a request for ${address}`);
        }
      });
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
      });
      const page = await context.newPage();
      await before?.(page);
      await page.goto((url ?? server.url) + hash);
      return page;
    },

    /** Fails if any page threw, broke its Content-Security-Policy or asked another site. */
    async close() {
      await browser.close();
      server.close();
      assert.deepEqual(faults, []);
    },
  };
}

/** Fails if axe-core finds anything serious on the page as it is now. @param {Page} page */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate(
    "axe.run({ resultTypes: ['violations'], preload: false })",
  );
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  assert.deepEqual(serious, []);
}
