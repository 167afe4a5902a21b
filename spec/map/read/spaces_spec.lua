local bw = require "boardwright"
local reading = require "spec.support.reading"

local ROADS = "from,to\n1,2\n2,3\n"

describe("the files of a folder", function()
  it("are told apart by what they hold when their names do not say", function()
    local map = reading.load({
      ["a.csv"] = "city,size\nBern,2\nChur,1\n",
      ["b.csv"] = "source,target\nBern,Chur\n",
      ["c.csv"] = "card,price\nKnight,3\n",
      ["README.txt"] = "Bern Chur\n",
    })
    assert.equal("Bern(size=2), Chur(size=1)", reading.spaces(map))
    assert.same({ "c.csv" }, bw.info(map).unread)
    assert.matches("nothing from c.csv", reading.notice(map, "connections.file").message)
  end)

  it("are not chosen among when two could hold the connections", function()
    local files = { ["old.csv"] = "from,to\na,b\n", ["plan.csv"] = "from,to\nb,c\n" }
    local problems, message = reading.refusal(files)
    assert.equal("several-candidates", problems)
    assert.matches('old.csv and plan.csv.*file = "plan.csv"', message)
    assert.equal("b-c", reading.clean_links(files, { connections = { file = "plan.csv" } }))
  end)

  it("are refused with the cause when none holds connections", function()
    local _, message = reading.refusal({ ["a.csv"] = "name\nBern\n", ["b.json"] = "{" })
    assert.matches("none of a.csv and b.json looks like connections.*b.json:1", message)
    _, message = reading.refusal({ ["map.xlsx"] = "PK\3\4", ["notes.md"] = "" })
    assert.matches("map.xlsx is a spreadsheet workbook", message)
  end)

  it("leave the spaces to the connections when two lists each lack some", function()
    local list = "code,size\na,1\nb,2\n"
    local map = reading.load({
      ["borders.csv"] = "from,to\na,b\nb,b(north)\n",
      ["regions.csv"] = list,
      ["provinces.csv"] = list,
    })
    assert.equal("a, b, b(north)", reading.spaces(map))
    assert.matches("each lack some", reading.notice(map, "spaces.file").message)
  end)

  it("may have the spaces as a plain list of names", function()
    local map = reading.load({
      ["cities.txt"] = "New York\nSan Jose\nEl Paso\n",
      ["roads.csv"] = "from,to\nNew York,San Jose\n",
    })
    assert.equal("New York, San Jose, El Paso", reading.spaces(map))
  end)

  it("keep the header of the spaces when a space has the name of a column", function()
    local map = reading.load({
      ["spaces.csv"] = "name,Town\nTown,yes\nFarm,no\n",
      ["roads.csv"] = "from,to\nTown,Farm\n",
    })
    assert.equal("Town(Town='yes'), Farm(Town='no')", reading.spaces(map))
  end)
end)

describe("a space that is listed twice", function()
  it("leaves those that only their neighbours list in order", function()
    local map = reading.load({ ["m.adjlist"] = "a b c\na d\nb e\n" })
    assert.equal("a, b, c, d, e", reading.spaces(map))
    assert.equal("a-b, a-c, a-d, b-e", reading.links(map))
  end)
end)

describe("numeric ids", function()
  for name, cities in pairs({
    ["a header"] = "id,name\n1,Bern\n2,Chur\n3,Zug\n",
    ["the id last"] = "Label,size,Id\nZug,1,3\nChur,1,2\nBern,2,1\n",
    ["no header"] = "1,Bern\n2,Chur\n3,Zug\n",
    ["only the names, in order"] = "Bern\nChur\nZug\n",
  }) do
    it("take their names from a file with " .. name, function()
      local files = { ["cities.csv"] = cities, ["roads.csv"] = ROADS }
      assert.equal("Bern-Chur, Chur-Zug", reading.clean_links(files))
    end)
  end

  it("have a notice where they only count the rows, and can count from 0", function()
    local files = { ["cities.csv"] = "name\nAarau\nBern\nChur\nZug\n", ["roads.csv"] = ROADS }
    assert.matches("from 1", reading.notice(reading.load(files), "spaces.numbered_from").message)
    local describe = { spaces = { numbered_from = 0 } }
    assert.equal("Bern-Chur, Chur-Zug", reading.clean_links(files, describe))
  end)

  it("stay the names where two spaces share a label", function()
    local files = { ["cities.csv"] = "id,name\n1,Bern\n2,Sea\n3,Sea\n", ["roads.csv"] = ROADS }
    local expected = "1(label='Bern'), 2(label='Sea'), 3(label='Sea')"
    assert.equal(expected, reading.spaces(reading.load(files)))
  end)

  it("are reported where two spaces share one", function()
    local files = { ["cities.csv"] = "id,name\n1,Bern\n2,Chur\n2,Zug\n", ["roads.csv"] = ROADS }
    assert.equal("4 duplicate-id", reading.problems(reading.load(files)))
  end)

  it("that no space has stay as they are, for the check to find", function()
    local files = { ["cities.csv"] = "id,name\n1,Bern\n2,Chur\n", ["roads.csv"] = ROADS }
    assert.equal("Bern-Chur, Chur-3", reading.clean_links(files))
  end)
end)
