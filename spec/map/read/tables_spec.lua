local bw = require "boardwright"
local reading = require "spec.support.reading"

local function with_reader(body)
  return {
    ["map.lua"] = "return {\n  read = function(files)\n" .. body .. "\nend }",
    ["lines.csv"] = "# Stops in order\nred,3,a,b,c\nblue,4,c,c\n",
    ["sizes.json"] = '{"a": 2}',
  }
end

local LINES = [[
  local connections = {}
  for _, row in ipairs(files["lines.csv"]) do
    for stop = 4, #row do
      local from, to = row[stop - 1], row[stop]
      table.insert(connections, { row, from = from, to = to, type = row[1], fare = row[2] })
    end
  end
  return { connections = connections }]]

describe("a description's reader function", function()
  it("is handed a file's rows, and its strings get their kinds", function()
    local expected = "a-b(fare=3 type='red'), b-c(fare=3 type='red'), c-c(fare=4 type='blue')"
    assert.equal(expected, reading.clean_links(with_reader(LINES)))
  end)

  it("has problems placed at the row that a record holds", function()
    local problems = bw.check(reading.source(with_reader(LINES)))
    local last = problems[#problems]
    assert.same({ "self-loop", "lines.csv", 3 }, { last.code, last.file, last.line })
  end)

  it("is handed JSON, and the names of the files", function()
    local map = reading.load(with_reader([[
      local space = { name = "a", size = files["sizes.json"].a, files = { files[1], files[2] } }
      return { spaces = { space } }]]))
    assert.equal("a(files={lines.csv/sizes.json} size=2)", reading.spaces(map))
  end)

  it("has its own error placed at its line", function()
    assert.equal("3 script-error", (reading.refusal(with_reader("return files.none.x"))))
  end)

  for returned, cause in pairs({
    ["nil"] = "expected a table",
    ["{}"] = "expected a table",
    ["{ connections = 7 }"] = "must be a list of records",
    ["{ connections = { { from = 1 } } }"] = "connections[1] needs a `to`",
    ["{ spaces = { { name = 1, x = 0 / 0 } } }"] = "spaces[1].x must be",
    ["{ spaces = { { name = 1, x = { {} } } } }"] = "spaces[1].x must be",
    ["{ spaces = {}, columns = 5 }"] = "list of names",
  }) do
    it("is refused if it returns " .. returned, function()
      local problems, message = reading.refusal(with_reader("return " .. returned))
      assert.equal("2 bad-description", problems)
      assert.matches(cause, message, 1, true)
    end)
  end
end)
