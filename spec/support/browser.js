// Opens a local page in headless Chromium and runs a spec's steps on it.
// Usage: node browser.js CHROMIUM PAGE.html STEPS.js WIDTH HEIGHT. Prints {value, errors} as JSON.
"use strict";

const { readFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const AsyncFunction = (async () => {}).constructor;

async function watch(page, errors) {
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  await page.route((url) => url.protocol !== "file:", (route) => {
    errors.push(`the page asked for ${route.request().url()}`);
    return route.abort();
  });
}

async function main([executablePath, pageFile, stepsFile, width, height]) {
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const errors = [];
  try {
    const viewport = { width: Number(width), height: Number(height) };
    const page = await browser.newPage({ viewport, hasTouch: true, deviceScaleFactor: 2 });
    await watch(page, errors);
    await page.goto(pathToFileURL(pageFile).href);
    const value = await new AsyncFunction("page", readFileSync(stepsFile, "utf8"))(page);
    console.log(JSON.stringify({ value, errors }));
  } finally {
    await browser.close();
  }
}

main(process.argv.slice(2)).catch((error) => {
  console.log(JSON.stringify({ errors: [String(error)] }));
});
