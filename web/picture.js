// Takes the README's picture of the built app: `node web/picture.js FILE`.
import { start } from "./tests/support.js";

const app = await start();
const hash = "#v=1&scenario=default&rule=fair&seed=7";
const page = await app.open({ width: 1120, height: 720, hash });
await page.locator("main svg").first().waitFor();
await page.waitForTimeout(2000); // The rules are put in words once the catalog has come.
await page.screenshot({ path: process.argv[2] });
await app.close();
