--- Spaces and connections given as Lua records, by a caller or by a description's reader function.
local Records = require "boardwright.map.read.records"
local Report = require "boardwright.map.read.report"
local failure = require "boardwright.failure"
local parts = require "boardwright.map.parts"
local problem = require "boardwright.problem"
local text = require "boardwright.text"

local tables = {}

---@class boardwright.MapRecords
---@field spaces? (table|string)[] Records with a `name`, or names alone.
---@field connections? table[] Records with `from` and `to`.
---@field columns? { spaces: string[]?, connections: string[]? } Their order; others are sorted.

--- Whether a value is a string, a finite number, a boolean, or a list of those.
---@param value any
---@return boolean
local function fits_cell(value)
  for key, item in pairs(type(value) == "table" and value or { value }) do
    if math.type(key) ~= "integer" or not Records.scalar(item) then
      return false
    end
  end
  return true
end

---@param record any
---@param part boardwright.Part
---@return string?
local function record_fault(record, part)
  local cells = part == "spaces" and type(record) == "string" and { name = record } or record
  for _, column in ipairs(parts.KEY_COLUMNS[part]) do
    if type(cells) ~= "table" or not Records.scalar(cells[column]) then
      return (" needs a `%s`"):format(column)
    end
  end
  for column, value in pairs(cells) do
    if type(column) == "string" and not fits_cell(value) then
      return (".%s must be a string, a finite number, a boolean or a list of those"):format(column)
    end
  end
end

--- What is wrong with the records, if anything.
---@param given any
---@return string?
function tables.fault(given)
  if type(given) ~= "table" or not (given.spaces or given.connections) then
    return "expected a table with `spaces` or `connections`"
  end
  for _, part in ipairs({ "spaces", "connections" }) do
    local order = type(given.columns) == "table" and given.columns[part] or {}
    if type(given[part] or {}) ~= "table" then
      return ("`%s` must be a list of records"):format(part)
    elseif
      type(given.columns or {}) ~= "table"
      or type(order) ~= "table"
      or not fits_cell(order)
    then
      return ("`columns.%s` must be a list of names"):format(part)
    end
    for index, record in ipairs(given[part] or {}) do
      local fault = record_fault(record, part)
      if fault then
        return ("%s[%d]%s"):format(part, index, fault)
      end
    end
  end
  return nil
end

---@param given boardwright.MapRecords
---@param part boardwright.Part
---@param places table<any, { name: string, file: string, line: integer }>
---@return boardwright.Sheet
local function sheet_of(given, part, places)
  local order = { table.unpack(parts.KEY_COLUMNS[part]) }
  for _, name in ipairs(given.columns and given.columns[part] or {}) do
    table.insert(order, Records.scalar(name))
  end
  local records, origin = Records.new(order), nil
  for _, record in ipairs(given[part] or {}) do
    local cells = type(record) == "string" and { name = record } or record
    local place = places[cells[1]]
    origin = origin or place
    records:add(place and place.file == origin.file and place.line or nil)
    for _, column in ipairs(text.sorted_keys(cells)) do
      if type(column) == "string" then
        records:append(column, cells[column])
      end
    end
  end
  return records:sheet({ name = origin and origin.name, file = origin and origin.file })
end

--- The records must have no fault.
---@param given boardwright.MapRecords
---@param places? table By row or JSON value that a record may hold as `[1]`, where it was written.
---@return boardwright.ReadPlan
function tables.plan(given, places)
  return {
    connections = sheet_of(given, "connections", places or {}),
    from = 1,
    to = 2,
    spaces = given.spaces and sheet_of(given, "spaces", places or {}),
    name = 1,
  }
end

--- A file's JSON, or every row of its CSV, with the place of each table in it noted.
---@param folder boardwright.Folder
---@param name string
---@param stated boardwright.PartDescription
---@param places table
---@param report boardwright.ReadReport
---@return any
local function parse(folder, name, stated, places, report)
  local content, file = folder:text(name), folder:path(name)
  if require("boardwright.map.read.open").is_json(name, content) then
    local value, found = require("boardwright.json").decode(content, file)
    for container, place in pairs(found) do
      places[container] = { name = name, file = file, line = place.line }
    end
    return value
  end
  local dialect = require("boardwright.map.read.dialect").of(content, name, stated)
  local rows, problems = require("boardwright.core").csv.rows(content, dialect)
  report:add(problem.adopt(problems, file))
  for _, row in ipairs(rows) do
    places[row] = { name = name, file = file, line = row.line }
  end
  return rows
end

--- Runs a description's reader function on the folder's files. Throws if it fails.
---@param folder boardwright.Folder
---@param described boardwright.Described
---@return boardwright.ReadPlan
---@return boardwright.ReadReport
function tables.read(folder, described)
  local description, places, report = described.description, {}, Report.new()
  local names = require("boardwright.map.read.candidates").new(folder).names
  if described.folder ~= folder then
    folder:guard()
  end
  local files = setmetatable(names, {
    __index = function(parsed, name)
      if type(name) == "string" and folder:has(name) then
        rawset(parsed, name, parse(folder, name, description.connections or {}, places, report))
      end
      return rawget(parsed, name)
    end,
  })
  local ok, given = require("boardwright.script").call(description.read, files)
  if not ok then
    failure.input(given)
  end
  local fault = tables.fault(given)
  if fault then
    local message = "what `read` returns is wrong: " .. fault
    failure.input(problem.error("bad-description", message, described:place("read")))
  end
  local plan = tables.plan(given, places)
  -- Strings here came from CSV fields, so their kinds are still to be found.
  for _, sheet in ipairs({ plan.connections, plan.spaces }) do
    for field, kind in pairs(sheet.kinds) do
      sheet.kinds[field] = kind ~= "text" and kind or nil
    end
  end
  return plan, report
end

return tables
