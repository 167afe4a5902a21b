local bw = require "boardwright"
local corpus = require "spec.support.corpus"

local FOLDER = "data/here-i-stand"

local function read(name)
  local file <close> = assert(io.open(FOLDER .. "/" .. name, "rb"))
  return file:read("a")
end

local function tally(records, column)
  local counts = {}
  for record in records do
    local value = record[column] or "none"
    counts[value] = (counts[value] or 0) + 1
  end
  return counts
end

describe("our Here I Stand map", function()
  local map
  setup(function()
    map = assert(bw.load(FOLDER))
  end)

  it("has a current spaces.json", function()
    local remedy = "run: lua gen.lua here-i-stand -o data/here-i-stand/spaces.json"
    assert(read("spaces.json") == bw.render(map, "json"), "it is out of date; " .. remedy)
  end)

  it("has no problem", function()
    assert.same({}, bw.check(map))
  end)

  it("has the board's spaces and links", function()
    assert.same(
      { normal = 86, key = 27, capital = 6, electorate = 6, fortress = 9, sea = 14 },
      tally(map:spaces(), "type")
    )
    assert.same({ normal = 204, pass = 16, port = 75, sea = 16 }, tally(map:links(), "type"))
    assert.same(
      { german = 27, french = 24, italian = 18, english = 14, spanish = 14, none = 37 + 14 },
      tally(map:spaces(), "language")
    )
  end)

  it("puts linked land spaces within 500 km of each other", function()
    for link in map:links({ type = { "normal", "pass" } }) do
      local a, b = map:space(link.from), map:space(link.to)
      local east = (a.longitude - b.longitude) * math.cos(math.rad(a.latitude))
      local kilometres = 111 * math.sqrt(east ^ 2 + (a.latitude - b.latitude) ^ 2)
      assert.is_true(kilometres < 500, tostring(link))
    end
  end)

  corpus.it("differs from the published transcription in just the two corrected links", function()
    local found = {}
    for index, item in ipairs(assert(bw.diff(corpus.path("here-i-stand/published"), map))) do
      found[index] = { item.change, item.from, item.to, item.values, item.one_way }
    end
    assert.same({
      { "removed", "Atlantic Ocean", "Barbary Coast", { type = "sea" } },
      { "added", "Baltic Sea", "North Sea", { type = "sea" } },
    }, found)
  end)
end)
