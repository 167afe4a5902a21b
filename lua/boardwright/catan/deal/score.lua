--- The balance score of a board, and what players want to know beside it.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local script = require "boardwright.base.script"
local starting = require "boardwright.catan.board.starting"
local text = require "boardwright.text"

local score = {}

---@class boardwright.Score
---@field score number The mean of each part that can be judged over its divisor. Lower is better.
---@field parts table<string, number> Raw values by name.
---@field divisors table<string, number>

--- Its `parts` and `divisors` are those in `order`.
---@class boardwright.ScoreReport: boardwright.Score
---@field order string[] The names of the parts that can be judged.
---@field left_out string[] The names of the others.
---@field resources { resource: string, tiles: integer, pips: integer }[] The richest first.
---@field corners boardwright.Corner[] The best places to start, the best first.
---@field problems boardwright.Problem[] Reasons to doubt that the board is what was meant.

local BEST_CORNERS = 5

---@param board boardwright.Board
---@param flags boolean[] Of its starting land.
---@return boardwright.Score
---@return string[] judged
---@return string[] left_out
local function measure(board, flags)
  local result, judged, left_out, sum = { parts = {}, divisors = {} }, {}, {}, 0
  for _, part in ipairs(core.dealer.score(board._core, flags)) do
    table.insert(part.judged and judged or left_out, part.name)
    sum = sum + (part.judged and part.raw / part.divisor or 0)
    result.parts[part.name], result.divisors[part.name] = part.raw, part.divisor
  end
  result.score = sum / math.max(#judged, 1)
  return result, judged, left_out
end

---@param board boardwright.Board
---@return table[]
local function pips_by_resource(board)
  local list, by_name = {}, {}
  for tile in board:tiles() do
    if tile.roll and tile.starting then
      local entry = by_name[tile.resource] or { resource = tile.resource, tiles = 0, pips = 0 }
      list[#list + 1] = not by_name[tile.resource] and entry or nil
      by_name[tile.resource] = entry
      entry.tiles, entry.pips = entry.tiles + 1, entry.pips + tile.pips
    end
  end
  table.sort(list, function(a, b)
    return a.pips > b.pips or (a.pips == b.pips and text.before(a.resource, b.resource))
  end)
  return list
end

--- By pips, then by how many resources they yield, then from the top down.
---@param board boardwright.Board
---@return boardwright.Corner[]
local function best_corners(board)
  local corners, ranks = {}, {}
  for corner in board:corners() do
    local resources, may_start = {}, false
    for _, tile in ipairs(corner.tiles) do
      resources[tile.roll and tile.resource or ""] = tile.roll
      may_start = may_start or tile.starting
    end
    corners[#corners + 1] = may_start and corner.pips > 0 and corner or nil
    ranks[corner] = ((corner.pips * 4 + #text.sorted_keys(resources)) << 32) - #corners
  end
  table.sort(corners, function(a, b)
    return ranks[a] > ranks[b]
  end)
  return table.move(corners, 1, BEST_CORNERS, 1, {})
end

---@param board boardwright.Board
---@return boardwright.Problem[]
local function doubts_of(board)
  local doubts = problem.append({}, board._problems)
  local is_code = board.scenario and not (board.rules or board.recipe)
  if is_code and not require("boardwright.catan.scenario.origin").scenario(board) then
    local message = "scenario %s was not found, so all face-up land counts as starting land"
    message = message:format(problem.quote(board.scenario))
    table.insert(doubts, problem.new("notice", "missing-scenario", message, { file = board._file }))
  end
  return problem.append(doubts, require("boardwright.catan.scenario").doubts_of(board))
end

---@param board boardwright.Board
---@return boardwright.ScoreReport
function score.report(board)
  local result, order, left_out = measure(board, starting.flags(board))
  if #order == 0 then
    local message = "the starting land has too few tiles and tokens to compare"
    failure.input(problem.error("nothing-to-score", message, { file = board._file }))
  end
  for _, name in ipairs(left_out) do
    result.parts[name], result.divisors[name] = nil, nil
  end
  ---@cast result boardwright.ScoreReport
  result.order, result.left_out = order, left_out
  result.resources, result.corners = pips_by_resource(board), best_corners(board)
  result.problems = doubts_of(board)
  return result
end

--- A user's objective as a function of the board alone, whose answers are checked.
---@param given boardwright.Objective|string The function, or the path of a file that returns it.
---@param flags boolean[] Of the places that are starting land.
---@return fun(board: boardwright.Board): number
function score.objective(given, flags)
  local place = { file = type(given) == "string" and given or nil }
  local objective = place.file and script.run(place.file) or given
  local function refuse()
    local message = "an objective must be a function that gives a number for a board"
    failure.input(problem.error("bad-objective", message, place))
  end
  if type(objective) ~= "function" then
    refuse()
  end
  return function(board)
    local value = script.must(objective --[[@as function]], board, (measure(board, flags)))
    if type(value) ~= "number" or value ~= value then
      refuse()
    end
    return value
  end
end

return score
