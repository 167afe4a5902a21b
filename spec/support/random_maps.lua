-- Random maps, written in the shapes and syntaxes that people use, with decoys among their columns.
local core = require "boardwright.core"
local json = require "boardwright.json"

local random_maps = {}

local SYLLABLES = { "ba", "do", "ki", "lu", "mé", "no", "ra", "sø", "ti", "ve", "zu", "ga" }
local TYPES = { "taxi", "bus", "ferry" }
local REGIONS = { "North", "South", "East" }

local function pick(random, list)
  return list[random:integer(1, #list)]
end

local function chance(random, one_in)
  return random:integer(1, one_in) == 1
end

local function new_name(random, taken)
  local name = (pick(random, SYLLABLES) .. pick(random, SYLLABLES) .. pick(random, SYLLABLES))
  name = name:gsub("^%l", string.upper) .. (chance(random, 5) and " Bay" or "")
  return taken[name] and new_name(random, taken) or name
end

-- Spaces with a `key` by which they are referred to, and links of one or three types.
local function new_map(random)
  local map, taken = { spaces = {}, links = {} }, {}
  local count, first = random:integer(14, 45), random:integer(0, 1)
  map.by_id, map.is_typed, map.both_ways = chance(random, 3), chance(random, 3), chance(random, 2)
  for index = 1, count do
    local name = new_name(random, taken)
    taken[name] = true
    map.spaces[index] = { name = name, key = map.by_id and first + index - 1 or name, out = {} }
  end
  local function link(a, b)
    local from, to = map.spaces[a], map.spaces[b]
    if a ~= b and not taken[math.min(a, b) * 100 + math.max(a, b)] then
      taken[math.min(a, b) * 100 + math.max(a, b)] = true
      local kind = map.is_typed and TYPES[#map.links < count and 1 or #map.links % 2 + 2]
        or TYPES[1]
      local cost = random:integer(1, 9)
      table.insert(map.links, { from = from, to = to, type = kind, cost = cost })
      table.insert(from.out, map.links[#map.links])
      table.insert(to.out, { from = to, to = from, type = kind, cost = cost })
    end
  end
  for index = 2, count do
    link(random:integer(math.max(index - 4, 1), index - 1), index)
  end
  for _ = 1, count do
    link(random:integer(1, count), random:integer(1, count))
  end
  return map
end

-- A record is a list of { key, value }, so that its order is the same in every run.
local function decoys_of(random, map)
  local makers = {
    x = function()
      return random:integer(1, #map.spaces)
    end,
    size = function()
      return random:integer(1, #map.spaces - 1)
    end,
    region = function(index)
      return REGIONS[index * 3 // (#map.spaces + 1) + 1]
    end,
    capital = function(index)
      return map.spaces[index // 6 * 6 + 1 > #map.spaces and 1 or index // 6 * 6 + 1].key
    end,
    degree = function(index)
      return #map.spaces[index].out
    end,
  }
  local records = {}
  for index, space in ipairs(map.spaces) do
    records[index] = map.by_id and { { "id", space.key }, { "name", space.name } }
      or { { "name", space.name } }
  end
  for _, key in ipairs({ "x", "size", "region", "capital", "degree" }) do
    for index, record in ipairs(chance(random, 3) and records or {}) do
      table.insert(record, { key, makers[key](index) })
    end
  end
  return records
end

local function neighbors_of(space, kind)
  local keys = {}
  for _, link in ipairs(space.out) do
    keys[#keys + 1] = (not kind or link.type == kind) and link.to.key or nil
  end
  return keys
end

local function edge_records(random, map, kind)
  local ends = pick(
    random,
    { { "from", "to" }, { "source", "target" }, { "city1", "city2" }, { "alku", "loppu" } }
  )
  local has_id, has_cost, records = chance(random, 4), chance(random, 2), {}
  local function add(link, from, to)
    local record = has_id and { { "nr", #records + 1 } } or {}
    table.move({ { ends[1], from.key }, { ends[2], to.key } }, 1, 2, #record + 1, record)
    record[#record + 1] = has_cost and { "toll", link.cost } or nil
    record[#record + 1] = map.is_typed and not kind and { "by", link.type } or nil
    records[#records + 1] = record
  end
  for _, link in ipairs(map.links) do
    if not kind or link.type == kind then
      add(link, link.from, link.to)
      if map.both_ways then
        add(link, link.to, link.from)
      end
    end
  end
  return records
end

local function ticket_records(random, map)
  local records = {}
  for index = 1, random:integer(5, 20) do
    local from, to = pick(random, map.spaces).key, pick(random, map.spaces).key
    records[index] =
      { { "from", from }, { "to", to }, { pick(random, { "points" }), random:integer(4, 22) } }
  end
  return records
end

local function csv(random, records, style)
  local lines = {}
  local function add(record, part)
    local cells = {}
    for _, member in ipairs(record) do
      local value = member[part]
      local is_spread = type(value) == "table" and style.spreads
      for _, cell in
        ipairs(
          is_spread and value
            or { type(value) == "table" and table.concat(value, style.split) or value }
        )
      do
        cells[#cells + 1] = core.csv.field(tostring(cell), style.separator)
      end
    end
    lines[#lines + 1] = table.concat(cells, style.separator)
  end
  if style.header then
    lines[1] = chance(random, 6) and "My map\n" or nil
    add(records[1], 1)
  end
  for _, record in ipairs(records) do
    add(record, 2)
  end
  return table.concat(lines, style.line_end) .. style.line_end
end

-- Adds each space's neighbours to its record, in one member or in one for each type.
local function with_neighbors(random, map, records)
  local word = pick(random, { "neighbors", "adjacent", "naapurit" })
  for index, space in ipairs(map.spaces) do
    for _, kind in ipairs(map.is_typed and TYPES or { false }) do
      table.insert(records[index], { kind or word, neighbors_of(space, kind) })
    end
  end
  return records
end

local function as_lines(random, map)
  local style = {
    separator = pick(random, { ",", ";", "\t" }),
    header = not chance(random, 3),
    line_end = pick(random, { "\n", "\r\n" }),
    split = pick(random, { "|", ", " }),
  }
  local files, spaces, shape = {}, decoys_of(random, map), random:integer(1, 3)
  if shape == 1 then
    style.spreads = not map.is_typed and chance(random, 2)
    files["board.csv"] = csv(random, with_neighbors(random, map, spaces), style)
  else
    for _, kind in ipairs(shape == 2 and map.is_typed and TYPES or { false }) do
      files[(kind or pick(random, { "routes", "kartta" })) .. ".csv"] =
        csv(random, edge_records(random, map, kind), style)
    end
    if map.by_id or chance(random, 2) then
      files[pick(random, { "cities.csv", "spaces.csv", "paikat.csv" })] = csv(random, spaces, style)
    end
  end
  if chance(random, 3) then
    files[pick(random, { "tickets.csv", "liput.csv" })] =
      csv(random, ticket_records(random, map), style)
  end
  return files
end

local function object(record)
  return { members = record }
end

local function objects(records)
  local list = {}
  for index, record in ipairs(records) do
    list[index] = object(record)
  end
  return list
end

local function tree_of(random, map)
  local root, spaces, shape = { { "title", "A map" } }, decoys_of(random, map), random:integer(1, 6)
  local places = pick(random, { "cities", "nodes", "paikat" })
  if shape <= 2 then
    table.insert(root, { places, objects(with_neighbors(random, map, spaces)) })
  elseif shape == 3 then
    local groups = {}
    for index, record in ipairs(with_neighbors(random, map, spaces)) do
      local at = index % 3 + 1
      groups[at] = groups[at] or object({ { "name", REGIONS[at] }, { places, {} } })
      table.insert(groups[at].members[2][2], object(record))
    end
    table.insert(root, { "continents", groups })
  else
    table.insert(root, { places, objects(spaces) })
    local by_type = {}
    for index, kind in ipairs(shape == 4 and map.is_typed and TYPES or {}) do
      by_type[index] = { kind, objects(edge_records(random, map, kind)) }
    end
    local links = by_type[1] and object(by_type) or objects(edge_records(random, map))
    table.insert(root, { pick(random, { "links", "tiet" }), links })
  end
  root[#root + 1] = chance(random, 3)
      and { pick(random, { "tickets", "liput" }), objects(ticket_records(random, map)) }
    or nil
  root[#root + 1] = chance(random, 3)
      and { "start", { map.spaces[1].key, map.spaces[5].key, map.spaces[9].key } }
    or nil
  return object(root)
end

local function braces(value, marks)
  if type(value) ~= "table" then
    return json.encode(value)
  end
  local items = {}
  for index, item in ipairs(value.members or value) do
    items[index] = value.members and marks.key:format(item[1]) .. braces(item[2], marks)
      or braces(item, marks)
  end
  return (value.members and "{%s}" or marks.list):format(table.concat(items, ",\n "))
end

local function xml(name, value)
  if type(value) ~= "table" then
    return ("<%s>%s</%s>"):format(name, value, name)
  end
  local inner = {}
  for index, item in ipairs(value.members or value) do
    inner[index] = value.members and xml(item[1], item[2]) or xml("item", item)
  end
  return ("<%s>%s</%s>\n"):format(name, table.concat(inner), name)
end

local SYNTAXES = {
  function(tree)
    return { ["m.json"] = braces(tree, { key = '"%s": ', list = "[%s]" }) }
  end,
  function(tree)
    return { ["m.yaml"] = braces(tree, { key = "%s: ", list = "[%s]" }) }
  end,
  function(tree)
    return { ["m.lua"] = "return " .. braces(tree, { key = "%s = ", list = "{%s}" }) }
  end,
  function(tree)
    return { ["m.xml"] = xml("map", tree) }
  end,
}

-- A map's files, and its linked pairs as a set: by the names, and by the keys that the files use.
function random_maps.new(seed)
  local random = core.random.new(seed)
  local map = new_map(random)
  local files = chance(random, 2) and as_lines(random, map)
    or pick(random, SYNTAXES)(tree_of(random, map))
  local by_name, by_key = {}, {}
  for _, link in ipairs(map.links) do
    by_name[random_maps.pair(link.from.name, link.to.name)] = true
    by_key[random_maps.pair(tostring(link.from.key), tostring(link.to.key))] = true
  end
  return { files = files, count = #map.spaces, by_name = by_name, by_key = by_key }
end

function random_maps.pair(a, b)
  return a < b and a .. " - " .. b or b .. " - " .. a
end

return random_maps
