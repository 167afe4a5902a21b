local boards = require "spec.support.boards"
local bw = require "boardwright"
local scenarios = require "spec.support.scenarios"

local function scripted(body)
  return scenarios.variant("deal = function(draft, random, options)\n" .. body .. "\nend")
end

describe("a deal made by code", function()
  it("lays terrain, tokens and harbors from the bags, and the rest is dealt", function()
    local source = scripted([[
      local middle = draft:tile(6, 4)
      draft:lay(middle, "desert")
      draft:lay(draft:neighbors(middle)[1], middle.terrain == "Desert" and 12 or 2)
      draft:lay(draft:harbors()[1], "Ore")]])
    local codes = {}
    for _, board in ipairs(scenarios.batch(source, 10)) do
      assert.same({ "scripted", "Desert", 12, "Ore" }, {
        board.method,
        board:tile(6, 4).terrain,
        board:tile(4, 4).roll,
        board:harbors()().resource,
      })
      assert.equal(1, scenarios.tally(board:tiles(), "roll")[12])
      assert.is_nil(codes[board.code])
      codes[board.code] = true
    end
  end)

  it("draws random numbers that follow the seed", function()
    local source, places = scripted('draft:lay(draft:tips()[random(6)], "Desert")'), {}
    for _, board in ipairs(scenarios.batch(source, 60)) do
      assert.equal(board.code, assert(bw.deal(source, { seed = board.seed })).code)
      for tile in board:tiles() do
        places[scenarios.place(tile)] = places[scenarios.place(tile)] or not tile.roll or nil
      end
    end
    assert.same({
      ["2,4"] = true,
      ["4,2"] = true,
      ["4,6"] = true,
      ["8,2"] = true,
      ["8,6"] = true,
      ["10,4"] = true,
    }, places)
  end)

  it("is run again until it keeps the rules", function()
    for _, board in ipairs(scenarios.batch("spiral", 5, { rules = "desert=center" })) do
      assert.equal("Desert", board:tile(6, 4).terrain)
    end
  end)

  it("ends with an error if it never does", function()
    local problems =
      bw.check(scripted("draft:lay(draft:tile(6, 4), 6) draft:lay(draft:tile(4, 4), 8)"))
    assert.equal("impossible-rules@2", boards.brief(problems))
    assert.matches("red-apart", problems[1].message, 1, true)
  end)

  it("is tried in every way that it has, and the rule to loosen is named", function()
    local source = scripted("draft:lay(draft:tips()[random(6)], 'Desert')")
    local _, message, problems = bw.deal(source, { seed = 1, rules = { "fair", "desert=center" } })
    assert.equal("impossible-rules@2", boards.brief(problems))
    assert.matches("none of the 6 ways .* can obey desert=center;", message)
    assert.equal("desert=coast", problems[1].suggestion)
  end)

  it("proves that no five-six-spiral board is fair, and offers a value that works", function()
    local _, message, problems = bw.deal("five-six-spiral", { seed = 1, rules = "fair" })
    -- Six tips to start from, and two deserts among thirty tiles.
    assert.matches(("none of the %d ways .* corner%%-pips=11;"):format(6 * 30 * 29 // 2), message)
    assert.equal("impossible-rules", problems[1].code)
    local rules = { "fair", problems[1].suggestion }
    assert.same({}, bw.check(assert(bw.deal("five-six-spiral", { seed = 1, rules = rules }))))
  end)

  it("finds the one way in thousands that keeps the rules", function()
    local source = scripted(
      "local tiles = draft:tiles() "
        .. "for _, roll in ipairs({ 2, 12, 3 }) do "
        .. "draft:lay(table.remove(tiles, random(#tiles)), roll) end"
    )
    local rule = { name = "pinned" }
    function rule.tile(tile)
      local wanted = tile.col == 4 and ({ [2] = 2, [6] = 12, [10] = 3 })[tile.row]
      return not wanted or tile.roll == wanted
    end
    for _, board in ipairs(scenarios.batch(source, 4, { rules = { rule } })) do
      assert.same(
        { 2, 12, 3 },
        { board:tile(2, 4).roll, board:tile(6, 4).roll, board:tile(10, 4).roll }
      )
    end
  end)

  it("gives up, with the last reason, if its ways cannot be listed", function()
    for _, draw in ipairs({ "random()", "repeat until random(2) == 2" }) do
      local source = scripted(draw .. " draft:lay(draft:tips()[random(6)], 'Desert')")
      local _, message = bw.deal(source, { seed = 1, rules = "desert=center" })
      assert.matches("nothing that it laid in %d%d%d runs keeps the rules.*desert=center", message)
    end
  end)

  for body, message in pairs({
    ["draft.tiles()"] = "called with a colon",
    ['draft:lay(draft:tile(6, 5), "Hills")'] = "one of the draft's own tiles",
    ['draft:tile("6,4")'] = "a row and a column",
    ["draft:lay(draft:tile(6, 4), 7)"] = "expected a terrain or a roll to lay, not 7",
    ['draft:lay(draft:tile(6, 4), "Gold")'] = 'the bag for 6,4 has no "Gold" left',
    ["local t = draft:tile(6, 4) draft:lay(t, 3) draft:lay(t, 4)"] = "6,4 already has",
    ['local t = draft:tile(6, 4) draft:lay(t, 3) draft:lay(t, "Desert")'] = "cannot have both",
    ["draft:tile(6, 4).roll = 3"] = "may not change",
  }) do
    it("is stopped at its line by " .. body, function()
      local problems = bw.check(scripted(body))
      assert.equal("script-error@3", boards.brief(problems))
      assert.matches(message, problems[1].message, 1, true)
    end)
  end

  it("is stopped at the first piece that a reroll keeps otherwise, and run afresh", function()
    local source = scripted([[
      assert(not draft:tile(6, 4).terrain and #draft:tips() == 6)
      draft:lay(draft:tile(6, 4), "Hills")
      draft:lay(table.remove(draft:tips(), random(6)), "Desert")]])
    local dealt = assert(bw.deal(source, { seed = 1 }))
    local terrain = scenarios.by_place(dealt:tiles(), "terrain")
    for _, board in ipairs(scenarios.batch(dealt, 10, { reroll = "numbers" })) do
      assert.same(terrain, scenarios.by_place(board:tiles(), "terrain"))
    end
  end)
end)
