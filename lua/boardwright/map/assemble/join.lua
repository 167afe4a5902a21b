--- Adds the columns of another file to a map's spaces, by name.
local core = require "boardwright.core"
local failure = require "boardwright.failure"
local kinds = require "boardwright.map.assemble.kinds"
local layout = require "boardwright.map.assemble.layout"
local naming = require "boardwright.map.read.naming"
local oddities = require "boardwright.map.assemble.oddities"
local open = require "boardwright.map.read.open"
local problem = require "boardwright.problem"
local spaces = require "boardwright.map.read.spaces"
local text = require "boardwright.text"
local words = require "boardwright.map.read.words"

local join = {}

local LONGEST_LIST = 6
--- Each suggestion compares a name with every unmatched space.
local MOST_COMPARISONS = 20000

--- The map's spaces by every word that could mean them: name, id, and name loosely spelt.
---@param state boardwright.Assembly
---@return fun(word: string): integer?
---@return boardwright.Mentions
local function finder(state)
  local graph, exact, loose = state.graph, {}, {}
  local id = state.settled.spaces.id
  local id_column = id and words.position(graph:columns("spaces"), tostring(id))
  for space = 1, graph:size().spaces do
    local name, folded = graph:name(space), text.fold(graph:name(space))
    local space_id = id_column and graph:text("spaces", space, id_column) or name
    exact[name], exact[space_id] = space, exact[space_id] or space
    loose[folded] = loose[folded] == nil and space
  end
  local function find(word)
    return exact[word] or loose[text.fold(word)] or nil
  end
  -- A header such as "x" is too short to pass for a space that is spelt some other way.
  local names = setmetatable({}, {
    __index = function(_, word)
      return exact[word] or #word > 1 and find(word) or nil
    end,
  })
  return find, { names = names, count = graph:size().spaces, are_numbers = id ~= nil }
end

--- The joined file as the spaces of a graph of its own, so that it is read like any other.
---@param state boardwright.Assembly
---@param opened boardwright.Sheet
---@param mentions boardwright.Mentions
---@return boardwright.Graph
local function load(state, opened, mentions)
  local sheet = spaces.reconsider(opened.spaces or opened, mentions, {})
  local name, id = naming.fields(sheet, mentions, {})
  if not sheet.header and sheet.width == 3 and sheet:is_numeric(2) and sheet:is_numeric(3) then
    sheet.header = { "name", "x", "y" }
  end
  local graph, stated = core.graph.new(), state.settled.spaces
  local columns = layout.of(sheet, "spaces", { id or name }, stated, state.report)
  state.report:add(sheet.problems)
  state.report:add(sheet:load(graph, "spaces", columns))
  oddities.note_comments(sheet, "spaces", stated, state.report)
  for index = 2, #columns do
    kinds.settle({
      graph = graph,
      part = "spaces",
      index = index,
      name = columns[index].name,
      sheet = sheet,
      field = columns[index].field,
    }, stated, state.report)
  end
  return graph
end

--- By space, its row in the joined file; and the rows that match no space.
---@param joined boardwright.Graph
---@param find fun(word: string): integer?
---@param file? string
---@param report boardwright.ReadReport
---@return table<integer, integer> row_of
---@return integer[] strays
local function match(joined, find, file, report)
  local row_of, strays = {}, {}
  for row = 1, joined:size().space_rows do
    local name = joined:text("spaces", row, 1)
    local space = find(name)
    if not space then
      table.insert(strays, row)
    elseif row_of[space] then
      local message = problem.quote(name) .. " has a row already, which is the one that counts"
      local related = { { file = file, line = joined:line("spaces", row_of[space]) } }
      local place = { file = file, line = joined:line("spaces", row) }
      report:add(problem.warning("join-duplicate", message, place, { related = related }))
    else
      row_of[space] = row
    end
  end
  return row_of, strays
end

