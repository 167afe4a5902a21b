--- Pure geometry of the grid: flat-topped hexagons on the live half of a checkerboard.
--- Neighbours are two rows apart in one column, or one row and one column apart.
local hex = {}

---@alias boardwright.Direction "N"|"NE"|"SE"|"S"|"SW"|"NW"
---@alias boardwright.CornerName "NE"|"E"|"SE"|"SW"|"W"|"NW"

---@class boardwright.Cell
---@field row integer
---@field col integer

--- A cell's sides, clockwise.
---@type boardwright.Direction[]
hex.directions = { "N", "NE", "SE", "S", "SW", "NW" }

--- A cell's corners, clockwise. The i-th lies between the i-th side and the next.
---@type boardwright.CornerName[]
hex.corners = { "NE", "E", "SE", "SW", "W", "NW" }

local ROW_STEP = { N = -2, NE = -1, SE = 1, S = 2, SW = 1, NW = -1 }
local COL_STEP = { N = 0, NE = 1, SE = 1, S = 0, SW = -1, NW = -1 }

-- Corners lie on a finer grid with the cells' own rows, and columns a third as wide.
local CORNER_ROW = { NE = -1, E = 0, SE = 1, SW = 1, W = 0, NW = -1 }
local CORNER_THIRD = { NE = 1, E = 2, SE = 1, SW = -1, W = -2, NW = -1 }

local HALF_HEIGHT = math.sqrt(3) / 2

local SIDE_INDEX, CORNER_INDEX = {}, {}
for index = 1, 6 do
  SIDE_INDEX[hex.directions[index]] = index
  CORNER_INDEX[hex.corners[index]] = index
end

---@param index integer
---@param steps integer
---@return integer
local function turn(index, steps)
  return (index + steps - 1) % 6 + 1
end

--- An integer that stands for a cell; keys sort by row, then column.
---@param row integer
---@param col integer
---@return integer
function hex.key(row, col)
  return row * 0x20000 + col
end

---@param value any
---@return boolean
function hex.is_direction(value)
  return SIDE_INDEX[value] ~= nil
end

--- The cell across a side.
---@param row integer
---@param col integer
---@param direction boardwright.Direction
---@return integer row, integer col
function hex.step(row, col, direction)
  return row + ROW_STEP[direction], col + COL_STEP[direction]
end

---@param direction boardwright.Direction
---@return boardwright.Direction
function hex.opposite(direction)
  return hex.directions[turn(SIDE_INDEX[direction], 3)]
end

--- The six cells round a cell, clockwise from north.
---@param row integer
---@param col integer
---@return boardwright.Cell[]
function hex.neighbors(row, col)
  local cells = {}
  for index, direction in ipairs(hex.directions) do
    cells[index] = { row = row + ROW_STEP[direction], col = col + COL_STEP[direction] }
  end
  return cells
end

--- The number of steps from one cell to another.
---@param a boardwright.Cell
---@param b boardwright.Cell
---@return integer
function hex.distance(a, b)
  local rows, cols = math.abs(a.row - b.row), math.abs(a.col - b.col)
  return cols + math.max(0, (rows - cols) // 2)
end

--- The corners at the two ends of a side, clockwise.
---@param direction boardwright.Direction
---@return boardwright.CornerName, boardwright.CornerName
function hex.side_corners(direction)
  local index = SIDE_INDEX[direction]
  return hex.corners[turn(index, -1)], hex.corners[index]
end

--- The three cells that meet at a corner, the given one first.
---@param row integer
---@param col integer
---@param corner boardwright.CornerName
---@return boardwright.Cell[]
function hex.corner_cells(row, col, corner)
  local index = CORNER_INDEX[corner]
  local before, after = hex.directions[index], hex.directions[turn(index, 1)]
  return {
    { row = row, col = col },
    { row = row + ROW_STEP[before], col = col + COL_STEP[before] },
    { row = row + ROW_STEP[after], col = col + COL_STEP[after] },
  }
end

--- An integer that is the same from each cell at a corner; keys sort by height, then from the left.
---@param row integer
---@param col integer
---@param corner boardwright.CornerName
---@return integer
function hex.corner_key(row, col, corner)
  return hex.key(row + CORNER_ROW[corner], 3 * col + CORNER_THIRD[corner])
end

--- A cell's centre, for hexagons whose sides are 1 long. y grows downwards.
---@param row integer
---@param col integer
---@return number x, number y
function hex.center(row, col)
  return 1.5 * col, HALF_HEIGHT * row
end

--- A corner's position, in the units of `center`.
---@param row integer
---@param col integer
---@param corner boardwright.CornerName
---@return number x, number y
function hex.corner_position(row, col, corner)
  return (3 * col + CORNER_THIRD[corner]) / 2, HALF_HEIGHT * (row + CORNER_ROW[corner])
end

--- Cube coordinates, whose sum is 0: q grows to the east and r to the south.
---@param row integer
---@param col integer
---@param origin boardwright.Cell a cell on the same half of the checkerboard
---@return integer q, integer r, integer s
function hex.cube(row, col, origin)
  local q = col - origin.col
  local r = (row - origin.row - q) // 2
  return q, r, -q - r
end

--- A cell as people type it: "ROW,COL".
---@param cell boardwright.Cell
---@return string
function hex.place(cell)
  return cell.row .. "," .. cell.col
end

return hex
