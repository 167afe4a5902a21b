--- One of the two maps in a comparison, and how a row of one differs from a row of the other.
local matching = require "boardwright.map.diff.matching"
local parts = require "boardwright.map.parts"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local side = {}

--- UTF-8 never has this byte.
side.APART = "\255"

--- A space of either map or of both.
---@class boardwright.AlignedSpace
---@field name string
---@field old? integer
---@field new? integer

--- A space or a connection, with the text of each shared column.
---@class boardwright.ComparedRow
---@field side boardwright.Side
---@field part boardwright.Part
---@field row integer
---@field [integer] string

---@class boardwright.Side
---@field map boardwright.Map
---@field graph boardwright.Graph
---@field age "old"|"new"
---@field columns table<boardwright.Part, boardwright.SharedColumn[]>
---@field headers table<boardwright.Part, string[]> All its columns, shared or not.
---@field names string[] By space, declared or not.
---@field declared_count integer
---@field aligned integer[] By space: its index among the aligned spaces.
local Side = {}
Side.__index = Side

---@param map boardwright.Map
---@param age "old"|"new"
---@param columns table<boardwright.Part, boardwright.SharedColumn[]>
---@return boardwright.Side
function side.new(map, age, columns)
  local graph, names = map._graph, {}
  local size = graph:size()
  for space = 1, size.names do
    names[space] = graph:name(space)
  end
  return setmetatable({
    map = map,
    graph = graph,
    age = age,
    columns = columns,
    headers = { spaces = map:columns("spaces"), connections = (map:columns("connections")) },
    names = names,
    declared_count = size.spaces,
    aligned = {},
  }, Side)
end

--- Lists the spaces of both maps, each once, and tells the sides where theirs are.
---@param old boardwright.Side
---@param new boardwright.Side
---@return boardwright.AlignedSpace[]
function side.align(old, new)
  local new_of, old_of = matching.words(old.names, new.names)
  local spaces = {}
  for space, name in ipairs(old.names) do
    spaces[space], old.aligned[space] = { name = name, old = space, new = new_of[space] }, space
  end
  for space, name in ipairs(new.names) do
    if not old_of[space] then
      spaces[#spaces + 1] = { name = name, new = space }
    end
    new.aligned[space] = old_of[space] or #spaces
  end
  return spaces
end

---@param space? integer
---@return integer? space Nil unless this map declares it.
function Side:declared(space)
  return space and space <= self.declared_count and space or nil
end

---@param part boardwright.Part
---@param row integer
---@param column boardwright.SharedColumn
---@return string
function Side:cell(part, row, column)
  local cell = self.graph:text(part, row, column[self.age])
  local number = column.numeric and cell:find("^[-+.%d]+$") and tonumber(cell)
  return number and text.number(number) or cell
end

--- The shared cells of a row as one string. Most rows are the same in both maps, and need no more.
---@param part boardwright.Part
---@param row integer
---@return string
function Side:content(part, row)
  local content, columns = "", self.columns[part]
  for index = 1, #columns do
    local cell = self:cell(part, row, columns[index])
    content = index == 1 and cell or content .. side.APART .. cell
  end
  return content
end

---@param part boardwright.Part
---@param row integer
---@return boardwright.ComparedRow
function Side:row(part, row)
  local compared = { side = self, part = part, row = row }
  for index, column in ipairs(self.columns[part]) do
    compared[index] = self:cell(part, row, column)
  end
  return compared
end

---@param compared boardwright.ComparedRow
---@param column? integer
---@return boardwright.Place
local function place_of(compared, column)
  local map, part = compared.side.map, compared.part
  local name = column and compared.side.headers[part][column]
  return problem.place_of(map:_record(part, compared.row), name)
end

---@param compared boardwright.ComparedRow
---@return table<string, boardwright.Value>
local function values_of(compared)
  local values = compared.side.graph:record(compared.part, compared.row)
  for _, name in ipairs(parts.KEY_COLUMNS[compared.part]) do
    values[name] = nil
  end
  return values
end

--- A difference that does not yet say what it is about.
---@param before boardwright.ComparedRow
---@param after boardwright.ComparedRow
---@param column boardwright.SharedColumn
---@return table
function side.change(before, after, column)
  return {
    change = "changed",
    column = column.name,
    old = before.side.graph:value(before.part, before.row, column.old),
    new = after.side.graph:value(after.part, after.row, column.new),
    old_place = place_of(before, column.old),
    new_place = place_of(after, column.new),
  }
end

--- The differences between two rows, of which either or both may be missing.
---@param before? boardwright.ComparedRow
---@param after? boardwright.ComparedRow
---@return table[]
function side.differences(before, after)
  if not before and not after then
    return {}
  elseif not before then
    ---@cast after -nil
    return { { change = "added", values = values_of(after), new_place = place_of(after) } }
  elseif not after then
    return { { change = "removed", values = values_of(before), old_place = place_of(before) } }
  end
  local changes = {}
  for index, column in ipairs(before.side.columns[before.part]) do
    if before[index] ~= after[index] then
      changes[#changes + 1] = side.change(before, after, column)
    end
  end
  return changes
end

return side
