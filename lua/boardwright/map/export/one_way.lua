--- How an export says which connections run one way, where no description goes with it.
local cells = require "boardwright.map.export.cells"
local text = require "boardwright.text"

local one_way = {}

local YES = { ["true"] = true, yes = true, y = true, x = true, ["1"] = true }

--- Whether a column of the map's own says yes in just these rows.
---@param map boardwright.Map
---@param rows table<integer, true>
---@return boolean
local function is_said(map, rows)
  local _, column = map:column("connections", "oneway")
  if not column then
    return false
  end
  for row = 1, map._graph:size().connections do
    if YES[text.fold(map._graph:text("connections", row, column))] ~= rows[row] then
      return false
    end
  end
  return true
end

--- The name of the column to add, if one is needed.
---@param map boardwright.Map
---@return string?
function one_way.column(map)
  local rows = map._graph:one_way()
  if not next(rows) or is_said(map, rows) then
    return nil
  end
  local name, _, taken = "one_way", cells.columns(map, "connections")
  while taken[name] do
    name = name .. "_"
  end
  return name
end

--- All connections, each with whether it runs one way.
---@param map boardwright.Map
---@param column? string It is set in those that do.
---@return fun(): table?, boolean?
function one_way.connections(map, column)
  local rows, next_connection, row = map._graph:one_way(), map:connections(), 0
  return function()
    local connection = next_connection()
    row = row + 1
    if column and rows[row] then
      connection[column] = true
    end
    return connection, rows[row]
  end
end

return one_way
