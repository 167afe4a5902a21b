local bw = require "boardwright"
local scenarios = require "spec.support.scenarios"
local scratch = require "spec.support.scratch"

-- Each key of a rule, made to forbid something about one terrain.
local KEYS = {
  tile = "function(t) return not (t.terrain == NAME and t.roll == 6) end",
  pair = 'function(a, b) return not (a.terrain == NAME and b.terrain == "Hills") end',
  corner = "function(tiles) return #tiles > 1 or tiles[1].terrain ~= NAME end",
  harbor = 'function(harbor, t) return not (harbor.resource == "Ore" and t.terrain == NAME) end',
  sum = "{ of = function(t) return t.terrain == NAME and t.pips end, max = 14 }",
  group = "{ by = function(t) return t.terrain == NAME end, max = 2 }",
  board = "function(board, report) local t = board:tile(6, 4) "
    .. 'if t and t.terrain == NAME then report(t, "no") end end',
}

local function file(key, name)
  return ("return { %s = %s }"):format(key, (KEYS[key]:gsub("NAME", ("%q"):format(name))))
end

local function warnings_of(source, rules)
  return select(2, assert(bw.deals(source, { seed = 1, rules = rules })))
end

describe("a rule of one's own that forbids nothing", function()
  for key in pairs(KEYS) do
    it(("is told of if its `%s` has a misspelt name, and not otherwise"):format(key), function()
      local dir =
        scratch({ ["slip.lua"] = file(key, "Forrest"), ["right.lua"] = file(key, "Forest") })
      for _, scenario in ipairs({ "default", "spiral", "new-world-4" }) do
        local warnings = warnings_of(scenario, { dir:file("slip.lua"), dir:file("right.lua") })
        assert.same({ 2, "misspelt-name" }, { #warnings, warnings[2].code })
        assert.same({ "idle-rule", dir:file("slip.lua") }, { warnings[1].code, warnings[1].file })
        assert.equal(key == "board" and "notice" or "warning", warnings[1].severity)
        assert.matches('"Fields", "Forest", "Hills".* resources .*"Lumber"', warnings[1].message)
      end
    end)
  end

  it("is told of by a deal, a reroll and a check, and stops them under --strict", function()
    local dir = scratch({ ["slip.lua"] = file("pair", "Forrest") })
    local code = bw.deal("default", { seed = 1 }).code
    for index, target in ipairs({ "default", code, "default", code }) do
      local command = index <= 2 and "deal" or "check"
      local result = dir:cli({ command, target, "--rule", "slip.lua", "--strict" })
      assert.matches(
        'rule "slip" forbids nothing on this scenario',
        result.out .. result.err,
        1,
        true
      )
      assert.equal(1, result.code)
    end
  end)

  it("is told of in a scenario, and where only one of its keys is idle", function()
    local rule = '{ name = "two", tokens = function(a) return a ~= "6" end, tile = %s }'
    local source =
      scenarios.variant(("rules = { %s }"):format(rule:format((KEYS.tile:gsub("NAME", '"Hills"')))))
    local problems = bw.check(source)
    assert.equal(1, #problems)
    assert.matches(
      '^the `tokens` of rule "two" forbids nothing.*given numbers',
      problems[1].message
    )
  end)

  it("is not a bundled one, nor one that only what a reroll keeps has left idle", function()
    assert.same({}, warnings_of("default", { "no-red-gold" }))
    local dir = scratch({ ["right.lua"] = file("tile", "Forest") })
    local options = { seed = 1, rules = { dir:file("right.lua") } }
    local board = assert(bw.deal("default", options))
    assert.same({}, select(2, assert(bw.deals(board, { seed = 1, reroll = "harbors" }))))
  end)
end)

describe("a misspelt name in a script", function()
  local function slips(source, options)
    local found = {}
    options.seed = 1
    for _, item in ipairs(select(2, assert(bw.deals(source, options)))) do
      found[#found + 1] = item.code == "misspelt-name" and item.line .. " " .. item.suggestion
        or nil
    end
    return found
  end

  local function slips_in(test, preamble)
    local rule = 'return { pair = function(a, b) return not ((%s or a.terrain == "Fields")\n'
      .. 'and b.terrain == "Hills") end }'
    local dir = scratch({ ["r.lua"] = (preamble or "") .. "\n" .. rule:format(test) })
    return slips("default", { rules = { dir:file("r.lua") } })
  end

  it("is told of at its line, though the rest of the rule forbids something", function()
    assert.same({ "2 Forest" }, slips_in('a.terrain == "Forrest"'))
    assert.same({ "2 Forest" }, slips_in("'forest' == a.terrain"))
    assert.same({ "2 Lumber" }, slips_in('a.resource == "Wood"'))
    assert.same({ "2 Lumber" }, slips_in('a.resource == "Forest"'))
    assert.same({ "1 Pasture" }, slips_in("SET[a.terrain]", "local SET = { Pastures = true }"))
    assert.same({ "1 Forest" }, slips_in("a.terrain == NAME", 'local NAME = "Forrest"'))
  end)

  it("is not a comment, a message, a name of the game or one far from any", function()
    local preamble =
      '--[[ "Forrest" ]] local t = { name = "forest", message = "Deserts" } -- "Hils"'
    assert.same({}, slips_in('a.terrain == "Gold" or a.terrain == "Swamp"', preamble))
  end)

  it("is told of in an objective, with the names that exist", function()
    local objective = 'return function(b) return b:tile(6, 4).terrain == "Forrest" and 0 or 1 end'
    local result = scratch({ ["o.lua"] = objective }):cli({ "default", "--objective", "./o.lua" })
    assert.matches('o.lua:1: warning: "Forrest".*"Forest"%?.*"Pasture".*misspelt%-name', result.err)
  end)

  it("is told of in a scenario's own rule, but not in its other words", function()
    local logic =
      'title = "Deserts", fixed = { ["6,4"] = "forest" }, rules = { { name = "r", tile = %s } }'
    local source = scenarios.variant(logic:format((KEYS.tile:gsub("NAME", '"Hils"'))))
    assert.same({ "2 Hills" }, slips(source, {}))
  end)
end)
