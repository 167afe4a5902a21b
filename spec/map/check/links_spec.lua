local checking = require "spec.support.checking"

local brief, coast, files, only = checking.brief, checking.coast, checking.files, checking.only
local both_ways, problems, related = checking.both_ways, checking.problems, checking.related_lines

describe("checking reverse rows", function()
  it("reports one that is missing", function()
    local found = only(coast({ connections = { [13] = false } }))
    assert.equal('"Dunmore" to "Élgin" has no reverse; add "Élgin" to "Dunmore"', found.message)
    assert.same({ 11, "missing-reverse", "error" }, { found.line, found.code, found.severity })
  end)

  it("reports one of another type, once, with both lines", function()
    local found = only(coast({ connections = { [8] = "Carlow,Bridgeton,road" } }))
    assert.equal(
      '"Carlow" to "Bridgeton" has type "road", but its reverse on line 6 has type "pass"',
      found.message
    )
    assert.same({ 8, 18, { 6 } }, { found.line, found.column, related(found) })
  end)

  it("wants the two directions to agree in every column, numbers by their value", function()
    local rows = { "from,to,miles,note", "A,B,3,", "B,A,3.0,", "B,C,4,steep", "C,B,5," }
    local found = only(files(nil, rows))
    assert.matches('miles "5" and no note, but its reverse on line 4 has miles "4"', found.message)
  end)

  it("lets directional columns differ", function()
    local rows = { "from,to,cost,type", "A,B,1,road", "B,A,2,road", "B,C,1,road", "C,B,2,pass" }
    local found = only(files(nil, rows, 'connections = { directional = { "cost" } }'))
    assert.same({ 5 }, { found.line, found.message:match("cost") })
  end)

  it("asks for no reverse of a one-way type, and reports one that faces a two-way row", function()
    local description = 'connections = { listed = "both", parallel = false, one_way = { "river" } }'
    local rows = { "from,to,type", "A,B,road", "B,A,road", "B,C,river", "C,D,river", "D,C,river" }
    assert.same({}, problems(files(nil, rows, description)))
    rows[7] = "C,B,road"
    assert.same({ "7 reverse-mismatch" }, brief(problems(files(nil, rows, description))))
    rows[7] = "D,C,river"
    assert.same({ "7 duplicate-connection" }, brief(problems(files(nil, rows, description))))
  end)

  it("makes one problem of a file in which no row has its reverse", function()
    local rows = { "from,to" }
    for index = 1, 12 do
      rows[index + 1] = ("S%d,S%d"):format(index, index + 1)
    end
    local found = only(files(nil, rows, 'connections = { listed = "both" }'))
    assert.matches(
      '(12 in all); add them, or say connections.listed = "once"',
      found.message,
      1,
      true
    )
  end)
end)

describe("a row with a wrong end", function()
  it("is one question, not two missing reverses", function()
    local found = only(coast({ connections = { [6] = "Bridgeton,Dunmore,pass" } }))
    assert.equal(
      '"Bridgeton" to "Dunmore" has no reverse, and nor has "Carlow" to "Bridgeton" (line 8); '
        .. 'did you mean "Bridgeton" to "Carlow"?',
      found.message
    )
    assert.same(
      { 6, 11, "Carlow", { 8 } },
      { found.line, found.column, found.suggestion, related(found) }
    )
  end)

  it("is told by where it lies, if its first name is the wrong one", function()
    local found = only(coast({ connections = { [8] = "Dunmore,Bridgeton,pass" } }))
    assert.same({ 8, 1, "Carlow" }, { found.line, found.column, found.suggestion })
  end)

  it("is not blamed again for the types that it joins", function()
    local found = only(coast({ connections = { [6] = "Bridgeton,South Bay,pass" } }))
    assert.same({ 6, "wrong-destination" }, { found.line, found.code })
  end)

  it("is the one whose name occurs nowhere else, if no file declares the spaces", function()
    local rows = both_ways({ "from,to" }, { "Ashford,Carlow", "Carlow,Dunmore", "Dunmore,Ashford" })
    rows[5] = "Dunmor,Carlow"
    local found = only(files(nil, rows, 'connections = { listed = "both" }'), { notices = true })
    assert.same({ 5, "Dunmore" }, { found.line, found.suggestion })
  end)

  it("is one problem when it repeats another row", function()
    local found = only(coast({ connections = { [3] = "Ashford,Bridgeton,road" } }))
    assert.same(
      { 3, "duplicate-connection", "Carlow" },
      { found.line, found.code, found.suggestion }
    )
    assert.same({ 2, 7 }, related(found))
  end)

  it("is one problem when it makes a self-loop", function()
    local found = only(coast({ connections = { [3] = "Ashford,Ashford,road" } }))
    assert.same({ 3, "self-loop", "Carlow" }, { found.line, found.code, found.suggestion })
  end)

  it("is one problem when its ends are swapped", function()
    local found = only(coast({ connections = { [13] = "Dunmore,Élgin,road" } }))
    assert.matches(
      'and has no reverse; did you mean "Élgin" to "Dunmore"?',
      found.message,
      1,
      true
    )
  end)
end)

