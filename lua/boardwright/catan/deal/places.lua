--- Which places are on the coast and which in the centre. Sea that is itself dealt counts as land
--- here, since a place must mean the same on every board of a scenario.
local hex = require "boardwright.board.hex"
local starting = require "boardwright.catan.board.starting"

local places = {}

---@param board boardwright.Board
---@param plan? boardwright.Plan
---@return boardwright.Cell[]
local function land_cells(board, plan)
  ---@type (boardwright.PlanTile|boardwright.Tile)[], boardwright.Cell[]
  local tiles, cells = plan and plan.tiles or {}, {}
  if not plan then
    for tile in board:tiles() do
      tiles[#tiles + 1] = tile
    end
  end
  for _, tile in ipairs(tiles) do
    if tile.terrain ~= "Ocean" then
      cells[#cells + 1] = tile
    end
  end
  return cells
end

--- The squared distance of a cell from the mean of `cells`, times a constant that keeps it whole.
---@param cells boardwright.Cell[]
---@return fun(cell: boardwright.Cell): integer
local function distance_from_middle(cells)
  local rows, cols = 0, 0
  for _, cell in ipairs(cells) do
    rows, cols = rows + cell.row, cols + cell.col
  end
  return function(cell)
    local down, across = cell.row * #cells - rows, cell.col * #cells - cols
    return down * down + 3 * across * across
  end
end

---@param board boardwright.Board
---@param plan? boardwright.Plan
---@return table<"coast"|"center", fun(cell: boardwright.Cell): boolean>
function places.of(board, plan)
  local cells = land_cells(board, plan)
  local is_land, home = {}, {}
  for _, cell in ipairs(cells) do
    is_land[hex.key(cell.row, cell.col)] = true
    home[#home + 1] = starting.covers(board, cell) and cell or nil
  end
  local distance, nearest = distance_from_middle(home), math.maxinteger
  for _, cell in ipairs(home) do
    nearest = math.min(nearest, distance(cell))
  end
  return {
    coast = function(cell)
      for _, direction in ipairs(hex.directions) do
        if not is_land[hex.key(hex.step(cell.row, cell.col, direction))] then
          return true
        end
      end
      return false
    end,
    center = function(cell)
      return distance(cell) == nearest and starting.covers(board, cell)
    end,
  }
end

return places
