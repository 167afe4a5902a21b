local bw = require "boardwright"
local corpus = require "spec.support.corpus"
local reading = require "spec.support.reading"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local function assert_pins(dir)
  local before = assert(bw.load(dir.path))
  assert.same({ dir:file("map.lua") }, assert(bw.new("map", dir.path)))
  local after = assert(bw.load(dir.path))
  assert.equal(reading.spaces(before), reading.spaces(after))
  assert.equal(reading.links(before), reading.links(after))
  assert.same({}, bw.info(after).guesses, dir:read("map.lua"))
end

describe("new map, on files that are there, leaves the same map and no guess", function()
  for name, files in pairs({
    ["an edge list"] = { ["m.csv"] = "My map\nAlku;end;Km\n# north\na;b;1,5\nb;c;2\n" },
    ["no header"] = { ["m.txt"] = "1 2 bus\n2 3 bus\n" },
    ["no header, below a title"] = { ["m.csv"] = "My map\na,b\nb,c\n" },
    ["a header in a comment"] = { ["m.csv"] = "# to,from,km\na,b,1\nb,c,2\n" },
    ["arrows"] = { ["m.txt"] = "a b - c\nc - d\n" },
    ["an adjacency list"] = { ["m.csv"] = "1,a,red,2,3\n2,b,red,1\n3,c,blue,1\n" },
    ["colons"] = { ["m.txt"] = "a: b, c\nb: a\nc: a\n" },
    ["exits"] = { ["m.csv"] = "room,north,south\nHall,Den,\nDen,,Hall\n" },
    ["a matrix"] = { ["m.csv"] = ",a,b\na,,2\nb,2,\n" },
    ["Gephi's files"] = {
      ["nodes.csv"] = "Id,Label\n0,a\n1,b\n",
      ["edges.csv"] = "Source,Target,Type,Id\n0,1,Directed,0\n",
    },
    ["counted rows"] = { ["cities.csv"] = "a\nb\n", ["roads.csv"] = "from,to\n1,2\n" },
    ["an object of lists"] = { ["m.json"] = '{"a": ["b"], "b": ["a"]}' },
    ["lists by number"] = { ["m.json"] = "[[1, 2], [0], [0]]" },
    ["our own JSON"] = {
      ["m.json"] = '[{"name": "a", "x": 1, "connections": [{"dest": "b"}]}, {"name": "b"}]',
    },
    ["node-link JSON"] = {
      ["m.json"] = '{"nodes": [{"name": "a"}, {"name": "b"}],'
        .. '"links": [{"source": 0, "target": 1}]}',
    },
  }) do
    it("for " .. name, function()
      assert_pins(scratch(files))
    end)
  end

  for _, name in ipairs({
    "diplomacy",
    "here-i-stand/published",
    "pandemic-csv",
    "risk",
    "scotland-yard-json",
    "ticket-to-ride-usa",
  }) do
    corpus.it("for " .. name, function()
      local dir = scratch()
      run.shell(("cp %s/* ."):format(run.quote(corpus.path(name))), { cwd = dir.path })
      assert_pins(dir)
    end)
  end
end)

describe("new map", function()
  it("keeps what flags state", function()
    local dir = scratch({ ["m/roads.csv"] = "from,to\na,b\n" })
    assert.equal(0, dir:cli({ "new", "map", "m", "--listed", "both" }).code)
    assert.equal("a>b", reading.links(assert(bw.load(dir:file("m")))))
  end)

  it("writes a small map that passes a strict check, where there are no files", function()
    local dir = scratch()
    assert.equal(0, dir:cli({ "new", "map", "isle" }).code)
    assert.same({ "connections.csv", "map.lua", "spaces.csv" }, dir:names("isle"))
    assert.same({}, bw.check(dir:file("isle")))
  end)
end)
