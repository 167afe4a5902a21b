--- Writes the map.lua that reads a map's files as they were just read, with nothing left to guess.
local copy = require "boardwright.base.copy"
local literal = require "boardwright.base.literal"
local text = require "boardwright.text"

local pin = {}

--- The order in which reading needs the keys. Any others follow.
local KEY_ORDER = " file key separator comments first_line last_line header shape name id from to "
  .. "split sources type weight listed "

--- More values than this are not worth offering as the allowed ones.
local MOST_VALUES = 16

--- The keys that say where a part is and how its file is laid out.
---@param map boardwright.Map
---@param part boardwright.Part
---@return table
local function keys_of(map, part)
  local source, described = map._sources[part], map.description[part]
  local keys, own = {}, {}
  for index, piece in ipairs(source.pieces) do
    own[index] = copy(piece.as_read)
    own[index].comments = (piece.comments or 0) > 0 or piece.as_read.comments
    own[index].separator = own[index].separator ~= "," and own[index].separator or nil
  end
  if source.pieces[1].dialect or not map.description.reader then
    keys = own[2] and { sources = own } or own[1]
  end
  keys.type, keys.columns = described.type, {}
  if part == "connections" then
    keys.listed, keys.weight = described.listed, described.weight
    keys.one_way, keys.directional = described.one_way, described.directional
  end
  local names, kinds = map:columns(part)
  for _, name in ipairs(names) do
    local is_own = not (source.joined or {})[name] and not described.columns[name]
    keys.columns[name] = is_own and kinds[name] ~= "text" and kinds[name] or nil
  end
  return keys
end

--- The types that the map has now, as a line to uncomment once they are proofread.
---@param map boardwright.Map
---@param part boardwright.Part
---@return string?
local function offered_types(map, part)
  local name, column = map:column(part, "type")
  local values = column
    and not map.description[part].columns[name]
    and map._graph:values(part, column)
  if
    values
    and #values > 0
    and #values <= MOST_VALUES
    and select(2, map:columns(part))[name] == "text"
  then
    return ("      -- %s = %s,"):format(literal.key(assert(name)), literal.of(values))
  end
end

---@param keys table<string, any>
---@return string[]
local function in_order(keys)
  local order = {}
  for key in KEY_ORDER:gmatch("%S+") do
    order[#order + 1] = keys[key] ~= nil and key or nil
  end
  for _, key in ipairs(text.sorted_keys(keys)) do
    order[#order + 1] = not KEY_ORDER:find(" " .. key .. " ", 1, true) and key or nil
  end
  return order
end

---@param lines string[]
---@param map boardwright.Map
---@param part boardwright.Part
---@param given table What flags stated.
local function add_part(lines, map, part, given)
  local keys = keys_of(map, part)
  for key, value in pairs(given) do
    if key ~= "columns" and not (keys.sources and keys.sources[1][key] ~= nil) then
      keys[key] = value
    end
  end
  for name, column in pairs(given.columns or {}) do
    keys.columns[name] = column
  end
  local columns = keys.columns
  keys.columns = nil
  lines[#lines + 1] = ("  %s = {"):format(part)
  for _, key in ipairs(in_order(keys)) do
    lines[#lines + 1] = ("    %s = %s,"):format(key, literal.of(keys[key]))
  end
  local offer = offered_types(map, part)
  if offer or next(columns) then
    lines[#lines + 1] = "    columns = {"
    for _, name in ipairs(text.sorted_keys(columns)) do
      lines[#lines + 1] = ("      %s = %s,"):format(literal.key(name), literal.of(columns[name]))
    end
    lines[#lines + 1] = offer
    lines[#lines + 1] = "    },"
  end
  lines[#lines + 1] = "  },"
end

---@param map boardwright.Map
---@param given? boardwright.Description What flags stated, which is kept as it is.
---@return string
function pin.source(map, given)
  given = given or {}
  local top = { title = map.title, game = map._described.game, reader = map.description.reader }
  for key, value in pairs(given) do
    top[key] = key ~= "spaces" and key ~= "connections" and value or nil
  end
  local lines = { "-- How the files in this folder are read. Every key is optional.", "return {" }
  for _, key in ipairs(text.sorted_keys(top)) do
    lines[#lines + 1] = ("  %s = %s,"):format(key, literal.of(top[key]))
  end
  if map._sources.spaces.shape == "implied" then
    lines[#lines + 1] = "  spaces = false, -- The connections name them."
  else
    add_part(lines, map, "spaces", given.spaces or {})
  end
  add_part(lines, map, "connections", given.connections or {})
  return table.concat(lines, "\n") .. "\n}\n"
end

return pin
