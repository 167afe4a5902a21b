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
