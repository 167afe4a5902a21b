--- A sheet as rows for the C loader: which field is which, and the call that loads them.
local Field = require "boardwright.map.field"
local Sheet = require "boardwright.map.sheet"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local neighbors = require "boardwright.map.neighbors"
local nested = require "boardwright.map.nested"
local problem = require "boardwright.base.problem"
local words = require "boardwright.map.words"

local too_large = problem.declare({
  code = "too-large",
  severity = "error",
})

local rows = {}

--- A field other than the keys.
---@class boardwright.RowField: boardwright.ColumnSource
---@field header? string The file's own name for it.
---@field kind? boardwright.Kind Where the file says.
---@field is_optional? boolean It is no column if it is blank in every row.
---@field is_id? boolean

---@class boardwright.Rows
---@field sheet boardwright.Sheet
---@field keys { field: integer, header: string? }[] The name, or the two ends.
---@field fields boardwright.RowField[]
---@field least? integer
---@field width? integer
---@field adjacency? boardwright.Adjacency
---@field selection? boardwright.TreeSelection
---@field made? boardwright.Row[] Rows that Lua holds.
---@field problems? boardwright.Problem[]

--- The fields that the loader makes for a neighbour or an entry. A tree's members follow them.
local FROM, TO, LABEL, VALUE = 1, 2, 3, 4

local MOST_CELLS, MOST_MATRIX_BYTES = 20 * 1000 * 1000, 32 << 20

---@param sheet boardwright.Sheet
---@param message string
---@param ... any
local function refuse_size(sheet, message, ...)
  failure.input(too_large(sheet:place(), { message = message:format(...) }))
end

--- What a field of connections with no header holds. A few other cells among numbers are slips.
---@param field boardwright.MapField
---@return "weight"|"type"
local function role_of(field)
  local lead = 0
  for value in pairs((field:set())) do
    lead = lead + ((Field.is_number(value) or tonumber(value)) and 1 or -1)
  end
  return lead > 0 and "weight" or "type"
end

--- CSV or records, a row for each of the graph's.
---@param sheet boardwright.Sheet
---@param keys boardwright.MapField[]
---@param left_out table<integer, true> By number.
---@param id? boardwright.MapField
---@return boardwright.Rows
local function of_lines(sheet, keys, left_out, id)
  local result = { sheet = sheet, keys = {}, fields = {}, least = sheet.least, width = sheet.width }
  if sheet.width > core.limits.columns and not left_out[core.limits.columns] then
    refuse_size(sheet, "a table may have at most %d columns", core.limits.columns)
  end
  for index, key in ipairs(keys) do
    result.keys[index], left_out[key.number] = { field = key.number, header = key.words[1] }, true
  end
  for number, field in ipairs(sheet:fields()) do
    local header = field.words[1]
    if header and #header > core.limits.name_bytes then
      refuse_size(sheet, "a column's name may have at most %d bytes", core.limits.name_bytes)
    elseif not left_out[number] and number <= sheet.width then
      local name = field == id and "id"
        or #keys == 2 and number == 3 and not sheet.header and role_of(field)
      table.insert(result.fields, {
        field = number,
        name = header or name or "column" .. number,
        header = header,
        kind = sheet.kinds and sheet.kinds[number],
        is_optional = not header,
        is_id = field == id,
      })
    end
  end
  result.made = not sheet.document and sheet.rows or nil
  return result
end

--- A member's name as a column's. Positions become `x` and `y`, and wrappers go.
---@param name string
---@param kind? boardwright.Kind
---@param selection boardwright.TreeSelection
---@param sheet boardwright.Sheet
---@param part boardwright.Part
---@return string
local function column_of(name, kind, selection, sheet, part)
  local outer, inner = name:match("^([^.]+)%.(.+)$")
  local is_connection = part == "connections"
  if
    outer == "data"
    or outer and words.rank(outer, "point")
    or outer and outer:find("^%d+$") and is_connection
  then
    return inner
  elseif not name:find("^%d+$") or not (selection.branches or sheet:look_up("*")) then
    return name
  elseif is_connection and tonumber(name) == (selection.branches and 2 or 3) then
    return kind == "number" and "weight" or "type"
  end
  local is_point = kind == "number" and #selection.from == 0 and not sheet:look_up(3)
  return is_point and (name == "1" and "x" or "y") or "column" .. name
