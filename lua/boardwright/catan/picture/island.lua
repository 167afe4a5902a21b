-- A board's sea, shores, tiles, harbors and corner tokens, laid out on the water.

local color = require "boardwright.base.drawing.color"
local drawing = require "boardwright.base.drawing"
local hex = require "boardwright.board.hex"
local path = require "boardwright.base.drawing.path"

local islands = {}

--- The origin of `group` is the grid's. The water reaches from (left, top) for width and height.
---@class boardwright.Island
---@field group boardwright.Group
---@field water string its color
---@field left number
---@field top number
---@field width number
---@field height number

local MARGIN = 26
local SHALLOWS = { { width = 76, share = 0.3 }, { width = 46, share = 0.75 } }
local CORNER_TOKEN_SCALE = 0.8
local OPEN_WATER = 150 -- from the centre of any tile or harbor

---@param board boardwright.Board
---@param tile boardwright.Tile
---@return boolean
local function is_hidden(board, tile)
  return tile.face_down == true and board._whole ~= nil
end

---@param board boardwright.Board
---@param art boardwright.Art
---@return table path
local function coast_of(board, art)
  local function shows_land(tile)
    return tile and tile.land and not is_hidden(board, tile)
  end
  local coast = {}
  for tile in board:tiles() do
    for _, side in ipairs(shows_land(tile) and hex.directions or {}) do
      if not shows_land(board:tile(hex.step(tile.row, tile.col, side))) then
        path.through(art.grid:side(tile, side), false, coast)
      end
    end
  end
  return coast
end

---@param board boardwright.Board
---@return fun(cell: boardwright.Cell): integer
local function harbors_by_cell(board)
  local counts = {}
  for harbor in board:harbors() do
    local key = hex.key(harbor.row, harbor.col)
    counts[key] = (counts[key] or 0) + 1
  end
  return function(cell)
    return counts[hex.key(cell.row, cell.col)] or 0
  end
end

---@param group boardwright.Group
---@param art boardwright.Art
---@param cell boardwright.Cell
---@param class string
---@return boardwright.Group
local function place(group, art, cell, class)
  local x, y = art.grid:center(cell)
  return group:group { x = x, y = y, class = class, data = { place = hex.place(cell) } }
end

---@param board boardwright.Board
---@return boolean
local function shows_sea(board)
  for tile in board:tiles() do
    if not tile.land then
      return true
    end
  end
  return false
end

---@param group boardwright.Group
---@param board boardwright.Board
---@param art boardwright.Art
local function draw_sea_tiles(group, board, art)
  local harbors_at = harbors_by_cell(board)
  for tile in board:tiles() do
    if not tile.land then
      art:draw_sea(place(group, art, tile, "sea"), tile, harbors_at(tile) > 0)
    end
  end
end

---@param board boardwright.Board
---@param art boardwright.Art
---@param x number
---@param y number
---@return boolean
local function is_open_water(board, art, x, y)
  for _, cells in ipairs { board:tiles(), board:harbors() } do
    for cell in cells do
      local cell_x, cell_y = art.grid:center(cell)
      if (x - cell_x) ^ 2 + (y - cell_y) ^ 2 < OPEN_WATER ^ 2 then
        return false
      end
    end
  end
  return true
end

--- Waves in the picture's empty corners, where none could be taken for a tile of the sea.
---@param island boardwright.Island
---@param board boardwright.Board
---@param art boardwright.Art
local function draw_ripples(island, board, art)
  local waves = art:emblem("terrain Ocean", art:look "Ocean")
  for _, x in ipairs { island.left + 92, island.left + island.width - 92 } do
    for _, y in ipairs { island.top + 66, island.top + island.height - 78 } do
      if is_open_water(board, art, x, y) then
        island.group:stamp(waves, { x = x, y = y, scale = 1.15 })
      end
    end
  end
end

