local browser = require "spec.support.browser"
local bw = require "boardwright"
local pictures = require "spec.support.map_pictures"

-- What a user does, in Playwright's words.
local HANDS = [[
const texts = (selector) => page.locator(selector).allTextContents();
const heading = () => page.textContent("#detail h1");
// The map follows a change in the panel's size a frame later.
const settle = () => page.evaluate(async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
});
const seen = async () => {
  await settle();
  return (await page.getAttribute("#map", "viewBox")).split(" ").map(Number);
};
const find = async (name) => {
  await page.fill("#search", name);
  await page.keyboard.press("Enter");
};
const screenPoint = (name) => settle().then(() => page.evaluate((name) => {
  const titles = [...document.querySelectorAll("#map .spaces title")];
  const box = titles.find((title) => title.textContent === name).parentNode.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}, name));
const tap = async (name) => page.touchscreen.tap(...(await screenPoint(name)));
]]

local function visit(map, steps, size)
  return browser.run(assert(bw.render(map, "html")), HANDS .. steps, size)
end

describe("a map's page", function()
  local europe = assert(bw.load("here-i-stand"))

  browser.it("finds a space, shows a tapped one, and routes between two, on a phone", function()
    local got = visit(
      europe,
      [[
      const got = { width: await page.evaluate(() => document.documentElement.scrollWidth) };
      await page.fill("#search", "ZURICH");
      got.matches = await texts("#matches button");
      await page.tap("#matches button");
      await tap("Basel");
      got.tapped = await heading();
      got.facts = (await texts("#facts dd")).slice(0, 3);
      got.neighbors = (await texts("#neighbors button")).sort();
      await page.tap("#route-from");
      await tap("Zürich");
      got.near = await heading();
      await find("London");
      await page.tap("#route-from");
      await find("Calais");
      got.stops = await texts("#stops button");
      got.traced = await page.locator("#overlay .route").count();
      await page.tap("#via button:text-is('port')");
      got.overland = await heading();
      await page.fill("#search", "Atlantis");
      got.none = await texts("#matches p");
      return got;]]
    )
    assert.same({
      width = 390,
      matches = { "Zürich" },
      tapped = "Basel",
      facts = { "normal", "independent", "german" },
      neighbors = { "Besançonnormal", "Genevanormal", "Strasburgnormal", "Zürichnormal" },
      near = "Basel to Zürich: 1 step",
      stops = { "London", "North Sea", "Calais" },
      traced = 2,
      overland = "There is no route from London to Calais.",
      none = { "No space has that name." },
    }, got)
  end)

  browser.it("zooms and pans by button, wheel, drag and key", function()
    local got = visit(
      europe,
      [[
      const got = { whole: await seen(), legend: await page.isVisible("#legend svg") };
      await page.click("#zoom-in");
      await page.click("#zoom-in");
      got.zoomed = await seen();
      got.before = await screenPoint("Milan");
      await page.mouse.move(400, 400);
      await page.mouse.down();
      await page.mouse.move(340, 430, { steps: 3 });
      await page.mouse.up();
      got.dragged = await screenPoint("Milan");
      got.panel = await page.isVisible("#home");
      await page.keyboard.press("ArrowLeft");
      got.keyed = await screenPoint("Milan");
      const box = await page.getAttribute("#map", "viewBox");
      await page.mouse.wheel(0, -100);
      await page.waitForSelector(`#map:not([viewBox="${box}"])`);
      got.wheeled = await seen();
      await page.click("#zoom-fit");
      got.fitted = await seen();
      return got;]],
      { width = 1280, height = 800 }
    )
    assert.near(1.6 * 1.6, got.whole[3] / got.zoomed[3], 0.01)
    assert.near(-60, got.dragged[1] - got.before[1], 1)
    assert.near(30, got.dragged[2] - got.before[2], 1)
    assert.near(80, got.keyed[1] - got.dragged[1], 1)
    assert.is_true(got.panel and got.legend and got.wheeled[3] < got.zoomed[3])
    assert.same(got.whole, got.fitted)
  end)

  browser.it("zooms by a pinch, which is no tap", function()
    local got = visit(
      europe,
      [[
      const whole = await seen();
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...xs) => screen.send("Input.dispatchTouchEvent",
        { type, touchPoints: xs.map((x, id) => ({ id, x, y: 340 })) });
      await touch("touchStart", 160, 220);
      await touch("touchMove", 100, 280);
      await touch("touchEnd");
      await page.evaluate(() => new Promise(requestAnimationFrame));
      return { factor: whole[2] / (await seen())[2], home: await page.isVisible("#home") };]]
    )
    assert.near(3, got.factor, 0.01)
    assert.is_true(got.home)
  end)

  browser.it("routes by a weight, and only forwards along a one-way connection", function()
    local connections = "from,to,miles\nAix,Bern,1\nBern,Croix,1.5\nAix,Croix,9"
    local both = { ["map.lua"] = 'return { connections = { listed = "both" } }' }
    local got = visit(
      pictures.map(nil, connections, nil, both),
      [[
      const route = async (from, to) => {
        await find(from);
        await page.tap("#route-from");
        await find(to);
        return heading();
      };
      const got = [await route("Aix", "Croix")];
      await page.tap("#weight button:text-is('miles')");
      return [...got, await heading(), await route("Croix", "Aix")];]]
    )
    assert.same(
      { "Aix to Croix: 1 step", "Aix to Croix: miles 2.5", "There is no route from Croix to Aix." },
      got
    )
  end)

  browser.it("leads from a problem to its place", function()
    local rows = { "from,to" }
    for town = 1, 30 do
      rows[#rows + 1] = ("Town %d,Town %d\nTown %d,Town %d"):format(town, town + 1, town + 1, town)
    end
    rows[#rows + 1] = "Town 31,Oz"
    local got = visit(
      pictures.map(nil, table.concat(rows, "\n"), nil, { ["map.lua"] = "return {}" }),
      [[
      const got = { whole: await seen(), where: await texts("#problem-rows small") };
      await page.tap("#problem-rows button");
      const rings = await page.locator("#overlay .ring").count();
      return { ...got, rings, near: await seen(), at: await screenPoint("Oz") };]]
    )
    assert.same({ { "connections.csv:62" }, 2 }, { got.where, got.rings })
    assert.is_true(got.near[3] < got.whole[3] / 4)
    assert.is_true(got.at[1] > 0 and got.at[1] < 390 and got.at[2] > 0 and got.at[2] < 844)
  end)

  browser.it("keeps awkward names as text", function()
    local got = visit(
      pictures.awkward_map(),
      [[
      const labels = await texts(".labels text:not([aria-hidden])");
      const got = { title: await page.title(), labels, found: [] };
      for (const name of got.labels) {
        await find(name);
        got.found.push(await heading());
      }
      return { ...got, bold: await page.locator("b").count() };]]
    )
    local names = pictures.AWKWARD_NAMES
    assert.same({ title = names[1], labels = names, found = names, bold = 0 }, got)
  end)
end)
