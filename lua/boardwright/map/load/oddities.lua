--- What is well formed in a file that was just loaded, and yet is probably not what was meant.
local Field = require "boardwright.map.field"
local core = require "boardwright.core"
local parts = require "boardwright.map.parts"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"
local words = require "boardwright.map.words"

local repeated_header = problem.declare({
  code = "repeated-header",
  severity = "error",
  message = "this row repeats the header; remove it",
})
local swallowed_rows = problem.declare({
  code = "swallowed-rows",
  severity = "error",
  also = "warning",
  message = "the quotes round this value take in {lines} that {read}; is there a stray quote?",
})
local duplicate_id = problem.declare({
  code = "duplicate-id",
  severity = "error",
  message = "{first:q} and {second:q} both have the id {id:q}",
})
local no_rows = problem.declare({
  code = "empty-file",
  severity = "error",
  message = "{sheet} has no connections",
})
local failed_formula = problem.declare({
  code = "blank-name",
  severity = "error",
  message = "{name} is a spreadsheet's error, where a name should be",
})
local unread_neighbors = problem.declare({
  code = "unread-neighbors",
  severity = "warning",
  also = "error",
  message = "{name:q} looks like more neighbours, but is read as a column of the spaces; "
    .. "list every column of neighbours in connections.to",
})

local oddities = {}

local FAILED_FORMULAS = { "#N/A", "#REF!", "#NAME?", "#VALUE!", "#ERROR!", "#NV", "#BEZUG!" }

--- What scanning a file of lines found beside its rows.
---@class boardwright.Scanned
---@field sheet boardwright.Sheet
---@field comments? boardwright.Comments
---@field long_rows? table<integer, true> The lines of rows that take up several.

--- Files that were pasted together have a header in the middle, which would pass for a row.
---@param state boardwright.Assembly
---@param part boardwright.Part
---@param piece boardwright.MapPiece
local function report_repeated_header(state, part, piece)
  local graph, header, names = state.graph, piece.header, state.graph:columns(part)
  if
    not (
      piece.is_row_each
      and header
      and #names > 1
      and graph:find(header[piece.fields[names[1]]] or "")
    )
  then
    return
  end
  for row = piece.first_row, piece.last_row do
    local is_same = true
    for column, name in ipairs(names) do
      local own = header[piece.fields[name]]
      is_same = is_same and (not own or graph:text(part, row, column) == own)
    end
    if is_same then
      local place = { file = piece.file, line = graph:line(part, row) }
      state.report:add(repeated_header(place))
    end
  end
end

