--- Reads a .catanqtys file.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local spelling = require "boardwright.catan.board.spelling"

local quantities = {}

---@class boardwright.Quantities
---@field terrain table<string, integer>
---@field harbors table<string, integer>
---@field rolls table<integer, integer>
---@field lines table<"terrain"|"harbors"|"rolls", integer>

---@param items { piece: any, line: integer }[]
---@param file? string
---@return boardwright.TypedName[]
local function typed_names(items, file)
  local names = {}
  for index, item in ipairs(items) do
    names[index] = { name = item.piece, place = { file = file, line = item.line } }
  end
  return names
end

--- Throws bad input if there are errors.
---@param source string UTF-8
---@param file? string
---@return boardwright.Quantities quantities
---@return boardwright.Problem[] warnings
function quantities.parse(source, file)
  local lists, problems = core.scenario_files.quantities(source)
  problems = problem.adopt(problems, file)
  if not lists then
    error(failure.new(problems))
  end
  local result = { lines = {} }
  for key, items in pairs(lists) do
    result[key], result.lines[key] = {}, items.line
    for _, item in ipairs(items) do
      result[key][item.piece] = item.count
    end
  end
  local warnings =
    spelling.warnings(typed_names(lists.terrain, file), typed_names(lists.harbors, file))
  return result, problem.append(problems, warnings)
end

return quantities
