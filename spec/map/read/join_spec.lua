local bw = require "boardwright"
local pictures = require "spec.support.map_pictures"
local reading = require "spec.support.reading"
local scratch = require "spec.support.scratch"

local FILES = {
  ["spaces.csv"] = "name,type\nZürich,town\nGeneva,fort\n",
  ["connections.csv"] = "from,to\nZürich,Geneva\nGeneva,Zürich\n",
}

local function joined(text, name)
  return reading.load(FILES, nil, { { name = name or "more.csv", text = text } })
end

describe("a joined file", function()
  for name, text in pairs({
    ["a header"] = "name,x,y\nGeneva,3,4\nZürich,1.5,2\n",
    ["no header"] = "Zürich,1.5,2\nGeneva,3,4\n",
    ["the names last, and loosely spelt"] = "X;Y;City\n1,5;2;zurich\n3;4;GENEVA\n",
    ["JSON"] = '{"Zürich": [1.5, 2], "Geneva": [3, 4]}',
  }) do
    it("adds its columns by name, with " .. name, function()
      local map = joined(text, name == "JSON" and "more.json")
      assert.equal(
        "Zürich(type='town' x=1.5 y=2), Geneva(type='fort' x=3 y=4)",
        reading.spaces(map)
      )
      assert.equal("", reading.problems(map))
    end)
  end

  it("reports names that do not match, either way, and a name given twice", function()
    local map = joined("name,x\nZürich,1\nGenva,2\nZürich,3\n")
    assert.equal("Zürich(type='town' x=1), Geneva(type='fort')", reading.spaces(map))
    local found = {}
    for _, item in ipairs(bw.check(map)) do
      found[item.code] = { item.file, item.line or false, item.suggestion }
    end
    assert.same({
      ["join-unknown-space"] = { "more.csv", 3, "Geneva" },
      ["join-duplicate"] = { "more.csv", 4 },
      ["join-missing-space"] = { "more.csv", false },
    }, found)
  end)

  it("replaces a column of the same name, and says so", function()
    local map = joined("name,Type\nZürich,city\nGeneva,port\n")
    assert.equal("Zürich(type='city'), Geneva(type='port')", reading.spaces(map))
    assert.equal("join-replaces", bw.check(map)[1].code)
  end)

  it("is where a mistake in one of its cells is reported", function()
    local function places(problems)
      local found = {}
      for _, item in ipairs(problems) do
        found[#found + 1] = item.line and ("%s %s:%d"):format(item.code, item.file, item.line)
      end
      return table.concat(found, ", ")
    end
    local description = { spaces = { columns = { zone = { values = { "lake" } } } } }
    local function described(text)
      return reading.load(FILES, description, { { name = "more.csv", text = text } })
    end
    local problems = bw.check(described("name,zone\n\n\nZürich,hill\nGeneva,hill\n"))
    assert.equal("unknown-value more.csv:4", places(problems))
    assert.matches("(lines 4-5)", problems[1].message, 1, true)
    assert.same({ { file = "more.csv", line = 5 } }, problems[1].related)
    local without_a_row = bw.check(described("name,zone\nZürich,lake\n"))
    assert.equal("unknown-value spaces.csv:3", places(without_a_row))

    local map = joined("name,x,y\n\n\nGeneva,3,\nZürich,1,2\n")
    assert.equal("bad-point more.csv:4", places(select(3, bw.render(map, "tts-lua"))))
    local drawn = {}
    pictures.draw(map, {}, drawn)
    assert.equal("bad-position more.csv:4", places(drawn))
  end)

  it("is named by checks, rules, diff and pictures that are about its cells", function()
    local function at(place)
      return place.file .. ":" .. place.line
    end
    local join = { { name = "more.csv", text = "name,owner\n\n\nGeneva,Bern\nZürich,Bern\n" } }
    local together = { { { type = "fort" }, { owner = "Bern" } } }
    local clash = bw.check(reading.load(FILES, { spaces = { together = together } }, join))[1]
    assert.same({ "spaces.csv:2", "more.csv:5" }, { at(clash), at(clash.related[1]) })

    local map = reading.load(FILES, nil, join)
    local twin = bw.check(map, { rules = { "unique=owner" } })[1]
    assert.same({ "more.csv:4", "more.csv:5" }, { at(twin), at(twin.related[1]) })

    local change = bw.diff(map, joined("name,owner\nGeneva,Savoy\nZürich,Bern\n", "new.csv"))[1]
    assert.same({ "more.csv:4", "new.csv:2" }, { at(change.old_place), at(change.new_place) })

    local numbers = { spaces = { columns = { gold = "number" } } }
    local rich = { { name = "more.csv", text = "name,gold\nZürich,1\nGeneva,much\n" } }
    local page = bw.render(reading.load(FILES, numbers, rich), "html")
    assert.matches('is not a number","spaces":%[1%]', page)
  end)

  it("does not change which repeats of a space `fix` drops", function()
    local function changes(last_row, text)
      local files = { ["connections.csv"] = FILES["connections.csv"] }
      files["spaces.csv"] = FILES["spaces.csv"] .. last_row
      return #bw.fix(reading.load(files, nil, { { name = "more.csv", text = text } })).changes
    end
    for _, text in ipairs({
      "name,type\nZürich,city\n",
      "name,type\nGeneva,city\n",
      "name,x\nGeneva,1\n",
    }) do
      assert.same({ 1, 0 }, { changes("Geneva,fort\n", text), changes("Geneva,port\n", text) })
    end
  end)

  it("is not taken for the spaces when it lies in the map's folder", function()
    local dir = scratch({
      ["m/connections.csv"] = "from,to\nAix,Bern\nBern,Croix\nCroix,Dole\nDole,Bern\n",
      ["m/pos.csv"] = "name,x,y\nAix,1,1\nBern,2,2\nCroix,3,1\n",
    })
    local function codes(...)
      local result, found = dir:cli({ "check", "m", ... }), {}
      for code in (result.out .. result.err):gmatch("%[(%S+)%]") do
        found[#found + 1] = code ~= "guess" and code or nil
      end
      return table.concat(found, " ")
    end
    assert.equal("join-missing-space", codes("--join", "./m/pos.csv"))
    assert.equal("join-missing-space", codes("--describe", "spaces.join=pos.csv"))
    dir:write("m/towns.csv", "name,type\nAix,town\nBern,fort\nCroix,town\n")
    assert.equal("unknown-space", codes("--join", "m/pos.csv"))
  end)

  it("is refused if it has nothing to add", function()
    local join = { { name = "more.csv", text = "name\nGeneva\n" } }
    assert.equal("no-spaces", select(3, bw.load(reading.source(FILES), { join = join }))[1].code)
  end)

  it("can be named by --join or by map.lua", function()
    local dir = scratch({
      ["m/spaces.csv"] = FILES["spaces.csv"],
      ["m/connections.csv"] = FILES["connections.csv"],
      ["m/tags.csv"] = "name,tags\nZürich,a;b\nGeneva,\n",
      ["m/map.lua"] = 'return { spaces = { join = "tags.csv", columns = { tags = "list" } } }',
      ["mine.csv"] = "name,x\nZürich,1\nGeneva,2\n",
    })
    local result = dir:cli({ "export", "m", "--join", "mine.csv", "--set", "compact=true" })
    assert.matches('"type":"town","tags":["a","b"],"x":1,', result.out, 1, true)
    assert.same({ "", 0 }, { result.err, result.code })
  end)
end)

describe("a joined row", function()
  it("is not given to a space whose numbers only run together alike", function()
    local files = { ["m.csv"] = 'from,to\n"1,32","2,13"\n"2,13","21,3"\n' }
    local map =
      reading.load(files, nil, { { name = "more.csv", text = 'name,x\n"13,2",5\n"2,13",6\n' } })
    assert.equal("1,32, 2,13(x=6), 21,3", reading.spaces(map))
  end)
end)
