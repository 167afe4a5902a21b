local reading = require "spec.support.reading"

local links = reading.clean_links

describe("an edge list", function()
  for _, header in ipairs({
    "from,to",
    "Source,Target",
    "City A,City B",
    "region 1, region 2",
    "from_node_id,to_node_id",
    "origin,destination city",
    "Von,Nach",
    "Start,Ziel",
    "Départ,Arrivée",
    "# source,target",
  }) do
    it("is read under the header " .. header .. ", with no doubt", function()
      local map = reading.load(header .. "\nBern,Chur\nBern,Zug\n")
      assert.equal("Bern-Chur, Bern-Zug", reading.links(map))
      assert.is_nil(reading.notice(map, "connections.from"))
    end)
  end

  it("has its ends found among other columns, which are kept", function()
    assert.equal(
      "Bern-Chur(no=7 km=0 note='wet')",
      links("no,to,km,from,note\n7,Chur,0,Bern,wet\n")
    )
  end)

  it("has a notice of both guesses if its header is unknown", function()
    local map = reading.load("Alku,Loppu\nBern,Chur\nChur,Zug\n")
    assert.equal("Bern-Chur, Chur-Zug", reading.links(map))
    assert.equal(1, reading.notice(map, "connections.header").line)
    assert.matches("--from COLUMN", reading.notice(map, "connections.from").message, 1, true)
  end)

  it("with no header has a weight or a type as its third column", function()
    assert.equal("1-2(weight=5), 2-3(weight=0), 1-3(weight=9)", links("1,2,5\n2,3,0\n1,3,9\n"))
    assert.equal("1-2(type='bus'), 2-3(type='taxi')", links({ ["m.txt"] = "1 2 bus\n2  3 taxi\n" }))
  end)

  it("takes the names of its columns from a comment above it", function()
    assert.equal(
      "Chur-Bern(km=3)",
      links({ ["m.txt"] = "# A map\n# to\tfrom\tkm\nBern\tChur\t3\n" })
    )
  end)

  it("keeps a first row of spaces that are named like columns", function()
    assert.equal("A-B, B-C", links("A,B\nB,C\n"))
    assert.equal("Start-End, Start-Mid, Mid-End", links("Start,End\nStart,Mid\nMid,End\n"))
    assert.equal("City-Port, Port-Town, Town-Farm", links("City,Port\nPort,Town\nTown,Farm\n"))
  end)

  it("keeps a first row whose spaces are declared, though no other row names them", function()
    local files = {
      ["spaces.csv"] = "name\nOslo\nRome\nBern\nChur\nZug\n",
      ["connections.csv"] = "Oslo,Rome\nBern,Chur\nChur,Zug\n",
    }
    assert.equal("Oslo-Rome, Bern-Chur, Chur-Zug", links(files))
  end)

  it("may have a row for each neighbour", function()
    local text = "city,neighbour,km\nBern,Chur,1\nBern,Zug,2\nChur,Bern,1\nZug,Bern,2\n"
    assert.equal("Bern-Chur(km=1), Bern-Zug(km=2)", links(text))
  end)

  it("is not sound with nothing below its header", function()
    assert.equal("1 empty-file", reading.problems(reading.load("from,to\n")))
  end)
end)

describe("a header", function()
  local function spaces(text)
    return reading.spaces(reading.load({ ["spaces.csv"] = text, ["edges.csv"] = "from,to\na,b\n" }))
  end

  it("may have a number for a column's name", function()
    assert.equal("a(1517='x'), b", spaces("name,1517\na,x\nb,\n"))
  end)

  it("may have a word that is also a value", function()
    local text = "province,coast,terrain\na,,coast\nb,,sea\n"
    assert.equal("a(terrain='coast'), b(terrain='sea')", spaces(text))
  end)

  it("is not made of a space that connections name", function()
    assert.equal("a(column2='red'), b(column2='blue')", spaces("a,red\nb,blue\n"))
  end)
end)

describe("a title", function()
  it("is refused if it reads as a row, and is one once the first line is stated", function()
    local text = "Bern,Chur\nfrom,to\nChur,Zug\n"
    assert.equal("1 unclear-reading", (reading.refusal(text)))
    local describe = { connections = { first_line = 1, header = false } }
    assert.equal("Bern-Chur, from-to, Chur-Zug", links(text, describe))
    describe.connections.first_line = 3
    assert.equal("Chur-Zug", links(text, describe))
  end)
end)

describe("the separator", function()
  it("is not one that only turns up inside fields", function()
    assert.equal("A, a-B, b, B, b-C, c", links("from\tto\nA, a\tB, b\nB, b\tC, c\n"))
    assert.equal("a-b(type='x;y;z'), b-c(type='x;y;z')", links("a,b,x;y;z\nb,c,x;y;z\n"))
  end)

  it("has a notice if another would do as well", function()
    local map = reading.load("p;q,1\nr;s,2\n", { connections = { header = false } })
    assert.matches("separator=,", reading.notice(map, "connections.separator").message)
  end)
end)

describe("a comment", function()
  it("has a notice if it might be a row, or the end of a name", function()
    for _, row in ipairs({ "#red,Bern", "Bern,Gate # 3" }) do
      local map = reading.load("from,to\nBern,Chur\n" .. row .. "\n")
      assert.equal(3, reading.notice(map, "connections.comments").line)
    end
  end)

  it("has none if it is plainly a comment", function()
    local map = reading.load("from,to\n# North, and east\nBern,Chur # by the lake\n")
    assert.is_nil(reading.notice(map, "connections.comments"))
  end)

  it("is data once comments are turned off", function()
    local describe = { connections = { comments = false } }
    assert.equal("#red-Gate # 3", links("from,to\n#red,Gate # 3\n", describe))
  end)
end)

