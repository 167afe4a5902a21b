--- The rows that reading has found fault with. What follows from such a row is no second problem.

local source = require "boardwright.check.source"

local unread = {}

--- With more broken rows than this, mending the file's form comes before reading its messages.
local MOST_SEARCHED = 50

--- The faults after which a row's names are not the ones that were meant.
local BREAKS_NAMES = { ["ragged-row"] = true, ["blank-name"] = true }

---@class boardwright.UnreadRows
---@field private graph boardwright.Graph
---@field private codes table<boardwright.Part, table<integer, string>> By line.
---@field private broken { text: string, lacks_name: boolean }[] Rows of the connections.
local Unread = {}
Unread.__index = Unread

---@param map boardwright.Map
---@param part boardwright.Part
---@return table<integer, string>
local function codes_by_line(map, part)
  local codes = {}
  for _, item in ipairs(map._problems) do
    if item.severity == "error" and item.line and item.file == map._sources[part].file then
      codes[item.line] = item.code
    end
  end
  return codes
end

---@param map boardwright.Map
---@param codes table<integer, string>
local function broken_rows(map, codes)
  local lines, rows = {}, {}
  for line, code in pairs(codes) do
    lines[line] = BREAKS_NAMES[code]
  end
  local file = next(lines) and source.open(map, "connections", lines)
  if not file then
    return rows
  end
  for line, row in pairs(file.rows) do
    local text = file.text:sub(row.first, row.last)
    rows[#rows + 1] = { text = text, lacks_name = codes[line] == "blank-name" }
  end
  return #rows <= MOST_SEARCHED and rows or {}
end

---@param map boardwright.Map
---@return boardwright.UnreadRows
function unread.of(map)
  local codes =
    { spaces = codes_by_line(map, "spaces"), connections = codes_by_line(map, "connections") }
  local broken = broken_rows(map, codes.connections)
  return setmetatable({ graph = map._graph, codes = codes, broken = broken }, Unread)
end

---@param part boardwright.Part
---@param row integer
---@return boolean
function Unread:has(part, row)
  local codes = self.codes[part]
  return next(codes) ~= nil and codes[self.graph:line(part, row)] ~= nil
end

--- Whether all of these connections are broken, so that a name found only there means nothing.
---@param rows integer[]
---@return boolean
function Unread:are_broken(rows)
  for _, row in ipairs(rows) do
    if not BREAKS_NAMES[self.codes.connections[self.graph:line("connections", row)]] then
      return false
    end
  end
  return true
end

--- Whether a broken row looks like the reverse of this connection: it holds both names, or one
--- of them and a blank.
---@param row integer
---@return boolean
function Unread:may_reverse(row)
  if not self.broken[1] or self:has("connections", row) then
    return false
  end
  local from, to = self.graph:text("connections", row, 1), self.graph:text("connections", row, 2)
  for _, broken in ipairs(self.broken) do
    local has_from, has_to = broken.text:find(from, 1, true), broken.text:find(to, 1, true)
    if (has_from and has_to) or (broken.lacks_name and (has_from or has_to)) then
      return true
    end
  end
  return false
end

return unread
