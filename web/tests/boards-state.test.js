// What the Boards tab holds on to while the user goes elsewhere.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, codeOf, press } from "./boards-support.js";
import { start } from "./support.js";

const app = await start();
after(() => app.close());

test("the chooser remembers the players, and takes the scenario made for them", async () => {
  const page = await app.open({ hash: "#v=1&scenario=beginner" });
  let code = await codeOf(page);
  await press(page, "Deal another");
  await page.getByText("The same board again").waitFor();
  await press(page, "Game");
  for (const [players, scenario] of [
    ["2", "island"],
    ["6", "five-six"],
  ]) {
    await press(page, players);
    await press(page, "Deal");
    code = await codeOf(page, code);
    await press(page, "Game");
    assert.equal(await button(page, players).getAttribute("aria-pressed"), "true");
    assert.equal(await page.getByLabel("Scenario").inputValue(), scenario);
  }
  await page.context().close();
});

test("the board stays as it was left, after Maps and after Back from a dialog", async () => {
  const page = await app.open({});
  const first = await codeOf(page);
  await press(page, "Deal another");
  const second = await codeOf(page, first);
  await page.getByRole("button", { name: /, 4,4$/ }).click();
  const address = page.url();
  async function assertAsLeft() {
    await page.waitForURL(address);
    assert.equal(await codeOf(page), second);
    assert.equal(await page.locator(".target[aria-pressed=true]").count(), 1);
  }
  for (const reloads of [false, true]) {
    await page.getByRole("link", { name: "Maps" }).click();
    await page.locator(".boards").waitFor({ state: "detached" });
    if (reloads) await page.reload();
    await page.getByRole("link", { name: "Boards" }).click();
    await assertAsLeft();
  }
  await press(page, "Table view");
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await assertAsLeft();
  await press(page, "Undo");
  assert.equal(await codeOf(page, second), first);
  await page.context().close();
});

test("a rule being typed outlasts its dialog, and one that failed stays out of Game", async () => {
  const page = await app.open({});
  const first = await codeOf(page);
  await press(page, "Rule in Lua");
  await press(page, "Deal with this rule");
  const second = await codeOf(page, first);
  await press(page, "Rule in Lua");
  await page.getByLabel("The rule").fill("return 3");
  await press(page, "Close");
  await press(page, "Rule in Lua");
  assert.equal(await page.getByLabel("The rule").inputValue(), "return 3");
  await press(page, "Deal with this rule");
  await page.getByRole("alert").waitFor();
  await press(page, "Close");
  await press(page, "Game");
  await press(page, "Deal");
  await codeOf(page, second);
  assert.match(page.url(), /no-forest-by-hills/);
  await page.context().close();
});
