--- Reads a .catanboard file.
local core = require "boardwright.core"
local failure = require "boardwright.failure"
local problem = require "boardwright.problem"

local layout = {}

---@class boardwright.LayoutSymbol: boardwright.Cell
---@field symbol string
---@field line integer in the file
---@field column integer
---@field terrain? string of a fixed tile
---@field facing? boardwright.Direction of a harbor

--- Both lists are in order of row, then column.
---@class boardwright.Layout
---@field tiles boardwright.LayoutSymbol[]
---@field harbors boardwright.LayoutSymbol[]

--- Throws bad input if there are errors.
---@param source string UTF-8
---@param file? string
---@return boardwright.Layout layout
---@return boardwright.Problem[] warnings
function layout.parse(source, file)
  local found, problems = core.scenario_files.layout(source)
  problems = problem.adopt(problems, file)
  return found or error(failure.new(problems)), problems
end

return layout
