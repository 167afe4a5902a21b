local checking = require "spec.support.checking"

local brief, coast, only, problems =
  checking.brief, checking.coast, checking.only, checking.problems

describe("checking values", function()
  it("suggests the allowed value that is closest, and lets it count", function()
    local found = only(coast({ spaces = { [3] = "Bridgeton,frot,red" } }))
    assert.equal('unknown type "frot" for "Bridgeton"; did you mean "fort"?', found.message)
    assert.same({ "spaces.csv", 3, 11 }, { found.file, found.line, found.column })
  end)

  it("suggests the one allowed value that begins alike", function()
    assert.equal("fort", only(coast({ spaces = { [3] = "Bridgeton,fortress,red" } })).suggestion)
  end)

  it("makes one problem of two values that have changed places", function()
    assert.equal(
      'unknown type "blue" for "Carlow"; has it changed places with owner "town"?',
      only(coast({ spaces = { [4] = "Carlow,blue,town" } })).message
    )
  end)

  it("checks and counts the items of a list one by one", function()
    local spaces = { "name,goods", "Ayr,wool;grain", "Bude,wool;grian", "Cork,grain" }
    local description = [[spaces = {
      columns = { goods = { kind = "list", values = { "wool", "grain" } } },
      counts = { { 1, goods = "wool" } },
    }]]
    local links = checking.both_ways({ "from,to" }, { "Ayr,Bude", "Bude,Cork" })
    local found = problems(checking.files(spaces, links, description))
    assert.same({ "wrong-count", "3 unknown-value" }, brief(found))
    assert.equal(
      'spaces with goods "wool": expected 1, found 2 ("Ayr" and "Bude")',
      found[1].message
    )
    assert.equal('unknown goods "grian" for "Bude"; did you mean "grain"?', found[2].message)
  end)

  it("lists the allowed values when none is close, once for all the rows", function()
    local found =
      only(coast({ spaces = { [2] = "Ashford,town,green", [4] = "Carlow,town,green" } }))
    assert.equal(
      'unknown owner "green" for "Ashford", one of 2 such rows (lines 2 and 4); '
        .. 'expected "red", "blue" or "nobody"',
      found.message
    )
  end)

  it('refuses a blank unless "" is allowed', function()
    local blank = { [2] = "Ashford,town," }
    assert.matches('"Ashford" has no owner', only(coast({ spaces = blank })).message)
    local lua = 'table.insert(map.spaces.columns.owner, "")'
    assert.same({}, problems(coast({ spaces = blank, lua = lua })))
  end)

  it("takes the suggestion for a connection's value from its reverse row", function()
    local found = only(coast({ connections = { [15] = "North Bay,South Bay,water" } }))
    assert.same({ 15, "unknown-value", "sea" }, { found.line, found.code, found.suggestion })
  end)

  it("does not blame the blanks of a row that is too short a second time", function()
    assert.equal(3, only(coast({ connections = { [3] = "Ashford,Carlow" } })).line)
  end)

  it("reports values that must go together, whichever is there alone", function()
    assert.equal(
      '"Ashford" has type "town" and owner "nobody", '
        .. 'but type "sea" and owner "nobody" only ever go together',
      only(coast({ spaces = { [2] = "Ashford,town,nobody" } })).message
    )
    assert.equal("conflicting-values", only(coast({ spaces = { [7] = "North Bay,sea,red" } })).code)
  end)

  it("warns of a wrong count and names what it counted", function()
    local found = only(coast({ spaces = { [2] = "Ashford,fort,red" } }))
    assert.equal('forts: expected 1, found 2 ("Ashford" and "Bridgeton")', found.message)
    assert.same({ "warning", { 2, 3 } }, { found.severity, checking.related_lines(found) })
  end)

  it("counts links, not rows", function()
    local lua =
      'map.connections.counts = { { 8 }, { 3, type = { "port", "pass" } }, { 2, type = "sea" } }'
    assert.equal('links with type "sea": expected 2, found 1', only(coast({ lua = lua })).message)
  end)
end)

describe("checking which types join which", function()
  it("reports a wrong link once, with the types that would do", function()
    local rows = { [2] = "Ashford,Bridgeton,port", [5] = "Bridgeton,Ashford,port" }
    assert.equal(
      '"Ashford" to "Bridgeton" has type "port", which cannot join spaces of type "town" and '
        .. '"fort"; did you mean "pass" or "road"?',
      only(coast({ connections = rows })).message
    )
  end)

  it("blames the one direction that is wrong, and not the clash that it causes", function()
    local found = only(coast({ connections = { [14] = "North Bay,Ashford,road" } }))
    assert.same(
      { 14, "wrong-connection-type", "port" },
      { found.line, found.code, found.suggestion }
    )
  end)

  it("blames a space whose type suits none of its links", function()
    local found = only(coast({ spaces = { [4] = "Carlow,sea,nobody" } }))
    assert.same({ "spaces.csv", 4, "wrong-space-type" }, { found.file, found.line, found.code })
    assert.same(
      { "6 conflicting-values" },
      brief(problems(coast({ spaces = { [6] = "Élgin,sea,blue" } })))
    )
  end)

  it("still blames that space when one of its links has another fault", function()
    local changes =
      { spaces = { [4] = "Carlow,sea,blue" }, connections = { [3] = "Ashford,Carlo,road" } }
    assert.same({ "4 conflicting-values", "3 unknown-space" }, brief(problems(coast(changes))))
  end)

  it("blames the links, not an island, when every port has the wrong type", function()
    local spaces = { "name,type", "Sea,sea", "Sound,sea", "Skye,town", "Mull,town" }
    local links = { "Skye,Sea,sea", "Skye,Sound,sea", "Mull,Sea,sea", "Mull,Sound,sea" }
    local joins = 'connections = { joins = { sea = { "sea", "sea" } } }'
    local found =
      problems(checking.files(spaces, checking.both_ways({ "from,to,type" }, links), joins))
    assert.equal(("N wrong-connection-type"):rep(4), (table.concat(brief(found)):gsub("%d", "N")))
  end)

  it("accepts any of a type's several joins", function()
    local rows = { [15] = "North Bay,South Bay,port", [17] = "South Bay,North Bay,port" }
    local lua = 'map.connections.joins.port = { either = { { LAND, "sea" }, { "sea", "sea" } } }'
    assert.same({}, problems(coast({ connections = rows, lua = lua })))
  end)
end)

describe("checking components", function()
  it("warns of an isolated space, unless it is so on purpose", function()
    local spaces = { [9] = "Skerry,town,red" }
    assert.same({ "9 isolated-space" }, brief(problems(coast({ spaces = spaces }))))
    assert.same(
      {},
      problems(coast({ spaces = spaces, lua = 'map.spaces.isolated = { "Skerry" }' }))
    )
  end)

  it("warns once of a part that is cut off altogether", function()
    local found = only(coast({
      spaces = { [9] = "Skerry,town,red", [10] = "Lagoon,sea,nobody" },
      connections = { [18] = "Skerry,Lagoon,port", [19] = "Lagoon,Skerry,port" },
    }))
    assert.matches('^"Skerry" and "Lagoon" are cut off from the rest of the map', found.message)
  end)

  it("warns of a part that is cut off over the chosen types", function()
    local found = only(coast({ connections = { [15] = false, [17] = false } }))
    assert.matches('"South Bay" are cut off from the rest of the sea and port links', found.message)
  end)
end)