end

--- The own names of the columns that our node-link export had to rename.
---@param sheet boardwright.Sheet
---@return table<string, string>
local function renamed_in(sheet)
  local found = nested.holder(sheet)
  for _, key in ipairs({ "graph", "renamed", sheet.title == "nodes" and "nodes" or "edges" }) do
    found = type(found[key]) == "table" and found[key] or {}
  end
  local renamed = {}
  for written, name in pairs(found) do
    renamed[written] = type(name) == "string" and name or nil
  end
  return renamed
end

--- A tree's members in order: each after the one that it first follows, which restores the order of
--- records that leave their blank cells out.
---@param members boardwright.Members
---@return integer[]
local function in_order(members)
  local order = {}
  for id, member in ipairs(members) do
    local position = #order + 1
    for index, earlier in ipairs(order) do
      position = earlier == member.after and index + 1 or position
    end
    table.insert(order, position, id)
  end
  return order
end

---@param sheet boardwright.Sheet
---@param selection boardwright.TreeSelection
---@param keys boardwright.MapField[]
---@param fields boardwright.RowField[] Those that come before the members.
---@param value_name? string
---@return boardwright.Rows
local function of_tree(sheet, selection, keys, fields, value_name)
  local document = assert(sheet.document)
  selection.tables, selection.spread = sheet.path, {}
  for _, field in ipairs(sheet:fields()) do
    if #field.path == 2 and field.path[2] == 2 and field:rank("point") and field:numeric() == 1 then
      table.insert(selection.spread, { field.path[1] })
    end
  end
  local members = core.rows.members(assert(document.tree), selection)
  if #members > core.limits.columns then
    refuse_size(sheet, "a table may have at most %d columns", core.limits.columns)
  elseif #members * members.rows > MOST_CELLS then
    refuse_size(
      sheet,
      "a list of records may have at most %d cells, blank ones included",
      MOST_CELLS
    )
  end
  local function kind_of(kind)
    return (document.has_kinds or kind == "list") and kind or nil
  end
  value_name = value_name or (members.kind or "number") == "number" and "weight" or "type"
  fields[#fields + 1] =
    { field = VALUE, name = value_name, kind = kind_of(members.kind), is_optional = true }
  local renamed = renamed_in(sheet)
  for _, id in ipairs(in_order(members)) do
    local name = renamed[members[id].name]
      or column_of(
        members[id].name,
        members[id].kind,
        selection,
        sheet,
        #keys == 1 and "spaces" or "connections"
      )
    fields[#fields + 1] =
      { field = VALUE + id, name = name, header = name, kind = kind_of(members[id].kind) }
  end
  local result = { sheet = sheet, keys = {}, fields = fields, selection = selection }
  for index, key in ipairs(keys) do
    result.keys[index] = { field = index, header = key.words[#key.words] }
  end
  return result
end

--- The spaces of a sheet, without the fields in which it lists their neighbours.
---@param sheet boardwright.Sheet
---@param stated boardwright.SpacesDescription
---@param source? boardwright.SourceDescription If the connections are in the same rows.
---@return boardwright.Rows
function rows.of_spaces(sheet, stated, source)
  local name, id = assert(sheet:field(stated.name)), sheet:field(stated.id)
  local to = {}
  if source then
    to = source.to and neighbors.neighbor_fields(sheet, source.to)
      or { table.unpack(sheet:fields(), 2) }
  end
  local result
  if sheet.path then
    local selection, fields = { from = name.path, to = id and id.path, left_out = {} }, {}
    for index, field in ipairs(to) do
      local path = neighbors.item_of(field.path)
      for at, step in ipairs(field.path) do
        path = step == true and at <= #path and table.move(path, 1, at - 1, 1, {}) or path
      end
      selection.left_out[index] = path
    end
    local kind = id and id.has_strings and assert(sheet.document).has_kinds and "text" or nil
    fields[1] = id and { field = TO, name = id.words[#id.words] or "id", kind = kind, is_id = true }
    fields[#fields + 1] = { field = LABEL, name = "group", is_optional = true }
    result = of_tree(sheet, selection, { name }, fields, "label")
  else
    local left_out = {}
    for _, field in ipairs(to) do
      left_out[field.number] = true
    end
    result = of_lines(sheet, { name }, left_out, id)
    result.width = not source and result.width or nil
  end
  if stated.numbered_from then
    local counter = { name = sheet:look_up("id") and "index" or "id", is_id = true }
    counter.numbered_from = stated.numbered_from
    table.insert(result.fields, counter)
  end
  return result
end

--- Whether the ends are whole records of their spaces, as after a YAML alias, whose other members
--- say nothing of the connection.
---@param from boardwright.MapField
---@param to boardwright.MapField
---@return boolean
local function are_records(from, to)
  local last = from.path[#from.path]
  return #from.path > 1 and type(last) == "string" and last == to.path[#to.path]
end

---@param sheet boardwright.Sheet
---@param from boardwright.MapField
---@param to boardwright.MapField
---@return boardwright.Rows
local function of_edges(sheet, from, to)
  if not sheet.path then
    return of_lines(sheet, { from, to }, {})
  end
  local selection = { from = from.path, to = to.path, left_out = {} }
  for _, path in ipairs({ from.path, to.path }) do
    local is_inside = are_records(from, to) or #path > 1 and type(path[#path]) == "number"
    selection.left_out[#selection.left_out + 1] = is_inside and { path[1] } or nil
  end
  return of_tree(
    sheet,
    selection,
    { from, to },
    { { field = LABEL, name = "type", is_optional = true } }
  )
end

---@param sheet boardwright.Sheet
---@param from boardwright.MapField
---@param stated boardwright.SourceDescription
---@return boardwright.Rows
local function of_adjacency(sheet, from, stated)
  local to, runs_on = neighbors.neighbor_fields(sheet, assert(stated.to))
  local labels, column = neighbors.labels(neighbors.names_of(to, type(stated.to) == "table"))
  local branches = {}
  for index, field in ipairs(to) do
    local is_bare = field.path and are_records(from, field)
    branches[index] =
      { field = field.number, path = field.path, label = labels[index], is_bare = is_bare }
  end
  local fields = { column and { field = LABEL, name = column, kind = "text" } }
  if sheet.path then
    return of_tree(
      sheet,
      { from = from.path, branches = branches, split = stated.split },
      { from, to[1] },
      fields
    )
  end
  fields[#fields + 1] = { field = VALUE, name = "weight", is_optional = true }
  local width = not runs_on and math.max(sheet.width, to[#to].number) or nil
  return {
    sheet = sheet,
    keys = { { field = FROM }, { field = TO } },
    fields = fields,
    adjacency = { from = from.number, branches = branches, width = width, split = stated.split },
  }
end

---@param sheet boardwright.Sheet
---@return boardwright.Rows
local function of_matrix(sheet)
  if #sheet:text() > MOST_MATRIX_BYTES then
    refuse_size(sheet, "a matrix may have at most %d MiB", MOST_MATRIX_BYTES >> 20)
  end
  local all, found = core.csv.rows(sheet:text(), sheet.dialect)
  for _, row in ipairs(all) do
    Sheet.clean(row)
  end
  local problems, values = problem.adopt(found, sheet.file), Field.new({ label = 3, words = {} })
  local made = require("boardwright.map.load.matrix").rows(sheet, all, problems)
  for index, row in ipairs(made) do
    values:add(index, row[3] or "")
  end
  return {
    sheet = sheet,
    keys = { { field = FROM }, { field = TO } },
    fields = { { field = 3, name = role_of(values), is_optional = true } },
    width = 3,
    made = made,
    problems = problems,
  }
end

--- The connections of a sheet.
---@param sheet boardwright.Sheet
---@param stated boardwright.SourceDescription
---@return boardwright.Rows
function rows.of_connections(sheet, stated)
  if stated.shape == "matrix" then
    return of_matrix(sheet)
  elseif sheet.path and sheet.count == 0 then
    return { sheet = sheet, keys = { { field = FROM }, { field = TO } }, fields = {}, made = {} }
  end
  local from = assert(sheet:field(stated.from))
  return stated.shape == "adjacency" and of_adjacency(sheet, from, stated)
    or of_edges(sheet, from, assert(sheet:field(stated.to --[[@as string|integer]])))
end

return rows
