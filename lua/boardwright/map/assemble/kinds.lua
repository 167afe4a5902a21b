--- Settles the kind of each column, and writes allowed values in their proper form.
local core = require "boardwright.core"
local likeness = require "boardwright.map.likeness"
local problem = require "boardwright.problem"
local words = require "boardwright.map.read.words"

local kinds = {}

---@class (private) boardwright.LoadedColumn
---@field graph boardwright.Graph
---@field part boardwright.Part
---@field index integer
---@field name string
---@field sheet boardwright.Sheet
---@field field integer

--- Spreadsheets separate fields by semicolons exactly where the comma is the decimal mark.
---@param sheet boardwright.Sheet
---@return boolean
local function has_decimal_comma(sheet)
  return sheet.dialect ~= nil and sheet.dialect.separator == ";"
end

--- A weight or a position is a number even if a few cells are not, so that those are reported.
--- Any other column is one only if no cell would lose anything, as the code 007 would.
---@param column boardwright.LoadedColumn
---@param is_measure boolean
---@return boardwright.Kind
local function guess(column, is_measure)
  local survey = core.loader.survey(column.graph, column.part, column.index)
  local known = column.sheet.kinds and column.sheet.kinds[column.field]
  if is_measure and survey.numbers > 0 and survey.numbers * 2 >= survey.values then
    return "number"
  elseif known or survey.values == 0 then
    return known or "text"
  end
  local commas_fit = survey.comma_numbers == 0 or has_decimal_comma(column.sheet)
  if survey.numbers == survey.values and survey.doubtful_numbers == 0 and commas_fit then
    return "number"
  end
  return survey.booleans == survey.values and "boolean" or "text"
end

---@param column boardwright.LoadedColumn
---@param allowed string[]
---@param is_list boolean
local function respell(column, allowed, is_list)
  local exact, proper = {}, {}
  for _, value in ipairs(allowed) do
    exact[value] = value
    -- Two allowed values that differ only so must each be spelt exactly.
    proper[likeness.essence(value)] = proper[likeness.essence(value)] == nil and value
  end
  local function spell(value)
    return exact[value] or proper[likeness.essence(value)] or value
  end
  local spellings, changed = column.graph:values(column.part, column.index), false
  for id, value in ipairs(spellings) do
    spellings[id] = is_list and value:gsub("[^;]+", spell) or spell(value)
    changed = changed or spellings[id] ~= value
  end
  if changed then
    core.loader.respell(column.graph, column.part, column.index, spellings)
  end
end

--- Where semicolons separate the fields, 1.200 is often twelve hundred.
---@param column boardwright.LoadedColumn
---@param report boardwright.ReadReport
local function doubt_points(column, report)
  local survey = core.loader.survey(column.graph, column.part, column.index)
  if
    survey.groupings > 0
    and survey.groupings == survey.fractions
    and survey.comma_numbers == 0
  then
    local message = ("the points in %s are read as decimal points, "):format(
      problem.quote(column.name)
    ) .. "although each has three digits after it; write thousands with no mark"
    report:add(problem.warning("doubtful-number", message, column.sheet:place()))
  end
end

--- Gives a column that was loaded as text its kind.
---@param column boardwright.LoadedColumn
---@param stated boardwright.PartDescription|boardwright.ConnectionsDescription
---@param report boardwright.ReadReport
function kinds.settle(column, stated, report)
  local declared = stated.columns and stated.columns[column.name] or {}
  local is_weight = stated.weight and words.position({ column.name }, stated.weight)
  local meaning = column.part == "spaces" and "position" or "weight"
  local kind = declared.kind
    or is_weight and "number"
    or guess(column, words.rank(column.name, meaning) ~= nil)
  local decimal_comma = has_decimal_comma(column.sheet)
  if decimal_comma and kind == "number" and not words.rank(column.name, "position") then
    doubt_points(column, report)
  end
  local found = core.loader.convert(column.graph, column.part, column.index, kind, decimal_comma)
  report:add(problem.adopt(found, column.sheet.file))
  if declared.values and (kind == "text" or kind == "list") then
    respell(column, declared.values, kind == "list")
  end
end

return kinds
