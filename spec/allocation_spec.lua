-- Leaks and bad accesses on these paths show under `make sanitize`.
local bw = require "boardwright"
local starve = require "starve"

local MAP = {
  files = {
    ["spaces.csv"] = "\xEF\xBB\xBFname;type\nZu\u{308}rich;town\nBasel;town\nBern;fort\nbern;fort\n",
    ["connections.csv"] = "from,to,miles\nZürich,Basel,3\nBasel,Zürich,3\nBern,Basel,2\n"
      .. 'Basle,Bern,2\n"Bern",Zürich,4\nZürich,Bern,4\nZürich,Bern,4\n',
  },
}
local ROADS = { name = "roads.json", text = '{"a": ["b", "c"], "b": ["a"], "c": ["a"]}' }

local function dealt(options)
  options.seed = 1
  return assert(bw.deal("default", options))
end

local WORK = {
  ["dealing"] = function()
    return bw.render(dealt({}), "ascii")
  end,
  ["a walk"] = function()
    return dealt({ rules = { "fair" } }).code
  end,
  ["a proof"] = function()
    return select(2, bw.deal("default", { seed = 1, rules = { "corner-pips=3" } }))
  end,
  ["saving, reading and scoring a board"] = function()
    local saved = assert(bw.render(assert(bw.load(dealt({}).code)), "json"))
    return bw.score({ text = saved }).score .. #bw.check({ text = saved })
  end,
  ["checking a map"] = function()
    return tostring(bw.check(MAP)[1])
  end,
  ["mending a map"] = function()
    return type(assert(bw.fix(MAP, { dry_run = true })))
  end,
  ["searching and exporting a map"] = function()
    local map = assert(bw.load(ROADS))
    return bw.path(map, "b", "c").cost .. bw.render(map, "json") .. #bw.diff(map, map)
  end,
  ["drawing a map"] = function()
    return bw.render(ROADS, "svg")
  end,
  ["painting"] = function()
    return (bw.render(ROADS, "png") or ""):sub(1, 24)
  end,
}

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
      assert.equal(expected, (work()))
    end

    it("in the core during " .. name .. ", it is a Lua error and no more", function()
      sweep(true, 400)
    end)

    it("anywhere during " .. name .. ", it is a Lua error and no more", function()
      sweep(false, 100)
    end)
  end
end)
