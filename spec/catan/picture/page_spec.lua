local browser = require "spec.support.browser"
local bw = require "boardwright"
local isles = require "spec.support.isles"

local function page_of(boards, set)
  return assert(bw.render(boards, "html", set))
end

local function batch(...)
  local waiting = { ... }
  return function()
    return table.remove(waiting, 1)
  end
end

-- `tap` touches the screen where a user would: so many units from the centre of a tile.
local HELPERS = [[
const texts = (selector) => page.locator(selector).allTextContents();
const answer = () => texts(".answer strong, .answer li");
const press = (name) => page.getByRole("button", { name, exact: true }).tap();
const covers = () => page.locator(".cover").count();
async function tap(place, x, y) {
  const tile = page.locator(`:is(.tile, .cover)[data-place="${place}"]`);
  const spot = await tile.evaluate((node, [x, y]) =>
    new DOMPoint(x, y).matrixTransform(node.getScreenCTM()).toJSON(), [x, y]);
  await page.touchscreen.tap(spot.x, spot.y);
  return answer();
}
]]

describe("a board's page", function()
  browser.it("tells a corner's pips, and counts a tile once it is uncovered", function()
    local seen = browser.run(page_of(isles.small()), HELPERS .. [[
      const seen = { three: await tap("3,1", 50, 87), harbor: await tap("3,1", -50, -87) };
      seen.before = [await tap("4,2", 50, -87), await texts(".bars dt")];
      await tap("3,3", 0, 0);
      await press("Uncover");
      seen.uncovered = await answer();
      seen.after = [await tap("4,2", 50, -87), await texts(".bars dt")];
      seen.face = await texts('.tile[data-place="3,3"] text');
      await page.reload();
      seen.covers = await page.locator(".cover").count();
      seen.badges = [await page.locator(".badges").isVisible()];
      await page.getByRole("button", { name: "Pips" }).tap();
      seen.badges.push(await page.locator(".badges").isVisible());
      await page.getByText("Set-up list").tap();
      seen.column = await page.getByText("Column 1:").innerText();
      seen.score = await texts(".score summary");
      seen.next = await page.getByRole("button", { name: "Next" }).count();
      seen.width = await page.evaluate(() => document.documentElement.scrollWidth);
      return seen;
    ]])
    table.sort(seen.three)
    assert.same({ "10 pips", "Fields 4", "Forest 6", "Hills 11" }, seen.three)
    assert.same({ "5 pips", "Forest 6", "Harbor 2:1 Ore" }, seen.harbor)
    assert.same({ "2 pips", { "Brick", "Lumber", "Grain" } }, { seen.before[1][1], seen.before[2] })
    assert.same({ "Gold 9" }, seen.uncovered)
    assert.equal("Gold", seen.face[1])
    assert.same({ "6 pips", "Gold" }, { seen.after[1][1], seen.after[2][4] })
    assert.same({ 0, { false, true }, 0, 390 }, { seen.covers, seen.badges, seen.next, seen.width })
    assert.equal("Column 1: Forest 6, Fields 4", (seen.column:gsub("\u{A0}", " ")))
    assert.near(bw.score(isles.small()).score, tonumber(seen.score[1]:match "[%d.]+$"), 0.0005)
  end)

  browser.it("turns from board to board, and keeps awkward names as text", function()
    local names = { "</script><script>window.ran = 1</script>", [[<b>&"x"</b>]], "<!--</template>" }
    local boards = batch(isles.named(names[1]), isles.named(names[2]), isles.named(names[3]))
    local seen = browser.run(page_of(boards), HELPERS .. [[
      const seen = { title: await page.title(), boards: [] };
      for (let turn = 0; turn < 4; turn++) {
        const [, tile] = await tap("3,1", 100, 0);
        const ran = await page.evaluate(() => "ran" in window || !!document.querySelector("b"));
        seen.boards.push([...(await texts("h1, #position")), tile, ran]);
        await page.getByRole("button", { name: "Next" }).tap();
      }
      await page.reload();
      seen.reloaded = await texts("#position");
      await page.getByRole("button", { name: "Previous" }).tap();
      seen.back = await texts("#position");
      return seen;
    ]])
    for turn, number in ipairs { 1, 2, 3, 1 } do
      local name = names[number]
      assert.same({ name, number .. " / 3", name .. " 6", false }, seen.boards[turn])
    end
    assert.same({ names[1], { "2 / 3" }, { "1 / 3" } }, { seen.title, seen.reloaded, seen.back })
  end)

  browser.it("uncovers only on purpose, covers again, and keeps each board's tiles", function()
    local seen = browser.run(page_of(batch(isles.small(), isles.small())), HELPERS .. [[
      await tap("3,3", 0, 0);
      await tap("3,3", 0, 0);
      const seen = [await covers()];
      await press("Uncover");
      seen.push(await covers());
      await press("Next");
      await page.reload();
      seen.push(await covers());
      await press("Previous");
      seen.push(await covers());
      await tap("3,3", 0, 0);
      await press("Cover again");
      await page.reload();
      return [...seen, await covers()];
    ]])
    assert.same({ 1, 0, 1, 0, 1 }, seen)
  end)

  browser.it("keeps the answer in sight on a small phone, and zooms", function()
    local board = assert(bw.deal("fog-islands-6", { seed = 1 }))
    local seen = browser.run(page_of(board), HELPERS .. [[
      const corner = page.getByRole("button", { name: "Corner" }).nth(9);
      await corner.tap();
      const seen = await page.locator(".answer strong").evaluate((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return { inSight: document.elementFromPoint(x + width / 2, y + height / 2) === node };
      });
      const before = await corner.boundingBox();
      const touch = await page.context().newCDPSession(page);
      for (const [type, gap] of [ ["Start", 20], ["Move", 40], ["Move", 60], ["End", 0] ]) {
        const touchPoints = gap ? [{ x: 160 - gap, y: 200 }, { x: 160 + gap, y: 200 }] : [];
        await touch.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
      }
      await page.getByRole("button", { name: "Whole board" }).waitFor();
      seen.pinched = (await corner.boundingBox()).width / before.width;
      await page.getByRole("button", { name: "Whole board" }).click();
      seen.whole = (await corner.boundingBox()).width / before.width;
      return seen;
    ]], { width = 320, height = 480 })
    assert.is_true(seen.inSight)
    assert.near(3, seen.pinched, 0.1)
    assert.near(1, seen.whole, 0.01)
  end)

  browser.it("works by keyboard, copies its code, and follows a dark device", function()
    local board = isles.small()
    local seen = browser.run(page_of(board), HELPERS .. [[
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      const seen = { tile: await answer() };
      await page.keyboard.press("ArrowLeft");
      await page.keyboard.press("Enter");
      seen.corner = (await answer())[0];
      await page.getByText("Board code").tap();
      await press("Copy");
      await page.getByText("Copied").waitFor();
      seen.copied = await page.evaluate(() => navigator.clipboard.readText());
      await page.emulateMedia({ colorScheme: "dark" });
      seen.paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      return seen;
    ]])
    assert.same({ "Face down" }, seen.tile)
    assert.matches("^%d+ pips$", seen.corner)
    assert.same({ board.code, "rgb(28, 26, 23)" }, { seen.copied, seen.paper })
  end)

  it("refuses too many boards or tiles before it writes anything", function()
    local out = {
      write = function()
        error "something was written"
      end,
    }
    for tiles, most in pairs { [19] = 1000, [100] = 500 } do
      local board = assert(bw.deal("island", { seed = 1, set = { tiles = tiles } }))
      local function endless()
        return board
      end
      local _, message, problems = bw.export(endless, out, { format = "html" })
      assert.equal("picture-too-large", problems[1].code)
      assert.matches(("--count %d or less"):format(most), message, nil, true)
    end
  end)
end)