describe("a broken CSV file", function()
  for name, case in pairs({
    ["a stray quote"] = { 'from,to\na,b\n"b,c\nc,d\n', "3 stray-quote" },
    ["a stray quote in its header"] = { '"from,to\na,b\n', "1 stray-quote" },
    ["two stray quotes among the names"] = { 'from,to\n"a,b\nb",c\n', "2 stray-quote" },
    ["two that take in whole rows"] = { 'from,to,n\na,b,"x\nb,c,y\nc,d,z"\n', "2 swallowed-rows" },
    ["a row too short and one too long"] = {
      "from,to,type\na,b\nb,c,x\nc,d,x,y\n",
      "2 ragged-row, 4 ragged-row",
    },
    ["one long row and no header"] = { "a,b\nb,c\nc,a,d\nc,d\n", "3 ragged-row" },
    ["a blank end"] = { "from,to,km\na,,1\n,b,2\n", "2 blank-name, 3 blank-name" },
    ["its header again"] = { "from,to\na,b\n\u{FEFF}from,to\nb,c\n", "3 repeated-header" },
    ["two columns of one name"] = { "from,to,type,Type\na,b,x,y\n", "1 duplicate-column" },
  }) do
    it("is reported at the line of " .. name, function()
      assert.equal(case[2], reading.problems(reading.load(case[1])))
    end)
  end

  it("is not one whose note runs over several lines", function()
    assert.equal("a-b(note='wet,\ncold')", links('from,to,note\na,b,"wet,\ncold"\n'))
  end)

  for name, case in pairs({
    ["empty"] = { { ["m.csv"] = "" }, "1 empty%-file", "no rows" },
    ["only comments"] = { "# to do\n\n", "1 empty%-file", "no rows" },
    ["a workbook"] = { "PK\3\4\20\0\6\0", "1 not%-text", "workbook" },
    ["one column"] = { "Bern\nChur\n", "no%-connections", "one column" },
    ["a list of spaces"] = { "name,type\nBern,town\n", "no%-connections", "list of spaces" },
    ["no names that recur"] = { "p,q\nr,s\nt,u\n", "no%-connections", "%-%-from and %-%-to" },
    ["a matrix without names"] = { "0,1,1\n1,0,0\n1,0,0\n", "no%-connections", "along its top" },
  }) do
    it("is refused, with the cause, if it is " .. name, function()
      local problems, message = reading.refusal(case[1])
      assert.matches(case[2], problems)
      assert.matches("^m%.csv:.*" .. case[3], message)
    end)
  end
end)

describe("a file that is no list of connections", function()
  it("is refused although its types and owners have a word in common", function()
    local _, message = reading.refusal("name,type,owner\nBern,town,red\nLake,sea,sea\n")
    assert.matches("looks like a list of spaces", message)
  end)

  it("is refused by the name of its format", function()
    for name, case in pairs({
      ["m.toml"] = { 'A = ["B", "C"]\nB = ["A"]\n', "TOML" },
      ["m.csv"] = { "| from | to |\n|---|---|\n| A | B |\n", "a Markdown table" },
    }) do
      local describe = { connections = { file = name } }
      assert.matches(
        "this is " .. case[2],
        (select(2, reading.refusal({ [name] = case[1] }, describe)))
      )
    end
  end)

  it("is told why it has one column", function()
    assert.matches("whole row is in quotes", (select(2, reading.refusal('"from,to"\n"A,B"\n'))))
    assert.matches("end in .txt", (select(2, reading.refusal("1 2 bus\n2 3 bus\n"))))
  end)
end)

describe("a spreadsheet", function()
  it("has a failed formula reported, where it would pass for a space", function()
    assert.equal("3 blank-name", reading.problems(reading.load("from,to\nA,B\nB,#N/A\n")))
  end)

  it("in another language has its weight and type found", function()
    local map = reading.load("Von\tNach\tEntfernung\tArt\nKöln\tBonn\t2,5\tWeg\n")
    assert.equal("Köln-Bonn(Entfernung=2.5 Art='Weg')", reading.links(map))
    assert.equal("Art", map.description.connections.type)
  end)

  it("is told to write thousands with no mark", function()
    for _, cell in ipairs({ "1 200", "1\u{A0}200", "1.200,5", "1'200" }) do
      local map = reading.load("from;to;km\nA;B;2\nB;C;" .. cell .. "\n")
      assert.matches("thousands with no mark", require("boardwright").info(map).problems[1].message)
    end
  end)

  it("with no header has a slip among its weights reported", function()
    assert.equal("3 bad-number", reading.problems(reading.load("A,B,3\nB,C,1e1\nC,A,?\n")))
  end)
end)

describe("a matrix", function()
  it("with a slip in one name has that one problem, also if only half is filled", function()
    for _, text in ipairs({
      "City,Aix,Bern,Chur\nAix,0,1,0\nBern,1,0,1\nChru,0,1,0\n",
      ",Aix,Bern,Chur\nAix,,x,\nBern,,,x\nChru,,,\n",
    }) do
      local map = reading.load(text)
      assert.same(
        { "Aix-Bern, Bern-Chru", "4 unknown-space" },
        { reading.links(map), reading.problems(map) }
      )
    end
  end)

  it("may have capitals along its top, and 0,0 or inf for no connection", function()
    local text = ";AIX;BERN;CHUR\nAix;0,0;2,5;inf\nBern;2,5;0,0;4\nChur;inf;4;0,0\n"
    assert.equal("Aix-Bern(weight=2.5), Bern-Chur(weight=4)", links(text))
  end)
end)
