--- What the commands `path`, `near` and `components` share.
local bw = require "boardwright"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local question = {}

--- A map with mistakes still answers, but not without a word about them.
---@param call boardwright.Call
---@param map boardwright.Map
local function mention_mistakes(call, map)
  local problems, count = call:must(bw.check(map)), 0
  if call.flags.strict and problem.has_errors(problems, true) then
    failure.input(problems)
  end
  for _, item in ipairs(problems) do
    count = count + (item.severity == "notice" and 0 or 1)
  end
  if count > 0 then
    local found = text.plural(count, "problem")
    call:tell(("`check` finds %s in this map; the answer takes it as it is written"):format(found))
  end
end

--- The map that the first argument means, and the options that the flags give.
---@param call boardwright.Call
---@param settings? table<string, string> Those of --set that are not for a picture.
---@return boardwright.Map map
---@return table options
function question.read(call, settings)
  local map = call:load(call.arguments[1], settings)
  if map.as_map then
    map = map:as_map("tiles")
  elseif not call.flags.as then
    mention_mistakes(call, map)
  end
  return map, { via = call.flags.via, avoid = call.flags.avoid, weight = call.flags.weight }
end

--- Rows of cells as lines, with the cells lined up.
---@param rows string[][]
---@return string[]
function question.line_up(rows)
  local widths, lines = {}, {}
  for _, row in ipairs(rows) do
    for column, cell in ipairs(row) do
      row[column] = text.printable(cell)
      widths[column] = math.max(widths[column] or 0, text.width(row[column]))
    end
  end
  for index, row in ipairs(rows) do
    for column, cell in ipairs(row) do
      row[column] = text.pad(cell, widths[column])
    end
    lines[index] = text.trim(table.concat(row, "  "))
  end
  return lines
end

return question
