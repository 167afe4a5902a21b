local reading = require "spec.support.reading"

local function sample()
  return reading.load({
    ["spaces.csv"] = "name,type,Home Power,tags,line\nBern,town,swiss,old;big,1\n"
      .. "Zürich,town,swiss,big,2\nComo,fort,,,3\nElba,isle,,,4\n",
    ["connections.csv"] = "from,to,mode,miles\nBern,Zürich,road,3\nZürich,Bern,rail,2\n"
      .. "Como,Bern,road,9\nComo,Nowhere,road,1\n",
  }, { spaces = { columns = { tags = "list" } }, connections = { listed = "once" } })
end

local function all(iterator)
  local shown = {}
  for record in iterator do
    table.insert(shown, tostring(record))
  end
  return table.concat(shown, ", ")
end

describe("a map", function()
  local map = sample()

  it("gives its spaces in file order, or those that a filter chooses", function()
    assert.equal("Bern, Zürich, Como, Elba", all(map:spaces()))
    assert.equal("Bern, Zürich", all(map:spaces({ type = "town" })))
    assert.equal("Como, Elba", all(map:spaces({ type = { "fort", "isle" }, home_power = "" })))
    assert.equal("Bern", all(map:spaces({ tags = "old" })))
    assert.equal(
      1,
      map:count(function(space)
        return space.line > 3
      end)
    )
    assert.equal(4, map:count())
  end)

  it("finds a declared space by its name, however its accents are encoded", function()
    assert.equal("Zürich", map:space("Zu\u{308}rich").name)
    assert.is_nil(map:space("zurich"))
    assert.is_nil(map:space("Nowhere"))
    assert.equal("8", reading.load("from,to\n7,8\n"):space(8).name)
  end)

  it("gives both directions of each link, however the files list it", function()
    assert.equal("Bern to Zürich, Bern to Zürich, Bern to Como", all(map:connections("Bern")))
    assert.equal("Bern to Como", all(map:connections(map:space("Bern"), { miles = 9 })))
    assert.equal("Zürich to Bern, Bern to Zürich", all(map:connections({ type = "rail" })))
    assert.equal("", all(map:connections("Atlantis")))
    assert.same({ 3, 2, 0 }, {
      map:degree("Bern"),
      map:degree("Bern", { mode = "road" }),
      map:degree("Elba"),
    })
  end)

  it("gives each link once, with its reverse", function()
    local link, reverse = map:links({ miles = 9 })()
    assert.same({ "Como to Bern", "Bern to Como" }, { tostring(link), tostring(reverse) })
    assert.equal(
      "Bern to Zürich, Como to Bern, Como to Nowhere",
      all(map:links({ mode = "road" }))
    )
  end)

  it("gives each declared neighbour once, with the way there", function()
    assert.equal("Zürich, Como", all(map:neighbors("Bern")))
    assert.equal("Bern", all(map:neighbors("Como")))
    assert.equal(2, select(2, map:neighbors("Bern", { mode = "rail" })()).miles)
  end)

  it("names its columns and their kinds", function()
    local names, kinds = map:columns("connections")
    assert.same({ "from", "to", "mode", "miles" }, names)
    assert.same({ from = "text", to = "text", mode = "text", miles = "number" }, kinds)
    assert.equal("miles", (map:column("connections", "weight")))
    assert.is_nil((map:column("spaces", "weight")))
  end)

  it("raises on a wrong argument, and names a misspelt column", function()
    for cause, misuse in pairs({
      ["with a colon"] = { map.spaces },
      ["a space or its name"] = { map.neighbors, map },
      ["a filter is"] = { map.spaces, map, "town" },
      ['did you mean "type"'] = { map.count, map, { tyep = "town" } },
      ['"spaces" or "connections"'] = { map.columns, map, "links" },
    }) do
      local ok, message = pcall(table.unpack(misuse))
      assert.is_false(ok)
      assert.matches("^boardwright: .*" .. cause, message)
    end
  end)

  it("has iterators that outlive it, and stay ended", function()
    local spaces, neighbors = sample():spaces(), sample():neighbors("Bern")
    collectgarbage()
    collectgarbage()
    assert.equal("Bern, Zürich, Como, Elba", all(spaces))
    assert.equal("Zürich, Como", all(neighbors))
    assert.is_nil(spaces())
  end)

  it("has iterators that raise once its graph is closed", function()
    local closed = sample()
    local spaces = closed:spaces()
    do
      local _ <close> = closed._graph
    end
    assert.error_matches(spaces, "closed")
  end)
end)

describe("a record", function()
  local map = sample()

  it("holds its columns and nothing else, with nil for a blank", function()
    local como = {}
    for column, value in pairs(map:space("Como")) do
      como[column] = value
    end
    assert.same({ name = "Como", type = "fort", line = 3 }, como)
  end)

  it("answers to a column's name loosely spelt, and to type and weight", function()
    local connection = map:connections("Como")()
    assert.equal("swiss", map:space("Bern").home_power)
    assert.same({ "road", 9 }, { connection.type, connection.weight })
  end)

  it("equals another of the same row, and can be changed without changing the map", function()
    local bern = map:space("Bern")
    assert.is_true(bern == map:spaces()() and bern ~= map:space("Como"))
    bern.type, bern.tags[1] = "ruin", "gone"
    assert.same({ "town", "old" }, { map:space("Bern").type, map:space("Bern").tags[1] })
  end)
end)
