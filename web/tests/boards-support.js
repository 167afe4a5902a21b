// What the tests of the Boards tab share.
import { readFile } from "node:fs/promises";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page @param {string} name */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/**
 * A finger on a phone, and a mouse elsewhere.
 * @param {Page} page
 * @param {import("playwright-core").Locator} locator
 */
export const touch = (page, locator) =>
  (page.viewportSize()?.width ?? 0) < 600 ? locator.tap() : locator.click();

/** @param {Page} page @param {string} name */
export const press = (page, name) => touch(page, button(page, name));

/** The code of the board that shows, once it is another than `before`. @param {Page} page */
export async function codeOf(page, before = "") {
  const code = await page.waitForFunction((before) => {
    const code = globalThis.document.querySelector(".facts .code")?.textContent;
    return code !== before && code;
  }, before);
  return code.jsonValue();
}

/** @param {Page} page */
export const keysOf = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1));

/** Saves the board from the open Share dialog. @param {Page} page @param {string} kind */
export async function saved(page, kind) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, kind)]);
  return readFile(await download.path());
}
