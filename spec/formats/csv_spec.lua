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

  it("describes what the cells cannot say, so that it reads back the same", function()
    local new = require("boardwright.map").new
    local function with(values)
      values.name = "A"
      local spaces = { values, { name = "B" } }
      return new({ spaces = spaces, connections = { { from = "A", to = "B" } } })
    end
    for _, map in ipairs({
      samples.typed(),
      samples.one_way(),
      samples.csv("from,to,w\nA,B,1\nB,A,2\n", nil, { directional = { "w" } }),
      with({ code = "12" }),
      with({ answer = "TRUE" }),
      with({ mass = 2e30 }),
      with({ goods = { "salt, fine" } }),
    }) do
      local again = assert(bw.load({ files = files_of(map) }))
      assert.equal(assert(bw.render(map, "json")), (bw.render(again, "json")))
    end
  end)

  it("needs no description for Here I Stand, unless its links are listed once", function()
    assert.is_nil(files_of("here-i-stand")["map.lua"])
    local once = { files = files_of("here-i-stand", { listed = "once" }) }
    assert.same({ {}, {} }, { bw.diff("here-i-stand", once) })
  end)

  it("leaves no description of an earlier export behind", function()
    local dir = scratch({})
    assert(bw.export(samples.typed(), dir.path, { format = "csv" }))
    assert(bw.export(samples.once("from,to\nX,Y\n"), dir.path, { format = "csv" }))
    assert.same({}, bw.check(dir.path))
  end)

  it("replaces a description that was written by hand, and keeps it as a backup", function()
    local own = 'return { connections = { listed = "once" } }'
    local dir = scratch({ ["w.csv"] = "from,to\nA,B\nB,A\nB,C\nC,B\n", ["m2/map.lua"] = own })
    local exported = dir:cli({ "w.csv", "-f", "csv", "-o", "m2" })
    assert.matches("kept as m2/map.lua.bak", exported.err, 1, true)
    assert.equal(own, dir:read("m2/map.lua.bak"))
    assert.same({ {}, {} }, { bw.diff(dir:file("w.csv"), dir:file("m2")) })
  end)

  it("has the byte order mark that Excel needs, in each file that is not ASCII", function()
    local files = files_of(samples.once("from,to\nA,B\n", "name,note\nA,\nB,Orléans\n"))
    assert.equal("\u{FEFF}name,note\nA,\nB,Orléans\n", files["spaces.csv"])
    assert.equal("from,to\nA,B\nB,A\n", files["connections.csv"])

    local dir = scratch({ ["île.lua"] = 'return { extends = "default" }' })
    local rows = dir:cli({ "deal", "./île.lua", "--count", "2", "-f", "csv" }).out
    assert.matches("^\u{FEFF}scenario,[^\n]*\nîle,[^\n]*\nîle,", rows)
    assert.matches("^scenario,", dir:cli({ "deal", "default", "-f", "csv" }).out)
  end)

  networkx.it("gives Python's reader the names, with no cell that starts a formula", function()
    local program =
      'import csv\nresult = list(csv.reader(open(path, encoding="utf-8-sig", newline="")))'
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
