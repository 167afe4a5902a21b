--- Reads a .catanqtys file.
local core = require "boardwright.core"
local failure = require "boardwright.failure"
local problem = require "boardwright.problem"
local spelling = require "boardwright.board.spelling"

local quantities = {}

---@class boardwright.Quantities
---@field terrain table<string, integer>
---@field harbors table<string, integer>
---@field rolls table<integer, integer>
---@field lines table<"terrain"|"harbors"|"rolls", integer>

local function add_doubts(problems, items, doubt, file)
  for _, item in ipairs(items) do
    problems[#problems + 1] = doubt(item.piece, { file = file, line = item.line })
  end
end

--- Throws bad input if there are errors.
---@param source string UTF-8
---@param file? string
---@return boardwright.Quantities quantities
---@return boardwright.Problem[] warnings
function quantities.parse(source, file)
  local lists, problems = core.scenario_files.quantities(source)
  problems = problem.adopt(problems, file)
  lists = lists or failure.input(problems)
  local result = { lines = {} }
  for key, items in pairs(lists) do
    result[key], result.lines[key] = {}, items.line
    for _, item in ipairs(items) do
      result[key][item.piece] = item.count
    end
  end
  add_doubts(problems, lists.terrain, spelling.doubt_terrain, file)
  add_doubts(problems, lists.harbors, spelling.doubt_resource, file)
  return result, problems
end

return quantities
