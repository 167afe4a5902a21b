--- A map as graph tools see it: nodes and edges with attributes. An edge is a link if every link
--- is the same both ways; otherwise the graph is directed, and an edge is a connection.
local cells = require "boardwright.map.export.cells"
local one_way = require "boardwright.map.export.one_way"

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

---@class boardwright.GraphView
---@field directed boolean
---@field multigraph boolean Whether two edges have the same ends.
---@field _map boardwright.Map
---@field _mark? string The column that is added to say which connections run one way.
---@field _undeclared string[] Names that only connections mention, where the map allows that.
local View = {}
View.__index = View

---@param connection table
---@param reverse? table
---@param columns string[]
---@return boolean
local function is_symmetric(connection, reverse, columns)
  if not reverse then
    return false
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
  view._map, view._mark, view._undeclared = map, one_way.column(map), undeclared
  return setmetatable(view, View)
end

--- The columns as attributes. One whose name means something to the tool gains an underscore.
---@param part boardwright.Part
---@param is_reserved fun(column: string, kind: boardwright.Kind): any
---@return boardwright.Attribute[]
function View:attributes(part, is_reserved)
  local columns, kinds = cells.columns(self._map, part)
  if part == "connections" and self._mark then
    columns[#columns + 1], kinds[self._mark] = self._mark, "boolean"
  end
  local attributes = {}
  for index, column in ipairs(columns) do
    local name, kind = column, kinds[column]
    while is_reserved(column, kind) and kinds[name] do
      name = name .. "_"
    end
    attributes[index] = { name = name, column = column, kind = kind }
  end
  return attributes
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

--- Each edge, and whether it runs one way.
---@return fun(): table?, boolean?
function View:edges()
  if self.directed then
    return one_way.connections(self._map, self._mark)
  end
  local next_link = self._map:links()
  return function()
    return (next_link())
  end
end

return network
