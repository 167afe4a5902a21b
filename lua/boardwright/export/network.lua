--- A map as graph tools see it: nodes and edges with attributes. An edge is a link if every link
--- is the same both ways; otherwise the graph is directed, and an edge is a connection.
local cells = require "boardwright.export.cells"

local network = {}

--- The options of every format that writes a network.
---@param more table<string, boardwright.Option> The format's own.
---@return table<string, boardwright.Option>
function network.options(more)
  more.directed = { default = false, help = "write both directions of every link as edges" }
  return more
end

---@class boardwright.Attribute
---@field name string
---@field column string
---@field kind boardwright.Kind

--- A map's columns as attributes. One whose name means something to the tool gains an underscore.
---@param map boardwright.Map
---@param part boardwright.Part
---@param reserved table<string, any>
---@return boardwright.Attribute[]
function network.attributes(map, part, reserved)
  local columns, kinds = cells.columns(map, part)
  local attributes = {}
  for index, column in ipairs(columns) do
    local name = column
    while reserved[name] or (name ~= column and kinds[name]) do
      name = name .. "_"
    end
    attributes[index] = { name = name, column = column, kind = kinds[column] }
  end
  return attributes
end

---@class boardwright.GraphView
---@field directed boolean
---@field multigraph boolean Whether two edges have the same ends.
---@field _map boardwright.Map
---@field _undeclared string[] Names that only connections mention, where the map allows that.
local View = {}
View.__index = View

---@param connection table
---@param reverse? table
---@param columns string[]
---@return boolean
local function is_symmetric(connection, reverse, columns)
  if not reverse then
    return connection.from == connection.to
  end
  for _, column in ipairs(columns) do
    local there, back = connection[column], reverse[column]
    if there ~= back and cells.text(there) ~= cells.text(back) then
      return false
    end
  end
  return true
end

---@param map boardwright.Map
---@param directed? boolean Even if it need not be.
---@return boardwright.GraphView
function network.of(map, directed)
  local ids, count, undeclared = {}, 0, {}
  local function id_of(name)
    if not ids[name] then
      count = count + 1
      ids[name], undeclared[#undeclared + 1] = count, name
    end
    return ids[name]
  end
  for space in map:spaces() do
    count = count + 1
    ids[space.name] = count
  end

  local columns, seen, multigraph = cells.columns(map, "connections"), {}, false
  for connection, reverse in map:links() do
    local from, to = id_of(connection.from), id_of(connection.to)
    local there, back = from << 32 | to, to << 32 | from
    directed = directed or not is_symmetric(connection, reverse, columns)
    multigraph = multigraph or seen[there] or (reverse and seen[back]) or false
    seen[there], seen[reverse and back or there] = true, true
  end
  local view = { directed = directed or false, multigraph = multigraph }
  view._map, view._undeclared = map, undeclared
  return setmetatable(view, View)
end

--- The spaces, and then the undeclared names, so that every edge ends in a node.
---@return fun(): table?
function View:nodes()
  local next_space, index = self._map:spaces(), 0
  return function()
    local space = index == 0 and next_space()
    if space then
      return space
    end
    index = index + 1
    return self._undeclared[index] and { name = self._undeclared[index] }
  end
end

---@return fun(): table?
function View:edges()
  return self.directed and self._map:connections() or self._map:links()
end

return network
