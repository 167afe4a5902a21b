--- Which connections run one way, and whether the files list each other link once or both ways.
local parts = require "boardwright.map.parts"
local position_of = require("boardwright.base.names").position_of
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"
local words = require "boardwright.map.words"

local unused_type = problem.declare({
  code = "unused-type",
  severity = "warning",
  message = "connections.one_way names the {column} {value:q}, which no connection has"
    .. "{suggestion:hint}",
})
local unclear_listing = problem.declare({
  code = "unclear-listing",
  severity = "warning",
  message = "cannot tell whether links are listed once or both ways: {share} have both "
    .. "directions; reading them as both ways, so use --listed once if those are repeats",
})

local direction = {}

--- In a list of each link once, a link is typed a second time now and then, but not this often.
local ONE_IN = 10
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
function direction.one_way(graph, stated, report)
  local names = graph:columns("connections")
  -- Our exports put theirs last, beside any that the map had.
  for index = #names, parts.FIRST_VALUE.connections, -1 do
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

--- The column that decides, and its values that mean one way, as the loader takes them.
---@param graph boardwright.Graph
---@param stated boardwright.ConnectionsDescription
---@param sheet boardwright.Sheet
---@param report boardwright.ReadReport
---@return table<string, true>|true|nil values
---@return integer? column
function direction.one_way_values(graph, stated, sheet, report)
  local given = stated.one_way
  if type(given) ~= "table" then
    return given or nil
  end
  local key = next(given)
  local name = type(key) == "string" and key or stated.type
  local values = (type(key) == "string" and given[key] or given) --[[@as string[] ]]
  local names = graph:columns("connections")
  local column = name and position_of(names, name)
  if name and not column then
    report:add(sheet:missing(name))
    return nil
  end

  local set, used = {}, column and graph:values("connections", column) or {}
  for _, value in ipairs(used) do
    set[value] = position_of(values, value) and true
  end
  local described = column and stated.columns[names[column]]
  local known = described and described.values or used
  for _, value in ipairs(values) do
    if not position_of(known, value) then
      -- A value that is misspelt would leave its connections running both ways.
      local fields = { column = type(key) == "string" and key or "type", value = value }
      fields.suggestion = text.closest(value, known)
      report:add(unused_type({ file = sheet.file }, fields))
    end
  end
  return set, column
end

--- Taking a map with missing reverse rows for one that lists each link once would hide them all, so
--- doubt goes the other way.
---@param state boardwright.Assembly With its connections paired.
---@return "once"|"both"
function direction.listed(state)
  local pairing, report, source = assert(state.pairing), state.report, state.sources.connections
  -- A misspelt name leaves two rows without a reverse, which says nothing of how links are listed.
  local misspelt = state.sources.spaces and 2 * pairing.undeclared or 0
  local both_ways, total = pairing.both_ways, pairing.both_ways + pairing.one_sided
  local share = ("%d of %s"):format(both_ways, text.plural(total, "linked pair"))
  local place = { file = source.file }
  -- An adjacency list is meant to be complete, unless it plainly is only one half.
  if total > 0 and both_ways * (source.shape ~= "edges" and total + 1 or ONE_IN) <= total then
    report:guess({
      key = "connections.listed",
      text = ("each link is listed once and runs both ways (%s have both directions)"):format(
        share
      ),
      otherwise = "--listed both",
      doubtful = true,
    }, place)
    return "once"
  elseif both_ways < pairing.one_sided - misspelt then
    report:add(unclear_listing(place, { share = share }))
  end
  if total > 0 then
    report:guess({
      key = "connections.listed",
      text = ("each link is listed both ways (%s have both directions)"):format(share),
      otherwise = "--listed once",
    })
  end
  return "both"
end

return direction
