local boards = require "spec.support.boards"
local bw = require "boardwright"
local scenarios = require "spec.support.scenarios"

local function one_tile(harbors, layout)
  return scenarios.logic(
    ([[layout = %q, free_harbors = true,
    quantities = { terrain = { "Hills" }, rolls = { 5 }, harbors = { ["?"] = %d } }]]):format(
      layout or "T",
      harbors
    )
  )
end

local function facings(board)
  local sides = {}
  for harbor in board:harbors() do
    sides[#sides + 1] = harbor.facing
  end
  table.sort(sides)
  return table.concat(sides, " ")
end

describe("free harbors", function()
  it("take every set of places that share no corner, equally often", function()
    local counts, weights = {}, {}
    for pair in ("N SE,N S,N SW,NE S,NE SW,NE NW,SE SW,NW SE,NW S"):gmatch("[^,]+") do
      weights[pair] = 1
    end
    for _, board in ipairs(scenarios.batch(one_tile(2), 450)) do
      counts[facings(board)] = (counts[facings(board)] or 0) + 1
      assert.equal("exact", board.method)
    end
    assert.is_true(scenarios.chi_square(counts, weights) < 26.1) -- 1 in 1,000 at 8 degrees
  end)

  it("are refused when the coast has no room for them", function()
    assert.equal("no-room-for-harbors", boards.brief(bw.check(one_tile(4))))
  end)

  it("are refused with the rule's name when no place suits it", function()
    local rule = {
      name = "no-harbors",
      harbor = function()
        return false
      end,
    }
    assert.matches("obey no%-harbors", select(2, bw.deal(one_tile(2), { rules = { rule } })))
  end)

  it("are said to be found by a walk on a coast too crowded for the exact odds", function()
    local source = scenarios.logic(
      ([[layout = %q, free_harbors = true, quantities = {
      terrain = { Hills = 20 }, rolls = { [5] = 20 }, harbors = { ["?"] = 30 } }]]):format(
        ("T\n\n"):rep(20)
      )
    )
    local board = assert(bw.deal(source, { seed = 1 }))
    assert.same({ "walk", 30 }, { board.method, #boards.list(board:harbors()) })
    assert.is_nil(scenarios.harbor_fault(board))
  end)

  it("leave a harbor that the layout draws in its place, in a reroll too", function()
    local dealt = assert(bw.deal(one_tile(2, "S\n\nT"), { seed = 1 }))
    local saved, seen = assert(boards.read(assert(bw.render(dealt, "json")))), {}
    for _, board in ipairs(scenarios.batch(saved, 30, { reroll = "harbors" })) do
      seen[facings(board)] = true
    end
    assert.same({ ["N S"] = true, ["NE S"] = true, ["NW S"] = true }, seen)
  end)

  it("move with the coast in a reroll, and hold their coast when they stay", function()
    local dealt = assert(bw.deal("new-world-4", { seed = 2 }))
    local places = scenarios.by_place(dealt:harbors(), "facing")
    for _, board in ipairs(scenarios.batch(dealt.code, 10, { reroll = "all" })) do
      assert.are_not.same(places, scenarios.by_place(board:harbors(), "facing"))
      assert.is_nil(scenarios.harbor_fault(board))
    end
    for _, board in ipairs(scenarios.batch(dealt.code, 10, { reroll = "terrain,numbers" })) do
      assert.same(places, scenarios.by_place(board:harbors(), "facing"))
      assert.is_nil(scenarios.harbor_fault(board))
    end
  end)

  it("give every board that suits a harbor rule the same chance", function()
    -- One tile of the four suits a harbor that faces north, and all four suit any other.
    local source = scenarios.logic(
      [[layout = "T", free_harbors = true, quantities = {
      terrain = { "Hills", "Forest", "Forest", "Forest" }, rolls = { 5 }, harbors = { "Ore" } }]]
    )
    local rule = {
      name = "north-from-hills",
      board = function(board, report)
        local tile = board:tiles()()
        if facings(board) == "N" and tile.terrain ~= "Hills" then
          report(tile, "not from here")
        end
      end,
    }
    local counts, weights = {}, { N = 1, NE = 4, SE = 4, S = 4, SW = 4, NW = 4 }
    for _, board in ipairs(scenarios.batch(source, 420, { rules = { rule } })) do
      counts[facings(board)] = (counts[facings(board)] or 0) + 1
      assert.equal("exact", board.method)
    end
    assert.is_true(scenarios.chi_square(counts, weights) < 20.5) -- 1 in 1,000 at 5 degrees
  end)

  it("do not claim the exact odds under a harbor rule on too long a coast", function()
    local options = { seed = 1, rules = "harbor-away" }
    assert.equal("exact", assert(bw.deal("new-world-4", options)).method)
    options.set = { tiles = 101 }
    local board = assert(bw.deal("island", options))
    assert.same({ "walk", "" }, { board.method, boards.brief(bw.check(board)) })
  end)
end)
