local Board = require "boardwright.board"
local bw = require "boardwright"
local json = require "boardwright.json"
local odds = require "spec.support.odds"
local oracle = require "spec.support.oracle"
local plans = require "spec.support.plans"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

describe("the balance score", function()
  local beginner = assert(bw.deal("beginner"))

  it("has the beginner board's six known parts", function()
    local result = run.cli { "score", beginner.code, "--format", "json" }
    local report = assert(json.decode(result.out))
    assert.same({
      ["resource-spread"] = 792,
      ["resource-clusters"] = 25,
      ["resource-pips"] = 13.926,
      ["number-clusters"] = 0,
      ["pip-spread"] = 54,
      ["harbor-return"] = 62,
    }, report.parts)
    local mean = (792 / 4536 + 25 / 100 + 13.926 / 111 + 0 / 30 + 54 / 234 + 62 / 379) / 6
    assert.near(mean, report.score, 1e-5)
  end)

  it("is told in words, with pips by resource and the best corners", function()
    local out = run.cli({ "score", beginner.code }).out
    assert.matches("^Balance score 0.157: better balanced than most shuffles.\n", out)
    assert.matches("Tiles of one terrain touch +0.25 #####  ", out)
    assert.matches("Brick +12 on 3 tiles, 4.00 a tile", out)
    assert.matches("corners:\n  11 pips  Lumber 8, Brick 5 and Ore 3 %(", out)
  end)

  it("says whose standard its words are, on a board of another size", function()
    local out = run.cli({ "score", assert(bw.deal("wonders-6", { seed = 1 })).code }).out
    assert.matches("^Balance score [^\n]*, by the base game's standard.\n", out)
  end)

  it("averages 0.255 over shuffles, and about the same on the larger board", function()
    for scenario, tolerance in pairs { default = 0.006, ["five-six"] = 0.04 } do
      local sum = 0
      for board in assert(bw.deals(scenario, { seed = 1, count = 1000 })) do
        for _, part in ipairs(require("boardwright.core").dealer.score(board._core)) do
          sum = sum + part.raw / part.divisor / 6
        end
      end
      assert.near(0.255, sum / 1000, tolerance, scenario)
    end
  end)

  it("draws its lines through the middle of the land of any shape", function()
    local report = bw.score(Board.new {
      tiles = {
        { row = 1, col = 1, terrain = "Hills", roll = 6 },
        { row = 3, col = 1, terrain = "Hills", roll = 2 },
        { row = 5, col = 1, terrain = "Forest", roll = 2 },
        { row = 7, col = 1, terrain = "Ocean" },
      },
    })
    -- One line runs down all three tiles; the other two have the 6 on one side and the forest on
    -- the other. The mean is 7 / 3 pips a tile.
    assert.equal(2 * (36 + 36), report.parts["resource-spread"])
    assert.equal(2 * 6 * (5 - 1), report.parts["pip-spread"])
    assert.near(2 * (4 / 3) ^ 2, report.parts["resource-pips"], 1e-4)
    assert.near(4536 * 3 / 19, report.divisors["resource-spread"], 0.1)
    assert.near(100 * 2 / 42, report.divisors["resource-clusters"], 0.1)
    assert.near(234 * math.sqrt(3 / 19), report.divisors["pip-spread"], 0.1)
  end)

  it("does not hold it against a side that it has more land", function()
    local tiles = {}
    for index, row in ipairs { 1, 3, 5, 21 } do
      tiles[index] = { row = row, col = 1, terrain = "Hills", roll = 5 }
    end
    assert.equal(0, bw.score(Board.new { tiles = tiles }).parts["pip-spread"])
  end)

  it("counts a harbor's own resource twice, for the user's own terrain too", function()
    local report = bw.score(Board.new {
      tiles = { { row = 3, col = 1, terrain = "Jungle", roll = 6 } },
      harbors = {
        { row = 1, col = 1, resource = "Jungle", facing = "S" },
        { row = 5, col = 1, resource = "Silk", facing = "N" },
      },
    })
    assert.equal(2 * 2.5 ^ 2, report.parts["harbor-return"])
  end)

  it("is refused for a board with nothing to compare", function()
    local sea = Board.new { tiles = { { row = 1, col = 1, terrain = "Ocean" } } }
    local result = run.cli({ "score", sea.code })
    assert.same({ 1, "" }, { result.code, result.out })
    assert.matches("[nothing-to-score]", result.err, 1, true)
  end)
end)

describe("balancing", function()
  it("gives each seed a board of its own, with a median score under 0.008", function()
    local scores, codes = {}, {}
    for board in assert(bw.deals("default", { seed = 1, count = 15, balance = true })) do
      assert.is_nil(codes[board.code])
      assert.is_nil(oracle.broken(plans.default(), odds.plain(board), { "red-apart" }))
      codes[board.code], scores[#scores + 1] = true, bw.score(board).score
    end
    table.sort(scores)
    assert.is_true(scores[8] <= 0.008 and scores[15] <= 0.02)
  end)

  it("keeps whatever rules are on", function()
    local rules = { "fair", "harbor-away", "desert=coast", "no-twins-on-resource" }
    local options = { seed = 1, count = 5, rules = rules, balance = true }
    for board in assert(bw.deals("default", options)) do
      assert.is_nil(oracle.broken(plans.default(), odds.plain(board), board.rules))
      assert.is_true(bw.score(board).score < 0.038)
    end
  end)

  it("follows the coast where the sea is dealt", function()
    local plan = plans.default()
    plan.harbors, plan.pools.terrain.main.Ocean = {}, 6
    local board = plans.dealer(plan, {}, { balance = true }):deal(1)
    assert.is_true(bw.score(board).score < 0.038)
  end)

  it("takes a script's objective, such as a lopsided board", function()
    local dir = scratch { ["worst.lua"] = "return function(_, score) return -score.score end" }
    assert.equal(
      0,
      dir:cli({ "default", "--seed=1", "--objective=worst.lua", "-o", "b.json" }).code
    )
    assert.is_true(bw.score(dir:file("b.json")).score > 0.255 + 4 * 0.058)
    assert.same({}, bw.check(dir:file("b.json")))
  end)

  it("refuses an objective that gives no number", function()
    local dir = scratch { ["none.lua"] = "return 5" }
    for _, objective in ipairs { dir:file("none.lua"), tostring } do
      local _, _, problems = bw.deal("default", { objective = objective })
      assert.equal("bad-objective", problems[1].code)
    end
  end)
end)
