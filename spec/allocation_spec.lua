-- Leaks and bad accesses on these paths show under `make sanitize`.
local WORK = require "spec.support.workloads"
local starve = require "starve"

local SLOW = { ["the proof of a clash"] = true, ["the walk"] = true }

describe("when memory runs out", function()
  for name, work in pairs(WORK) do
    -- Up to `tries` of the allocations fail in turn, evenly spread.
    local function sweep(only_core, tries)
      local expected = assert(work())
      local total = starve(math.maxinteger, only_core, work)
      assert.is_true(total > 0)
      local refused = 0
      for nth = 1, total, total // tries + 1 do
        local _, ok, result = starve(nth, only_core, work)
        local said = tostring(result)
        assert(ok and result == expected or said:find("not enough memory"), said)
        refused = refused + (ok and 0 or 1)
      end
      assert.is_true(refused > 0)
      assert.is_true(getmetatable("").__index == string, "strings kept a script's methods")
      assert.equal(expected, (work()))
    end

    it("in the core during " .. name .. ", it is a Lua error and no more", function()
      sweep(true, SLOW[name] and 20 or 400)
    end)

    it("anywhere during " .. name .. ", it is a Lua error and no more", function()
      sweep(false, SLOW[name] and 20 or 100)
    end)
  end
end)
