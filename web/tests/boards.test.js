// Dealing in the app: by touch on a small phone, and by mouse and keyboard on a wide screen.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, codeOf, keysOf, press, touch } from "./boards-support.js";
import { assertAccessible, command, start } from "./support.js";

const app = await start();
after(() => app.close());

const SEVEN = "#v=1&scenario=default&seed=7";
const boardOf = (code) => JSON.parse(command(code, "--format", "json", "--quiet"));
const each = (code, field) => boardOf(code).tiles.map((tile) => tile[field]);

for (const [width, scheme] of [
  [320, "light"],
  [1280, "dark"],
]) {
  test(`deals, goes back, keeps and rerolls at ${width} px`, async () => {
    const page = await app.open({ width, scheme });
    const first = await codeOf(page);
    await press(page, "Deal another");
    const second = await codeOf(page, first);
    await page.goBack();
    assert.equal(await codeOf(page, second), first);

    await touch(page, page.getByRole("button", { name: /, 4,4$/ }));
    await assertAccessible(page);
    await press(page, "Deal the rest");
    const rest = await codeOf(page, first);
    const kept = (code) => boardOf(code).tiles.find(({ row, col }) => row === 4 && col === 4);
    assert.deepEqual(kept(rest), kept(first));

    await press(page, "Numbers");
    const numbers = await codeOf(page, rest);
    assert.deepEqual(each(numbers, "terrain"), each(rest, "terrain"));
    await press(page, "Undo");
    assert.equal(await codeOf(page, numbers), rest);
    await page.reload();
    assert.match(
      await page.locator(".target[aria-pressed=true]").getAttribute("aria-label"),
      /4,4$/,
    );

    const overflow = await page
      .locator("main")
      .evaluate((main) => main.scrollWidth - main.clientWidth);
    assert.equal(overflow, 0);
    await page.context().close();
  });

  test(`chooses a game, remembers it, and lays it out at ${width} px`, async () => {
    const page = await app.open({ width, scheme, permissions: ["screen-wake-lock"] });
    const first = await codeOf(page);
    await press(page, "Game");
    await press(page, "Seafarers");
    await page.getByLabel("Scenario").selectOption({ label: "The Four Islands" });
    await press(page, "6");
    await touch(page, page.getByLabel("Equal numbers apart"));
    await touch(page, page.getByLabel("6s and 8s apart"));
    await assertAccessible(page);
    await press(page, "Deal");
    await codeOf(page, first);

    await page.goto(app.url);
    const code = await codeOf(page);
    const flags = [
      "--rule",
      "twins-apart",
      "--no-rule",
      "red-apart",
      "--format",
      "code",
      "--quiet",
    ];
    const expected = command("four-islands-6", "--seed", keysOf(page).get("seed"), ...flags);
    assert.equal(code, expected.trim());

    await press(page, "Table view");
    const table = page.getByRole("dialog");
    await table.getByText("The screen stays on").waitFor();
    await table.getByText("Column 1").first().waitFor();
    await press(page, "Turn the board");
    await table
      .getByText(/Row\s1/)
      .first()
      .waitFor();
    await assertAccessible(page);
    await page.context().close();
  });
}

test("works by keyboard alone", async () => {
  const page = await app.open({ hash: SEVEN });
  const first = await codeOf(page);
  const focused = () =>
    page.locator(":focus").evaluate((node) => node.ariaLabel ?? node.textContent);
  async function tabTo(name) {
    for (let stops = 0; stops < 40; stops++) {
      await page.keyboard.press("Tab");
      if ((await page.locator(":focus").count()) && (await focused()) === name) return;
    }
    assert.fail(`the Tab key does not reach ${name}`);
  }
  await tabTo("Pasture 5, 2,4");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  assert.equal(
    await page.locator(".target[aria-pressed=true]").getAttribute("aria-label"),
    "Fields 4, 4,4",
  );
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".answer strong").textContent(), "7 pips");
  await tabTo("Game");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await focused(), "Game");
  await tabTo("Deal the rest");
  await page.keyboard.press("Enter");
  await codeOf(page, first);
  await page.context().close();
});

test("gives the command's score and best corner", async () => {
  const page = await app.open({ width: 320, hash: SEVEN });
  const report = JSON.parse(command("score", await codeOf(page), "--format", "json"));
  await page.getByText(`Balance score ${report.score.toFixed(3)}`).waitFor();
  await page.locator(".best button").first().tap();
  assert.equal(
    await page.locator(".answer strong").textContent(),
    `${report.corners[0].pips} pips`,
  );
  await page.context().close();
});

test("names an impossible rule and offers the nearest, and long work can be stopped", async () => {
  const page = await app.open({ width: 320, hash: SEVEN });
  const first = await codeOf(page);
  await press(page, "Game");
  await page.getByLabel("Most pips at a corner: value").selectOption("8");
  await press(page, "Deal");
  await page.getByText("No board can meet “Most pips at a corner: 8”").waitFor();
  await assertAccessible(page);
  await press(page, "Most pips at a corner: 9");
  const second = await codeOf(page, first);
  assert.deepEqual(keysOf(page).getAll("rule"), ["corner-pips=9"]);

  await press(page, "Rule in Lua");
  await page.getByLabel("The rule").fill("return { board = function(_, no) no(nil, 'never') end }");
  await press(page, "Deal with this rule");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Stop");
  await press(page, "Close");
  await press(page, "Harbors");
  await codeOf(page, second);
  await page.context().close();
});

test("runs a typed rule confined, with its errors by line", async () => {
  const page = await app.open({ hash: SEVEN });
  const first = await codeOf(page);
  await press(page, "Rule in Lua");
  const field = page.getByLabel("The rule");
  await field.fill("local a = 1\nio.open('x')\nreturn {}");
  await press(page, "Deal with this rule");
  await page.getByText(/Line 2: .*`io`/).waitFor();
  await assertAccessible(page);
  await button(page, "Show line 2").click();
  const selected = await field.evaluate((node) =>
    node.value.slice(node.selectionStart, node.selectionEnd),
  );
  assert.equal(selected, "io.open('x')");
  await field.fill("return { tile = function(t) return t.terrain ~= 'Desert' or t.center end }");
  await press(page, "Deal with this rule");
  assert.equal(each(await codeOf(page, first), "terrain")[9], "Desert");
  await page.context().close();
});
