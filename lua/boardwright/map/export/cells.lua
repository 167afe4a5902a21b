--- A map's columns and values, as the map formats need them.
local failure = require "boardwright.base.failure"
local parts = require "boardwright.map.parts"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local cells = {}

--- As a CSV file spells the value: a list has semicolons between its items, and nil is blank.
---@param value? boardwright.Value
---@return string
function cells.text(value)
  if type(value) == "number" then
    return text.number(value)
  elseif type(value) == "table" then
    return table.concat(value, ";")
  end
  return value == nil and "" or tostring(value)
end

--- The columns that say something about a record: all but a space's name or a connection's ends.
---@param map boardwright.Map
---@param part boardwright.Part
---@return string[] columns
---@return table<string, boardwright.Kind> kinds
function cells.columns(map, part)
  local all, kinds = map:columns(part)
  return table.move(all, parts.FIRST_VALUE[part], #all, 1, {}), kinds
end

--- The column that an option names. Raises if there is none.
---@param map boardwright.Map
---@param part boardwright.Part
---@param word string
---@return string
function cells.column(map, part, word)
  local column, all = map:column(part, word), map:columns(part)
  if not column then
    local hint = text.hint(word, all, "they have " .. text.list(all))
    failure.misuse("the %s have no column %s%s", part, problem.quote(word), hint)
  end
  return column --[[@as string]]
end

return cells
