local bw = require "boardwright"
local scratch = require "spec.support.scratch"

describe("checking a hand-typed board", function()
  local dir = scratch {
    ["b.json"] = [[{"tiles": [
      {"row": 2, "col": 2, "terrain": "Hills", "roll": 6},
      {"row": 3, "col": 3, "terrain": "Hills", "roll": 8},
      {"row": 4, "col": 2, "terrain": "Gold", "roll": 6},
      {"row": 5, "col": 3, "terrain": "Desert"}],
      "harbors": [{"row": 1, "col": 1, "resource": "Brick", "facing": "SE"}]}]],
    ["fails.lua"] = "return { tile = function()\n error('oops') end }",
  }

  local function check(...)
    return dir:cli { "check", "b.json", "--no-rule", "red-apart", ... }
  end

  it("finds each pair of red numbers that touch, with its line", function()
    local result = dir:cli { "check", "b.json" }
    assert.equal(1, result.code)
    assert.matches(
      "b.json:2: error: red numbers touch: Hills 6 at 2,2 and Hills 8 at 3,3 [red-apart]",
      result.out,
      1,
      true
    )
    assert.equal(3, select(2, result.out:gsub("%[red%-apart%]", "")))
    assert.equal(0, check().code)
  end)

  for spec, expected in pairs {
    ["twins-apart"] = "equal numbers touch: Hills 6 at 2,2 and Gold 6 at 4,2",
    ["no-red-gold"] = "gold has a red number: Gold 6 at 4,2",
    ["corner-pips=14"] = "a corner has more than 14 pips: ",
    ["harbor-away"] = "own resource: the Brick harbor at 1,1 and Hills 6 at 2,2",
    ["terrain-clump=1"] = "Hills 6 at 2,2 and Hills 8 at 3,3 (2 in all, at most 1 allowed)",
    ["resource-pips=6-7"] = "Gold 6 at 4,2 (5 in all, at least 6 needed)",
    ["desert=inland"] = "a desert is not inland: Desert at 5,3",
  } do
    it("names the pieces that break " .. spec, function()
      assert.matches(expected, check("--rule", spec).out, 1, true)
    end)
  end

  it("reports an error in a rule at its line, and goes on to the others", function()
    local out = check("--rule", "fails.lua", "--rule", "twins-apart").out
    assert.matches("fails.lua:2: error: oops", out, 1, true)
    assert.matches("[twins-apart]", out, 1, true)
  end)

  it("takes a `board` function's severity, code, suggestion and place", function()
    local rule = {
      name = "own",
      severity = "warning",
      board = function(board, report)
        report(board:tile(5, 3), "too dry", { code = "dry", suggestion = "Forest" })
      end,
    }
    local found = bw.check(dir:file("b.json"), { rules = { rule }, no_rules = { "red-apart" } })[1]
    assert.same({ "warning", "dry", "too dry", "Forest", 5, 3, 5 }, {
      found.severity,
      found.code,
      found.message,
      found.suggestion,
      found.row,
      found.col,
      found.line,
    })
  end)
end)

describe("checking what a scenario fixes", function()
  it("gives notices, and only for the rules that are asked about", function()
    local board = assert(bw.deal("beginner"))
    assert.same({}, bw.check(board))
    local problems = bw.check(board, { rules = { "terrain-apart" } })
    assert.equal(5, #problems)
    for _, found in ipairs(problems) do
      assert.equal("notice", found.severity)
      assert.matches("; the scenario fixes this$", found.message)
    end
  end)
end)
