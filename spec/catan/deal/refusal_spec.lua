local bw = require "boardwright"
local failure = require "boardwright.base.failure"
local nearest = require "boardwright.catan.deal.nearest"
local plans = require "spec.support.plans"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local function refusal_of(source, options)
  local board, _, problems = bw.deal(source, options)
  assert.is_nil(board)
  return problems[1]
end

describe("impossible rules", function()
  it("corner-pips=8 is proved so, alone among the rules of fair, and 9 is offered", function()
    local result = run.cli { "default", "--rule", "fair", "--rule", "corner-pips=8" }
    assert.equal(1, result.code)
    assert.equal("", result.out)
    assert.matches(
      "error: no board can obey corner-pips=8; the nearest value found to work is corner-pips=9 "
        .. "[impossible-rules]\n",
      result.err,
      1,
      true
    )
  end)

  it("are told after little work, with the nearest value", function()
    local cases = { { "corner-pips=8" }, { "fair", "corner-pips=8" }, { "corner-pips=7" } }
    for _, rules in ipairs(cases) do
      local pauses = 0 -- One in a million steps.
      local function progress()
        pauses = pauses + 1
      end
      local refusal = refusal_of("default", { rules = rules, progress = progress })
      assert.equal("impossible-rules", refusal.code)
      assert.equal("corner-pips=9", refusal.suggestion)
      assert.is_true(pauses <= 10, pauses)
    end
  end)

  it("get the nearest value also where a rule makes the board differ from its turns", function()
    for seed = 1, 6 do
      local legal = assert(bw.deal("default", { seed = seed, rules = { "corner-pips=9" } }))
      local uneven = {
        name = "uneven",
        tile = function(tile)
          return tile.pips ~= (legal:tile(tile.row, tile.col).pips + 1) % 6
        end,
      }
      local refusal = refusal_of("default", { rules = { "corner-pips=4", uneven } })
      assert.equal("corner-pips=9", refusal.suggestion)
    end
  end)

  it("are proved so where only a long search shows that two of them clash", function()
    local refusal = refusal_of("default", { rules = { "desert=center", "corner-pips=9" } })
    assert.matches("^no board can obey desert=center and corner%-pips=9 together;", refusal.message)
  end)

  it("end a scenario whose red numbers must touch with an error", function()
    local dir = scratch {
      ["s.catanboard"] = "T\n T\nT\n",
      ["s.catanqtys"] = [[{"terrain": {"Hills": 3}, "harbors": {},
        "rolls": {"6": 1, "8": 1, "5": 1}}]],
    }
    local result = dir:cli { "./s" }
    assert.equal(1, result.code)
    assert.matches("s.catanboard: error: no board can obey red-apart [", result.err, 1, true)
    assert.equal(0, dir:cli({ "./s", "--no-rule", "red-apart" }).code)
  end)

  it("are named together when each alone would do", function()
    local rim = {
      name = "rim",
      tile = function(tile)
        return not tile.center or tile.roll ~= nil
      end,
    }
    local refusal = refusal_of("default", { rules = { "twins-apart", rim, "desert=center" } })
    assert.matches("^no board can obey rim and desert=center together;", refusal.message)
    assert.equal("desert=inland", refusal.suggestion)
  end)

  it("get a range that is only as wide as it must be", function()
    -- 58 pips on tiles of 4, 4, 4, 3 and 3: at most 13, 13, 13, 9 and 9 make 57, so one needs
    -- 10 / 3; and at least 13, 13, 13, 10 and 10 make 59, so one must do with 3.
    local refusal = refusal_of("default", { rules = { "resource-pips=3.2-3.3" } })
    assert.equal("resource-pips=3-3.4", refusal.suggestion)
  end)

  it("name the kept tiles that are in the way of a reroll", function()
    local plan = plans.default()
    plan.tiles[1].kept_roll, plan.tiles[2].kept_roll, plan.tiles[19].kept_roll = 6, 8, 6
    local _, _, problems = failure.catch(plans.dealer, plan, plans.rules "red-apart")
    assert.equal(
      "no board can obey red-apart while keeping the 6 at 2,4 and the 8 at 3,3",
      problems[1].message
    )
  end)

  it("take few steps where the board is small, and say no more under an allowance", function()
    local plan = plans.of(plans.columns { 1, 2 }, { Hills = 3 }, { [2] = 1, [4] = 1, [6] = 1 })
    plan.allowance = { steps = 0 }
    local _, _, problems = failure.catch(plans.dealer, plan, plans.rules "corner-pips=8")
    assert.equal("no board can obey the rules", problems[1].message)
    assert.is_true(plan.allowance.steps < 0 and plan.allowance.steps > -500000)
  end)
end)

describe("a search that finds neither a board nor a proof", function()
  it("gives up, and says that it has no proof", function()
    local never = {
      name = "never",
      board = function(_, report)
        report(nil, "no")
      end,
    }
    local refusal = refusal_of("default", { rules = { never } })
    assert.equal("no-board-found", refusal.code)
    assert.matches(
      "red%-apart and never together, without proof that there is none",
      refusal.message
    )
  end)
end)

describe("the nearest value", function()
  local function holding(least, most)
    return function(value)
      local low, high = value:match("(.*)%-(.*)")
      return tonumber(low) <= least and tonumber(high) >= most
    end
  end

  it("of a number may lie on either side", function()
    for wanted in pairs { ["2"] = true, ["14"] = true } do
      assert.equal(
        wanted,
        nearest({ value = "5" }, function(value)
          return value == wanted or value == "15"
        end)
      )
    end
  end)

  it("of a range moves only the ends that must, in the steps that it was written in", function()
    assert.equal("4-11", nearest({ value = "4-5" }, holding(4, 11)))
    assert.equal("1-5", nearest({ value = "4-5" }, holding(1.5, 5)))
    assert.equal("2.7-4.1", nearest({ value = "3.5-4" }, holding(2.75, 4.05)))
  end)

  it("is nothing where none works, or the value is no number", function()
    assert.is_nil(nearest({ value = "4-5" }, holding(4, 100)))
    assert.is_nil(nearest({ value = "north" }, error))
  end)
end)
