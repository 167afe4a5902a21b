local core = require "boardwright.core"
local match_cost = require "boardwright.base.script.match_cost"

local function fits(steps, ...)
  return (core.budget.call(steps, 1 << 30, 10, string, tostring, match_cost, ...))
end

describe("the trial run of a match", function()
  it("costs about as much as the text is long, for everyday patterns", function()
    local text = ("Paris, [Metz] (3); 'x' $^\n"):rep(2000)
    for _, pattern in ipairs({
      "(.-)\n",
      "[^\n]*",
      "%b()",
      "%f[%w]%w+",
      "([\"'])(.-)%1",
      "[]%]]",
      "%s*$",
      "$^",
    }) do
      assert(fits(400 * #text, text, pattern, 1, math.huge, true), pattern)
    end
  end)

  -- A trap that backtracks for ever follows a random pattern, so the trial runs out of steps
  -- exactly when it finds that the pattern leads up to the trap, as the string library does.
  it("reaches just the places that the string library reaches", function()
    local ITEMS =
      { "a", "b", ".", "[ab]", "%a", "a*", "b+", "[^!]-", "a?", "(a*)", "%bab", "%f[b]" }
    local random = core.random.new(1)
    local reached = 0
    for _ = 1, 300 do
      local pattern, text = "^", ""
      for _ = 1, 3 do
        pattern = pattern .. ITEMS[random:integer(1, #ITEMS)]
        text = text .. ({ "a", "b", "ab", "" })[random:integer(1, 4)]
      end
      local leads_there = (text .. "!"):find(pattern .. "!") ~= nil
      local trap = "!" .. ("z*"):rep(9) .. "y"
      local ended = fits(50000, text .. "!" .. ("z"):rep(40), pattern .. trap, 1, 1, true)
      assert.equal(leads_there, not ended, pattern .. " on " .. text)
      reached = reached + (leads_there and 1 or 0)
    end
    assert.is_true(reached > 30)
  end)
end)
