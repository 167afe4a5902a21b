--- Loads rows into a graph, as a complete description says. It guesses nothing.
local Sheet = require "boardwright.map.sheet"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local nested = require "boardwright.map.nested"
local oddities = require "boardwright.map.load.oddities"
local parts = require "boardwright.map.parts"
local position_of = require("boardwright.base.names").position_of
local neighbors = require "boardwright.map.neighbors"
local problem = require "boardwright.base.problem"
local rows = require "boardwright.map.load.rows"
local text = require "boardwright.text"
local words = require "boardwright.map.words"

local duplicate_column = problem.declare({
  code = "duplicate-column",
  severity = "error",
  message = "two columns are headed {header:q}; the second is read as {name:q}",
})

local load = {}

--- A column of the graph, as far as it is known before its kind is.
---@class boardwright.LoadedColumn
---@field name string
---@field header? string The file's own name for it.
---@field kind? boardwright.Kind Where the file says.
---@field is_optional? boolean
---@field is_id? boolean

-- Words that formats use for their own ends, and what a user's column of that name becomes.
local RESERVED = {
  spaces = { name = "label", connections = "connections_2" },
  connections = { from = "from_2", to = "to_2", dest = "dest_2" },
}

--- A header in its proper form: the description's, or ours for the columns that we know.
---@param header string
---@param declared string[]
---@return string
local function proper_name(header, declared)
  return declared[position_of(declared, header)]
    or words.rank(header, "standard") and text.fold(header)
    or header
end

--- Gives each field a name of its own. One that the file has named comes before one that we have.
---@param from boardwright.Rows
---@param part boardwright.Part
---@param declared string[]
---@param report boardwright.ReadReport
---@return table<boardwright.RowField, string>
local function names_of(from, part, declared, report)
  local names, headed, taken = {}, {}, {}
  for _, key in ipairs(from.selection and {} or from.keys) do
    headed[key.header and proper_name(key.header, declared) or 0] = true
  end
  for _, has_header in ipairs({ true, false }) do
    for _, field in ipairs(from.fields) do
      if (field.header ~= nil) == has_header then
        local proper = proper_name(field.name, declared)
        local name = RESERVED[part][proper] or proper
        local unused = taken[name] and ("%s_%d"):format(name, field.field or 0) or name
        -- Our exports add an underscore to a column that clashes with a key, as in node-link.
        if has_header and headed[proper] and (taken[name] or not field.name:find("_$")) then
          report:add(duplicate_column(from.sheet:place(), { header = field.name, name = unused }))
        end
        names[field], taken[unused], headed[proper] = unused, true, true
      end
    end
  end
  return names
end

--- What each column takes from some rows. Those that the graph lacks are added to `loaded`.
---@param loaded boardwright.LoadedColumn[]
---@param from boardwright.Rows
---@param part boardwright.Part
---@param stated boardwright.PartDescription
---@param report boardwright.ReadReport
---@return boardwright.ColumnLayout
local function layout_of(loaded, from, part, stated, report)
  local layout, index_of = { least = from.least, width = from.width }, {}
  for index, key in ipairs(from.keys) do
    loaded[index] = loaded[index] or { name = parts.KEY_COLUMNS[part][index], header = key.header }
    layout[index] = { name = loaded[index].name, field = key.field }
  end
  for index = #from.keys + 1, #loaded do
    layout[index], index_of[loaded[index].name] = { name = loaded[index].name }, index
  end
  local names = names_of(from, part, text.sorted_keys(stated.columns or {}), report)
  for _, field in ipairs(from.fields) do
    local name = names[field]
    local index = index_of[name] or #loaded + 1
    local earlier = loaded[index] or field
    loaded[index] = {
      name = name,
      header = earlier.header,
      kind = earlier.kind == field.kind and field.kind or nil,
      is_optional = earlier.is_optional and field.is_optional,
      is_id = field.is_id,
    }
    layout[index] =
      { name = name, field = field.field, text = field.text, numbered_from = field.numbered_from }
  end
  return layout
end

--- A graph under construction.
---@class boardwright.Assembly
---@field graph boardwright.Graph
---@field description boardwright.FullDescription It is completed as the graph shows more.
---@field sources table<boardwright.Part, boardwright.PartSource>
---@field columns table<boardwright.Part, boardwright.LoadedColumn[]>
---@field sheets table<boardwright.Part, boardwright.Sheet> The first of each part.
---@field report boardwright.ReadReport
---@field pairing? boardwright.Pairing

