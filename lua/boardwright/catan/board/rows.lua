--- Tells a shape that was typed in the rulebook's rows. Those have pointed tops, so on our grid the
--- tiles of a row do not touch, and the same cells make another island.
local hex = require "boardwright.board.hex"

local FEWEST_TILES = 7

--- Whether more tiles would touch, were the rows those of the rulebook. A strip that is nowhere
--- three rows deep looks like none of its boards.
---@param tiles boardwright.Cell[]
---@return boolean
return function(tiles)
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
