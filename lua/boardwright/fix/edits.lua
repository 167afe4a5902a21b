--- Turns mends into edits of a CSV file's text. New rows and cells are made of the file's own
--- bytes, so they have its separator, spacing, quoting and spelling.

local source = require "boardwright.check.source"

local edits = {}

local FROM, TO = 1, 2
local ROWS_SAMPLED = 200

--- Replaces the whole lines of one row.
---@class boardwright.Edit
---@field line integer
---@field first integer The row's first byte.
---@field old string
---@field new string

--- Whether the file mostly has each reverse on the line after its row.
---@param graph boardwright.Graph
local function lists_in_pairs(graph)
  local sampled, paired = math.min(graph:size().listed, ROWS_SAMPLED), 0
  for row = 1, sampled do
    local _, _, reverse = graph:ends(row)
    paired = paired + (reverse == row + 1 and 2 or 0)
  end
  return paired * 2 > sampled
end

--- Gives the row after which a row's reverse belongs: that row itself in a file of pairs, or else
--- the last that leaves the same space, or else the last of all.
---@param graph boardwright.Graph
---@return fun(row: integer): integer
local function anchor_finder(graph)
  local in_pairs, last_leaving = lists_in_pairs(graph), {}
  return function(row)
    local _, to = graph:ends(row)
    if not in_pairs and not last_leaving[to] then
      local leaving = graph:outgoing(to)
      last_leaving[to] = leaving[#leaving] or graph:size().listed
    end
    return in_pairs and row or last_leaving[to]
  end
end

--- The text from `first` to `last`, with some spans in it replaced.
---@param replacements { span: { first: integer, last: integer }, text: string }[]
local function splice(text, first, last, replacements)
  table.sort(replacements, function(a, b)
    return a.span.first < b.span.first
  end)
  local pieces = {}
  for _, replacement in ipairs(replacements) do
    pieces[#pieces + 1] = text:sub(first, replacement.span.first - 1) .. replacement.text
    first = replacement.span.last + 1
  end
  return table.concat(pieces) .. text:sub(first, last)
end

--- A cell's bytes as they should stand in place of `span`: in quotes if that had them.
---@param file boardwright.SourceText
local function in_place_of(file, span, model)
  local bytes = file.text:sub(model.first, model.last)
  if span.quoted and not model.quoted then
    return { span = span, text = '"' .. bytes:gsub('"', '""') .. '"' }
  end
  return { span = span, text = bytes }
end

--- A row with its two ends exchanged, without its line end or a comment.
---@param file boardwright.SourceText
local function reversed(file, line)
  local row = file.rows[line]
  local from, to = assert(file:span_of(line, FROM)), assert(file:span_of(line, TO))
  return splice(file.text, row.first, row.spans[#row.spans].last, {
    { span = from, text = file.text:sub(to.first, to.last) },
    { span = to, text = file.text:sub(from.first, from.last) },
  })
end

--- What happens at one row.
---@class (private) boardwright.RowChange
---@field dropped? boolean
---@field corrections table[]
---@field added string[] The rows that follow it.

--- A dropped row leaves its comment, on a line of its own.
---@param file boardwright.SourceText
---@param change boardwright.RowChange
---@param newline string For a last row that has none, which the file then still lacks.
---@return boardwright.Edit
local function edit_of(file, line, change, newline)
  local row = file.rows[line]
  local old = file.text:sub(row.first, row.last)
  local line_end = old:sub(-2):match("\r?\n$") or old:sub(-1):match("\r") or ""
  local rows = {}
  if change.dropped then
    rows[1] = file.text:sub(row.spans[#row.spans].last + 1, row.last - #line_end):match("[#/].*")
  else
    rows[1] = splice(file.text, row.first, row.last - #line_end, change.corrections)
  end
  table.move(change.added, 1, #change.added, #rows + 1, rows)
  local new = rows[1] and table.concat(rows, line_end == "" and newline or line_end) .. line_end
  return { line = line, first = row.first, old = old, new = new or "" }
end

---@param graph boardwright.Graph
---@param mends boardwright.Mend[]
local function lines_needed(graph, part, mends, anchor_of)
  local lines = {}
  for _, mend in ipairs(mends) do
    local other = mend.model and mend.model.row or mend.action == "add" and anchor_of(mend.row)
    lines[graph:line(part, mend.row)] = true
    lines[graph:line(part, other or mend.row)] = true
  end
  return lines
end

---@param map boardwright.Map
---@param part boardwright.Part
---@return boolean
function edits.can_change(map, part)
  return map._folder ~= nil
    and #map._sources[part].pieces == 1
    and map._sources[part].pieces[1].is_row_each == true
end

--- The edits for mends that are all in one part, in file order; nil if its file cannot be edited.
---@param map boardwright.Map
---@param part boardwright.Part
---@param mends boardwright.Mend[]
---@return boardwright.Edit[]?
---@return boardwright.SourceText?
function edits.of(map, part, mends)
  local graph = map._graph
  local anchor_of = anchor_finder(graph)
  local file = source.open(map, part, lines_needed(graph, part, mends, anchor_of))
  if not file then
    return nil
  end

  local changes, lines = {}, {}
  local function change_at(row)
    local line = graph:line(part, row)
    if not changes[line] then
      changes[line], lines[#lines + 1] = { corrections = {}, added = {} }, line
    end
    return changes[line]
  end
  for _, mend in ipairs(mends) do
    local line = graph:line(part, mend.row)
    if mend.action == "add" then
      table.insert(change_at(anchor_of(mend.row)).added, reversed(file, line))
    elseif mend.action == "drop" then
      change_at(mend.row).dropped = true
    else
      local model = file:span_of(graph:line(part, mend.model.row), mend.model.column)
      local correction = in_place_of(file, file:span_of(line, mend.column), model)
      table.insert(change_at(mend.row).corrections, correction)
    end
  end

  table.sort(lines)
  local list, newline = {}, file.text:match("\r\n?") or "\n"
  for i, line in ipairs(lines) do
    list[i] = edit_of(file, line, changes[line], newline)
  end
  return list, file
end

---@param text string
---@param list boardwright.Edit[]
---@return string
function edits.apply(text, list)
  local replacements = {}
  for i, edit in ipairs(list) do
    replacements[i] =
      { span = { first = edit.first, last = edit.first + #edit.old - 1 }, text = edit.new }
  end
  return splice(text, 1, #text, replacements)
end

return edits