---@param group boardwright.Group
---@param art boardwright.Art
---@param coast table a path
---@param water string its color
local function draw_shallows(group, art, coast, water)
  for _, band in ipairs(SHALLOWS) do
    local stroke = color.mix(water, art.theme.sea.shallows, band.share)
    group:path(coast, { stroke = stroke, width = band.width })
  end
end

---@param group boardwright.Group
---@param art boardwright.Art
---@param tile boardwright.Tile
local function draw_face_up(group, art, tile)
  if tile.land then
    local face = { terrain = tile.terrain, roll = tile.roll, row = tile.row, col = tile.col }
    art:draw_land(place(group, art, tile, "tile"), face)
  else
    art:draw_sea(place(group, art, tile, "sea"), tile)
  end
end

---@param group boardwright.Group
---@param board boardwright.Board
---@param art boardwright.Art
local function draw_tiles(group, board, art)
  for tile in board:tiles() do
    if is_hidden(board, tile) then
      local back = { face_down = true, row = tile.row, col = tile.col }
      art:draw_land(place(group, art, tile, "cover"), back)
    elseif tile.land then
      draw_face_up(group, art, tile)
    end
  end
end

---@param group boardwright.Group
---@param board boardwright.Board
---@param art boardwright.Art
local function draw_harbors_and_tokens(group, board, art)
  local harbors_at = harbors_by_cell(board)
  for harbor in board:harbors() do
    art:draw_harbor(place(group, art, harbor, "harbor"), harbor, harbors_at(harbor) > 1)
  end
  for token in board:corner_tokens() do
    local x, y = art.grid:corner(token, token.corner)
    local placement = { x = x, y = y, scale = CORNER_TOKEN_SCALE, class = "corner-token" }
    group:stamp(art:token(token.roll), placement)
  end
end

---@param board boardwright.Board
---@param art boardwright.Art
---@return number left, number top, number width, number height
local function bounds_of(board, art)
  local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
  local function cover(cell, reach_x, reach_y)
    local x, y = art.grid:center(cell)
    left, right = math.min(left, x - reach_x), math.max(right, x + reach_x)
    top, bottom = math.min(top, y - reach_y), math.max(bottom, y + reach_y)
  end
  local reach_x, reach_y = art.grid:reach()
  for tile in board:tiles() do
    local shallows = (tile.land or tile.face_down) and SHALLOWS[1].width / 2 or 0
    cover(tile, reach_x + shallows, reach_y + shallows)
  end
  local sign = art.theme.harbor.radius
  for harbor in board:harbors() do
    cover(harbor, sign, sign)
  end
  if left > right then
    cover({ row = 0, col = 0 }, reach_x, reach_y)
  end
  return left - MARGIN, top - MARGIN, right - left + 2 * MARGIN, bottom - top + 2 * MARGIN
end

---@param board boardwright.Board
---@param art boardwright.Art
---@return boardwright.Island
function islands.draw(board, art)
  local group, coast = drawing.group(), coast_of(board, art)
  local island = { group = group, water = art:look("Ocean").fill }
  island.left, island.top, island.width, island.height = bounds_of(board, art)
  draw_shallows(group, art, coast, island.water)
  if shows_sea(board) then
    draw_sea_tiles(group, board, art)
  else
    draw_ripples(island, board, art)
  end
  group:path(coast, { stroke = art.theme.shore.line, width = 19 })
  group:path(coast, { stroke = art.theme.shore.fill, width = 15 })
  draw_tiles(group, board, art)
  draw_harbors_and_tokens(group, board, art)
  return island
end

--- The faces of a whole board's face-down tiles, each in its place.
---@param board boardwright.Board
---@param art boardwright.Art
---@return boardwright.Group
function islands.faces(board, art)
  local group = drawing.group()
  for tile in board:tiles() do
    if tile.face_down then
      draw_face_up(group, art, tile)
    end
  end
  return group
end

return islands
