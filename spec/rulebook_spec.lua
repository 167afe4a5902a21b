local failure = require "boardwright.base.failure"
local folder = require "boardwright.base.folder"
local rulebook = require "boardwright.base.rulebook"
local scratch = require "spec.support.scratch"

local function specs(layers)
  local found = {}
  for index, rule in ipairs(rulebook.resolve(layers)) do
    found[index] = rule.spec or rule.name
  end
  return table.concat(found, " ")
end

local function misuse(layer, pattern)
  assert.error_matches(function()
    rulebook.resolve({ layer })
  end, pattern)
end

describe("the rulebook", function()
  it("lets the last of a name win, inside a set too", function()
    assert.equal(
      "twins-apart rare-apart terrain-apart corner-pips=10 reds-spread resource-pips=3-4 "
        .. "no-red-gold",
      specs({ { rules = { "fair", "corner-pips=10" } } })
    )
    assert.matches("^corner%-pips=11 ", specs({ { rules = { "corner-pips=10", "fair" } } }))
  end)

  it("turns off a rule, a member of a set or a whole set", function()
    local own = { rules = { "red-apart", "fair" } }
    assert.equal("red-apart", specs({ own, { no_rules = { "fair" } } }))
    assert.matches(
      "^twins%-apart terrain",
      specs({ own, { no_rules = { "red-apart", "rare-apart" } } })
    )
  end)

  it("gives a file's function its value, and can ask again with another", function()
    local file =
      scratch():write("most.lua", "return function(v) return v ~= '0' and { most = v } end")
    local rule = rulebook.resolve({ { rules = { file .. "=4" } } })[1]
    assert.same({ "most", "4", "4", "user" }, { rule.name, rule.most, rule.value, rule.origin })
    assert.equal("5", rule.with_value("5")[1].most)
    assert.is_nil(rule.with_value("0"))
  end)

  it("treats the caller's mistakes as misuse", function()
    misuse({ rules = { "twin-apart" } }, 'no rule "twin%-apart"; did you mean "twins%-apart"')
    misuse({ no_rules = { "red-apar" } }, 'did you mean "red%-apart"')
    misuse({ rules = { "red-apart=2" } }, "takes no value")
    misuse({ rules = { "corner-pips=lots" } }, "rule corner%-pips=lots: ")
    misuse({ rules = { { map = print } } }, "a rule's name is missing")
    misuse({ rules = { 7 } }, "expected a rule")
  end)

  it("treats the same mistakes in data as problems", function()
    local layer =
      { rules = { "nope" }, folder = folder.in_memory({}), place = { file = "map.lua" } }
    assert.matches("^map.lua: error: there is no rule", select(2, failure.catch(specs, { layer })))
  end)

  it("confines a file that data names, and never runs one that is turned off", function()
    local layer = { rules = { "x.lua" }, folder = folder.in_memory({ ["x.lua"] = "io.write()" }) }
    assert.matches("^x.lua:1: .*may not use `io`", select(2, failure.catch(specs, { layer })))
    assert.equal("", specs({ layer, { no_rules = { "x.lua" } } }))
  end)

  it("refuses a set that includes itself", function()
    local place = folder.in_memory({ ["x.lua"] = "return { 'x.lua' }" })
    local _, message = failure.catch(specs, { { rules = { "x.lua" }, folder = place } })
    assert.equal("x.lua: error: this set of rules includes itself [bad-rule]", message)
  end)

  it("refuses a list in which one nameless rule would replace another", function()
    local place = folder.in_memory({ ["x.lua"] = "return { { map = type }, { map = type } }" })
    local _, message = failure.catch(specs, { { rules = { "x.lua" }, folder = place } })
    assert.equal("x.lua: error: each rule of a list needs a `name` of its own [bad-rule]", message)
  end)

  it("points out the file that a bare name may mean, and does not run it", function()
    local place = folder.in_memory({ ["mine.lua"] = "error('ran')" })
    local _, message = failure.catch(specs, { { rules = { "mine" }, folder = place } })
    assert.matches('no rule "mine"; for the file, write "mine.lua"', message, 1, true)
  end)
end)
