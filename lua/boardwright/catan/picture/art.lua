-- The artwork of the pieces, each round the origin: tiles, tokens and harbors.
-- A piece is drawn once and then stamped, on one board or on a whole batch.

local color = require "boardwright.base.drawing.color"
local drawing = require "boardwright.base.drawing"
local font = require "boardwright.base.drawing.font"
local hex = require "boardwright.board.hex"
local look = require "boardwright.catan.picture.look"
local path = require "boardwright.base.drawing.path"
local script = require "boardwright.base.script"
local terrain = require "boardwright.board.terrain"

--- The length of a tile's side, and the distance from its centre to a side.
local SIDE = 100
local INRADIUS = SIDE * math.sqrt(3) / 2

--- Where a board's cells and corners lie in its picture, with flat or pointed tops.
---@class boardwright.PictureGrid
---@field pointed boolean
local Grid = {}
Grid.__index = Grid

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
  return x * SIDE, y * SIDE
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
    return INRADIUS, SIDE
  end
  return SIDE, INRADIUS
end

---@class boardwright.Art
---@field theme boardwright.Theme
---@field grid boardwright.PictureGrid
---@field names "terrain"|"resource"|"none"
---@field labels? boolean
---@field private looks table<string, boardwright.Look>
---@field private drawn table<string, boardwright.Group>
local Art = {}
Art.__index = Art

--- As much of a tile as its picture needs.
---@class boardwright.TileFace
---@field terrain? string
---@field roll? integer
---@field face_down? boolean
---@field row? integer
---@field col? integer

Art.SIDE = SIDE

--- Tokens and harbors are designed at these sizes, and scaled to the theme's.
local TOKEN_RADIUS, HARBOR_RADIUS = 36, 52

local FIELD_RADIUS = 94.5
local NAME_ROOM, NAME_BASELINE = 102, 60
local TOKEN_Y = 6
local ORIGIN = { row = 0, col = 0 }

---@param options boardwright.BoardPictureOptions With a whole theme.
---@return boardwright.Art
function Art.new(options)
  return setmetatable({
    theme = options.theme,
    grid = Grid.new(options.tops),
    names = options.names or "terrain",
    labels = options.labels,
    looks = {},
    drawn = {},
  }, Art)
end

---@param name string a terrain
---@return boardwright.Look
function Art:look(name)
  self.looks[name] = self.looks[name] or look.of_terrain(self.theme, name)
  return self.looks[name]
end

---@private
function Art:once(key, draw, ...)
  if not self.drawn[key] then
    local group = drawing.group()
    draw(self, group, ...)
    self.drawn[key] = group
  end
  return self.drawn[key]
end

---@param group boardwright.Group
---@param baseline number
---@param text string
---@param room number
---@param size number
---@param fill string
local function centered(group, baseline, text, room, size, fill)
  local shown, fitting = font.fit(text, room, size, true)
  local style = { size = fitting, bold = true, anchor = "middle", fill = fill }
  style.title = shown ~= text and text or nil
  group:text(0, baseline, shown, style)
end

--- The emblem may be a function from a user's theme.
---@param _ boardwright.Art
---@param group boardwright.Group
---@param appearance boardwright.Look
local function draw_emblem(_, group, appearance)
  script.must(appearance.emblem, group, appearance)
end

--- A look's emblem. `key` tells it from the other looks.
---@param key string
---@param appearance boardwright.Look
---@return boardwright.Group
function Art:emblem(key, appearance)
  return self:once("emblem " .. key, draw_emblem, appearance)
end

---@param art boardwright.Art
---@param group boardwright.Group
---@param appearance boardwright.Look
local function draw_field(art, group, appearance)
  local theme, grid = art.theme, art.grid
  -- The stroke hides the sea's grid, and the seam that smoothed edges would leave between tiles.
  local shore = { fill = theme.shore.fill, stroke = theme.shore.fill, width = 3 }
  group:polygon(grid:hexagon(SIDE), shore)
  local rim = theme.tile.line or color.mix(appearance.fill, appearance.dark, 0.3)
  group:polygon(
    grid:hexagon(FIELD_RADIUS - 1),
    { fill = appearance.fill, stroke = rim, width = 2.5 }
  )
end

--- A piece that is drawn apart from a board has no place.
---@param piece table
---@return string?
local function place_label(piece)
  return piece.row and hex.place(piece)
end

---@param art boardwright.Art
---@param tile boardwright.TileFace
---@param appearance boardwright.Look
---@return string?
local function label_of(art, tile, appearance)
  if art.labels then
    return place_label(tile)
  end
  local resource = art.names == "resource" and not tile.face_down and terrain.resource(tile.terrain)
  if resource then
    return look.of_resource(art.theme, resource).name
  end
  return art.names ~= "none" and appearance.name or nil
end

---@param art boardwright.Art
---@param group boardwright.Group
---@param key string
---@param appearance boardwright.Look
---@param has_token boolean
local function draw_face(art, group, key, appearance, has_token)
  draw_field(art, group, appearance)
  local placement = has_token and { y = -52.5, scale = 0.85 } or { y = -14, scale = 1.28 }
  group:stamp(art:emblem(key, appearance), placement)
end

---@param art boardwright.Art
---@param group boardwright.Group
---@param label? string
---@param appearance boardwright.Look
---@param has_token boolean
local function draw_label(art, group, label, appearance, has_token)
  if label and has_token then
    centered(group, NAME_BASELINE, label, NAME_ROOM, art.theme.tile.name_size, appearance.ink)
  elseif label then
    centered(group, 51, label, 118, art.theme.tile.name_size, appearance.ink)
  end
end

