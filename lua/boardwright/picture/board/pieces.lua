-- Single pieces, each as a drawing of its own with nothing behind it: for images to print, or
-- for a virtual table. A tile's hexagon, or a token's disc, touches the sides of its drawing.

local Art = require "boardwright.picture.board.art"
local Grid = require "boardwright.picture.board.grid"
local drawing = require "boardwright.picture.drawing"
local terrain = require "boardwright.board.terrain"

local pieces = {}

local function centered_drawing(art, title, reach_x, reach_y)
  local new = drawing.new(2 * reach_x, 2 * reach_y, { title = title, font = art.theme.font })
  return new, new:group { x = reach_x, y = reach_y }
end

local function draw_water(art, group)
  group:polygon(art.grid:hexagon(Grid.SIDE), { fill = art:look("Ocean").fill })
end

--- A tile, with a token if it has a `roll`, and otherwise with room for one if it may get one.
---@param tile boardwright.TileFace
---@param options? boardwright.BoardPictureOptions
---@return boardwright.Drawing
function pieces.tile(tile, options)
  local art = Art.new(options)
  local new, group =
    centered_drawing(art, not tile.face_down and tile.terrain or nil, art.grid:reach())
  if tile.terrain == "Ocean" and not tile.face_down then
    draw_water(art, group)
    art:draw_sea(group, tile)
  else
    art:draw_land(group, tile, not tile.face_down and terrain.takes_token(tile.terrain))
  end
  return new
end

---@param roll integer
---@param options? boardwright.BoardPictureOptions
---@return boardwright.Drawing
function pieces.token(roll, options)
  local art = Art.new(options)
  local radius = art.theme.token.radius
  local new, group = centered_drawing(art, tostring(roll), radius, radius)
  group:stamp(art:token(roll))
  return new
end

--- A harbor on a hexagon of water.
---@param harbor { resource: string, facing?: boardwright.Direction }
---@param options? boardwright.BoardPictureOptions
---@return boardwright.Drawing
function pieces.harbor(harbor, options)
  local art = Art.new(options)
  local new, group = centered_drawing(art, harbor.resource, art.grid:reach())
  draw_water(art, group)
  art:draw_harbor(group, { resource = harbor.resource, facing = harbor.facing or "S" })
  return new
end

return pieces
