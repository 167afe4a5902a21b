local checking = require "spec.support.checking"

local function problems(types, description)
  local rows = { "from,to,type" }
  for index, name in ipairs(types) do
    rows[index + 1] = ("S%d,S%d,%s"):format(index, index + 1, name)
  end
  description = 'connections = { listed = "once" },' .. (description or "")
  return checking.problems(checking.files(nil, rows, description), { notices = true })
end

describe("in a column with no allowed values", function()
  it("the rarer of two spellings of a value is a warning, once", function()
    local found = problems({ "Road", "road", "road", "Road", "road" })
    assert.same({ "2 look-alike-values" }, checking.brief(found))
    assert.same({ "road", { 5 } }, { found[1].suggestion, checking.related_lines(found[1]) })
    assert.same({}, problems({ "Road", "road" }, 'allow = { ["look-alike-values"] = true }'))
  end)

  it("a spelling may be allowed at some spaces, and a misspelt allowance is told", function()
    local values = { "Road", "road", "road", "Road", "road" }
    local found = problems(values, 'allow = { ["look-alike-values"] = { "S1" } }')
    assert.same({ "5 look-alike-values" }, checking.brief(found))
    found = problems({ "road" }, 'allow = { ["possible-typos"] = true }')
    assert.same({ "idle-allowance", "possible-typo" }, { found[1].code, found[1].suggestion })
  end)

  it("a rare value one letter from a common one is a notice", function()
    local found = problems({ "road", "road", "raod", "road" })
    assert.same({ "4 possible-typo" }, checking.brief(found))
    assert.equal("road", found[1].suggestion)
  end)

  it("codes and other words are left alone", function()
    assert.same({}, problems({ "r", "R", "A+", "A-", "port", "port", "port", "fort" }))
    assert.same({}, problems({ "zone1", "zone1", "zone1", "zone2" }))
  end)

  it("a slip in one direction of a link is told only as their clash", function()
    local rows = checking.both_ways({ "from,to,type", "A,B,Road", "B,A,road" }, { "B,C,road" })
    assert.equal("reverse-mismatch", checking.only(checking.files(nil, rows)).code)
  end)
end)

describe("in any alphabet, letters are counted and not bytes:", function()
  it("a value with one dropped, doubled or swapped is noticed", function()
    for _, slip in ipairs({ "дорга", "доррога", "доорга", "дорогы" }) do
      local found = problems({ "дорога", "дорога", slip, "дорога" })
      assert.same(
        { { "4 possible-typo" }, "дорога" },
        { checking.brief(found), found[1].suggestion }
      )
    end
  end)

  it("codes, short words and other first letters are left alone", function()
    assert.same({}, problems({ "д", "Д", "лес", "лес", "лес", "лев" }))
    assert.same({}, problems({ "море", "море", "море", "горе" }))
  end)

  it("an allowed value is offered for a slip, and not for a shared start", function()
    local function offered(value)
      local rows, allowed = { "from,to,type", "a,b," .. value }, '{ "мост", "паром" }'
      local description = ('connections = { listed = "once", columns = { type = %s } }'):format(
        allowed
      )
      return checking.only(checking.files(nil, rows, description)).suggestion
    end
    assert.same({ "мост" }, { offered("мсот"), offered("молоко") })
  end)
end)

describe("an unknown name", function()
  local function offered(declared, named)
    local rows = checking.both_ways(
      { "from,to" },
      { "Home," .. declared, "Port," .. named, "Home,Port" }
    )
    return checking.only(checking.files({ "name", "Home", "Port", declared }, rows)).suggestion
  end

  it("is not offered one that is numbered or lettered differently", function()
    assert.is_nil(offered("64 Sea Zone", "63 Sea Zone"))
    assert.is_nil(offered("Sea Zone 6", "Sea Zone 63"))
    assert.is_nil(offered("Hex 1-11", "Hex 11-1"))
    assert.is_nil(offered("Sector B", "Sector C"))
    assert.is_nil(offered("Сектор Б", "Сектор В"))
    assert.is_nil(offered("Region III", "Region II"))
  end)

  it("is offered one with the same number or letter", function()
    assert.equal("63 Sea Zone", offered("63 Sea Zone", "63 Sea Zoen"))
    assert.equal("Sea Zone 07", offered("Sea Zone 07", "Sea Zone 7"))
    assert.equal("Sector B", offered("Sector B", "sector b"))
  end)
end)