---@param art boardwright.Art
---@param group boardwright.Group
---@param roll integer
local function draw_token(art, group, roll)
  local token, pips = art.theme.token, terrain.pips(roll)
  local is_red = pips == 5
  local ink = is_red and token.red or token.ink
  local face = group:group { scale = token.radius / TOKEN_RADIUS }
  local fill = is_red and token.red_fill or token.fill
  face:circle(0, 0, TOKEN_RADIUS - 1, { fill = fill, stroke = token.line, width = 2 })
  -- As on the real tokens, the likelier number is the larger.
  local size = math.min(31 + 2.6 * pips, roll >= 10 and 36 or 50)
  centered(face, size * font.CAPITAL / 2 - 6, tostring(roll), 60, size, ink)
  local dot = { fill = ink }
  for pip = 1, pips do
    face:circle((pip - (pips + 1) / 2) * 8.6, 19.5, 3.2, dot)
  end
end

---@param roll integer
---@return boardwright.Group
function Art:token(roll)
  return self:once("token " .. roll, draw_token, roll)
end

--- Draws a tile of land, or the back of any face-down tile, with its label and token.
---@param group boardwright.Group
---@param tile boardwright.TileFace
---@param leave_room? boolean for a token that is not drawn
function Art:draw_land(group, tile, leave_room)
  local hidden = tile.face_down
  local key = hidden and "back" or "terrain " .. tile.terrain
  local appearance = hidden and look.of_face_down(self.theme) or self:look(tile.terrain)
  local has_token = not hidden and (tile.roll ~= nil or leave_room == true)
  group:stamp(self:once(tostring(has_token) .. key, draw_face, key, appearance, has_token))
  draw_label(self, group, label_of(self, tile, appearance), appearance, has_token)
  if has_token and tile.roll then
    group:stamp(self:token(tile.roll), { y = TOKEN_Y })
  end
end

---@param art boardwright.Art
---@param group boardwright.Group
local function draw_grid(art, group)
  group:polygon(art.grid:hexagon(SIDE), { stroke = art.theme.sea.grid, width = 2 })
end

--- Draws a tile of the sea, without its water. A bare one leaves room for a harbor.
---@param group boardwright.Group
---@param tile { row?: integer, col?: integer }
---@param bare? boolean
function Art:draw_sea(group, tile, bare)
  group:stamp(self:once("grid", draw_grid))
  if not bare then
    local appearance = self:look "Ocean"
    group:stamp(self:emblem("terrain Ocean", appearance), { y = -18 })
    local label = label_of(self, { terrain = "Ocean", row = tile.row, col = tile.col }, appearance)
    if label then
      centered(group, 30, label, 126, self.theme.tile.name_size * 0.9, appearance.ink)
    end
  end
end

---@param art boardwright.Art
---@param group boardwright.Group
---@param resource string
---@param label? string in place of its name
local function draw_sign(art, group, resource, label)
  local harbor, appearance = art.theme.harbor, look.of_resource(art.theme, resource)
  local radius = HARBOR_RADIUS - 1.5
  group:circle(0, 0, radius, { fill = harbor.fill })
  -- The cap of the disc, above y = -8, takes the resource's color.
  group:path(
    "M -49.9 -8 C -45.9 -32.5 -24.8 -50.5 0 -50.5 C 24.8 -50.5 45.9 -32.5 49.9 -8 Z",
    { fill = appearance.fill, stroke = harbor.line, width = 1.5 }
  )
  group:circle(0, 0, radius, { stroke = harbor.line, width = 3 })
  local key = resource == "?" and "any" or "terrain " .. look.terrain_of(resource)
  group:stamp(art:emblem(key, appearance), { y = -27.5, scale = 0.56 })
  centered(group, 18, terrain.ratio(resource), 80, 29, harbor.ink)
  centered(group, 35, label or appearance.name, 66, 16, harbor.ink)
end

---@param group boardwright.Group
---@param harbor table the theme's
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
local function draw_pier(group, harbor, from_x, from_y, to_x, to_y)
  local points = { from_x, from_y, to_x, to_y }
  group:line(points, { stroke = harbor.line, width = 17, cap = "butt" })
  group:line(points, { stroke = harbor.pier, width = 13, cap = "butt", dash = { 6.5, 1.6 } })
  group:circle(from_x, from_y, 10, { fill = harbor.pier, stroke = harbor.line, width = 2.5 })
end

--- Where a harbor's sign stands, from the centre of its cell.
---@param facing boardwright.Direction
---@param crowded? boolean another harbor shares the cell
---@return number x, number y, number radius
function Art:sign_place(facing, crowded)
  local ends = self.grid:side(ORIGIN, facing)
  -- Crowded signs are as large as they can be while those of two adjoining sides stay apart.
  local share = crowded and 0.62 or 0.08
  local radius = self.theme.harbor.radius * (crowded and 0.515 or 1)
  return (ends[1] + ends[3]) / 2 * share, (ends[2] + ends[4]) / 2 * share, radius
end

--- Draws a harbor round the centre of its cell: its sign, and a pier to each of its corners.
---@param group boardwright.Group
---@param harbor { resource: string, facing: boardwright.Direction, row?: integer, col?: integer }
---@param crowded? boolean
function Art:draw_harbor(group, harbor, crowded)
  local ends = self.grid:side(ORIGIN, harbor.facing)
  local x, y, radius = self:sign_place(harbor.facing, crowded)
  draw_pier(group, self.theme.harbor, ends[1], ends[2], x, y)
  draw_pier(group, self.theme.harbor, ends[3], ends[4], x, y)
  local label = self.labels and place_label(harbor) or nil
  local key = ("sign %s %s"):format(label or "", harbor.resource)
  local sign = self:once(key, draw_sign, harbor.resource, label)
  group:stamp(sign, { x = x, y = y, scale = radius / HARBOR_RADIUS })
end

return Art
