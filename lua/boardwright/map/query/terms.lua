--- From a question's options to the terms that the search takes.
local costs = require "boardwright.map.query.costs"
local failure = require "boardwright.base.failure"
local names = require "boardwright.map.query.names"
local options = require "boardwright.base.options"
local via = require "boardwright.map.query.via"

local terms = {}

---@param value any
---@param wanted type
---@param what string
local function expect(value, wanted, what)
  if value ~= nil and type(value) ~= wanted then
    failure.misuse("%s must be a %s, not a %s", what, wanted, type(value))
  end
end

--- Raises for a wrong option, and throws bad input for one that does not fit the map.
---@param map boardwright.Map
---@param given? table
---@param known table<string, true> The options that this question takes.
---@param question string
---@return boardwright.Terms
function terms.settle(map, given, known, question)
  expect(given, "table", "the options of " .. question)
  given = given or {}
  options.refuse_unknown(given, known, question)
  expect(given.weight, "string", "weight")
  expect(given.cost, "function", "cost")
  if given.weight and given.cost then
    failure.misuse("give weight or cost, not both; a cost function can read the column itself")
  end
  local choices = via.choices(map, given.via)
  local avoids_several = type(given.avoid) == "table" and not given.avoid.name
  return {
    via = choices,
    avoid = names.spaces(map, avoids_several and given.avoid or { given.avoid }),
    weights = given.weight and costs.of_column(map, given.weight, choices),
    cost = given.cost and costs.of_function(map, given.cost),
  }
end

return terms
