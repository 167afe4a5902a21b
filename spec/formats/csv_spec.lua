local bw = require "boardwright"
local corpus = require "spec.support.corpus"
local networkx = require "spec.support.networkx"
local samples = require "spec.support.sample_maps"
local scratch = require "spec.support.scratch"

local function files_of(map, set)
  local written, files = bw.render(map, "csv", set)
  assert(written, files)
  return files
end

describe("the csv format", function()
  it("writes both directions of each link, space by space", function()
    local map = samples.once("from,to,type\nB,C,pass\nA,B,road\n", "name,x\nA,1.50\nB,\nC,-2\n")
    assert.same({
      ["spaces.csv"] = "name,x\nA,1.5\nB,\nC,-2\n",
      ["connections.csv"] = "from,to,type\nA,B,road\nB,C,pass\nB,A,road\nC,B,pass\n",
    }, files_of(map))
  end)

  it("lists each link once on request, unless that would lose a direction", function()
    local map, set = samples.csv("from,to\nA,B\nB,A\n"), { listed = "once" }
    assert.equal("from,to\nA,B\n", files_of(map, set)["connections.csv"])
    assert.equal(
      "from,to,type\nA,B,road\nB,A,road\nB,C,river\n",
      files_of(samples.one_way(), set)["connections.csv"]
    )
  end)

  it("lists parallel links the same way round, so that they read back as two", function()
    local map = samples.csv("from,to\nA,B\nB,A\n", nil, { listed = "once", parallel = true })
    assert.equal("from,to\nA,B\nA,B\n", files_of(map, { listed = "once" })["connections.csv"])
  end)

  it("reads back unchanged", function()
    for _, map in ipairs({ samples.awkward(), samples.typed() }) do
      local files = files_of(map)
      local again = assert(bw.load({ files = files }))
      assert.same({ {}, {} }, { bw.diff(map, again) })
      assert.same(files, files_of(again))
    end
  end)

  networkx.it("gives Python's reader the names, with no cell that starts a formula", function()
    local program =
      'import csv\nresult = list(csv.reader(open(path, encoding="utf-8", newline="")))'
    local rows = networkx.run(program, files_of(samples.awkward())["spaces.csv"])
    for index, name in ipairs(samples.AWKWARD) do
      local cell = name:gsub("^[-=@]", "'%0")
      assert.same({ cell, cell }, rows[index + 1])
    end
  end)

  it("writes into a folder, but never over the map itself", function()
    local dir = scratch({ ["mine/connections.csv"] = "from,to\nA,B\nB,A\n" })
    assert.equal(0, dir:cli({ "export", "./mine", "-f", "csv", "-o", "copy" }).code)
    assert.same({ "connections.csv", "spaces.csv" }, dir:names("copy"))
    assert.equal(2, dir:cli({ "export", "./mine", "-f", "csv", "-o", "mine" }).code)
    assert.same({ "connections.csv" }, dir:names("mine"))
  end)

  for _, name in ipairs({ "ticket-to-ride-usa", "pandemic-csv", "risk", "scotland-yard-json" }) do
    corpus.it("keeps all of " .. name, function()
      local map = assert(bw.load(corpus.path(name)))
      local files = files_of(map)
      assert.same({ {}, {} }, { bw.diff(map, { files = files }) })
      assert.same(files, files_of({ files = files }))
    end)
  end
end)
