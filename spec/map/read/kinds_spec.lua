local bw = require "boardwright"
local reading = require "spec.support.reading"

-- A column's values as they are read, and the problems. The first cell is on line 2.
local function column(header, cells, declared, separator)
  local rows = { table.concat({ "from", "to", header }, separator or ",") }
  for index, cell in ipairs(cells) do
    table.insert(rows, table.concat({ "hub", "s" .. index, '"' .. cell .. '"' }, separator or ","))
  end
  local describe = { connections = { columns = { [header] = declared } } }
  local map, values = reading.load(table.concat(rows, "\n"), describe), {}
  for index in ipairs(cells) do
    values[index] = map:connections("s" .. index)()[header]
  end
  return values, reading.problems(map), map
end

describe("a column's kind", function()
  it("is number or boolean if every cell is one", function()
    assert.same({ 4, -0.5, 0, 1500 }, (column("size", { "4.0", "\u{2212}.5", "0", "1.5e3" })))
    assert.same({ true, false }, (column("open", { "TRUE", "false" })))
  end)

  it("is text if a number would lose something", function()
    for _, code in ipairs({ "007", "+41", "12E3", "1234567890123456789", "1,2", "x" }) do
      assert.same({ "1", code }, (column("code", { "1", code })))
    end
  end)

  it("is number for a weight with a slip in it, which is reported", function()
    assert.same(
      { { 1, 2 }, "4 bad-number" },
      { table.unpack({ column("km", { "1", "2", "3o" }) }, 1, 2) }
    )
  end)

  it("can be stated", function()
    assert.same({ "1" }, (column("size", { "1" }, "text")))
    assert.same({ 7 }, (column("size", { "007" }, "number")))
    local values, problems = column("open", { "Yes", "n", "x", "0", "maybe" }, "boolean")
    assert.same({ { true, false, true, false }, "6 bad-boolean" }, { values, problems })
  end)

  it("splits a list at semicolons, or else bars, or else commas", function()
    assert.same({ { "a", "b" }, { "c,d" } }, (column("tags", { "a; b;", "c,d" }, "list")))
    assert.same({ { "a", "b" }, { "c,d" } }, (column("tags", { "a|b", "c,d" }, "list")))
    assert.same({ { "a" }, { "c", "d" } }, (column("tags", { "a", "c, d" }, "list")))
  end)

  it("writes allowed values in their proper form, in a list too", function()
    local allowed = { "Sea zone", "a/b", "ab" }
    assert.same(
      { "Sea zone", "a/b", "ab" },
      (column("type", { "sea  ZONE", "A / B", "AB" }, allowed))
    )
    local declared = { kind = "list", values = allowed }
    assert.same({ { "ab", "Sea zone" } }, (column("tags", { "Ab;SEA ZONE" }, declared)))
  end)
end)

describe("a number", function()
  it("has a decimal comma if another in its column plainly has", function()
    assert.same({ 1.5, 1.25 }, (column("km", { "1,5", "1,250" })))
  end)

  it("is refused if its mark could set thousands apart", function()
    assert.equal("2 ambiguous-number", (select(2, column("km", { "1,200", "300" }))))
    assert.equal("3 ambiguous-number", (select(2, column("km", { "1,5", "1.200" }, nil, ";"))))
  end)

  it("has a warning if among semicolons all its points could", function()
    assert.equal("1 doubtful-number", (select(2, column("km", { "1.200", "300" }, nil, ";"))))
    assert.equal("", (select(2, column("km", { "1.200", "3.5" }, nil, ";"))))
  end)

  it("is refused if it is not finite", function()
    local _, problems = column("km", { "inf", "1e999", "1e", "NaN" }, "number")
    assert.equal("2 bad-number, 3 bad-number, 4 bad-number, 5 bad-number", problems)
  end)

  it("is exported with its digits as they were typed", function()
    local _, _, map = column("km", { "0.1234567890123456789", "0.00100", "25e29", "1.5e-30", "-0" })
    local written = {}
    for number in bw.render(map, "json", { compact = true }):gmatch('"s%d","km":([^}]*)') do
      table.insert(written, number)
    end
    assert.same({ "0.1234567890123456789", "0.001", "2.5e30", "1.5e-30", "0" }, written)
  end)
end)

describe("a column's name", function()
  it("makes way for the words that formats need", function()
    local map = reading.load({
      ["spaces.csv"] = "id,name,label,connections\na,x,y,1\nb,x,y,1\n",
      ["connections.csv"] = "from,to,dest\na,b,z\n",
    })
    assert.same({ "name", "label", "label_3", "connections_2" }, (map:columns("spaces")))
    assert.same({ "from", "to", "dest_2" }, (map:columns("connections")))
    assert.equal("", reading.problems(map))
  end)
end)