---@param state boardwright.Assembly
---@param part boardwright.Part
---@param from boardwright.Rows
---@param layout boardwright.ColumnLayout
---@return boardwright.Comments? comments
---@return table<integer, true>? long_rows
local function add(state, part, from, layout)
  local graph, sheet = state.graph, from.sheet
  local complete, found, comments, long_rows
  if from.made then
    complete, found = core.loader.add_rows(graph, part, layout, from.made)
  elseif from.selection then
    complete, found =
      core.loader.add_tree(graph, part, layout, assert(sheet.document.tree), from.selection)
  else
    complete, found, comments, long_rows =
      core.loader.add_csv(graph, part, layout, sheet:text(), sheet.dialect, from.adjacency)
  end
  local problems = problem.adopt(found, sheet.file)
  if not complete then
    failure.input({ problems[1], #problems > 1 and problems[#problems] or nil })
  end
  for _, more in ipairs({
    sheet.document and sheet.document.problems or {},
    sheet.problems,
    from.problems or {},
    problems,
  }) do
    state.report:add(more)
  end
  return comments, long_rows
end

--- Loads one table into a part, after any that it has already. Throws if a limit cuts that short.
---@param state boardwright.Assembly
---@param part boardwright.Part
---@param from boardwright.Rows
---@param as_read table The keys of a description that read it.
local function add_piece(state, part, from, as_read)
  local layout = layout_of(state.columns[part], from, part, state.description[part], state.report)
  for index, column in ipairs(part == "connections" and state.columns.spaces or {}) do
    layout.id_column = column.is_id and index or layout.id_column
  end
  local sheet, before = from.sheet, state.graph:size()
  local comments, long_rows = add(state, part, from, layout)
  local size, fields = state.graph:size(), {}
  for _, column in ipairs(layout) do
    fields[column.name] = column.field
  end
  ---@type boardwright.MapPiece
  local piece = {
    file = sheet.file,
    name = sheet.name,
    key = sheet.layout.key,
    shape = part == "spaces" and "rows" or as_read.shape,
    first_row = part == "spaces" and 1 or before.listed + 1,
    last_row = part == "spaces" and size.space_rows or size.listed,
    last_name = size.names,
    dialect = sheet.dialect,
    is_row_each = sheet.dialect and not from.made and from.width ~= nil or nil,
    adjacency = from.adjacency,
    selection = from.selection,
    header = sheet.header,
    fields = fields,
    width = sheet.width,
    comments = comments and comments.count,
    as_read = as_read,
  }
  local source = state.sources[part]
    or { file = piece.file, name = piece.name, shape = piece.shape, pieces = {} }
  source.by_id = layout.id_column ~= nil
  table.insert(source.pieces, piece)
  state.sources[part], state.sheets[part] = source, state.sheets[part] or sheet
  oddities.in_piece(
    state,
    part,
    piece,
    { sheet = sheet, comments = comments, long_rows = long_rows }
  )
end

--- A spreadsheet's gaps between columns are no columns.
---@param state boardwright.Assembly
---@param part boardwright.Part
local function drop_blank_columns(state, part)
  local loaded = state.columns[part]
  for index = #loaded, 1, -1 do
    if loaded[index].is_optional and core.loader.survey(state.graph, part, index).values == 0 then
      core.loader.remove_column(state.graph, part, index)
      table.remove(loaded, index)
    end
  end
end

--- Where there are several sources, the name of each gives its connections a type.
---@param tables boardwright.Rows[]
---@param sources boardwright.SourceDescription[]
local function add_labels(tables, sources)
  local names = {}
  for index, from in ipairs(tables) do
    names[index] = from.sheet.title
  end
  local labels, column = neighbors.labels(names)
  for index, from in ipairs(tables) do
    local label = sources[index].label or labels[index] ---@type string?
    for _, field in ipairs(label and from.fields or {}) do
      label = not (field.name:lower() == "type" and not field.is_optional) and label or nil
    end
    if label then
      table.insert(from.fields, 1, { name = column or "type", text = label, kind = "text" })
    end
  end
end

--- The sheet that a complete description of a part names.
---@param documents boardwright.Documents
---@param stated boardwright.PartDescription
---@return boardwright.Sheet
function load.sheet(documents, stated)
  if documents.records[stated.file] then
    return documents.records[stated.file]
  end
  local document = documents:get(stated.file --[[@as string]])
  return document.tree and nested.sheet(document, stated.key --[[@as string?]])
    or Sheet.of_lines(document, stated)
end

--- The reading of records that a reader or a caller gave.
---@param documents boardwright.Documents
---@param given { spaces: boardwright.RecordRows?, connections: boardwright.RecordRows }
---@return boardwright.Reading
function load.records(documents, given)
  local runs, sources = given.connections.runs or {}, {}
  for index, run in ipairs(runs[2] and runs or { given.connections }) do
    local file = documents:adopt(run, "/connections" .. index)
    sources[index] = { file = file, shape = "edges", from = 1, to = 2 }
  end
  return {
    spaces = given.spaces and { file = documents:adopt(given.spaces, "/spaces"), name = 1 },
    sources = sources,
    implies = {},
  }
end

---@param full boardwright.FullDescription
---@param report boardwright.ReadReport
---@return boardwright.Assembly
local function new_state(full, report)
  local loaded = { spaces = {}, connections = {} }
  return {
    graph = core.graph.new(),
    description = full,
    report = report,
    sources = {},
    sheets = {},
    columns = loaded,
  }
end

--- Loads a table of spaces alone into a new graph.
---@param sheet boardwright.Sheet
---@param stated boardwright.SpacesDescription
---@param like boardwright.Assembly Whose description and report it shares.
---@return boardwright.Assembly
function load.spaces(sheet, stated, like)
  local state = new_state(like.description, like.report)
  add_piece(state, "spaces", rows.of_spaces(sheet, stated), stated)
  drop_blank_columns(state, "spaces")
  return state
end

--- Loads a map's rows into a new graph, whose columns are all still text.
---@param documents boardwright.Documents
---@param reading boardwright.Reading
---@param full boardwright.FullDescription
---@param report boardwright.ReadReport
---@return boardwright.Assembly
function load.rows(documents, reading, full, report)
  local state, tables = new_state(full, report), {}
  local declaring, listing = reading.spaces and load.sheet(documents, reading.spaces), nil
  for index, source in ipairs(reading.sources) do
    tables[index] = rows.of_connections(load.sheet(documents, source), source)
    listing = tables[index].sheet == declaring and source.shape ~= "edges" and source or listing
  end
  add_labels(tables, reading.sources)
  if declaring then
    add_piece(
      state,
      "spaces",
      rows.of_spaces(declaring, assert(reading.spaces), listing),
      assert(reading.spaces)
    )
    drop_blank_columns(state, "spaces")
  end
  for index, from in ipairs(tables) do
    add_piece(state, "connections", from, reading.sources[index])
  end
  drop_blank_columns(state, "connections")
  return state
end

return load
