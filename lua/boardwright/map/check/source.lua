--- Finds rows of a map, and their cells, in the text of the CSV file that they were read from.

local core = require "boardwright.core"
local failure = require "boardwright.base.failure"

local source = {}

---@class boardwright.SourceText
---@field text string As UTF-8.
---@field encoding string
---@field rows table<integer, boardwright.LocatedRow> By line.
---@field origin boardwright.Piece
---@field columns string[]
local SourceText = {}
SourceText.__index = SourceText

--- Nil unless the part came from a CSV file with one row for each of its own, which can be read
--- again.
---@param map boardwright.Map
---@param part boardwright.Part
---@param lines table<integer, any> The lines of the rows that are wanted.
---@return boardwright.SourceText?
function source.open(map, part, lines)
  local origin, folder = map._sources[part].pieces[1], map._folder
  if
    not (
      origin
      and origin.is_row_each
      and not map._sources[part].pieces[2]
      and origin.name
      and folder
    )
  then
    return nil
  end
  local text, encoding = failure.catch(folder.text, folder, origin.name)
  return text
    and setmetatable({
      text = text,
      encoding = encoding,
      rows = core.csv.locate(text, origin.dialect, lines),
      origin = origin,
      columns = map._graph:columns(part),
    }, SourceText)
end

--- Where a cell lies in the text, quotes included.
---@param line integer
---@param column integer Of the graph.
---@return { first: integer, last: integer, quoted: boolean }?
function SourceText:span_of(line, column)
  local row = self.rows[line]
  return row and row.spans[self.origin.fields[self.columns[column]]]
end

--- How far along its line a cell begins; nil if an earlier cell has taken it to another line.
---@param line integer
---@param column integer Of the graph.
---@return integer?
function SourceText:character_of(line, column)
  local span = self:span_of(line, column)
  local before = span and self.text:sub(self.rows[line].first, span.first - 1)
  local count = before and not before:find("[\r\n]") and utf8.len(before)
  return count and count + 1 or nil
end

return source