describe("checking repeats", function()
  local function with_parallel(setting, links)
    local rows = both_ways({ "from,to,type" }, links)
    return files(nil, rows, ("connections = { parallel = %s }"):format(setting))
  end

  it("reports a self-loop", function()
    local found = only(coast({ connections = { [18] = "Carlow,Carlow,road" } }))
    assert.equal('"Carlow" is connected to itself', found.message)
  end)

  it("reports a repeated row at its second line", function()
    local found = only(coast({ connections = { [18] = "Carlow,Ashford,road" } }))
    assert.equal('"Carlow" to "Ashford" is listed already, on line 7', found.message)
    assert.same({ 18, "error" }, { found.line, found.severity })
  end)

  it("reports a link repeated both ways once", function()
    local map =
      coast({ connections = { [18] = "Carlow,Ashford,road", [19] = "Ashford,Carlow,road" } })
    assert.same({ 7, 19 }, related(only(map)))
  end)

  it("follows what the game says of parallel links", function()
    local twins, cousins = { "A,B,bus", "A,B,bus" }, { "A,B,bus", "A,B,taxi" }
    assert.equal("error", only(with_parallel("false", twins)).severity)
    assert.matches(
      'with type "bus"; here it has type "taxi"',
      only(with_parallel("false", cousins)).message
    )
    assert.equal("error", only(with_parallel('"distinct"', twins)).severity)
    assert.same({}, problems(with_parallel('"distinct"', cousins)))
    assert.same({}, problems(with_parallel("true", twins)))
  end)

  it("only warns of identical links if the game does not say", function()
    assert.equal("warning", only(with_parallel("nil", { "A,B,bus", "A,B,bus" })).severity)
    assert.same({}, problems(with_parallel("nil", { "A,B,bus", "A,B,taxi" })))
  end)

  it("warns of a link that is listed again with another weight, by default", function()
    local function listing(rows, more)
      local description = ('connections = { listed = "once", %s }'):format(more or "")
      return files(
        nil,
        { "from,to,type,cost", "A,B,road,18", "B,C,road,5", table.unpack(rows) },
        description
      )
    end
    for _, again in ipairs({ "A,B,road,12", "B,A,road,12" }) do
      local found = only(listing({ again }))
      assert.same(
        { 4, "warning", "duplicate-connection" },
        { found.line, found.severity, found.code }
      )
      assert.matches('on line 2, with cost "18"; here it has cost "12"', found.message)
    end
    assert.equal(4, only(listing({ "A,B,road,12" }, "one_way = true")).line)
    assert.equal(4, only(listing({ "A,B,road,18" })).line)
    assert.same({}, problems(listing({ "B,A,road,12" }, "one_way = true")))
    assert.same({}, problems(listing({ "A,B,rail,12" })))
    assert.same({}, problems(listing({ "A,B,road,12" }, 'parallel = "distinct"')))
    assert.same({}, problems(listing({ "A,B,road,1", "A,B,road,2", "B,C,road,3", "B,C,road,4" })))

    local rows = both_ways({ "from,to,cost" }, { "A,B,18", "B,C,5", "A,B,12" })
    assert.equal(6, only(files(nil, rows)).line)
  end)

  it("wants a reverse for each of two parallel links", function()
    local rows = { "from,to", "A,B", "B,A", "A,B" }
    local found = only(files(nil, rows, 'connections = { listed = "both", parallel = true }'))
    assert.same({ 4, "missing-reverse" }, { found.line, found.code })
  end)
end)
