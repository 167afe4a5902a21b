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
async function tap(place, x, y) {
  const tile = page.locator(`:is(.tile, .cover)[data-place="${place}"]`);
  const spot = await tile.evaluate((node, [x, y]) =>
    new DOMPoint(x, y).matrixTransform(node.getScreenCTM()).toJSON(), [x, y]);
  await page.touchscreen.tap(spot.x, spot.y);
  return answer();
}
]]

describe("a board's page", function()
  browser.it("tells a corner's pips, and uncovers a tile for good", function()
    local seen = browser.run(page_of(isles.small()), HELPERS .. [[
      const seen = { three: await tap("3,1", 50, 87), harbor: await tap("3,1", -50, -87) };
      seen.before = [await tap("4,2", 50, -87), await texts(".bars dt")];
      seen.uncovered = await tap("3,3", 0, 0);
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
    assert.same({ "Uncovered", "Gold 9" }, seen.uncovered)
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
