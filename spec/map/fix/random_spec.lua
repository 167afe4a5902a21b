-- Tiny maps made of nothing but slips, under every mix of the keys that change a check.
local bw = require "boardwright"
local checking = require "spec.support.checking"
local core = require "boardwright.core"

local MAPS = tonumber(os.getenv("BOARDWRIGHT_SLIPS") or 8) * 25
local NAMES = { "Ashford", "Bridgeton", "Carlow", "Bay", "Ashferd", "carlow", "Bridge", "" }
local SPACE_TYPES = { "town", "town", "town", "sea", "twon", "" }
local TYPES = { "road", "road", "road", "port", "river", "raod", "", "road,5" }

local KEYS = {
  { "", "parallel = false,", "parallel = true,", 'parallel = "distinct",' },
  { 'listed = "both",', 'listed = "both",', 'listed = "once",' },
  { "", 'one_way = { "river" },' },
  { "", "", 'directional = { "type" },' },
  { "", 'columns = { type = { "road", "port", "river" } },' },
  { "", 'joins = { road = { "town", "town" }, port = { "town", "sea" } },' },
  { "", 'connected = { "road" },' },
}

local function random_files(random)
  local function any(list)
    return list[random:integer(1, #list)]
  end
  local spaces, connections, keys = { "name,type" }, { "from,to,type" }, {}
  for index = 1, random:integer(4, 6) do
    spaces[index + 1] = (index <= 4 and NAMES[index] or any(NAMES)) .. "," .. any(SPACE_TYPES)
  end
  for _ = 1, random:integer(1, 8) do
    local row = ("%s,%s,%s"):format(any(NAMES), NAMES[random:integer(1, 4)], any(TYPES))
    checking.both_ways(connections, { row })
    if random:integer(1, 2) == 1 then
      table.remove(connections, random:integer(2, #connections))
    end
  end
  for index, choices in ipairs(KEYS) do
    keys[index] = any(choices)
  end
  local description = ("connections = { %s },"):format(table.concat(keys))
    .. any({ "", "", 'allow = { ["missing-reverse"] = { "Bay" } }' })
  return checking.files(spaces, connections, description)
end

local function error_count(problems)
  local count = 0
  for _, item in ipairs(problems) do
    count = count + (item.severity == "error" and 1 or 0)
  end
  return count
end

describe("a random wrong map", function()
  it("has fewer errors once fix has changed it, and no new ones as a draft", function()
    local mended = 0
    for seed = 1, MAPS do
      local files = random_files(core.random.new(seed))
      local context = ("seed %d\n%s%s%s"):format(
        seed,
        files["map.lua"],
        files["spaces.csv"],
        files["connections.csv"]
      )
      local errors = error_count(checking.problems(files))
      local as_draft = error_count(checking.problems(files, { draft = true }))
      assert.is_true(errors > 0 or as_draft == 0, context)
      local result = bw.fix({ files = files }, { add_reverse = true })
      if result and result.changes[1] then
        assert.is_true(error_count(result.problems) < errors, context)
        mended = mended + 1
      end
    end
    assert.is_true(mended > MAPS // 10)
  end)
end)