---@param joined boardwright.Graph
---@param strays integer[]
---@param left_out string[]
---@param file? string
---@param report boardwright.ReadReport
local function report_mismatches(joined, strays, left_out, file, report)
  for index, row in ipairs(strays) do
    local name = joined:text("spaces", row, 1)
    local suggestion = index * #left_out <= MOST_COMPARISONS and text.closest(name, left_out) or nil
    local message = ("the map has no space %s%s"):format(
      problem.quote(name),
      text.hint(name, { suggestion })
    )
    local place = { file = file, line = joined:line("spaces", row) }
    report:add(problem.warning("join-unknown-space", message, place, { suggestion = suggestion }))
  end
  if #left_out > 0 then
    local message = "this file has no row for " .. text.some(left_out, LONGEST_LIST, problem.quote)
    report:add(problem.warning("join-missing-space", message, { file = file }))
  end
end

--- The rows that declare a space again, each with that space.
---@param graph boardwright.Graph
---@return table<integer, integer>
local function repeats_in(graph)
  local repeats, size = {}, graph:size()
  for row = size.spaces + 1, size.space_rows do
    repeats[row] = graph:find(graph:text("spaces", row, 1))
  end
  return repeats
end

--- Two rows that differ only in this column will look alike, but `fix` must not drop either.
---@param state boardwright.Assembly
---@param column integer
---@param repeats table<integer, integer>
local function remove_column(state, column, repeats)
  local graph, source = state.graph, state.sources.spaces
  source.differing = source.differing or {}
  for row, space in pairs(repeats) do
    if graph:text("spaces", row, column) ~= graph:text("spaces", space, column) then
      source.differing[row] = true
    end
  end
  source.fields[graph:columns("spaces")[column]] = nil
  core.loader.remove_column(graph, "spaces", column)
end

--- A joined column replaces one of its name whole: half of one's positions among half of another's
--- would be of no use.
---@param state boardwright.Assembly
---@param joined boardwright.Graph
---@param row_of table<integer, integer>
---@param file string
local function copy_columns(state, joined, row_of, file)
  local names, column_kinds = joined:columns("spaces")
  local source, origin = state.sources.spaces, { file = file, lines = {} }
  local repeats = repeats_in(state.graph)
  source.joined = source.joined or {}
  for space, row in pairs(row_of) do
    origin.lines[space] = joined:line("spaces", row)
  end
  for index = 2, #names do
    local present = state.graph:columns("spaces")
    local old = words.position(present, names[index])
    if old and old > 1 then
      remove_column(state, old, repeats)
      local message = ("%s replaces the map's own column"):format(problem.quote(names[index]))
      state.report:add(problem.notice("join-replaces", message, { file = file }))
    end
    local texts, ending = {}, column_kinds[index] == "list" and ";" or ""
    for space, row in pairs(row_of) do
      texts[space] = joined:text("spaces", row, index) .. ending
    end
    for row, space in pairs(repeats) do
      texts[row] = texts[space]
    end
    local name = old and old > 1 and present[old] or names[index]
    local added = core.loader.append_column(state.graph, "spaces", name, texts)
    core.loader.convert(state.graph, "spaces", added, column_kinds[index])
    source.joined[name] = origin
  end
end

---@param state boardwright.Assembly
---@param folder boardwright.Folder
---@param name string
function join.apply(state, folder, name)
  local sheets = open.sheets(folder, name, { columns = state.settled.spaces.columns })
  local file = folder:path(name)
  if #sheets ~= 1 or sheets[1].width < 2 then
    local message = "a file to join needs one table, with a column of names and others to add"
    failure.input(problem.error("no-spaces", message, { file = file }))
  end
  local find, mentions = finder(state)
  local joined = load(state, sheets[1], mentions)
  local row_of, strays = match(joined, find, file, state.report)
  local left_out = {}
  for space = 1, state.graph:size().spaces do
    left_out[#left_out + 1] = not row_of[space] and state.graph:name(space) or nil
  end
  report_mismatches(joined, strays, left_out, file, state.report)
  copy_columns(state, joined, row_of, file)
end

return join
