--- Builds the graph of a plan, and settles what its description left open.
local core = require "boardwright.core"
local kinds = require "boardwright.map.assemble.kinds"
local layout = require "boardwright.map.assemble.layout"
local listing = require "boardwright.map.assemble.listing"
local oddities = require "boardwright.map.assemble.oddities"
local one_way = require "boardwright.map.assemble.one_way"
local parts = require "boardwright.map.parts"
local problem = require "boardwright.problem"
local roles = require "boardwright.map.assemble.roles"
local text = require "boardwright.text"
local words = require "boardwright.map.read.words"

local assemble = {}

--- A graph under construction.
---@class boardwright.Assembly
---@field graph boardwright.Graph
---@field plan boardwright.ReadPlan
---@field settled boardwright.SettledDescription
---@field sources table<boardwright.Part, boardwright.PartSource>
---@field report boardwright.ReadReport
---@field pairing? boardwright.Pairing

--- Text of this size is worth collecting at once, before the indexes need the room.
local LARGE_TEXT = 1 << 20

--- The keys of a description that would have a part read as it was.
---@param plan boardwright.ReadPlan
---@param part boardwright.Part
---@return table
local function as_read(plan, part)
  local sheet = plan[part] --[[@as boardwright.Sheet]]
  local scanned = sheet.unfolded_from or sheet
  local keys
  if part == "spaces" then
    keys = { name = sheet:column(plan.name), numbered_from = sheet.numbered_from }
    keys.id = plan.id and not sheet.numbered_from and sheet:column(plan.id) or nil
  elseif sheet.spaces then
    local implies = sheet.implies or {}
    keys = { shape = sheet.shape, from = implies.from, to = implies.to }
  else
    keys = { shape = "edges", from = sheet:column(plan.from), to = sheet:column(plan.to) }
  end
  if scanned.dialect then
    keys.header, keys.first_line = scanned.header ~= nil, scanned.has_title and scanned.line
    keys.separator = scanned.dialect.separator ~= "," and scanned.dialect.separator or nil
  end
  keys.comments = scanned.comments and scanned.comments.count > 0 or nil
  return keys
end

---@param state boardwright.Assembly
---@param part boardwright.Part
---@param columns boardwright.ColumnLayout
local function load_rows(state, part, columns)
  local sheet = state.plan[part] --[[@as boardwright.Sheet]]
  state.report:add(sheet:load(state.graph, part, columns))
  oddities.report_repeated_header(state.graph, part, sheet, columns, state.report)
  local comments = (sheet.unfolded_from or sheet).comments
  if part == "connections" or sheet ~= state.plan.connections.spaces then
    oddities.note_comments(sheet.unfolded_from or sheet, part, state.settled[part], state.report)
  end
  state.sources[part] = {
    file = sheet.file,
    name = sheet.name,
    key = sheet.key,
    shape = part == "spaces" and "rows" or sheet.shape or "edges",
    dialect = sheet.text and sheet.dialect,
    header = sheet.header,
    fields = {},
    width = sheet.width,
    comments = comments and comments.count,
    as_read = as_read(state.plan, part),
    by_id = columns.id_column ~= nil,
  }
  if #(sheet.text or "") > LARGE_TEXT then
    sheet.text = nil
    collectgarbage()
  end
end

--- A spreadsheet's gaps between columns are no columns.
---@param state boardwright.Assembly
---@param part boardwright.Part
---@param columns table
local function drop_gaps(state, part, columns)
  for index = #columns, 1, -1 do
    if columns[index].is_unnamed and core.loader.survey(state.graph, part, index).values == 0 then
      core.loader.remove_column(state.graph, part, index)
      table.remove(columns, index)
    end
  end
end

---@param state boardwright.Assembly
---@param part boardwright.Part
---@param columns boardwright.ColumnLayout
local function settle_columns(state, part, columns)
  drop_gaps(state, part, columns)
  for index, column in ipairs(columns) do
    state.sources[part].fields[column.name] = column.field
    if index >= parts.FIRST_VALUE[part] then
      kinds.settle({
        graph = state.graph,
        part = part,
        index = index,
        name = column.name,
        sheet = state.plan[part],
        field = column.field,
      }, state.settled[part], state.report)
    end
  end
