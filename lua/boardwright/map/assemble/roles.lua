--- Finds the columns that hold a type or a weight, and those that are not compared.
local core = require "boardwright.core"
local parts = require "boardwright.map.parts"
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
  local index = words.position(graph:columns("connections"), names[1]) --[[@as integer]]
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
function roles.find(graph, part, role, stated, sheet, report)
  local names = value_columns(graph, part, role == "weight" and "number" or nil)
  if stated then
    local name = names[words.position(names, stated)]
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

--- Whether a column only numbers the rows, or holds directions such as north.
---@param graph boardwright.Graph
---@param index integer
---@param name string
---@return boolean
local function is_directional(graph, index, name)
  if words.rank(name, "heading") then
    return words.find(graph:values("connections", index), "direction") ~= nil
  end
  local is_apt = name == "column1" or words.rank(name, "id") or words.rank(name, "row_number")
  return is_apt ~= nil
    and core.loader.survey(graph, "connections", index).values == graph:size().listed
end

--- The columns in which a link's two directions cannot be expected to agree.
---@param graph boardwright.Graph
---@param report boardwright.ReadReport
---@return string[]?
function roles.directional(graph, report)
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

return roles
