--- Settles which connections run one way, by the description or by what the rows say.
local parts = require "boardwright.map.parts"
local problem = require "boardwright.problem"
local text = require "boardwright.text"
local words = require "boardwright.map.read.words"

local one_way = {}

--- A column with more values than this holds notes or names.
local MOST_VALUES = 32

--- The meaning that a cell of this column has if its row runs one way.
---@param name string
---@param stated boardwright.ConnectionsDescription
---@return string?
local function telling_meaning(name, stated)
  return words.rank(name, "one_way") and "yes"
    or words.rank(name, "two_way") and "no"
    or (name == stated.type or words.rank(name, "heading")) and "one_way"
    or nil
end

--- What the rows say: a column such as `oneway` or `bidirectional`, or a type such as Gephi's
--- "Directed".
---@param graph boardwright.Graph
---@param stated boardwright.ConnectionsDescription
---@param report boardwright.ReadReport
---@return boardwright.OneWay?
function one_way.guess(graph, stated, report)
  local names = graph:columns("connections")
  for index = parts.FIRST_VALUE.connections, #names do
    local name, values = names[index], {}
    local meaning = telling_meaning(name, stated)
    for _, value in ipairs(meaning and graph:values("connections", index, MOST_VALUES) or {}) do
      values[#values + 1] = words.rank(value, assert(meaning)) and value or nil
    end
    if values[1] then
      report:guess({
        key = "connections.one_way",
        text = ("connections with %s %s run one way"):format(name, problem.quote(values[1])),
        otherwise = "--describe connections.one_way=false",
      })
      return name == stated.type and values or { [name] = values }
    end
  end
end

--- A value that is misspelt would leave its connections running both ways.
---@param name string The column.
---@param value string
---@param known string[]
---@param sheet boardwright.Sheet
---@return boardwright.Problem
local function unused(name, value, known, sheet)
  local message = ("connections.one_way names the %s %s, which no connection has%s"):format(
    name,
    problem.quote(value),
    text.hint(value, known)
  )
  local extra = { suggestion = text.closest(value, known) }
  return problem.warning("unused-type", message, { file = sheet.file }, extra)
end

--- The column that decides, and its values that mean one way, as the loader takes them.
---@param graph boardwright.Graph
---@param stated boardwright.ConnectionsDescription
---@param sheet boardwright.Sheet
---@param report boardwright.ReadReport
---@return table<string, true>|true|nil values
---@return integer? column
function one_way.choose(graph, stated, sheet, report)
  local given = stated.one_way
  if type(given) ~= "table" then
    return given or nil
  end
  local key = next(given)
  local name = type(key) == "string" and key or stated.type
  local values = (type(key) == "string" and given[key] or given) --[[@as string[] ]]
  local names = graph:columns("connections")
  local column = name and words.position(names, name)
  if name and not column then
    report:add(sheet:missing(name))
    return nil
  end

  local set, used = {}, column and graph:values("connections", column) or {}
  for _, value in ipairs(used) do
    set[value] = words.position(values, value) and true
  end
  local described = column and stated.columns[names[column]]
  local known = described and described.values or used
  for _, value in ipairs(values) do
    if not words.position(known, value) then
      report:add(unused(type(key) == "string" and key or "type", value, known, sheet))
    end
  end
  return set, column
end

return one_way
