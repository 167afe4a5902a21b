--- Chooses spaces or connections by their columns, or by a function of the record.
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local filter = {}

--- By column, the value to have or a list of values to have one of; or a function of the record.
---@alias boardwright.Filter table<string, any>|fun(record: table): any

---@param value any
---@param wanted table<any, true>
---@return boolean
local function matches(value, wanted)
  if type(value) ~= "table" then
    return wanted[value == nil and "" or value] == true
  end
  for _, item in ipairs(value) do
    if wanted[item] then
      return true
    end
  end
  return false
end

---@param maker boardwright.RecordMaker
---@param given table<string, any>
---@return { column: integer, wanted: table<any, true> }[]
local function conditions_of(maker, given)
  local conditions = {}
  for index, word in ipairs(text.sorted_keys(given)) do
    local column, wanted = maker.column(word), {}
    if not column then
      local hint = text.hint(tostring(word), maker.names, "they have " .. text.list(maker.names))
      failure.misuse("the %s have no column %s%s", maker.part, problem.quote(word), hint)
    end
    for _, value in ipairs(type(given[word]) == "table" and given[word] or { given[word] }) do
      wanted[type(value) == "string" and text.compose(value) or value] = true
    end
    conditions[index] = { column = column, wanted = wanted }
  end
  return conditions
end

local function any_row()
  return true
end

--- A test of rows. A list column matches by any of its items, and "" matches a blank cell.
---@param maker boardwright.RecordMaker
---@param given? boardwright.Filter
---@return fun(row: integer): any
function filter.compile(maker, given)
  if given == nil then
    return any_row
  elseif type(given) == "function" then
    return function(row)
      return given(maker:make(row))
    end
  elseif type(given) ~= "table" then
    failure.misuse("a filter is a table of columns or a function, not a %s", type(given))
  end
  local conditions, graph, part = conditions_of(maker, given), maker.graph, maker.part
  return function(row)
    for _, condition in ipairs(conditions) do
      if not matches(graph:value(part, row, condition.column), condition.wanted) then
        return false
      end
    end
    return true
  end
end

return filter
