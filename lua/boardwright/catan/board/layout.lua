--- Reads a .catanboard file.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local hex = require "boardwright.board.hex"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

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
---@field tops? "flat"|"pointed" as the file draws them, if it says

local FLAT_HARBORS = { N = "N", S = "S", NE = "E", NW = "W", SE = "e", SW = "w" }
local MOST_TILES_TO_SPELL = 100
local FEWEST_TILES = 7

--- Whether more tiles would touch, were the rows those of the rulebook, which have pointed tops. A
--- strip that is nowhere three rows deep looks like none of its boards.
---@param tiles boardwright.Cell[]
---@return boolean
function layout.looks_like_rows(tiles)
  local has, gain, diamonds = {}, 0, 0
  for _, tile in ipairs(tiles) do
    has[hex.key(tile.row, tile.col)] = 1
  end
  local function count(tile, rows, cols)
    return has[hex.key(tile.row + rows, tile.col + cols)] or 0
  end
  for _, tile in ipairs(tiles) do
    gain = gain + count(tile, 0, 2) - count(tile, 2, 0)
    diamonds = diamonds + count(tile, 1, -1) * count(tile, 1, 1) * count(tile, 2, 0)
  end
  return #tiles >= FEWEST_TILES and gain > 0 and diamonds > 0
end

--- The lines of a layout with flat tops, with "_" for each space.
---@param found boardwright.Layout
---@return string[]
local function lines_of(found)
  local rows, lines = {}, {}
  for _, part in ipairs({ found.tiles, found.harbors }) do
    for _, cell in ipairs(part) do
      rows[cell.row] = rows[cell.row] or {}
      rows[cell.row][cell.col] = FLAT_HARBORS[cell.facing] or cell.symbol
    end
  end
  for _, row in ipairs(text.sorted_keys(rows)) do
    local line = ""
    for _, col in ipairs(text.sorted_keys(rows[row])) do
      line = line .. ("_"):rep(col - 1 - #line) .. rows[row][col]
    end
    for gap = #lines + 1, row do
      lines[gap] = gap == row and line or "_"
    end
  end
  return lines
end

--- A layout whose harbors fit only flat tops is meant that way.
---@param found boardwright.Layout
---@param source string
---@param file? string
---@return boardwright.Problem?
local function doubt_tops(found, source, file)
  local pointed = not found.tops
    and layout.looks_like_rows(found.tiles)
    and core.scenario_files.layout("tops=pointed\n" .. source)
  if not pointed then
    return nil
  end
  local message = "this looks like the rulebook's rows, but tiles have flat tops here, so it makes "
    .. 'another island; put the line "tops=pointed" above it, or "tops=flat" if it is as you meant'
  local lines = #found.tiles <= MOST_TILES_TO_SPELL and lines_of(pointed)
  if lines then
    message = ("%s; with flat tops the rulebook's island has the lines %s"):format(
      message,
      table.concat(lines, " ")
    )
  end
  local place = { file = file, line = found.tiles[1].line }
  return problem.warning(
    "rulebook-rows",
    message,
    place,
    { suggestion = lines and table.concat(lines, "\n") or nil }
  )
end

--- Throws bad input if there are errors.
---@param source string UTF-8
---@param file? string
---@return boardwright.Layout layout
---@return boardwright.Problem[] warnings
function layout.parse(source, file)
  local found, problems = core.scenario_files.layout(source)
  problems = problem.adopt(problems, file)
  if not found then
    error(failure.new(problems))
  end
  problems[#problems + 1] = doubt_tops(found, source, file)
  return found, problems
end

return layout
