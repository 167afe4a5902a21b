--- What a search for balance makes low: the score of a board, or a user's objective.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local script = require "boardwright.base.script"

local balance = {}

local bad_objective = problem.declare({
  code = "bad-objective",
  severity = "error",
  message = "an objective must be a function that gives a number for a board",
})

---@alias boardwright.Objective fun(board: boardwright.Board, score: boardwright.Score): number

---@class boardwright.Score
---@field score number The mean of each part that can be judged over its divisor. Lower is better.
---@field parts table<string, number> Raw values by name.
---@field divisors table<string, number>

---@param board boardwright.Board
---@param flags boolean[] Of its starting land.
---@return boardwright.Score
---@return string[] judged
---@return string[] left_out
function balance.measure(board, flags)
  local result, judged, left_out, sum = { parts = {}, divisors = {} }, {}, {}, 0
  for _, part in ipairs(core.dealer.score(board._core, flags)) do
    table.insert(part.judged and judged or left_out, part.name)
    sum = sum + (part.judged and part.raw / part.divisor or 0)
    result.parts[part.name], result.divisors[part.name] = part.raw, part.divisor
  end
  result.score = sum / math.max(#judged, 1)
  return result, judged, left_out
end

--- A user's objective as a function of the board alone, whose answers are checked.
---@param given boardwright.Objective|string The function, or the path of a file that returns it.
---@param flags boolean[] Of the places that are starting land.
---@return fun(board: boardwright.Board): number
function balance.objective(given, flags)
  local place = { file = type(given) == "string" and given or nil }
  local objective = place.file and script.run(place.file) or given
  if type(objective) ~= "function" then
    failure.input(bad_objective(place))
  end
  return function(board)
    local value = script.must(objective --[[@as function]], board, (balance.measure(board, flags)))
    if type(value) ~= "number" or value ~= value then
      failure.input(bad_objective(place))
    end
    return value
  end
end

return balance
