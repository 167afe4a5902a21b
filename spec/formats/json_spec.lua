local bw = require "boardwright"
local json = require "boardwright.json"
local new_map = require("boardwright.map").new
local reading = require "spec.support.reading"
local samples = require "spec.support.sample_maps"

describe("a map as json", function()
  local map = reading.load({
    ["spaces.csv"] = "name,port,tags\nKöln,true,a;b\nBonn,,\n🎲,false,\n",
    ["connections.csv"] = "from,to,km\nKöln,Bonn,2.50\n",
  }, { spaces = { columns = { tags = "list" } } })

  it("is indented by four, in ASCII, without blank cells or a last line end", function()
    local expected = [=[
[
    {
        "name": "K\u00f6ln",
        "port": true,
        "tags": [
            "a",
            "b"
        ],
        "connections": [
            {
                "dest": "Bonn",
                "km": 2.5
            }
        ]
    },
    {
        "name": "Bonn",
        "connections": [
            {
                "dest": "K\u00f6ln",
                "km": 2.5
            }
        ]
    },
    {
        "name": "\ud83c\udfb2",
        "port": false,
        "connections": []
    }
]]=]
    assert.equal(expected, (bw.render(map, "json")))
  end)

  it("can be compact, and in raw UTF-8", function()
    local expected = '[{"name":"Köln","port":true,"tags":["a","b"],'
      .. '"connections":[{"dest":"Bonn","km":2.5}]},'
      .. '{"name":"Bonn","connections":[{"dest":"Köln","km":2.5}]},'
      .. '{"name":"🎲","port":false,"connections":[]}]'
    assert.equal(expected, (bw.render(map, "json", { compact = true, utf8 = true })))
  end)

  it("is an empty list if there is no space", function()
    assert.equal("[]", (bw.render(new_map({ spaces = {} }), "json")))
  end)

  it("is whole when it is written in several slices", function()
    local connections = {}
    for index = 1, 3000 do
      connections[index] = { from = "s" .. index, to = "s" .. index + 1 }
    end
    local spaces = json.decode(assert(bw.render(new_map({ connections = connections }), "json")))
    assert.equal(3001, #spaces)
    assert.same({ name = "s3001", connections = { { dest = "s3000" } } }, spaces[3001])
  end)

  it("reads back in to the same bytes, with awkward names and columns", function()
    local spaces, connections = {}, {}
    for index, name in ipairs(samples.AWKWARD) do
      local even = index % 2 == 0
      spaces[index] = { name = name, id = even and "7" or "8", links = { name }, x = index / 4 }
      spaces[index].links = not name:find(";") and { name } or nil
      connections[index - 1] = { from = samples.AWKWARD[1], to = name, source = name, to_do = even }
    end
    local written =
      assert(bw.render(new_map({ spaces = spaces, connections = connections }), "json"))
    assert.equal(written, (bw.render({ name = "spaces.json", text = written }, "json")))
  end)

  it("marks the connections that run one way, and reads back so", function()
    local written = assert(bw.render(samples.one_way(), "json"))
    assert.same(
      { { dest = "A", type = "road" }, { dest = "C", type = "river", one_way = true } },
      json.decode(written)[2].connections
    )
    assert.equal(written, (bw.render({ name = "spaces.json", text = written }, "json")))
  end)

  it("leaves that to a column of the map's own, if that has them right", function()
    local function from_b(one_way)
      local csv = "from,to,type,One way\nA,B,road,no\nB,C,river,yes\nB,D,fall,no\n"
      local written =
        bw.render(samples.csv(csv, nil, { listed = "once", one_way = one_way }), "json")
      local connections = json.decode(written)[2].connections
      return { connections[2].one_way, connections[3].one_way }
    end
    assert.same({}, from_b({ "river" }))
    assert.same({ true, true }, from_b({ "river", "fall" }))
  end)
end)
