--- Finds the columns that hold a type and a weight.
local problem = require "boardwright.problem"
local words = require "boardwright.map.read.words"

local roles = {}

--- More distinct values than this are notes or names rather than types.
local MOST_TYPES = 16

--- The columns of a part after its key columns, of one kind if that is given.
---@param graph boardwright.Graph
---@param part boardwright.Part
---@param kind? boardwright.Kind
---@return string[]
local function value_columns(graph, part, kind)
  local names, kinds = graph:columns(part)
  local found = {}
  for index = part == "spaces" and 2 or 3, #names do
    found[#found + 1] = (kind or kinds[index]) == kinds[index] and names[index] or nil
  end
  return found
end

--- A connection's only text column, if it has few values, as a colour or a terrain has.
---@param graph boardwright.Graph
---@return string?
local function lone_category(graph)
  local names = value_columns(graph, "connections", "text")
  if #names ~= 1 or names[1]:lower():find("^note") or names[1]:lower():find("^comment") then
    return nil
  end
  local index = words.position(graph:columns("connections"), names[1]) --[[@as integer]]
  local survey = require("boardwright.core").loader.survey(graph, "connections", index)
  local is_category = survey.values <= MOST_TYPES and survey.values * 2 <= graph:size().listed
  return is_category and names[1] or nil
end

--- The name of the column that has a role, if one has.
---@param graph boardwright.Graph
---@param part boardwright.Part
---@param role "type"|"weight"
---@param stated? string
---@param sheet boardwright.Sheet
---@param report boardwright.Report
---@return string?
function roles.find(graph, part, role, stated, sheet, report)
  local names = value_columns(graph, part, role == "weight" and "number" or nil)
  if stated then
    local name = names[words.position(names, stated)]
    report:add(name and {} or sheet:missing(stated))
    return name
  end
  local name = names[words.find(names, role)]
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

return roles
