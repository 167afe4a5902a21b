local checking = require "spec.support.checking"

local brief, coast, files, only = checking.brief, checking.coast, checking.files, checking.only
local both_ways, problems = checking.both_ways, checking.problems

describe("checking names", function()
  it("finds nothing wrong with a right map", function()
    assert.same({}, problems(coast(), { notices = true }))
  end)

  it("points at a misspelt name, and not at the reverse row that it strands", function()
    local found = only(coast({ connections = { [9] = "Carlow,Dunmoor,road" } }))
    assert.equal(
      'connections.csv:9: error: unknown space "Dunmoor"; did you mean "Dunmore"? [unknown-space]',
      tostring(found)
    )
    assert.same({ 8, "Dunmore" }, { found.column, found.suggestion })
    assert.is_nil(found.related)
  end)

  it("suggests across case, accents and spacing, and counts columns in characters", function()
    assert.equal(
      "Élgin",
      only(coast({ connections = { [11] = "Dunmore,elgin,road" } })).suggestion
    )
    local found = only(coast({ connections = { [14] = "NorthBay,Ashford,port" } }))
    assert.equal("North Bay", found.suggestion)
    assert.equal(7, only(coast({ connections = { [13] = "Élgin,Dunmor,road" } })).column)
  end)

  it("prefers the space that has the matching reverse row to a closer spelling", function()
    local rows = both_ways({ "from,to" }, { "Kiev,Minsk", "Minsk,Pinsk" })
    table.move({ "Kiev,Mimsk", "Pinsk,Kiev" }, 1, 2, #rows + 1, rows)
    local found = only(files({ "name", "Minsk", "Pinsk", "Kiev" }, rows))
    assert.same({ 6, "Pinsk" }, { found.line, found.suggestion })
  end)

  it("suggests a name that is not alike at all when the graph calls for it", function()
    local found = only(coast({ connections = { [9] = "Carlow,Old Harbour,road" } }))
    assert.same({ "Dunmore", { 10 } }, { found.suggestion, checking.related_lines(found) })
  end)

  it("tells of an undeclared space once, with all its lines", function()
    local found = only(coast({ spaces = { [4] = false } }))
    assert.matches('"Carlow", named 6 times (lines 3 and 6-10)', found.message, 1, true)
    assert.same({ 6, 7, 8, 9, 10 }, checking.related_lines(found))
    assert.is_nil(found.suggestion)
  end)

  it("still finds a reverse that is missing at an undeclared space", function()
    local map = coast({ spaces = { [4] = false }, connections = { [10] = false } })
    assert.same({ "3 unknown-space", "9 missing-reverse" }, brief(problems(map)))
  end)

  it("sees that the slip may be in the declaration, and does not call that isolated", function()
    local found = only(coast({ spaces = { [4] = "Carlov,town,blue" } }))
    assert.matches("may be on line 4 of spaces.csv", found.message, 1, true)
    assert.same({ file = "spaces.csv", line = 4 }, found.related[1])
  end)

  it("sees a short or long form of a name that no connection uses", function()
    for _, declared in ipairs({ "N. Bay", "North Bay of Isles", "North" }) do
      local found = only(coast({ spaces = { [7] = declared .. ",sea,nobody" } }))
      assert.same({ "unknown-space", declared }, { found.code, found.suggestion })
    end
    local unlike = coast({ spaces = { [7] = "Firth,sea,nobody" } })
    assert.same({ "7 isolated-space", "4 unknown-space" }, brief(problems(unlike)))
  end)

  it("makes two problems of a link misspelt differently in each direction", function()
    local map = coast({ connections = { [9] = "Carlow,Dunmor,road", [10] = "Dunmore,Carlo,road" } })
    assert.same({ "9 unknown-space", "10 unknown-space" }, brief(problems(map)))
  end)

  it("finds a clash of types behind a misspelling", function()
    local map = coast({ connections = { [9] = "Carlow,Dunmor,pass" } })
    assert.same({ "9 reverse-mismatch", "9 unknown-space" }, brief(problems(map)))
  end)

  it("suggests by spelling alone where each link is listed once, but not for numbers", function()
    local spaces = { "name", "Ashford", "Bridgeton", "Carlow", "1001" }
    local rows = { "from,to", "Ashford,Carlow", "Carlow,Brigeten", "Carlow,1001", "Ashford,1002" }
    local found = problems(files(spaces, rows, 'connections = { listed = "once" }'))
    assert.same({ "3 unknown-space", "5 unknown-space" }, brief(found))
    assert.same({ "Bridgeton" }, { found[1].suggestion, found[2].suggestion })
  end)

  it("reports a space declared twice, with the other line and what differs", function()
    local found = only(coast({ spaces = { [9] = "Carlow,town,red" } }))
    assert.equal(
      'space "Carlow" is declared already, on line 4, with owner "blue"; here it has owner "red"',
      found.message
    )
    assert.same({ 9, "duplicate-space" }, { found.line, found.code })
  end)

  it("warns of names that differ only in case, accents or spacing", function()
    for _, name in ipairs({ "Elgin", "ÉLGIN", "Él gin" }) do
      local found = only(coast({ spaces = { [9] = name .. ",town,red" } }))
      assert.same({ "look-alike-names", "warning" }, { found.code, found.severity })
      assert.same({ 6 }, checking.related_lines(found))
    end
  end)

  it("takes the one with fewer links for the slip, though it comes first", function()
    local found =
      only(checking.files(nil, { "from,to", "Reno,omaha", "Omaha,Tulsa", "Omaha,Reno" }))
    assert.same({ 2, "look-alike-names", "Omaha" }, { found.line, found.code, found.suggestion })
  end)

  it(
    "notices a dropped letter where no file declares them, but not codes that are one letter apart",
    function()
      local function codes(rare, common)
        local rows = { "from,to", "Reno," .. rare, common .. ",Tulsa", common .. ",Reno" }
        local found = brief(
          problems(
            checking.files(nil, rows, 'connections = { listed = "once" }'),
            { notices = true }
          )
        )
        return table.concat(found)
      end
      assert.equal("2 possible-typo", codes("Dalas", "Dallas"))
      assert.equal("", codes("Minsk", "Pinsk") .. codes("stp(nc)", "stp(sc)"))
    end
  )

  it("has no quarrel with names that are merely close", function()
    local names = { "Tunis", "Turin", "Minsk", "Pinsk", "1 11", "11 1", "-1", "1", "A+", "A-", "A" }
    local spaces, links = { "name" }, {}
    for index, name in ipairs(names) do
      spaces[index + 1], links[index] = name, name .. "," .. (names[index + 1] or names[1])
    end
    assert.same({}, problems(files(spaces, both_ways({ "from,to" }, links))))
  end)

  it("notices a likely misspelling where no file declares the spaces", function()
    local rows =
      { "from,to", "Seattle,Helena", "Seattle,Calgary", "Calgary,Helena", "Denver,Seatle" }
    table.move({ "Denver,Helena" }, 1, 1, #rows + 1, rows)
    local map = files(nil, rows, 'connections = { listed = "once" }')
    local found = only(map, { notices = true })
    assert.same({ "possible-typo", 5, "Seattle" }, { found.code, found.line, found.suggestion })
  end)

  it("finds the right suggestion for each of many slips at one hub", function()
    local slips = {
      function(name)
        return name:sub(2)
      end,
      function(name)
        return name .. "x"
      end,
      function(name)
        return name:sub(1, 2) .. "x" .. name:sub(4)
      end,
      function(name)
        return name:sub(1, 1) .. name:sub(3, 3) .. name:sub(2, 2) .. name:sub(4)
      end,
    }
    local spaces, rows, expected = { "name", "Hub" }, { "from,to" }, {}
    for index = 1, 1200 do
      local name = ("Town%04d"):format(index)
      local typed = index % 2 == 0 and slips[index // 2 % 4 + 1](name) or name
      spaces[#spaces + 1], expected[#expected + 1] = name, typed ~= name and name or nil
      table.move({ "Hub," .. name, typed .. ",Hub" }, 1, 2, #rows + 1, rows)
    end
    local suggested = {}
    for index, item in ipairs(problems(files(spaces, rows, 'connections = { listed = "both" }'))) do
      suggested[index] = item.suggestion
    end
    assert.same(expected, suggested)
  end)
end)
