-- Real maps, with counts and paths that were worked out apart from Boardwright.
local bw = require "boardwright"
local corpus = require "spec.support.corpus"
local manual = require "spec.support.manual"

local MAPS = {
  ["here-i-stand/published"] = { 148, 311, 1 },
  ["ticket-to-ride-usa"] = { 36, 78, 1, path = { "Los Angeles", "New York", 6 } },
  ["diplomacy"] = { 81, 208, 1, path = { "lon", "con", 7 } },
  ["diplomacy-before-fixes"] = { 81, 203, 1, path = { "pie", "tus", 2 } },
  ["pandemic-csv"] = { 48, 92, 1, path = { "Atlanta", "Karachi", 7 } },
  ["risk"] = { 42, 83, 1, path = { "argentina", "eastern_australia", 9 } },
  ["scotland-yard-json"] = { 199, 429, 1, path = { "8", "175", 8 } },
}

local function problems_of(name, severity)
  local found = {}
  for _, item in ipairs(assert(bw.check(corpus.path(name)))) do
    found[#found + 1] = item.severity == severity and item or nil
  end
  return found
end

describe("with no configuration", function()
  for name, facts in pairs(MAPS) do
    corpus.it(name .. " has its spaces, pairs, components and path, and no error", function()
      local map = assert(bw.load(corpus.path(name)))
      local info = bw.info(map)
      assert.same({ table.unpack(facts) }, { info.spaces, info.pairs, info.components })
      assert.same({}, problems_of(name, "error"))
      if facts.path then
        assert.equal(facts.path[3], assert(bw.path(map, facts.path[1], facts.path[2])).cost)
      end
    end)
  end

  corpus.it("Ticket to Ride has its distances, and the positions from its other file", function()
    local map = assert(bw.load(corpus.path("ticket-to-ride-usa")))
    assert.equal(20, assert(map:path("Los Angeles", "New York", { weight = "distance" })).cost)
    assert.equal(0.7805523828125, map:space("Atlanta").x)
  end)

  corpus.it("the link that Diplomacy lists twice is reported with both lines", function()
    local warnings = problems_of("diplomacy", "warning")
    assert.same({ 1, 129, 99 }, { #warnings, warnings[1].line, warnings[1].related[1].line })
  end)

  for _, name in ipairs({ "here-i-stand/published", "here-i-stand/published/spaces.json" }) do
    corpus.it(name .. " exports as the published spaces.json, byte for byte", function()
      local published = corpus.read("here-i-stand/published/spaces.json")
      assert.equal(published, (bw.render(corpus.path(name), "json")))
    end)
  end
end)

describe("with the manual's map.lua", function()
  corpus.it("Diplomacy has Switzerland too, and its duplicate is the one problem", function()
    local files = {}
    for _, name in ipairs({ "regions.csv", "borders.csv" }) do
      files[name] = corpus.read("diplomacy/" .. name)
    end
    for _, example in ipairs(manual.examples("docs/readers.md")) do
      files["map.lua"] = example.notes.file == "diplomacy/map.lua" and example.text
        or files["map.lua"]
    end
    local info, problems = bw.info({ files = files }), bw.check({ files = files })
    assert.same({ 82, 208, 2 }, { info.spaces, info.pairs, info.components })
    assert.same({ 1, "borders.csv", 129 }, { #problems, problems[1].file, problems[1].line })
  end)
end)
