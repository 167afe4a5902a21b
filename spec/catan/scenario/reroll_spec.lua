local boards = require "spec.support.boards"
local bw = require "boardwright"
local scenarios = require "spec.support.scenarios"
local scratch = require "spec.support.scratch"

local by_place = scenarios.by_place

local function parts(board)
  return {
    terrain = by_place(board:tiles(), "terrain"),
    numbers = by_place(board:tiles(), "roll"),
    harbors = by_place(board:harbors(), "resource"),
  }
end

local function saved(board)
  return assert(boards.read(assert(bw.render(board, "json"))))
end

-- Tiles in one column, each touching the next, as a board typed by hand.
local function column(...)
  local tiles = {}
  for index, roll in ipairs({ ... }) do
    local token = roll > 0 and '"Hills", "roll": ' .. roll or '"Desert"'
    tiles[index] = ('{"row": %d, "col": 1, "terrain": %s}'):format(2 * index - 1, token)
  end
  return assert(boards.read(('{"tiles": [%s], "harbors": []}'):format(table.concat(tiles, ",\n"))))
end

local function outcomes(board, count, options)
  local counts = {}
  for _, again in ipairs(scenarios.batch(board, count, options)) do
    local rolls = {}
    for tile in again:tiles() do
      rolls[#rolls + 1] = tile.roll or 0
    end
    counts[table.concat(rolls)] = (counts[table.concat(rolls)] or 0) + 1
  end
  return counts
end

describe("a reroll", function()
  local first = assert(bw.deal("default", { seed = 1 }))

  for _, what in ipairs({ "terrain", "numbers", "harbors" }) do
    it("of the " .. what .. " changes nothing else, and leaves the desert", function()
      for _, source in ipairs({ first, first.code, saved(first) }) do
        local before, after =
          parts(first), parts(assert(bw.deal(source, { seed = 2, reroll = what })))
        assert.are_not.same(before[what], after[what])
        for place, terrain in pairs(before.terrain) do
          assert.equal(terrain == "Desert", after.terrain[place] == "Desert")
        end
        before[what], after[what] = nil, nil
        assert.same(before, after)
      end
    end)
  end

  it("of some tiles swaps pieces among those alone", function()
    local counts = outcomes(column(2, 3, 4, 5), 40, { reroll = { "1,1", "5, 1" } })
    assert.equal(40, counts["2345"] + counts["4325"])
  end)

  it("takes several words in one argument", function()
    local expected =
      bw.deal(first, { seed = 2, reroll = { "numbers", "harbors" }, keep = { "2,4", "4,4" } })
    local board = bw.deal(first, { seed = 2, reroll = "Numbers, harbors", keep = "2,4 4,4" })
    assert.equal(assert(expected).code, assert(board).code)
  end)

  it("keeps a tile with its token, and a harbor, while all else is dealt again", function()
    local before = parts(first)
    for _, board in ipairs(scenarios.batch(first, 150, { keep = { "2,4", "1,3" } })) do
      local after = parts(board)
      assert.same(
        { before.terrain["2,4"], before.numbers["2,4"], before.harbors["1,3"] },
        { after.terrain["2,4"], after.numbers["2,4"], after.harbors["1,3"] }
      )
      for place, terrain in pairs(after.terrain) do
        before.terrain[place] = terrain ~= "Desert" and before.terrain[place] or nil
      end
    end
    assert.same(
      { ["2,4"] = first:tile(2, 4).terrain },
      before.terrain,
      "the desert reaches the rest"
    )
  end)

  it("gives every legal board that agrees with what is kept, equally often", function()
    -- With the 6 kept at the top, the 8 has three places, and 0, 3 and 4 any order in the rest.
    local weights = {}
    for order in ("034 043 304 340 403 430"):gmatch("%d+") do
      for before = 1, 3 do
        weights["6" .. order:sub(1, before) .. "8" .. order:sub(before + 1)] = 1
      end
    end
    local counts = outcomes(column(6, 0, 8, 3, 4), 3600, { keep = "1,1" })
    assert.is_true(scenarios.chi_square(counts, weights) < 40.8) -- 1 in 1,000 at 17 degrees
  end)

  it("draws from the spare pieces too, and keeps each piece in its pool", function()
    local board = assert(bw.deal(scenarios.logic([[
      layout = "T T", quantities = { terrain = { Hills = 2 }, rolls = { 2, 3, 4, 5 } },
      regions = { east = { at = "1,3", rolls = { 4, 5 } } }]])))
    local counts = outcomes(board.code, 400, { reroll = "numbers" })
    local weights = { ["24"] = 1, ["25"] = 1, ["34"] = 1, ["35"] = 1 }
    assert.is_true(scenarios.chi_square(counts, weights) < 16.3) -- 1 in 1,000 at 3 degrees
  end)

  it("of a spiral's numbers turns the spiral, and of its terrain leaves it", function()
    local spiral = assert(bw.deal("spiral", { seed = 1 }))
    local layouts = 0
    for _ in pairs(outcomes(spiral.code, 40, { reroll = "numbers" })) do
      layouts = layouts + 1
    end
    assert.equal(6, layouts)
    local again = assert(bw.deal(saved(spiral), { seed = 1, reroll = "terrain" }))
    assert.same(parts(spiral).numbers, parts(again).numbers)
  end)

  it("keeps a scenario's limits, from a saved board and from a code", function()
    local board = assert(bw.deal("forgotten-tribe-4", { seed = 1 }))
    for _, source in ipairs({ saved(board), board.code }) do
      for _, again in ipairs(scenarios.batch(source, 30, { reroll = "numbers" })) do
        assert.is_true(again:tile(12, 5).pips <= 3)
        assert.is_nil(again:tile(3, 2).roll)
      end
    end
  end)

  it("is under the rules that the board was dealt with, unless told otherwise", function()
    local board =
      saved(assert(bw.deal("default", { seed = 1, rules = { "corner-pips=11", "desert=center" } })))
    for _, again in ipairs(scenarios.batch(board, 10)) do
      assert.equal("Desert", again:tile(6, 4).terrain)
    end
    local other = assert(bw.deal(board, { rules = "corner-pips=12", no_rules = "desert" }))
    assert.same({ "red-apart", "corner-pips=12" }, other.rules)
  end)

  it("names the kept tiles that make the rules impossible, and no others", function()
    local _, message = bw.deal(column(2, 3, 6, 8, 4), { keep = { "1,1", "5,1", "7,1" } })
    assert.matches(
      "red%-apart while keeping the [%a ]*[68] at [57],1 and the [%a ]*[68] at [57],1 %[",
      message
    )
  end)

  it("warns when nothing can change", function()
    for source, what in pairs({ [first] = "2,4", [assert(bw.deal("beginner"))] = "all" }) do
      local iterator, warnings = bw.deals(source, { reroll = what })
      assert.equal(source.code, assert(iterator)().code)
      assert.equal("nothing-can-move", boards.brief(warnings))
    end
  end)

  for message, options in pairs({
    ['did you mean "numbers"'] = { reroll = "nubmers" },
    ['or ROW,COL, not ""'] = { reroll = "" },
    ["no tile or harbor at 6,5 to keep"] = { keep = "6,5" },
    ["keep takes ROW,COL"] = { keep = "terrain" },
    ["both kept and dealt again"] = { reroll = "6,4", keep = "6,4" },
    ["is not an option"] = { set = { tiles = 3 } },
  }) do
    it("is misuse with: " .. message, function()
      assert.error_matches(function()
        bw.deal(first, options)
      end, message, 1, true)
    end)
  end

  it("is misuse on a scenario", function()
    assert.error_matches(function()
      bw.deal("default", { reroll = "numbers" })
    end, "need a saved board or a board code")
  end)
end)

describe("a reroll without what the board was dealt with", function()
  local function edited(name, old, new)
    local text = assert(bw.render(assert(bw.deal(name, { seed = 1 })), "json"))
    return (text:gsub(old, new))
  end

  it("stops at a rule that is not at hand, until that is turned off", function()
    local board = assert(boards.read(edited("default", '"red%-apart"', '"../gone.lua"')))
    assert.equal("missing-rule", boards.brief(select(3, bw.deal(board))))
    assert.same({}, assert(bw.deal(board, { no_rules = "../gone.lua" })).rules)
  end)

  it("runs a rule that lies beside the board confined", function()
    local dir = scratch({
      ["b.json"] = edited("default", '"red%-apart"', '"rule.lua"'),
      ["rule.lua"] = 'io.open("written", "w")',
    })
    assert.matches("may not use `io`", dir:cli({ "deal", "b.json" }).err)
    assert.is_nil(dir:read("written"))
  end)

  it("says when the scenario is gone", function()
    local board = assert(boards.read(edited("spiral", '"spiral"', '"gone"')))
    assert.matches(
      "warning: .*dealt freely %[missing%-scenario",
      tostring(select(2, bw.deals(board))[1])
    )
    local code = assert(bw.deal(scenarios.variant(""))).code
    assert.matches(
      "notice: .*do not apply %[missing%-scenario",
      tostring(select(2, bw.deals(code))[1])
    )
  end)

  it("refuses a recipe that is broken, at its line", function()
    local board = assert(boards.read(edited("wonders-4", '"11,5 12,6"', '"99,99"')))
    assert.matches(
      "^saved.json:%d+: error: recipe.never%[1%].at: there is no tile",
      select(2, bw.deal(board))
    )
  end)
end)

describe("a reroll's notices", function()
  local function remarks(source, options)
    options.seed, options.reroll = options.seed or 1, options.reroll or "numbers"
    local dealt, found = assert(bw.deals(source, options))
    return found, dealt()
  end

  it("say that a code has lost its house rules, and whether its board is fair", function()
    local fair = assert(bw.deal("default", { seed = 1, rules = "fair" }))
    local found = remarks(fair.code, {})
    assert.same({ 1, "rules-not-kept", "notice" }, { #found, found[1].code, found[1].severity })
    assert.matches("red-apart alone; the board obeys fair", found[1].message, 1, true)
    assert.matches("give any others", remarks(bw.deal("default", { seed = 1 }).code, {})[1].message)
    assert.same({}, (remarks(fair.code, { rules = "fair" })))
    assert.same({}, (remarks(fair, {})))
  end)

  it("say that a balanced board is no longer so", function()
    local balanced = assert(bw.deal("default", { seed = 1, balance = true }))
    assert.matches("give --balance", remarks(balanced, {})[1].message, 1, true)
    assert.same({}, (remarks(balanced, { balance = true })))
  end)

  it("say so whenever the same board comes back, and only then", function()
    local board, seen = assert(bw.deal("default", { seed = 1, no_rules = "red-apart" })), {}
    for seed = 1, 20 do
      local found, again = remarks(board, { seed = seed, reroll = "2,4 10,4" })
      local is_same = again.code == board.code
      assert.equal(is_same and "same-board" or nil, found[1] and found[1].code)
      seen[is_same] = true
    end
    assert.same({ [true] = true, [false] = true }, seen)
  end)
end)
