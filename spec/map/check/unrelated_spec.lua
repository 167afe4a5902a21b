local checking = require "spec.support.checking"

local function told(spaces, rows)
  local files = checking.files(spaces, rows, 'connections = { listed = "both" }')
  local errors = {}
  for _, item in ipairs(checking.problems(files)) do
    errors[#errors + 1] = item.severity == "error" and item or nil
  end
  return table.concat(checking.brief(errors), ", ")
end

describe("a broken row", function()
  local TOWNS = { "name", "Ash", "Bay", "Cove", "Dun" }

  it("stands for the reverse that it was meant to be", function()
    for broken in ("Bay Ash,road|Bay,Ashroad|Bay,,Ash,road|Bay|Bay,,road"):gmatch("[^|]+") do
      assert.is_nil(told(TOWNS, { "from,to,type", "Ash,Bay,road", broken }):find("reverse"), broken)
    end
  end)

  it("hides no missing reverse between names that are parts of its own", function()
    local rows = { "from,to,type", "1,2,taxi", "12,21,taxi", "21 12,taxi" }
    assert.equal("2 missing-reverse, 4 ragged-row", told({ "name", 1, 2, 12, 21 }, rows))
  end)

  it("hides none at a space that it names", function()
    local rows = { "from,to,type", "Cove,Bay,road", "Bay,Ash road" }
    assert.equal("2 missing-reverse, 3 ragged-row", told(TOWNS, rows))
    rows = { "from,to,type", "Ash,Bay,road", "Bay,Ash,road,Cove", "Cove,Bay,road" }
    assert.equal("3 ragged-row, 4 missing-reverse", told(TOWNS, rows))
  end)

  it("hides nothing on the same line of another file", function()
    local files = {
      ["stations.csv"] = "name\nAsh\nBay\nCove\n",
      ["bus.csv"] = "from,to\nAsh,Bay\nBay,Cove,x\nAsh,Cove\n",
      ["taxi.csv"] = "from,to\nAsh,Bay\nBay,Nowhere\nAsh,Cove\n",
    }
    local describe = { connections = { file = { "bus.csv", "taxi.csv" } } }
    local found = checking.problems({ files = files, name = "m" }, { describe = describe })
    assert.same({ "3 ragged-row", "3 unknown-space" }, checking.brief(found))
  end)

  it("stands for one reverse only", function()
    local rows = { "from,to,type", "Ash,Bay,road", "Cove,Bay,road", "Bay,,road" }
    assert.equal("3 missing-reverse, 4 blank-name", told(TOWNS, rows))
  end)
end)

describe("a bad cell on a line of many connections", function()
  it("hides no clash between two others", function()
    local source = {
      name = "m.json",
      text = '[{"from":"a","to":"b","cost":1},{"from":"b","to":"a","cost":2},'
        .. '{"from":"b","to":"c","cost":"x"},{"from":"c","to":"b","cost":3}]',
    }
    local found = table.concat(checking.brief(checking.problems(source)), ", ")
    assert.matches("bad-number", found, 1, true)
    assert.matches("reverse-mismatch", found, 1, true)
  end)
end)
