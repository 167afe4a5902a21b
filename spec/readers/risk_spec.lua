local bw = require "boardwright"
local checking = require "spec.support.checking"
local reading = require "spec.support.reading"
local samples = require "spec.support.reader_samples"

local function told(text, old, new)
  local first, last = assert(text:find(old, 1, true))
  local source = { name = "m.map", text = text:sub(1, first - 1) .. new .. text:sub(last + 1) }
  return table.concat(checking.brief(checking.problems(source)), ", ")
end

describe("a Conquest map", function()
  local TEXT = samples.conquest.text

  it("has continents and positions as columns", function()
    local ash = assert(bw.load({ name = "m.map", text = TEXT })):space("Ash")
    assert.same({ "North Isle", 2, 10, 20 }, { ash.continent, ash.continent_bonus, ash.x, ash.y })
  end)

  it("has each mistake reported at its line", function()
    assert.equal("11 missing-reverse", told(TEXT, "Ash,Cove", "Ash"))
    assert.equal("11 bad-line", told(TEXT, "50,South", "50,Suoth"))
    assert.equal("2 bad-line", told(TEXT, "wrap=no", "wrap"))
    assert.equal("7 bad-line", told(TEXT, "South=1\n", "South=1\nWest"))
    assert.equal("12 bad-line", told(TEXT, "South,Bay\n", "South,Bay\nDun,South,Bay\n"))
    assert.equal("12 bad-line", told(TEXT, "South,Bay\n", "South,Bay\n[Cards]\nAsh\n"))
  end)
end)

describe("a Domination map", function()
  local TEXT = samples.domination.text

  it("has continents and positions as columns", function()
    local shown = reading.spaces(reading.load({ ["m.map"] = TEXT }))
    assert.matches("Cove(continent='South' continent_bonus=1 x=20 y=50)", shown, 1, true)
  end)

  it("has each mistake reported at its line", function()
    assert.equal("19 missing-reverse", told(TEXT, "2 1 7", "2 1"))
    assert.equal("18 bad-line", told(TEXT, "2 1 7", "2 1 7 9"))
    assert.equal("14 bad-line", told(TEXT, "Cove 2", "Cove 3"))
    assert.equal("15 bad-line", told(TEXT, "20 50\n", "20 50\n7 Dun 2 1 1"))
    assert.equal("15 bad-line", told(TEXT, "20 50\n", "20 50\n8 New Dun 2 1 1"))
    assert.equal("20 bad-line", told(TEXT, "7 2\n", "7 2\nAsh Bay\n"))
  end)
end)
