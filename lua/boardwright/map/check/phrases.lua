--- The phrases of which messages about a map are made: names, connections, lines and values.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local parts = require "boardwright.map.parts"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local MOST_LINES_SHOWN = 20
local MOST_RELATED = 100

---@class boardwright.Phrases
---@field map boardwright.Map
---@field graph boardwright.Graph
---@field columns table<boardwright.Part, string[]>
local Phrases = {}
Phrases.__index = Phrases

---@param map boardwright.Map
---@return boardwright.Phrases
function Phrases.new(map)
  local graph = map._graph
  local columns = { spaces = graph:columns("spaces"), connections = (graph:columns("connections")) }
  return setmetatable({ map = map, graph = graph, columns = columns }, Phrases)
end

---@param space integer
---@return string
function Phrases:name(space)
  return problem.quote(self.graph:name(space))
end

---@param spaces integer[]
---@param most integer
---@return string
function Phrases:names(spaces, most)
  return text.some(spaces, most, function(space)
    return self:name(space)
  end)
end

--- What a connection's cell must say to mean this space: its name, or its id.
---@param space integer
---@return string
function Phrases:reference(space)
  local id = self.map._sources.connections.by_id and self.map.description.spaces.id
  local column = id and select(2, self.map:column("spaces", tostring(id)))
  local declared = space <= self.graph:size().spaces
  return declared and column and self.graph:text("spaces", space, column) or self.graph:name(space)
end

--- `"Paris" to "Rouen"`
---@return string
function Phrases:route(from, to)
  return ("%s to %s"):format(self:name(from), self:name(to))
end

---@param row integer
---@return string
function Phrases:connection(row)
  return self:route(self.graph:ends(row))
end

---@param part boardwright.Part
---@param row integer
---@param column? integer Here and below, for the place of this cell and not of its row.
---@return boardwright.Place
function Phrases:place(part, row, column)
  return parts.place(self.graph, part, self.map._sources[part], row, self.columns[part][column])
end

---@param part boardwright.Part
---@param rows integer[]
---@param column? integer
---@return boardwright.Place[]? places Nil if there are none.
function Phrases:places(part, rows, column)
  local places = {}
  for i = 1, math.min(#rows, MOST_RELATED) do
    local place = self:place(part, rows[i], column)
    places[#places + 1] = place.line and place
  end
  return places[1] and places
end

--- `line 12`, or `row 12` for a map that came from no file.
---@param part boardwright.Part
---@param row integer
---@param column? integer
---@return string
function Phrases:line(part, row, column)
  return self:lines(part, { row }, column)
end

--- `lines 3, 7 and 20-24`. From the first that is in another file on, they are only counted.
---@param part boardwright.Part
---@param rows integer[] In order.
---@param column? integer
---@return string
function Phrases:lines(part, rows, column)
  local first = self:place(part, rows[1], column)
  local runs, shown = {}, 0
  for _, row in ipairs(rows) do
    local place = self:place(part, row, column)
    local line, last = first.line and place.line or row, runs[#runs]
    if place.file ~= first.file then
      break
    elseif last and (line == last[2] or line == last[2] + 1) then
      last[2] = line
    elseif #runs < MOST_LINES_SHOWN then
      runs[#runs + 1] = { line, line }
    else
      break
    end
    shown = shown + 1
  end

  local words = {}
  for i, run in ipairs(runs) do
    words[i] = run[1] == run[2] and tostring(run[1]) or run[1] .. "-" .. run[2]
  end
  words[#words + 1] = shown < #rows and ("%d more"):format(#rows - shown) or nil
  local several = #words > 1 or runs[1][1] ~= runs[1][2]
  return (first.line and "line" or "row") .. (several and "s " or " ") .. text.list(words)
end

--- `type "pass"`, or `no type`.
---@param part boardwright.Part
---@return string
function Phrases:cell(part, row, column)
  local name, value = self.columns[part][column], self.graph:text(part, row, column)
  return value == "" and "no " .. name or ("%s %s"):format(name, problem.quote(value))
end

--- The cells in which two rows differ, as each row has them, and the first such column.
---@param part boardwright.Part
---@param ignored? table<integer, true> Columns.
---@return string, string, integer?
function Phrases:difference(part, row, other, ignored)
  local own, others, first = {}, {}, nil
  for column = parts.FIRST_VALUE[part], #self.columns[part] do
    local differs = self.graph:text(part, row, column) ~= self.graph:text(part, other, column)
    if differs and not (ignored and ignored[column]) then
      own[#own + 1] = self:cell(part, row, column)
      others[#others + 1] = self:cell(part, other, column)
      first = first or column
    end
  end
  return text.list(own), text.list(others), first
end

--- `"key" or "capital"`
---@param texts string[]
---@return string
function Phrases.choice(texts)
  return text.some(texts, 16, function(value)
    return value == "" and "blank" or problem.quote(value)
  end, "or")
end

--- `type "key" or "capital" and owner "france"`
---@param part boardwright.Part
---@param selector boardwright.Selector
---@return string
function Phrases:selector(part, selector)
  local terms = {}
  for i, term in ipairs(selector) do
    terms[i] = ("%s %s"):format(
      self.columns[part][term.column],
      Phrases.choice(term.items or term.texts)
    )
  end
  return table.concat(terms, " and ")
end

---@class boardwright.SourceText
---@field text string As UTF-8.
---@field rows table<integer, boardwright.LocatedRow> By line.
---@field origin boardwright.MapPiece
---@field columns string[]
local SourceText = {}
SourceText.__index = SourceText

--- The text of a part's file, in which to find rows and cells. Nil unless the part came from a CSV
--- file with one row for each of its own, which can be read again.
---@param part boardwright.Part
---@param lines table<integer, any> The lines of the rows that are wanted.
---@return boardwright.SourceText?
function Phrases:source_text(part, lines)
  local pieces, folder = self.map._sources[part].pieces, self.map._folder
  local origin = #pieces == 1 and pieces[1]
  if not (origin and origin.is_row_each and origin.name and folder) then
    return nil
  end
  local content = failure.catch(folder.text, folder, origin.name)
  return content
    and setmetatable({
      text = content,
      rows = core.csv.locate(content, origin.dialect, lines),
      origin = origin,
      columns = self.columns[part],
    }, SourceText)
end

--- How far along its line a cell begins; nil if an earlier cell has taken it to another line.
---@param line integer
---@param column integer Of the graph.
---@return integer?
function SourceText:character_of(line, column)
  local row = self.rows[line]
  local span = row and row.spans[self.origin.fields[self.columns[column]]]
  local before = span and self.text:sub(row.first, span.first - 1)
  local count = before and not before:find("[\r\n]") and utf8.len(before)
  return count and count + 1 or nil
end

return Phrases