end

--- Ids are matched as they are spelt, so kinds wait until the connections are in.
---@param state boardwright.Assembly
local function load_parts(state)
  local plan, settled = state.plan, state.settled
  local spaces = plan.spaces
    and layout.of(plan.spaces, "spaces", { plan.name, id = plan.id }, settled.spaces, state.report)
  local connections = layout.of(
    plan.connections,
    "connections",
    { plan.from, plan.to },
    settled.connections,
    state.report
  )
  settled.spaces.id = nil
  if spaces then
    load_rows(state, "spaces", spaces)
    for index, column in ipairs(spaces) do
      if column.field == plan.id then
        connections.id_column, settled.spaces.id = index, column.name
        oddities.report_repeated_ids(state.graph, index, plan.spaces.file, state.report)
      end
    end
  end
  load_rows(state, "connections", connections)
  if spaces then
    settle_columns(state, "spaces", spaces)
  end
  settle_columns(state, "connections", connections)
end

---@param state boardwright.Assembly
local function link(state)
  local graph, sheet, stated = state.graph, state.plan.connections, state.settled.connections
  stated.type = roles.find(graph, "connections", "type", stated.type, sheet, state.report)
  stated.weight = roles.find(graph, "connections", "weight", stated.weight, sheet, state.report)
  local type_column = stated.type and words.position(graph:columns("connections"), stated.type)
  stated.directional = stated.directional or roles.directional(graph, state.report)
  if stated.one_way == nil then
    stated.one_way = one_way.guess(graph, stated, state.report)
  end
  state.pairing =
    core.loader.pair(graph, type_column or 0, one_way.choose(graph, stated, sheet, state.report))
  stated.listed = stated.listed or listing.guess(state.pairing, state.plan, state.report)

  -- Where a link is listed under only one of its spaces, the other may have no row of its own.
  local lists_half = stated.listed == "once" or stated.one_way == true
  local has_bare_heads = sheet.spaces
    and state.plan.spaces == sheet.spaces
    and sheet.spaces.width == 1
  if not state.plan.spaces or (has_bare_heads and lists_half) then
    core.loader.declare_mentioned(graph)
  end
  state.sources.spaces = state.sources.spaces
    or { file = sheet.file, name = sheet.name, shape = "implied", fields = {}, width = 0 }
end

---@param state boardwright.Assembly
---@param part boardwright.Part
local function report_missing_columns(state, part)
  local declared, sheet = state.settled[part].columns or {}, state.plan[part]
  local names = state.graph:columns(part)
  for _, name in ipairs(text.sorted_keys(declared)) do
    if not declared[name].optional and not words.position(names, name) then
      local message = ("no file declares the spaces, so they have no %s"):format(
        problem.quote(name)
      )
      state.report:add(
        sheet and sheet:missing(name)
          or problem.error("missing-column", message, state.plan.connections:place())
      )
    end
  end
end

--- Loads and pairs a plan's rows. Columns may still be joined to the spaces before `finish`.
---@param plan boardwright.ReadPlan
---@param settled boardwright.SettledDescription It is completed in place.
---@param report boardwright.ReadReport
---@return boardwright.Assembly
function assemble.start(plan, settled, report)
  for _, key in ipairs({ "one_way", "parallel" }) do
    if settled.connections[key] == nil then
      settled.connections[key] = (plan.connections.implies or {})[key]
    end
  end
  local state =
    { graph = core.graph.new(), plan = plan, settled = settled, sources = {}, report = report }
  load_parts(state)
  link(state)
  return state
end

---@param state boardwright.Assembly
function assemble.finish(state)
  local spaces, sheet = state.settled.spaces, state.plan.spaces or state.plan.connections
  spaces.type = roles.find(state.graph, "spaces", "type", spaces.type, sheet, state.report)
  report_missing_columns(state, "spaces")
  report_missing_columns(state, "connections")
  core.loader.finish(state.graph, state.settled.connections.listed == "once")
  if state.plan.spaces and state.plan.spaces == state.plan.connections.spaces then
    oddities.report_unread_neighbors(state.graph, state.plan.connections, state.report)
  end
  oddities.report_failed_formulas(state.graph, state.sources.spaces.file, state.report)
end

return assemble
