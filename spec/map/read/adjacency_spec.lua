local reading = require "spec.support.reading"

local links = reading.clean_links

describe("an adjacency list", function()
  for name, files in pairs({
    ["a neighbour in each field"] = "Bern,Chur,Zug\nChur,Bern\nZug,Bern\n",
    ["rows filled out by a spreadsheet"] = "Bern,Chur,Zug,\nChur,Bern,,\nZug,Bern,,\n",
    ["colons"] = { ["m.txt"] = "Bern: Chur, Zug\nChur: Bern\nZug: Bern\n" },
    ["each link under one space"] = { ["m.adjlist"] = "Bern Chur Zug\nChur\nZug\n" },
    ["numbered columns"] = "from,to1,to2\nBern,Chur,Zug\nChur,Bern,\nZug,Bern,\n",
    ["semicolons in a cell"] = "name,neighbors\nBern,Chur; Zug\nChur,Bern\nZug,Bern\n",
    ["commas in a cell"] = 'from,to\nBern,"Chur, Zug"\nChur,Bern\nZug,Bern\n',
    ["spaces in a cell"] = "code,adjacent\nBern,Chur Zug\nChur,Bern\nZug,Bern\n",
    ["lines in a cell"] = 'name,borders\nBern,"Chur\nZug"\nChur,Bern\nZug,Bern\n',
    ["lists in cells and no header"] = "Bern,Chur;Zug\nChur,Bern\nZug,Bern\n",
    ["an unknown header"] = "Stadt,Nachbarn\nBern,Chur|Zug\nChur,Bern\nZug,Bern\n",
    ["ids and no header"] = "1,Bern,red,2,3\n2,Chur,red,1\n3,Zug,blue,1\n",
  }) do
    it("is read with " .. name, function()
      assert.equal("Bern-Chur, Bern-Zug", links(files))
    end)
  end

  it("is not taken for edges when all its rows are as long", function()
    local map = reading.load("Bern,Chur,Zug\nChur,Bern,Zug\nZug,Bern,Chur\n")
    assert.equal("Bern-Chur, Bern-Zug, Chur-Zug", reading.links(map))
    assert.matches("shape=edges", reading.notice(map, "connections.shape").message)
  end)

  it("gives its other columns to the spaces", function()
    local map = reading.load("city,colour,connections,size\nBern,red,Chur,3\nChur,blue,Bern,4\n")
    assert.equal("Bern(colour='red' size=3), Chur(colour='blue' size=4)", reading.spaces(map))
  end)

  it("does not split a name that holds a comma or a space", function()
    local text = 'name,neighbors\n"Paris, Texas",New York\nNew York,"Paris, Texas"\n'
    assert.equal("Paris, Texas-New York", links(text))
  end)

  it("takes types from the headers of its neighbours", function()
    local text = "name,land neighbours,sea neighbours\na,b,c\nb,a,\nc,,a\n"
    assert.equal("a-b(type='land'), a-c(type='sea')", links(text))
  end)

  it("takes directions from them, which a link's two ends need not share", function()
    local map = reading.load("room,north,south\nHall,Den,\nDen,,Hall\n")
    assert.equal("Hall-Den(direction='north')", reading.links(map))
    assert.same({ "direction" }, map.description.connections.directional)
  end)

  it("shows a neighbour that is missing from one row", function()
    assert.equal("a-b, a-c, b>c", links("name,neighbors\na,b,c\nb,a,c\nc,a\n"))
  end)

  it("reports neighbours that spill into a later column", function()
    local map = reading.load("name,neighbors,size\na,b,c,3\nb,a,4\nc,a,5\n")
    assert.equal("2 ragged-row", reading.problems(map))
  end)

  it("reports a stray quote", function()
    local map = reading.load('name,neighbors\na,b\n"b,a\n')
    assert.equal("3 stray-quote", reading.problems(map))
  end)

  it("is not found in a column that only counts the neighbours", function()
    local files = { ["towns.csv"] = "name,neighbors\na,1\nb,1\n", ["x.csv"] = "from,to\na,b\n" }
    assert.equal("a(neighbors=1), b(neighbors=1)", reading.spaces(reading.load(files)))
  end)
end)

describe("a matrix", function()
  it("has a link wherever a cell is not blank or zero", function()
    for _, marks in ipairs({ { "0", "1" }, { "0.0", "1.0" }, { "", "x" }, { "FALSE", "TRUE" } }) do
      local text = (",a,b,c\na,0,1,1\nb,1,0,0\nc,1,0,0\n"):gsub("%d", function(digit)
        return marks[digit + 1]
      end)
      assert.equal("a-b, a-c", links(text))
    end
  end)

  it("gives weights, from one half too", function()
    assert.equal("a-b(weight=2), b-c(weight=1)", links("name,a,b,c\na,,2,\nb,,,1\nc,,,\n"))
  end)

  it("is not what a hub's list of neighbours is", function()
    assert.equal("a-b, a-c", links("a,b,c\nb,a\nc,a\n"))
  end)
end)

describe("a cell of neighbours", function()
  local function links_of(cell, back)
    back = back or "Aix"
    return reading.clean_links(
      ("name,neighbors\nAix,%s\nBern,%s\nChur,%s\n"):format(cell, back, back)
    )
  end

  it("may part them with slashes, or be a list as Python prints it", function()
    assert.equal("Aix-Bern, Aix-Chur", links_of("Bern / Chur"))
    assert.equal("Aix-Bern, Aix-Chur", links_of([["['Bern', 'Chur']"]], "['Aix']"))
  end)

  it("may say that there are none", function()
    assert.equal(
      "Aix-Bern",
      reading.clean_links("name,neighbors\nAix,Bern\nBern,Aix\nElba,none\nMan,-\n")
    )
  end)

  it("may give each its weight", function()
    assert.equal("Aix-Bern(weight=3), Aix-Chur(weight=3)", links_of("Bern (3); Chur: 3", "Aix (3)"))
  end)
end)

describe("connections that are left unread", function()
  it("are a warning if a description leaves out a column of neighbours", function()
    local csv = "name,land neighbors,region,sea neighbors\nA,B,x,C\nB,A,x,\nC,,y,A\n"
    local describe = { connections = { to = "land neighbors" } }
    assert.equal("1 unread-neighbors", reading.problems(reading.load(csv, describe)))
    assert.equal("A-B(type='land'), A-C(type='sea')", links(csv))
  end)

  it("are an error if they begin only far down a large file", function()
    local rows = { "name,neighbors,ferry" }
    for space = 1, 20000 do
      local ferry = space > 19998 and "stop " .. 39999 - space or ""
      rows[space + 1] = ("stop %d,stop %d;stop %d,%s"):format(
        space,
        space % 20000 + 1,
        (space - 2) % 20000 + 1,
        ferry
      )
    end
    assert.equal("1 unread-neighbors", reading.problems(reading.load(table.concat(rows, "\n"))))
  end)
end)
