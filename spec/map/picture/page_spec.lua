local browser = require "spec.support.browser"
local bw = require "boardwright"
local json = require "boardwright.json"
local pictures = require "spec.support.map_pictures"

-- What a user does, in Playwright's words.
local HANDS = [[
const texts = (selector) => page.locator(selector).allTextContents();
const heading = () => page.textContent("#detail h2");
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

  browser.it("gives the routes of path, ties included", function()
    local rows, names, state = { "from,to,type,miles" }, {}, 7
    local function below(limit)
      state = (state * 1103515245 + 12345) % 2147483648
      return state // 65536 % limit
    end
    for row = 2, 61 do
      local from = below(24)
      local to, kind = (from + 1 + below(23)) % 24, ({ "road", "Road", "ferry" })[1 + below(3)]
      rows[row] = ("S%d,S%d,%s,%s"):format(from, to, kind, below(4) / 2)
    end
    local map, asked, expected = pictures.map(nil, table.concat(rows, "\n")), {}, {}
    for space in map:spaces() do
      names[#names + 1] = space.name
    end
    for round, options in ipairs { {}, { weight = "miles" }, { weight = "miles", via = "road" } } do
      asked[round] = {}
      for index = 1, 40 do
        local from, to = names[1 + below(#names)], names[1 + below(#names)]
        asked[round][index] = { from, to }
        expected[#expected + 1] = (map:path(from, to, options) or { path = {} }).path
      end
    end
    local steps = [[
      return page.evaluate((rounds) => {
        const all = (selector) => [...document.querySelectorAll(selector)];
        const press = (selector, name) => all(selector).find((b) => b.textContent === name).click();
        const find = (name) => {
          Object.assign(all("#search")[0], { value: name }).dispatchEvent(new Event("input"));
          press("#matches button", name);
        };
        return rounds.flatMap((pairs, round) => {
          if (round > 0) press("#detail button", round === 1 ? "miles" : "ferry");
          return pairs.map(([from, to]) => {
            find(from);
            all("#route-from")[0].click();
            find(to);
            return all("#stops button").map((stop) => stop.textContent);
          });
        });
      }, %s);]]
    assert.same(expected, visit(map, steps:format(json.encode(asked))))
  end)

  browser.it(
    "refuses a blank or negative weight as path does, unless its type is barred",
    function()
      local map = pictures.map(
        nil,
        "from,to,type,miles\nAix,Bern,road,4\nAix,Croix,ferry,\nCroix,Bern,ferry,-1"
      )
      local got = visit(
        map,
        [[
      await find("Aix");
      await page.tap("#route-from");
      await find("Bern");
      await page.tap("#weight button:text-is('miles')");
      const refused = [await heading(), await texts("#stops button"), await texts("#refusal p")];
      await page.tap("#via button:text-is('ferry')");
      return [...refused, await heading()];]]
      )
      local _, _, problems = map:path("Aix", "Bern", { weight = "miles" })
      assert.same({
        "Aix to Bern: miles cannot be counted.",
        {},
        { problems[1].message .. "connections.csv:3", problems[2].message .. "connections.csv:4" },
        "Aix to Bern: miles 4",
      }, got)
    end
  )

  browser.it("finds the space that path would take, and counts the matches left out", function()
    local rows = {
      "from,to",
      "Łódź,Tromsø",
      "Gießen,Strasse",
      "Zone 1.5,Zone 15",
      "서울,Ἀθῆναι",
    }
    for town = 1, 41 do
      rows[#rows + 1] = ("Town %d,Łódź"):format(town)
    end
    local map, expected = pictures.map(nil, table.concat(rows, "\n")), {}
    local typed = {
      "lodz",
      "ŁÓDŹ",
      "tromso",
      "GIESSEN",
      "straße",
      "zone-15",
      "zone 1,5",
      "서 울",
      "αθηναι",
    }
    for index, word in ipairs(typed) do
      expected[index] = assert(map:path(word, word)).path[1]
    end
    local steps = [[
      const found = [];
      for (const word of %s) {
        await find(word);
        found.push(await heading());
      }
      await page.fill("#search", "town");
      return [found, await page.locator("#matches button").count(), await texts("#matches p")];]]
    assert.same({ expected, 30, { "and 11 more" } }, visit(map, steps:format(json.encode(typed))))
  end)

  browser.it("keeps the focus, the answer in view and names whole on a small phone", function()
    local got = visit(
      europe,
      [[
      const focus = () => page.evaluate(() => {
        const { id, textContent } = document.activeElement;
        return id === "map" || id === "search" ? id : textContent;
      });
      const press = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
        return focus();
      };
      const got = { focus: [] };
      await page.fill("#search", "regensb");
      got.focus.push(await press("ArrowDown", "Enter"));
      got.lines = await page.evaluate(() => {
        const range = new Range();
        range.selectNodeContents(document.querySelector("#detail h2"));
        return range.getClientRects().length;
      });
      got.focus.push(await press("Tab", "Enter"));
      await find("Madrid");
      await page.focus("#via button:text-is('sea')");
      got.focus.push(await press("Enter"));
      got.inView = await page.evaluate(() => {
        const title = document.querySelector("#detail h2");
        const { x, y } = title.getBoundingClientRect();
        return document.elementFromPoint(x + 4, y + 4) === title;
      });
      got.focus.push(await press("Escape"));
      return got;]],
      { width = 320, height = 568 }
    )
    local focus = { "Regensburg", "search", "sea", "map" }
    assert.same({ focus = focus, lines = 1, inView = true }, got)
  end)

  browser.it("shows a large map's labels once they can be read, and all in print", function()
    local rows = { "from,to" }
    for town = 1, 600 do
      rows[#rows + 1] = ("Townsville%d,Townsville%d"):format(town, town + 25)
      rows[#rows + 1] = ("Townsville%d,Townsville%d"):format(town, town + 1)
    end
    local got = visit(
      pictures.map(nil, table.concat(rows, "\n")),
      [[
      const shown = () => page.locator("#map text:text-is('Townsville300')").last().isVisible();
      const got = [await shown()];
      await page.emulateMedia({ media: "print" });
      got.push(await shown());
      await page.emulateMedia({ media: "screen" });
      await find("Townsville300");
      return [...got, await shown()];]]
    )
    assert.same({ false, true, true }, got)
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
