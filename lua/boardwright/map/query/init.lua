--- The questions that a map answers: path, near and components. They take the map as it is
--- written, mistakes included, and throw bad input.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local names = require "boardwright.map.query.names"
local problem = require "boardwright.base.problem"
local terms = require "boardwright.map.query.terms"
local text = require "boardwright.text"

local query = {}

---@class boardwright.ComponentsOptions
---@field via? boardwright.Via The connections to use; all of them by default.
---@field avoid? string|string[] Spaces that are never entered.

---@class boardwright.PathOptions: boardwright.ComponentsOptions
---@field weight? string The column that holds each connection's cost; by default a step costs 1.
---@field cost? boardwright.CostFunction In place of `weight`.

---@class boardwright.NearOptions: boardwright.PathOptions
---@field within? number The greatest cost. By default one step, or any under a weight or cost.

---@class boardwright.Route
---@field path string[] The spaces, from the first to the last.
---@field cost number
---@field connections table[] The connection that each step takes.

---@class boardwright.Nearby
---@field name string
---@field cost number

local COMPONENTS_OPTIONS = { via = true, avoid = true }
local PATH_OPTIONS = { via = true, avoid = true, weight = true, cost = true }
local NEAR_OPTIONS = { via = true, avoid = true, weight = true, cost = true, within = true }

--- A sum of fractions is kept to twelve digits, so that 0.1 and 0.2 make 0.3.
local NOISE = 1e-12

---@param cost number
---@return number
local function without_noise(cost)
  local rounded = math.tointeger(cost) or tonumber(("%.12g"):format(cost)) or cost
  return math.tointeger(rounded) or rounded
end

---@param map boardwright.Map
---@param settled boardwright.Terms
---@param start integer
---@param goal integer
---@return boardwright.Problem
local function no_route(map, settled, start, goal)
  local graph = map._graph
  local from, to = problem.quote(graph:name(start)), problem.quote(graph:name(goal))
  local reason = ""
  if core.search.path(graph, { via = settled.via, avoid = settled.avoid }, start, goal) then
    reason = " that the cost function leaves open"
  elseif core.search.path(graph, { via = settled.via }, start, goal) then
    reason = " that keeps out of the avoided spaces"
  elseif core.search.path(graph, {}, start, goal) then
    reason = " over the chosen connections"
  elseif core.search.path(graph, {}, goal, start) then
    reason = ", but there is one the other way"
  end
  return problem.error("no-route", ("there is no route from %s to %s%s"):format(from, to, reason))
end

--- The cheapest route. Of those that cost the same, it has the fewest steps.
---@param map boardwright.Map
---@param from string
---@param to string
---@param options? boardwright.PathOptions
---@return boardwright.Route
function query.path(map, from, to, options)
  local graph, settled = map._graph, terms.settle(map, options, PATH_OPTIONS, "path")
  local start, goal = table.unpack(names.spaces(map, { from or false, to or false }))
  local rows, cost = core.search.path(graph, settled, start, goal)
  if not rows then
    failure.input(no_route(map, settled, start, goal))
  end
  ---@cast rows -nil
  local route = { path = { graph:name(start) }, cost = without_noise(cost), connections = {} }
  for step, row in ipairs(rows) do
    route.connections[step] = map:_record("connections", row)
    route.path[step + 1] = route.connections[step].to
  end
  return route
end

---@param options boardwright.NearOptions
---@return number
local function greatest_cost(options)
  local within = options.within or (options.weight or options.cost) and math.huge or 1
  if type(within) ~= "number" or within < 0 or within ~= within then
    failure.misuse("within takes a number from 0, not %s", problem.quote(within))
  end
  return within
end

--- The other spaces within reach of one, by cost and then by name.
---@param map boardwright.Map
---@param name string
---@param options? boardwright.NearOptions
---@return boardwright.Nearby[]
function query.near(map, name, options)
  local settled = terms.settle(map, options, NEAR_OPTIONS, "near")
  local within = greatest_cost(options or {})
  local start = names.spaces(map, { name or false })[1]
  local found = {}
  for _, space in ipairs(core.search.near(map._graph, settled, start, within * (1 + 10 * NOISE))) do
    space.cost = without_noise(space.cost)
    found[#found + 1] = space.cost <= within and space or nil
  end
  table.sort(found, function(a, b)
    return a.cost < b.cost or (a.cost == b.cost and text.before(a.name, b.name))
  end)
  return found
end

--- The groups of spaces that hang together, whichever way the connections run, largest first.
--- Under `via`, a space that no chosen connection touches is in none.
---@param map boardwright.Map
---@param options? boardwright.ComponentsOptions
---@return string[][]
function query.components(map, options)
  local settled = terms.settle(map, options, COMPONENTS_OPTIONS, "components")
  local components, order = core.search.components(map._graph, settled), {}
  for index, component in ipairs(components) do
    order[component] = index
  end
  table.sort(components, function(a, b)
    return #a > #b or (#a == #b and order[a] < order[b])
  end)
  return components
end

--- How many components the whole map has, without listing them.
---@param map boardwright.Map
---@return integer
function query.count_components(map)
  return core.search.count_components(map._graph, {})
end

return query
