-- Our exports read back as the same map.
local bw = require "boardwright"
local core = require "boardwright.core"
local new_map = require("boardwright.map").new
local scratch = require "spec.support.scratch"

local NAMES = {
  "Bern",
  "Łódź",
  "New York",
  "a, b",
  'say "x"',
  "#1",
  "007",
  "12",
  "<b>",
  "name",
  "x; y",
  "to",
}
local TEXTS = { "road", "007", "12", "true", "a;b", "# no", "=1+1", "Bern", "é", "two\nlines" }
local VALUES = {
  text = TEXTS,
  number = { 0, -2, 1.5, 1200, 1e-7 },
  boolean = { true, false },
  list = { { "a" }, { "a", "b c" }, { "1", "2" }, { "a,b" } },
}
local COLUMNS = {
  spaces = { "type", "id", "size", "color", "label", "tags", "Home Power", "x" },
  connections = { "type", "id", "source", "key", "note", "Toll" },
}
local KINDS = { "text", "number", "boolean", "list" }

local function random_map(seed)
  local random = core.random.new(seed)
  local function pick(list)
    return list[random:integer(1, #list)]
  end
  local kinds = { spaces = {}, connections = {} }
  for _, part in ipairs({ "spaces", "connections" }) do
    for _, name in ipairs(COLUMNS[part]) do
      local kind = name == "x" and "number" or name == "type" and "text" or pick(KINDS)
      kinds[part][name] = random:integer(1, 3) == 1 and kind or nil
    end
  end
  local function filled(part, record, is_first)
    for _, name in ipairs(COLUMNS[part]) do
      if kinds[part][name] and (is_first or random:integer(1, 4) > 1) then
        record[name] = pick(VALUES[kinds[part][name]])
      end
    end
    return record
  end
  local spaces, connections, shift = {}, {}, random:integer(0, #NAMES)
  for index = 1, random:integer(3, #NAMES) do
    spaces[index] = filled("spaces", { name = NAMES[(index + shift) % #NAMES + 1] }, index == 1)
  end
  for to = 2, #spaces - random:integer(0, 1) do
    local ends = { from = spaces[random:integer(1, to - 1)].name, to = spaces[to].name }
    connections[to - 1] = filled("connections", ends, to == 2)
    connections[to - 1].type = kinds.connections.type
        and to > 2
        and random:integer(1, 3) == 1
        and "river"
      or connections[to - 1].type
  end
  local one_way = kinds.connections.type and { "river" } or nil
  local description = { connections = { listed = "once", one_way = one_way } }
  return new_map({ spaces = spaces, connections = connections, description = description })
end

-- The spaces in order, and the connections by their ends, each with whether it has a reverse.
local function contents(map)
  local found = { spaces = {}, connections = {} }
  local function plain(record)
    local cells = {}
    for key, value in next, record do
      cells[key] = value
    end
    cells.one_way = nil
    return cells
  end
  for space in map:spaces() do
    table.insert(found.spaces, plain(space))
  end
  for link, reverse in map:links() do
    for _, connection in ipairs({ link, reverse }) do
      found.connections[connection.from .. " > " .. connection.to] =
        { plain(connection), reverse ~= nil }
    end
  end
  return found
end

local function errors_of(map)
  local found = {}
  for _, item in ipairs(bw.check(map)) do
    found[#found + 1] = item.severity == "error" and tostring(item) or nil
  end
  return found
end

describe("a random map reads back the same from", function()
  for format, name in pairs({
    json = "m.json",
    csv = "m",
    lua = "m.lua",
    ["node-link"] = "m.json",
    graphml = "m.graphml",
  }) do
    it(format, function()
      for seed = 1, 80 do
        local map, file = random_map(seed), scratch():file(name)
        assert(bw.export(map, file, { format = format, check = false }))
        local again, message = bw.load(file)
        assert(again, ("seed %d: %s"):format(seed, message))
        assert.same(contents(map), contents(again), "seed " .. seed)
        assert.same(errors_of(map)[1] and errors_of(again) or {}, errors_of(again), "seed " .. seed)
      end
    end)
  end

  it("lua, as Here I Stand does", function()
    local text = assert(bw.render("here-i-stand", "lua"))
    assert.equal(
      bw.render("here-i-stand", "json"),
      (bw.render({ name = "m.lua", text = text }, "json"))
    )
  end)
end)
