-- Where a board's cells and corners lie in its picture, with flat or pointed tops.

local hex = require "boardwright.board.hex"
local path = require "boardwright.base.drawing.path"

---@class boardwright.PictureGrid
---@field pointed boolean
local Grid = {}
Grid.__index = Grid

--- The length of a tile's side, and the distance from its centre to a side.
Grid.SIDE = 100
Grid.INRADIUS = Grid.SIDE * math.sqrt(3) / 2

---@param tops? "flat"|"pointed"
---@return boardwright.PictureGrid
function Grid.new(tops)
  return setmetatable({ pointed = tops == "pointed" }, Grid)
end

--- A point of the board, in the picture. For pointed tops the board makes a quarter turn
--- anticlockwise, so its columns become the rows that rulebooks draw.
---@param x number in sides of a tile
---@param y number
---@return number x, number y
function Grid:point(x, y)
  if self.pointed then
    x, y = y, -x
  end
  return x * Grid.SIDE, y * Grid.SIDE
end

---@param cell boardwright.Cell
---@return number x, number y
function Grid:center(cell)
  return self:point(hex.center(cell.row, cell.col))
end

---@param cell boardwright.Cell
---@param corner boardwright.CornerName
---@return number x, number y
function Grid:corner(cell, corner)
  return self:point(hex.corner_position(cell.row, cell.col, corner))
end

--- The two ends of one side of a cell.
---@param cell boardwright.Cell
---@param direction boardwright.Direction
---@return number[] points
function Grid:side(cell, direction)
  local first, second = hex.side_corners(direction)
  local x, y = self:corner(cell, first)
  return { x, y, self:corner(cell, second) }
end

--- A hexagon round the origin.
---@param radius number
---@return number[] points
function Grid:hexagon(radius)
  return path.regular(0, 0, radius, 6, self.pointed and 30 or 0)
end

--- Half the width and half the height of a tile.
---@return number, number
function Grid:reach()
  if self.pointed then
    return Grid.INRADIUS, Grid.SIDE
  end
  return Grid.SIDE, Grid.INRADIUS
end

return Grid
