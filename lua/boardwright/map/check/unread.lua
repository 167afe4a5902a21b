--- The rows that reading has found fault with. What follows from such a row is no second problem.
local Phrases = require "boardwright.map.check.phrases"
local parts = require "boardwright.map.parts"
local text = require "boardwright.text"

local unread = {}

--- With more broken rows than this, mending the file's form comes before reading its messages.
local MOST_SEARCHED = 50

--- The faults after which a row's names are not the ones that were meant.
local BREAKS_NAMES = { ["ragged-row"] = true, ["blank-name"] = true }

--- A row of the connections that did not become half of a link.
---@class (private) boardwright.BrokenRow
---@field fields table<string, true> Folded.
---@field letters string The fields, folded and run together.
---@field columns table<integer, integer> By field, the graph's column.
---@field reverses? integer The one connection that it is taken to be the reverse of.

---@class boardwright.UnreadRows
---@field private graph boardwright.Graph
---@field private sources table<boardwright.Part, boardwright.PartSource>
---@field private codes table<string, table<integer, string>> By file and line.
---@field private broken boardwright.BrokenRow[]
local Unread = {}
Unread.__index = Unread

---@param map boardwright.Map
---@return table<string, table<integer, string>>
local function codes_by_place(map)
  local by_file = {}
  for _, item in ipairs(map._problems) do
    if item.severity == "error" and item.line and item.file then
      local codes = by_file[item.file] or {}
      codes[item.line] = BREAKS_NAMES[codes[item.line]] and codes[item.line] or item.code
      by_file[item.file] = codes
    end
  end
  return by_file
end

---@param map boardwright.Map
---@param codes table<integer, string>
---@return boardwright.BrokenRow[]
local function broken_rows(map, codes)
  local graph, lines, rows, columns = map._graph, {}, {}, {}
  for line, code in pairs(codes) do
    lines[line] = BREAKS_NAMES[code]
  end
  for row = 1, next(lines) and graph:size().listed or 0 do
    local _, _, reverse = graph:ends(row)
    lines[reverse and graph:line("connections", row) or 0] = nil
  end
  local file = next(lines) and Phrases.new(map):source_text("connections", lines)
  if not file then
    return rows
  end
  for column, name in ipairs(file.columns) do
    columns[file.origin.fields[name] or 0] = column
  end
  for index, line in ipairs(text.sorted_keys(file.rows)) do
    rows[index] =
      { fields = {}, letters = text.fold(table.concat(file.rows[line])), columns = columns }
    for _, field in ipairs(file.rows[line]) do
      rows[index].fields[text.fold(field)] = true
    end
  end
  return #rows <= MOST_SEARCHED and rows or {}
end

---@param map boardwright.Map
---@return boardwright.UnreadRows
function unread.of(map)
  local self = { graph = map._graph, sources = map._sources, codes = codes_by_place(map) }
  self.broken = broken_rows(map, self.codes[map._sources.connections.file] or {})
  return setmetatable(self, Unread)
end

--- A fault on a line of several rows, as in an adjacency list, says nothing of any one of them.
---@private
---@param part boardwright.Part
---@param row integer
---@return string? code
function Unread:fault_of(part, row)
  local graph = self.graph
  local place = next(self.codes) and parts.place(graph, part, self.sources[part], row) or {}
  local code = (self.codes[place.file] or {})[place.line]
  local last = code and graph:size()[part == "spaces" and "spaces" or "listed"]
  local is_alone = code
    and not (row > 1 and graph:line(part, row - 1) == place.line)
    and not (row < last and graph:line(part, row + 1) == place.line)
  return is_alone and code or nil
end

---@param part boardwright.Part
---@param row integer
---@return boolean
function Unread:has(part, row)
  return self:fault_of(part, row) ~= nil
end

--- Whether all of these connections are broken, so that a name found only there means nothing.
---@param rows integer[]
---@return boolean
function Unread:are_broken(rows)
  for _, row in ipairs(rows) do
    if not BREAKS_NAMES[self:fault_of("connections", row)] then
      return false
    end
  end
  return true
end

--- Whether a broken row has both of a connection's names as fields, or else is its reverse with
--- separators out of place and some cells, but not both names, left out.
---@param broken boardwright.BrokenRow
---@param graph boardwright.Graph
---@param row integer
---@return boolean
local function looks_like_reverse(broken, graph, row)
  local function cell(column)
    return text.fold(graph:text("connections", row, column <= 2 and 3 - column or column))
  end
  local rest, has_name = broken.letters, false
  for _, field in ipairs(text.sorted_keys(broken.columns)) do
    local letters = cell(broken.columns[field])
    if rest:sub(1, #letters) == letters then
      rest, has_name = rest:sub(#letters + 1), has_name or broken.columns[field] <= 2
    end
  end
  return has_name and rest == "" or broken.fields[cell(1)] and broken.fields[cell(2)] or false
end

--- Whether a broken row was meant for this connection's reverse. Each is meant for one at most.
---@param row integer
---@return boolean
function Unread:may_reverse(row)
  for _, broken in ipairs(self:has("connections", row) and {} or self.broken) do
    broken.reverses = broken.reverses or looks_like_reverse(broken, self.graph, row) and row or nil
    if broken.reverses == row then
      return true
    end
  end
  return false
end

return unread
