--- Cells found by their place, and the shapes that they form: islands, tips and spirals.
local hex = require "boardwright.board.hex"

---@class boardwright.Grid
---@field cells boardwright.Cell[]
---@field by_key table<integer, boardwright.Cell>
local Grid = {}
Grid.__index = Grid

---@param cells boardwright.Cell[]
---@return boardwright.Grid
function Grid.new(cells)
  local by_key = {}
  for _, cell in ipairs(cells) do
    by_key[hex.key(cell.row, cell.col)] = cell
  end
  return setmetatable({ cells = cells, by_key = by_key }, Grid)
end

--- The order of a board's tiles and harbors: by row, then column.
---@param a boardwright.Cell
---@param b boardwright.Cell
---@return boolean
function Grid.before(a, b)
  return hex.key(a.row, a.col) < hex.key(b.row, b.col)
end

---@param row integer
---@param col integer
---@return any cell nil where there is none
function Grid:at(row, col)
  return self.by_key[hex.key(row, col)]
end

---@param cell boardwright.Cell
---@param direction boardwright.Direction
---@return any cell nil where there is none
function Grid:beside(cell, direction)
  return self:at(hex.step(cell.row, cell.col, direction))
end

--- Clockwise from north.
---@param cell boardwright.Cell
---@return any[]
function Grid:neighbors(cell)
  local found = {}
  for _, direction in ipairs(hex.directions) do
    found[#found + 1] = self:beside(cell, direction)
  end
  return found
end

---@param grid boardwright.Grid
---@param first boardwright.Cell
---@param seen table<boardwright.Cell, true>
---@return boardwright.Cell[] island
local function flood(grid, first, seen)
  local island = { first }
  seen[first] = true
  for _, cell in ipairs(island) do
    for _, neighbor in ipairs(grid:neighbors(cell)) do
      if not seen[neighbor] then
        seen[neighbor] = true
        island[#island + 1] = neighbor
      end
    end
  end
  return island
end

--- Each cell's island, numbered from the largest down. Of two equals, the upper comes first.
---@return table<boardwright.Cell, integer>
function Grid:islands()
  local islands, seen = {}, {}
  for index, cell in ipairs(self.cells) do
    if not seen[cell] then
      islands[#islands + 1] = { first = index, cells = flood(self, cell, seen) }
    end
  end
  table.sort(islands, function(a, b)
    return #a.cells > #b.cells or (#a.cells == #b.cells and a.first < b.first)
  end)
  local numbers = {}
  for number, island in ipairs(islands) do
    for _, cell in ipairs(island.cells) do
      numbers[cell] = number
    end
  end
  return numbers
end

--- The cells that jut out: those with at most three neighbours.
---@return any[]
function Grid:tips()
  local tips = {}
  for _, cell in ipairs(self.cells) do
    if #self:neighbors(cell) <= 3 then
      tips[#tips + 1] = cell
    end
  end
  return tips
end

--- Sweeps anticlockwise from the side `from`, and gives the first cell not yet visited.
---@param grid boardwright.Grid
---@param cell boardwright.Cell
---@param from integer an index into `hex.directions`, which may run past 6
---@param visited table<boardwright.Cell, true>
---@return boardwright.Cell? neighbor
---@return integer? side on which it lies
local function next_unvisited(grid, cell, from, visited)
  for turn = 1, 6 do
    local side = (from - turn - 1) % 6 + 1
    local neighbor = grid:beside(cell, hex.directions[side])
    if neighbor and not visited[neighbor] then
      return neighbor, side
    end
  end
end

--- The path from a coastal cell anticlockwise along the coast and on inward, to a dead end.
---@param first boardwright.Cell
---@return any[]
function Grid:spiral(first)
  local behind = 1
  while behind < 6 and self:beside(first, hex.directions[behind]) do
    behind = behind + 1
  end
  local path, visited = { first }, {}
  for _, cell in ipairs(path) do
    visited[cell] = true
    local ahead, side = next_unvisited(self, cell, behind, visited)
    if ahead then
      path[#path + 1], behind = ahead, side + 3
    end
  end
  return path
end

return Grid
