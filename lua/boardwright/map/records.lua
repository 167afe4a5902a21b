--- Spaces and connections given as Lua records, by a caller or by a reader, as rows of text.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local json = require "boardwright.json"
local parts = require "boardwright.map.parts"
local problem = require "boardwright.base.problem"
local schema = require "boardwright.base.schema"
local text = require "boardwright.text"

local records = {}

local too_large = problem.declare({
  code = "too-large",
  severity = "error",
  messages = {
    columns = "a table may have at most {most} columns",
    cells = "a list of records may have at most {most} cells, blank ones included",
  },
})

---@class boardwright.MapRecords
---@field spaces? (table|string)[] Records with a `name`, or names alone.
---@field connections? table[] Records with `from` and `to`.
---@field columns? table<boardwright.Part, string[]> Their order; others are sorted.
---@field kinds? table<boardwright.Part, table<string, boardwright.Kind>> By column name.

--- One part of a map. The key columns come first.
---@class boardwright.RecordRows
---@field name? string The name in its folder of the file that the rows' lines are in.
---@field file? string Its path.
---@field header string[]
---@field kinds table<integer, boardwright.Kind> By field, where the values say.
---@field rows boardwright.Row[] A row that has no place has the line 0.
---@field runs? boardwright.RecordRows[] Connections, parted where their file changes.

---@class boardwright.RecordPlace: boardwright.Place
---@field name? string The file's name in its folder.

local MOST_CELLS, MOST_RUNS = 20 * 1000 * 1000, 100

local KIND_OF_TYPE = { string = "text", number = "number", boolean = "boolean", table = "list" }

--- A string, a finite number or a boolean as a cell's text.
---@param value any
---@return string?
local function scalar(value)
  if type(value) == "number" then
    return math.abs(value) < math.huge and text.number(value) or nil
  end
  return (type(value) == "string" or type(value) == "boolean") and tostring(value) or nil
end

local SCALAR = schema.where("a string, a finite number or a boolean", scalar)
local CELL = schema.either(SCALAR, schema.list(SCALAR, { wanted = "a list of those" }))

---@param declared boardwright.Schema
---@return boardwright.Schema
local function by_part(declared)
  return schema.record({ spaces = declared, connections = declared }, { others = schema.any })
end

local LIST = schema.with(schema.table, { wanted = "a list of records" })
local RECORDS = schema.record({
  spaces = LIST,
  connections = LIST,
  columns = by_part(schema.list(SCALAR, { wanted = "a list of names" })),
  kinds = by_part(schema.map(schema.one_of({ "text", "number", "boolean", "list" }))),
}, { others = schema.any })

--- There may be a million records, so the schema only sees a cell that is no plain value.
---@param record any
---@param part boardwright.Part
---@return string?
local function record_fault(record, part)
  local cells = part == "spaces" and type(record) == "string" and { name = record } or record
  for _, column in ipairs(parts.KEY_COLUMNS[part]) do
    if type(cells) ~= "table" or not scalar(cells[column]) then
      return (" needs a `%s`"):format(column)
    end
  end
  for column, value in pairs(cells) do
    if type(column) == "string" and not scalar(value) then
      local fault = select(2, schema.check(CELL, value, { path = { column } }))[1]
      if fault then
        return "." .. fault.message
      end
    end
  end
end

--- What is wrong with the records, if anything.
---@param given any
---@return string? message
---@return any record The one that is at fault.
function records.fault(given)
  if type(given) ~= "table" or not (given.spaces or given.connections) then
    return "expected a table with `spaces` or `connections`"
  end
  local wrong = select(2, schema.check(RECORDS, given))[1]
  if wrong then
    return wrong.message
  end
  for _, part in ipairs({ "spaces", "connections" }) do
    for index, record in ipairs(given[part] or {}) do
      local fault = record_fault(record, part)
      if fault then
        return ("%s[%d]%s"):format(part, index, fault), record
      end
    end
  end
  return nil
end

--- A list whose items would not come apart again is kept as JSON.
---@param value any
---@return string text
---@return boardwright.Kind
local function cell_of(value)
  if type(value) ~= "table" then
    return scalar(value) or "", KIND_OF_TYPE[type(value)]
  end
  local items = {}
  for index, item in ipairs(value) do
    items[index] = scalar(item) .. ";"
    if items[index]:find(";.") then
      return json.encode(value), "text"
    end
  end
  return table.concat(items), "list"
end

--- The key columns, then those that are given in order, then the others as records bring them.
---@param given boardwright.MapRecords
---@param part boardwright.Part
---@return string[]
local function header_of(given, part)
  local header, known = {}, {}
  local function add(names)
    for _, name in ipairs(names) do
      header[#header + 1] = not known[scalar(name)] and scalar(name) or nil
      known[scalar(name)] = true
    end
  end
  add(parts.KEY_COLUMNS[part])
  add(given.columns and given.columns[part] or {})
  for _, record in ipairs(given[part] or {}) do
    local fresh = {}
    for column in pairs(type(record) == "table" and record or {}) do
      fresh[#fresh + 1] = type(column) == "string" and not known[column] and column or nil
    end
    table.sort(fresh, text.before)
    add(fresh)
  end
  return header
end

---@param found boardwright.RecordRows
---@param count integer Of records.
local function refuse_too_large(found, count)
  if #found.header > core.limits.columns then
    failure.input(too_large.columns({ file = found.file }, { most = core.limits.columns }))
  elseif count * #found.header > MOST_CELLS then
    failure.input(too_large.cells({ file = found.file }, { most = MOST_CELLS }))
  end
end

--- Adds a row to the last run, or to a new one if it is from another file. Where the file keeps
--- changing, the rest have no place.
---@param found boardwright.RecordRows
---@param row boardwright.Row
---@param place boardwright.RecordPlace
local function add_to_run(found, row, place)
  local runs = assert(found.runs)
  place = #runs < MOST_RUNS and place or {}
  if not runs[1] or runs[#runs].file ~= place.file and (place.file or #runs == MOST_RUNS) then
    runs[#runs + 1] = {
      name = place.name,
      file = place.file,
      header = found.header,
      kinds = found.kinds,
      rows = {},
    }
  end
  row.line = place.line or 0
  table.insert(runs[#runs].rows, row)
end

--- One part of records that have no fault. Throws if it is too large.
---@param given boardwright.MapRecords
---@param part boardwright.Part
---@param places? table<any, boardwright.RecordPlace> By what a record may hold as `[1]`.
---@return boardwright.RecordRows
function records.rows(given, part, places)
  local list, header, kinds = given[part] or {}, header_of(given, part), {}
  local found = { header = header, kinds = kinds, rows = {}, runs = {} }
  for index, record in ipairs(list) do
    local cells = type(record) == "string" and { name = record } or record
    local place = places and cells[1] and places[cells[1]] or {}
    found.name, found.file = found.name or place.name, found.file or place.file
    refuse_too_large(found, #list)
    local row = { line = place.file == found.file and place.line or 0 }
    for field, column in ipairs(header) do
      row[field] = ""
      if cells[column] ~= nil and cells[column] ~= "" then
        local cell, kind = cell_of(cells[column])
        row[field], kinds[field] = cell, (kinds[field] or kind) == kind and kind or "text"
      end
    end
    found.rows[index] = row
    if part == "connections" then
      add_to_run(found, row, place)
    end
  end
  refuse_too_large(found, #list)
  for field, column in ipairs(header) do
    kinds[field] = ((given.kinds or {})[part] or {})[column] or kinds[field]
  end
  return found
end

return records