--- Of the further lines in a quoted value, how many there are and how many read as rows: they begin
--- with a known name, or else have just as many fields as a row.
---@param value string
---@param sheet boardwright.Sheet
---@param is_known fun(row: boardwright.Row): any
---@return integer lines
---@return integer known
---@return boolean are_as_wide
local function rows_inside(value, sheet, is_known)
  local rest = value:match("[\r\n](.*)") or ""
  local rows, known, fields = core.csv.rows(rest, { separator = sheet.layout.separator }), 0, 0
  for _, row in ipairs(rows) do
    known, fields = known + (#row > 1 and is_known(row) and 1 or 0), fields + #row
  end
  return #rows, known, sheet.width > 2 and fields >= #rows * sheet.width
end

--- Two stray quotes in one column are valid CSV, in which the rows between them are one value.
---@param state boardwright.Assembly
---@param part boardwright.Part
---@param piece boardwright.MapPiece
---@param scanned boardwright.Scanned
local function report_swallowed_rows(state, part, piece, scanned)
  local sheet, is_column = scanned.sheet, {}
  for name, field in pairs(piece.fields) do
    is_column[field] = name ~= "name" and name ~= "from" and name ~= "to"
  end
  local function is_known(row)
    return part == "connections"
      and (
        state.graph:find(Field.clean(row[piece.fields.from] or ""))
        or state.graph:find(Field.clean(row[piece.fields.to] or ""))
      )
  end
  local rows = core.csv.locate(sheet:text(), sheet.dialect, assert(scanned.long_rows))
  for _, line in ipairs(text.sorted_keys(rows)) do
    for field, value in ipairs(rows[line]) do
      local count, known, are_as_wide =
        rows_inside(is_column[field] and value or "", sheet, is_known)
      if count > 0 and (known > 0 or are_as_wide) then
        state.report:add(swallowed_rows({ file = sheet.file, line = line }, {
          lines = text.plural(count, "more line"),
          read = count == 1 and "reads as a row" or "read as rows",
          severity = known == 0 and "warning" or nil,
        }))
      end
    end
  end
end

--- Two names under one id would send that id's connections to the first of them, unseen.
---@param graph boardwright.Graph
---@param id_column integer
---@param file? string
---@param report boardwright.ReadReport
local function report_repeated_ids(graph, id_column, file, report)
  local first_row = {}
  for row = 1, graph:size().spaces do
    local id = graph:text("spaces", row, id_column)
    local first = first_row[id]
    if first and id ~= "" then
      local place = { file = file, line = graph:line("spaces", row) }
      local related = { { file = file, line = graph:line("spaces", first) } }
      local fields = { first = graph:name(first), second = graph:name(row), id = id }
      fields.related = related
      report:add(duplicate_id(place, fields))
    end
    first_row[id] = first or row
  end
end

--- Looks over a table that was just loaded.
---@param state boardwright.Assembly
---@param part boardwright.Part
---@param piece boardwright.MapPiece
---@param scanned boardwright.Scanned
function oddities.in_piece(state, part, piece, scanned)
  local sheet, comments, report = scanned.sheet, scanned.comments, state.report
  report_repeated_header(state, part, piece)
  if next(scanned.long_rows or {}) and not piece.adjacency then
    report_swallowed_rows(state, part, piece, scanned)
  end
  for index, column in ipairs(state.columns[part]) do
    if column.is_id then
      report_repeated_ids(state.graph, index, sheet.file, report)
    end
  end
  local is_noted = part == "spaces" and not piece.is_row_each
  if comments and comments.count > 0 and sheet.layout.comments == nil and not is_noted then
    report:guess({
      key = part .. ".comments",
      text = ("# and // begin comments in %s"):format(sheet.name),
      otherwise = ("--describe %s.comments=false"):format(part),
      doubtful = comments.doubtful_line ~= nil,
    }, { file = sheet.file, line = comments.doubtful_line })
  end
  if part == "connections" and sheet.document and sheet.count == 0 then
    report:add(no_rows(sheet:place(), { sheet = sheet:label() }))
  end
end

--- What a spreadsheet writes for a formula that failed would pass for the name of a space.
---@param state boardwright.Assembly
local function report_failed_formulas(state)
  local graph = state.graph
  for _, name in ipairs(FAILED_FORMULAS) do
    local space = graph:find(name)
    if space and space <= graph:size().spaces then
      local place = parts.place(graph, "spaces", state.sources.spaces, space)
      state.report:add(failed_formula(place, { name = name }))
    end
  end
end

--- Neighbours would be lost among the spaces' columns if a description left them out, or if they
--- begin only after the rows that were looked at.
---@param state boardwright.Assembly
local function report_unread_neighbors(state)
  local graph, sheet = state.graph, state.sheets.connections
  local names, kinds = graph:columns("spaces")
  for column = parts.FIRST_VALUE.spaces, #names do
    local sampled = sheet:look_up(names[column]) or sheet:look_up(names[column] .. ".*")
    local is_unseen = sheet.is_cut and not (sampled and sampled.values[1])
    local may_list = is_unseen
      or kinds[column] ~= "number" and words.mentions_neighbors(names[column])
    local cell = may_list and graph:values("spaces", column)[1]
    if cell and graph:find(text.trim(cell:match("^[^,;|]*"))) then
      local fields = { name = names[column], severity = is_unseen and "error" or nil }
      state.report:add(unread_neighbors(sheet:place(), fields))
    end
  end
end

--- Looks over a graph that has all its rows and columns.
---@param state boardwright.Assembly
function oddities.in_graph(state)
  local is_listed = type(state.description.connections.to) == "table"
  if state.sheets.spaces == state.sheets.connections and not is_listed then
    report_unread_neighbors(state)
  end
  report_failed_formulas(state)
end

return oddities
