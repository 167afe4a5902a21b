local boards = require "spec.support.boards"
local bw = require "boardwright"
local scenarios = require "spec.support.scenarios"
local scratch = require "spec.support.scratch"

local variant = scenarios.variant

describe("a scenario's logic", function()
  it("gives its title, players and description", function()
    local scenario = assert(bw.load(variant('title = " Mine ", players = 2, description = "Wet."')))
    assert.same({ "Mine", "2", "Wet." }, { scenario.title, scenario.players, scenario.description })
    assert.equal("Mine", assert(bw.deal(scenario)).title)
  end)

  it("adds rules and turns them off, and the caller has the last word", function()
    local source =
      variant('rules = { "corner-pips=12", "rules/own.lua" }, no_rules = "red-apart"', {
        ["rules/own.lua"] = [[return { name = "own", tile = function(tile)
        return (tile.terrain == "Desert") == (tile.row == 2) end }]],
      })
    local board = assert(bw.deal(source, { seed = 1 }))
    assert.same({ "corner-pips=12", "rules/own.lua" }, board.rules)
    assert.equal("Desert", board:tile(2, 4).terrain)
    board = assert(bw.deal(source, { rules = "corner-pips=13", no_rules = "own" }))
    assert.same({ "corner-pips=13" }, board.rules)
  end)

  it("describes itself by its name", function()
    assert.equal("scenario spiral", tostring(assert(bw.load("spiral"))))
  end)

  it("has options, which any key may be a function of", function()
    local source =
      variant([[options = { middle = { default = "Desert", choices = { "Desert", "Hills" } } },
      fixed = function(options) return { ["6,4"] = options.middle } end]])
    assert.equal("Desert", assert(bw.deal(source)):tile(6, 4).terrain)
    assert.equal(
      "Hills",
      assert(bw.deal(source, { set = { middle = "hills" } })):tile(6, 4).terrain
    )
    assert.error_matches(function()
      bw.deal(source, { set = { midle = "Hills" } })
    end, 'did you mean "middle"')
  end)

  it("takes what it lacks from the scenario that it extends, unless the key is false", function()
    local child = assert(bw.deal(scenarios.logic('extends = "spiral"')))
    assert.same({ "mine", "scripted" }, { child.scenario, child.method })
    assert.equal(
      "exact",
      assert(bw.deal(scenarios.logic('extends = "spiral", deal = false'))).method
    )
  end)

  it("may make the layout from seeded random numbers", function()
    local source = scenarios.logic([[
      layout = function(random)
        local cells = { { row = 0, col = 0, symbol = "G" } }
        for step = 1, random(2, 4) do cells[step + 1] = { row = 2 * step, col = 0 } end
        return cells
      end,
      quantities = { terrain = { Hills = 4 }, rolls = { [5] = 5 } }]])
    local sizes = {}
    for _, board in ipairs(scenarios.batch(source, 30)) do
      sizes[#boards.list(board:tiles())] = true
      assert.equal("Gold", board:tile(1, 1).terrain)
      assert.equal(board.code, assert(bw.deal(source, { seed = board.seed })).code)
    end
    assert.same({ [3] = true, [4] = true, [5] = true }, sizes)
  end)

  it("reads the same with a byte order mark and CRLF, and keeps its line numbers", function()
    local function saved(keys)
      local source = variant(keys)
      source.files["mine.lua"] = "\239\187\191" .. source.files["mine.lua"]:gsub("\n", "\r\n")
      return source
    end
    assert.equal("Île", assert(bw.load(saved('title = "I\u{302}le"'))).title)
    assert.equal("bad-scenario@4", boards.brief(bw.check(saved("\n\ntitle = 3"))))
  end)
end)

describe("a mistake in a scenario's logic", function()
  -- stylua: ignore
  local MISTAKES = {
    { 'titel = "x"', 'titel is not a known key; did you mean "title"?' },
    { "title = 3", "title must be text, not 3" },
    { "players = 0", "players must be text, or a whole number from 1 to 99" },
    { 'extends = "defualt"', 'no scenario "defualt" here or bundled; did you mean "default"?' },
    { 'extends = "../default"', 'no scenario "../default"' },
    { "options = { n = { default = 0, min = 1 } }", "options.n.default will not do: option n" },
    { 'options = { n = { type = "list" } }', 'options.n.type must be "any", "boolean"' },
    { 'fixed = { ["6,4"] = "Dessert" }', 'did you mean "Desert"?' },
    { 'fixed = { ["6,5"] = "Desert" }', 'fixed["6,5"]: there is no tile at 6,5' },
    { 'fixed = { ["6,4"] = "Desert 6" }', "the tile at 6,4 takes no token" },
    { 'fixed = { ["6,4"] = 7 }', "must be a roll (2 to 6, or 8 to 12), not 7" },
    { 'fixed = { ["6,4 4,4"] = 2 }', 'takes 1 of "2" from the quantities, which have 0 left' },
    { 'fixed = { ["6,4"] = 3, ["4,4 6,4"] = 4 }', "6,4 is already fixed as 4" },
    { 'fixed_harbors = { ["6,4"] = "Ore" }', "there is no harbor at 6,4" },
    { "regions = { a = { rolls = { 2 } } }", "regions.a.at is missing; it must be places such as" },
    { 'regions = { { at = "6,4" } }', "must be a name for the region" },
    { 'regions = { a = { at = "6,4", rolls = { 2 } }, b = { at = "6,4", rolls = { 3 } } }',
      'regions.b.rolls: the tile at 6,4 has its rolls from "a"' },
    { 'never = { { terrain = "Hils", rolls = 6 } }', 'there is no "Hils"; did you mean "Hills"?' },
    { "never = { { rolls = 6 } }", "never[1] needs at least two of" },
    { 'corner_tokens = { ["6,4 N"] = 3 }', "must be a place and a corner" },
    { 'corner_tokens = { ["6,4 NE"] = 3, ["4,4 SE"] = 4 }', 'the same corner as "4,4 SE"' },
    { 'free_harbors = "yes"', "must be true, or a number of harbors" },
    { 'layout = "T T\\n X"', 'unknown symbol "X"' },
    { "layout = function() end", "layout must be the text of a layout" },
    { "layout = { { row = 1, col = 1 }, { row = 1, col = 2 } }", "layout[2]: 1,2 is on the" },
    { "layout = { { row = 1, col = 1 }, { row = 1, col = 1 } }", "there are two cells at 1,1" },
    { "layout = { { row = 1e9, col = 1 } }", "layout[1].row must be a whole number from -1000" },
    { "quantities = { terrain = { Hills = 1e9 } }", "must be a whole number from 0 to 1000000" },
    { "deal = 3", "deal must be a function, not 3" },
    { "deal = function() return { tiles = {} } end", "what this returns is not used" },
    { 'rules = { "twin-apart" }', 'did you mean "twins-apart"?', "unknown-rule" },
    { "x = = 3", "unexpected symbol", "script-error" },
    { "fixed = function(options) return options.a.b end", "attempt to index", "script-error" },
    { 'deal = function() io.open("x") end', "may not use `io`", "script-error" },
    { "layout = function(random) random(0) end", "random needs whole numbers", "script-error" },
  }

  for _, mistake in ipairs(MISTAKES) do
    it("is found at its line by a check and by a deal: " .. mistake[1], function()
      local source = variant("\n" .. mistake[1])
      if mistake[1]:find("^extends") then
        source = scenarios.logic("\n" .. mistake[1])
      end
      local problems = assert(bw.check(source))
      assert.equal((mistake[3] or "bad-scenario") .. "@3", boards.brief(problems))
      assert.equal("mine.lua", problems[1].file)
      assert.matches(mistake[2], problems[1].message, 1, true)
      assert.same({ nil, tostring(problems[1]), problems }, { bw.deal(source) })
    end)
  end

  it("may be two scenarios that extend each other", function()
    local source =
      scenarios.logic('extends = "yours"', { ["yours.lua"] = 'return { extends = "mine" }' })
    assert.matches("extend each other in a circle", select(2, bw.load(source)))
  end)

  it("may be a layout that a plain file gives too", function()
    local source = variant('layout = "T"', { ["mine.catanboard"] = "T" })
    assert.matches("mine.catanboard gives this too", select(2, bw.load(source)))
  end)

  it("may be a file that returns nothing", function()
    local source = variant("", { ["mine.catanboard"] = "T" })
    source.files["mine.lua"] = "local scenario = {}"
    assert.matches("^mine.lua: error: .*return", select(2, bw.load(source)))
  end)
end)

describe("the starter scenario", function()
  it("checks clean, deals as its comments say, and is never written over", function()
    local dir = scratch()
    assert.equal(0, dir:cli({ "new", "scenario", "cove" }).code)
    assert.same({ "cove.catanboard", "cove.catanqtys", "cove.lua" }, dir:names("scenarios"))
    local checked = dir:cli({ "check", "cove", "--strict" })
    assert.same({ 0, "" }, { checked.code, checked.out })
    for _, board in ipairs(scenarios.batch(dir:file("scenarios/cove"), 20)) do
      assert.equal("Desert", board:tile(4, 4).terrain)
      assert.equal(22, board:tile(4, 10).roll + board:tile(5, 9).roll + board:tile(6, 10).roll)
      assert.is_nil(scenarios.harbor_fault(board))
    end
    assert.equal(2, dir:cli({ "new", "scenario", "cove" }).code)
  end)
end)
