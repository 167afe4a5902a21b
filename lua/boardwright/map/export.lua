--- A map as formats need it: its cells as text, its JSON, and the network that graph tools see.
local failure = require "boardwright.base.failure"
local parts = require "boardwright.map.parts"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local export = {}

--- As a CSV file spells the value: a list has semicolons between its items, and nil is blank.
---@param value? boardwright.Value
---@return string
function export.cell(value)
  if type(value) == "number" then
    return text.number(value)
  elseif type(value) == "table" then
    return table.concat(value, ";")
  end
  return value == nil and "" or tostring(value)
end

--- The columns that say something about a record: all but a space's name or a connection's ends.
---@param map boardwright.Map
---@param part boardwright.Part
---@return string[] columns
---@return table<string, boardwright.Kind> kinds
function export.columns(map, part)
  local all, kinds = map:columns(part)
  return table.move(all, parts.FIRST_VALUE[part], #all, 1, {}), kinds
end

--- What to say of a word that names no column.
---@param map boardwright.Map
---@param part boardwright.Part
---@param word string
---@return string
function export.no_column(map, part, word)
  local columns = map:columns(part)
  local hint = text.hint(word, columns, "the choices are " .. text.printable(text.list(columns)))
  return ("the %s have no column %s%s"):format(part, problem.quote(word), hint)
end

--- The column that an option names. Raises if there is none.
---@param map boardwright.Map
---@param part boardwright.Part
---@param word string
---@return string name
---@return integer index
function export.column(map, part, word)
  local name, index = map:column(part, word)
  return name or failure.misuse("%s", export.no_column(map, part, word)), assert(index)
end

--- Each row's cells as text, and whether it is the reverse of an earlier connection.
---@param map boardwright.Map
---@param part boardwright.Part
---@return fun(): string[]?, boolean?
function export.rows(map, part)
  local graph, width, row = map._graph, #map:columns(part), 0
  local count, first = graph:size()[part], parts.FIRST_VALUE[part]
  return function()
    if row == count then
      return nil
    end
    row = row + 1
    local cells, is_reverse
    if part == "spaces" then
      cells = { graph:name(row) }
    else
      local from, to, reverse = graph:ends(row)
      cells, is_reverse = { graph:name(from), graph:name(to) }, (reverse or row) < row
    end
    for column = first, width do
      cells[column] = graph:text(part, row, column)
    end
    return cells, is_reverse
  end
end

local YES = { ["true"] = true, yes = true, y = true, x = true, ["1"] = true }

--- Whether a column of the map's own says yes in just these rows.
---@param map boardwright.Map
---@param rows table<integer, true>
---@return boolean
local function marks_exactly(map, rows)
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

--- No description goes with an export, so a column must say which connections run one way. This
--- is the name of the one to add, if one is needed.
---@param map boardwright.Map
---@return string?
local function one_way_column(map)
  local rows = map._graph:one_way()
  if not next(rows) or marks_exactly(map, rows) then
    return nil
  end
  local name, _, taken = "one_way", export.columns(map, "connections")
  while taken[name] do
    name = name .. "_"
  end
  return name
end

--- With no line end after it, as in the published files.
---@param map boardwright.Map
---@param out boardwright.Writer
---@param options { compact?: boolean, utf8?: boolean }
function export.json(map, out, options)
  local mark = one_way_column(map)
  local first = 1 ---@type integer?
  while first do
    local slice
    slice, first = map._graph:json(first, options.compact, options.utf8, mark)
    out:write(slice)
  end
end

---@class boardwright.Attribute
---@field name string
---@field column string
---@field kind boardwright.Kind

--- Nodes and edges with attributes. An edge is a link if every link is the same both ways;
--- otherwise the network is directed, and an edge is a connection.
---@class boardwright.MapNetwork
---@field directed boolean
---@field multigraph boolean Whether two edges have the same ends.
---@field package _map boardwright.Map
---@field package _mark? string The column that is added to say which connections run one way.
---@field package _undeclared string[] Names that only connections mention.
local Network = { __name = "boardwright.MapNetwork" }
Network.__index = Network

--- Whether every link is the same both ways.
---@param map boardwright.Map
---@return boolean
local function is_symmetric(map)
  local columns = export.columns(map, "connections")
  for connection, reverse in map:links() do
    if not reverse then
      return false
    end
    for _, column in ipairs(columns) do
      local there, back = connection[column], reverse[column]
      if there ~= back and export.cell(there) ~= export.cell(back) then
        return false
      end
    end
  end
  return true
end

---@param map boardwright.Map
---@param directed? boolean Even if it need not be.
---@return boardwright.MapNetwork
function export.network(map, directed)
  local graph, size = map._graph, map._graph:size()
  local undeclared, is_met, seen, multigraph = {}, {}, {}, false
  local function meet(id)
    if id > size.spaces and not is_met[id] then
      undeclared[#undeclared + 1], is_met[id] = graph:name(id), true
    end
  end
  for row = 1, size.listed do
    local from, to, reverse = graph:ends(row)
    if (reverse or row) >= row then
      meet(from)
      meet(to)
      local there, back = from << 32 | to, to << 32 | from
      multigraph = multigraph or seen[there] or (reverse and seen[back]) or false
      seen[there], seen[reverse and back or there] = true, true
    end
  end
  return setmetatable({
    directed = directed or not is_symmetric(map),
    multigraph = multigraph,
    _map = map,
    _mark = one_way_column(map),
    _undeclared = undeclared,
  }, Network)
end

--- The columns as attributes. One whose name means something to the tool gains an underscore.
---@param part boardwright.Part
---@param is_reserved? fun(column: string, kind: boardwright.Kind): any
---@return boardwright.Attribute[]
function Network:attributes(part, is_reserved)
  local columns, kinds = export.columns(self._map, part)
  if part == "connections" and self._mark then
    columns[#columns + 1], kinds[self._mark] = self._mark, "boolean"
  end
  local attributes = {}
  for index, column in ipairs(columns) do
    local name, kind = column, kinds[column]
    while is_reserved and is_reserved(column, kind) and kinds[name] do
      name = name .. "_"
    end
    attributes[index] = { name = name, column = column, kind = kind }
  end
  return attributes
end

--- The spaces, and then the undeclared names, so that every edge ends in a node.
---@return fun(): table?
function Network:nodes()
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
function Network:edges()
  local map, row = self._map, 0
  local next_edge = self.directed and map:connections() or map:links()
  local is_one_way = self.directed and map._graph:one_way() or {}
  return function()
    local edge = next_edge()
    row = row + 1
    if self._mark and is_one_way[row] then
      edge[self._mark] = true
    end
    return edge, is_one_way[row]
  end
end

return export
