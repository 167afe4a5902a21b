--- Finds spaces by their ids, in a map whose connections refer to spaces so.
local names = require "boardwright.base.names"

local ids = {}

--- By the strict key of its id, each space, or false where two have the same.
---@param map boardwright.Map
---@return table<string, integer|false>
local function index(map)
  local spaces, name = {}, map._sources.connections.by_id and map.description.spaces.id
  local column = name and select(2, map:column("spaces", tostring(name)))
  for space = 1, column and map._size.spaces or 0 do
    local key = names.strict_key(map._graph:text("spaces", space, column))
    spaces[key] = spaces[key] == nil and key ~= "" and space
  end
  return spaces
end

--- The one space whose id is `word`, whatever its case, accents and spacing.
---@param map boardwright.Map
---@param word string
---@return integer?
function ids.find(map, word)
  map._spaces_by_id = map._spaces_by_id or index(map)
  return map._spaces_by_id[names.strict_key(word)] or nil
end

return ids
