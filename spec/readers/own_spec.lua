local bw = require "boardwright"
local reading = require "spec.support.reading"
local scratch = require "spec.support.scratch"

local function with_reader(body, parameters)
  return {
    ["map.lua"] = ("return {\n  read = function(%s)\n%s\nend }"):format(
      parameters or "files",
      body
    ),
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

  it("has problems placed in the right one of several files", function()
    local files = with_reader([[
      local connections = {}
      for _, name in ipairs({ "lines.csv", "more.csv" }) do
        local row = files[name][2]
        table.insert(connections, { row, from = row[3], to = row[3] })
      end
      return { connections = connections }]])
    files["more.csv"] = "x,1,a\ny,2,d\n"
    local found = {}
    for _, item in ipairs(bw.check(reading.source(files))) do
      found[#found + 1] = item.code == "self-loop" and item.file .. ":" .. item.line or nil
    end
    assert.same({ "lines.csv:3", "more.csv:2" }, found)
    assert.same({ "from", "to" }, (reading.load(files):columns("connections")))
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

  it("has a record that lacks an end placed at its row", function()
    local body =
      'local row = files["lines.csv"][2] return { connections = { { row, from = "a" } } }'
    assert.matches("^lines.csv:3: .*needs a `to`", select(2, reading.refusal(with_reader(body))))
  end)

  it("is handed texts, may report a line, and may say how links are listed", function()
    local map = reading.load(with_reader(
      [[
      local _, texts, report = ...
      report({ file = "lines.csv", line = 2 }, texts["lines.csv"]:match("%a+"))
      local connections = { { from = "a", to = "b", type = "river", code = "7" } }
      local kinds = { connections = { code = "text" } }
      return { connections = connections, kinds = kinds, one_way = "river" }]],
      "..."
    ))
    assert.equal("a>b(code='7' type='river')", reading.links(map))
    assert.equal("lines.csv:2: error: Stops [bad-line]", tostring(bw.info(map).problems[1]))
  end)

  for returned, cause in pairs({
    ["nil"] = "expected a table",
    ["{}"] = "expected a table",
    ["{ connections = 7 }"] = "must be a list of records",
    ["{ connections = { { from = 1 } } }"] = "connections[1] needs a `to`",
    ["{ spaces = { { name = 1, x = 0 / 0 } } }"] = "spaces[1].x must be",
    ["{ spaces = { { name = 1, x = { {} } } } }"] = "spaces[1].x[1] must be",
    ["{ spaces = {}, columns = 5 }"] = "columns must be a table",
    ['{ spaces = {}, kinds = { spaces = { x = "real" } } }'] = "kinds.spaces.x must",
    ['{ spaces = {}, listed = "twice" }'] = "listed must be",
  }) do
    it("is refused if it returns " .. returned, function()
      local problems, message = reading.refusal(with_reader("return " .. returned))
      assert.equal("2 bad-description", problems)
      assert.matches(cause, message, 1, true)
    end)
  end
end)

describe("a mistake in map.lua", function()
  local function place(source, describe)
    local files = { ["map.lua"] = source, ["c.csv"] = "from,to\na,b\n" }
    local found = bw.check(reading.source(files), { describe = describe })[1]
    return { found.code, found.file, found.line }
  end

  it("is at its own key, not at one in a comment, a string or another table", function()
    for _, source in ipairs({
      "-- title = 1\nreturn {\n  title = 5 }",
      "return { --[[ title = 1\n]] game = nil,\n  title = 5 }",
      'local title = "title = \\" {"\nreturn {\n  title = 5 }',
      'return {\n  connections = { columns = { title = "text" } },\n  title = 5 }',
      'return { spaces = {},\n  connections = { file = "c.csv" }, spaces = {\n  file = 5 } }',
      'local m = { connections = { file = "c" } }\nm.spaces = {}\nm.spaces.file = 5 return m',
    }) do
      assert.same({ "bad-description", "map.lua", 3 }, place(source), source)
    end
  end)

  it("is not looked for there if a flag set the key", function()
    assert.same({ "bad-description" }, place('return { game = "here-i-stand" }', { game = "zz" }))
  end)
end)

describe("a reader's file", function()
  local ONE_LINK =
    'return { read = function() return { connections = { { 1, from = "x", to = "y" } } } end }'

  it("runs if the user names it, and never if a map.lua does", function()
    local dir =
      scratch({ ["m/data.bin"] = "?", ["m/mine.lua"] = "io.stderr:write('ran') " .. ONE_LINK })
    local named = dir:cli({ "export", "m/data.bin", "--reader", "m/mine.lua" })
    assert.matches('"dest": "y"', named.out)
    assert.equal(2, dir:cli({ "new", "map", "m/", "--reader", "m/mine.lua" }).code)
    for _, word in ipairs({ "mine.lua", "m/mine.lua", "mine" }) do
      dir:write("m/map.lua", ("return { reader = %q }"):format(word))
      assert.matches(
        "^m/map.lua:1: error: [^\n]*%[bad%-description%]",
        dir:cli({ "check", "m/" }).out
      )
    end
  end)

  it("is blamed at its own line", function()
    local dir =
      scratch({ ["m.txt"] = "?", ["r.lua"] = "return { read = function()\n  error('no') end }" })
    assert.matches("^r.lua:2: error: no", dir:cli({ "info", "m.txt", "--reader", "r.lua" }).err)
    dir:write("r.lua", "return {}")
    assert.matches("^r.lua: .*bad%-reader", dir:cli({ "info", "m.txt", "--reader", "r.lua" }).err)
  end)

  it("is listed once installed, and then recognises its files", function()
    local dir = scratch({ ["m/a.board"] = "?" })
    dir:write(
      "rocks/boardwright/readers/mine.lua",
      "-- Mine.\n" .. ONE_LINK:gsub("{", '{ extensions = { "board" },', 1)
    )
    local options = { env = { LUA_PATH_5_4 = dir:file("rocks/?.lua") .. ";;" } }
    assert.matches("mine +Mine%.", dir:cli({ "list", "readers" }, options).out)
    assert.matches('"dest": "y"', dir:cli({ "export", "m/" }, options).out)
  end)

  it("is started by `new reader`", function()
    local dir = scratch()
    assert.equal("mine.lua\n", dir:cli({ "new", "reader", "mine" }).out)
    local result = dir:cli(
      { "export", "-", "--reader", "mine.lua" },
      { stdin = "Bern to Chur, 74\n" }
    )
    assert.matches('"miles": 74', result.out)
  end)
end)
