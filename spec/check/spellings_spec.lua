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
