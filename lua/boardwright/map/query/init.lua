--- The questions that a map answers: path, near and components. They take the map as it is
--- written, mistakes included, and throw bad input.
local core = require "boardwright.core"
local costs = require "boardwright.map.query.costs"
local failure = require "boardwright.base.failure"
local names = require "boardwright.map.query.names"
local option_lists = require "boardwright.base.options"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local query = {}

local no_route = problem.declare({
  code = "no-route",
  severity = "error",
  message = "there is no route from {from:q} to {to:q}{reason}",
})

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

---@param value any
---@param wanted type
---@param what string
local function expect(value, wanted, what)
  if value ~= nil and type(value) ~= wanted then
    failure.misuse("%s must be a %s, not a %s", what, wanted, type(value))
  end
end

--- A question's options as the search takes them.
--- Raises for a wrong option, and throws bad input for one that does not fit the map.
---@param map boardwright.Map
---@param given? table
---@param known table<string, true> The options that this question takes.
---@param question string
---@return boardwright.Terms
local function terms_of(map, given, known, question)
  expect(given, "table", "the options of " .. question)
  given = given or {}
  option_lists.refuse_unknown(given, known, question)
  expect(given.weight, "string", "weight")
  expect(given.cost, "function", "cost")
  if given.weight and given.cost then
    failure.misuse("give weight or cost, not both; a cost function can read the column itself")
  end
  local choices = names.choices(map, given.via)
  local avoids_several = type(given.avoid) == "table" and not given.avoid.name
  return {
    via = choices,
    avoid = names.spaces(map, avoids_several and given.avoid or { given.avoid }),
    weights = given.weight and costs.of_column(map, given.weight, choices),
    cost = given.cost and costs.of_function(map, given.cost),
  }
end

---@param cost number
---@return number
local function without_noise(cost)
  local rounded = math.tointeger(cost) or tonumber(("%.12g"):format(cost)) or cost
  return math.tointeger(rounded) or rounded
end

---@param map boardwright.Map
---@param terms boardwright.Terms
---@param start integer
---@param goal integer
---@return boardwright.Problem
local function why_no_route(map, terms, start, goal)
  local graph = map._graph
  local reason = ""
  if core.search.path(graph, { via = terms.via, avoid = terms.avoid }, start, goal) then
    reason = " that the cost function leaves open"
  elseif core.search.path(graph, { via = terms.via }, start, goal) then
    reason = " that keeps out of the avoided spaces"
  elseif core.search.path(graph, {}, start, goal) then
    reason = " over the chosen connections"
  elseif core.search.path(graph, {}, goal, start) then
    reason = ", but there is one the other way"
  end
  return no_route(nil, { from = graph:name(start), to = graph:name(goal), reason = reason })
end

--- The cheapest route. Of those that cost the same, it has the fewest steps.
---@param map boardwright.Map
---@param from string
---@param to string
---@param options? boardwright.PathOptions
---@return boardwright.Route
function query.path(map, from, to, options)
  local graph, terms = map._graph, terms_of(map, options, PATH_OPTIONS, "path")
  local start, goal = table.unpack(names.spaces(map, { from or false, to or false }))
  local rows, cost = core.search.path(graph, terms, start, goal)
  if not rows then
    failure.input(why_no_route(map, terms, start, goal))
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
  local terms = terms_of(map, options, NEAR_OPTIONS, "near")
  local within = greatest_cost(options or {})
  local start = names.spaces(map, { name or false })[1]
  local found = {}
  for _, space in ipairs(core.search.near(map._graph, terms, start, within * (1 + 10 * NOISE))) do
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
  local terms = terms_of(map, options, COMPONENTS_OPTIONS, "components")
  local components, order = core.search.components(map._graph, terms), {}
  for index, component in ipairs(components) do
    order[component] = index
  end
  table.sort(components, function(a, b)
    return #a > #b or (#a == #b and order[a] < order[b])
  end)
  return components
end

return query
