--- What only a whole table can tell: the kind of each column, and which hold a type or a weight.
local core = require "boardwright.core"
local parts = require "boardwright.map.parts"
local position_of = require("boardwright.base.names").position_of
local problem = require "boardwright.base.problem"
local strict_key = require("boardwright.base.names").strict_key
local words = require "boardwright.map.words"

local doubtful_number = problem.declare({
  code = "doubtful-number",
  severity = "warning",
  message = "the points in {name:q} are read as decimal points, "
    .. "although each has three digits after it; write thousands with no mark",
})

local columns = {}

--- More distinct values than this are notes or names rather than types.
local MOST_TYPES = 16

--- A column of a graph that is still text.
---@class (private) boardwright.TextColumn
---@field graph boardwright.Graph
---@field part boardwright.Part
---@field index integer
---@field name string
---@field kind? boardwright.Kind Where the file says.
---@field sheet boardwright.Sheet

--- Spreadsheets separate fields by semicolons exactly where the comma is the decimal mark.
---@param sheet boardwright.Sheet
---@return boolean
local function has_decimal_comma(sheet)
  return sheet.dialect ~= nil and sheet.dialect.separator == ";"
end

--- A weight or a position is a number even if a few cells are not, so that those are reported.
--- Any other column is one only if no cell would lose anything, as the code 007 would.
---@param column boardwright.TextColumn
---@param is_measure boolean
---@return boardwright.Kind
local function guess_kind(column, is_measure)
  local survey = core.loader.survey(column.graph, column.part, column.index)
  local known = column.kind
  if
    is_measure
    and known ~= "list"
    and survey.numbers > 0
    and survey.numbers * 2 >= survey.values
  then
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

---@param column boardwright.TextColumn
---@param allowed string[]
---@param is_list boolean
local function respell(column, allowed, is_list)
  local exact, proper = {}, {}
  for _, value in ipairs(allowed) do
    exact[value] = value
    -- Two allowed values that differ only so must each be spelt exactly.
    proper[strict_key(value)] = proper[strict_key(value)] == nil and value
  end
  local function spell(value)
    return exact[value] or proper[strict_key(value)] or value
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
---@param column boardwright.TextColumn
---@param report boardwright.ReadReport
local function doubt_points(column, report)
  local survey = core.loader.survey(column.graph, column.part, column.index)
  if
    survey.groupings > 0
    and survey.groupings == survey.fractions
    and survey.comma_numbers == 0
  then
    report:add(doubtful_number(column.sheet:place(), { name = column.name }))
  end
end

--- Gives each column of a part its kind, and its allowed values their proper form.
---@param state boardwright.Assembly
---@param part boardwright.Part
function columns.convert(state, part)
  local graph, stated, loaded = state.graph, state.description[part], state.columns[part]
  for index = parts.FIRST_VALUE[part], #loaded do
    local name = loaded[index].name
    local column = {
      graph = graph,
      part = part,
      index = index,
      name = name,
      kind = loaded[index].kind,
      sheet = state.sheets[part],
    }
    local declared = stated.columns and stated.columns[name] or {}
    local is_weight = stated.weight and position_of({ name }, stated.weight)
    local kind = declared.kind
      or is_weight and "number"
      or guess_kind(column, words.rank(name, part == "spaces" and "position" or "weight") ~= nil)
    local decimal_comma = has_decimal_comma(column.sheet)
    if decimal_comma and kind == "number" and not words.rank(name, "position") then
      doubt_points(column, state.report)
    end
    for _, found in ipairs(core.loader.convert(graph, part, index, kind, decimal_comma)) do
      state.report:add(
        problem.adopt({ found }, parts.place(graph, part, state.sources[part], found.item).file)
      )
    end
    if declared.values and (kind == "text" or kind == "list") then
      respell(column, declared.values, kind == "list")
    end
  end
end

--- The columns of a part after its key columns, of one kind if that is given.
---@param graph boardwright.Graph
---@param part boardwright.Part
---@param kind? boardwright.Kind
---@return string[]
local function value_columns(graph, part, kind)
  local names, kinds = graph:columns(part)
  local found = {}
  for index = parts.FIRST_VALUE[part], #names do
    found[#found + 1] = (kind or kinds[index]) == kinds[index] and names[index] or nil
  end
  return found
end

---@param name string
---@return boolean
local function says_nothing_of_type(name)
  return (
    words.rank(name, "remark")
    or words.rank(name, "heading")
    or words.rank(name, "one_way")
    or words.rank(name, "two_way")
  ) ~= nil
end

--- A connection's only text column, if it has few values, as a colour or a terrain has.
---@param graph boardwright.Graph
---@return string?
local function lone_category(graph)
  local names = value_columns(graph, "connections", "text")
  if #names ~= 1 or says_nothing_of_type(names[1]) then
    return nil
  end
  local index = position_of(graph:columns("connections"), names[1]) --[[@as integer]]
  local survey = core.loader.survey(graph, "connections", index)
  local is_category = survey.values <= MOST_TYPES and survey.values * 2 <= graph:size().listed
  return is_category and names[1] or nil
end

--- The name of the column that has a role, if one has.
---@param graph boardwright.Graph
---@param part boardwright.Part
---@param role "type"|"weight"
---@param stated? string
---@param sheet boardwright.Sheet
---@param report boardwright.ReadReport
---@return string?
function columns.with_role(graph, part, role, stated, sheet, report)
  local names = value_columns(graph, part, role == "weight" and "number" or nil)
  if stated then
    local name = names[position_of(names, stated)]
    report:add(name and {} or sheet:missing(stated))
    return name
  end
  local name = names[words.find(names, role)] ---@type string?
  if not name and part == "connections" and role == "type" then
    name = lone_category(graph)
  end
  if name and name ~= role then
    report:guess({
      key = part .. "." .. role,
      text = ("%s is the %s of the %s"):format(problem.quote(name), role, part),
      otherwise = ("--describe %s.%s=COLUMN"):format(part, role),
    })
  end
  return name
end

--- Whether a column only numbers the rows, holds directions such as north, or lists the steps on
--- the way, which the other direction takes backwards.
---@param graph boardwright.Graph
---@param index integer
---@param name string
---@return boolean
local function is_directional(graph, index, name)
  if words.rank(name, "heading") then
    return words.find(graph:values("connections", index), "direction") ~= nil
  elseif words.rank(name, "steps") then
    return table.concat((graph:values("connections", index))):find(";") ~= nil
  end
  local is_apt = name == "column1" or words.rank(name, "id") or words.rank(name, "row_number")
  return is_apt ~= nil
    and core.loader.survey(graph, "connections", index).values == graph:size().listed
end

--- The columns in which a link's two directions cannot be expected to agree.
---@param graph boardwright.Graph
---@param report boardwright.ReadReport
---@return string[]?
function columns.directional(graph, report)
  local names, found = graph:columns("connections"), {}
  for index = parts.FIRST_VALUE.connections, #names do
    if is_directional(graph, index, names[index]) then
      table.insert(found, names[index])
      report:guess({
        key = "connections.directional",
        text = ("a link's two directions may differ in %s"):format(problem.quote(names[index])),
        otherwise = "--describe connections.directional=[]",
      })
    end
  end
  return found[1] and found
end

return columns
