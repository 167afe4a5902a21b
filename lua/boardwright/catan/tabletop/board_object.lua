--- A board as a saved object: a mat that carries the script and the snap points, the tiles and
--- harbors on it, and the tokens on those.
local Art = require "boardwright.catan.picture.art"
local board_picture = require "boardwright.catan.picture"
local color = require "boardwright.base.drawing.color"
local drawing = require "boardwright.base.drawing"
local hex = require "boardwright.board.hex"
local module = require "boardwright.catan.tabletop.module"
local saved_object = require "boardwright.base.tabletop.saved_object"
local script = require "boardwright.base.tabletop.script"
local terrain = require "boardwright.board.terrain"

--- The drawings on a board's objects. Those of pieces are square and filled to their corners, so
--- the game's own outline of a hexagon or a circle never shows a bare edge.
---@class boardwright.Faces
---@field art boardwright.Art
---@field water string A color, as #rrggbb.
---@field shore string
---@field private turn number
local Faces = {}
Faces.__index = Faces

local TILE_PIXELS, TOKEN_PIXELS, MAT_PIXELS = 512, 256, 1024

---@param options boardwright.TableOptions|boardwright.BoardPictureOptions
---@return boardwright.Faces
function Faces.new(options)
  local art = Art.new(options --[[@as boardwright.BoardPictureOptions]])
  return setmetatable({
    art = art,
    water = color.hex(art:look("Ocean").fill),
    shore = color.hex(art.theme.shore.fill),
    turn = module.turn(options --[[@as boardwright.TableOptions]]),
  }, Faces)
end

--- A square, and a group in it whose origin is its middle and in which `reach` meets its sides.
---@private
---@return boardwright.Drawing
---@return boardwright.Group
function Faces:square(pixels, background, reach, rotate)
  local square =
    drawing.new(pixels, pixels, { background = background, font = self.art.theme.font })
  local half = pixels / 2
  return square, square:group({ x = half, y = half, scale = half / reach, rotate = rotate })
end

--- The game's hexagon has a flat top. For pointed tops it is turned, and its picture turned back.
---@private
---@param background string
function Faces:hexagon(background)
  return self:square(TILE_PIXELS, background, Art.SIDE, -self.turn)
end

--- A tile, with a token only if it has a roll; or the back of any, if it is face down.
---@param tile { terrain?: string, roll?: integer, face_down?: boolean }
---@return boardwright.Drawing
function Faces:tile(tile)
  local is_sea = tile.terrain == "Ocean"
  local face, group = self:hexagon(is_sea and self.water or self.shore)
  if is_sea then
    self.art:draw_sea(group, tile)
  else
    self.art:draw_land(group, tile, not tile.face_down and terrain.takes_token(tile.terrain))
  end
  return face
end

---@param roll integer
---@return boardwright.Drawing
function Faces:token(roll)
  local token = self.art.theme.token
  local face, group = self:square(TOKEN_PIXELS, token.line, token.radius)
  group:stamp(self.art:token(roll))
  return face
end

--- A tile of water with the harbors that share it.
---@param harbors { resource: string, facing: boardwright.Direction }[]
---@param is_tile boolean Whether the board has an Ocean tile there.
---@return boardwright.Drawing
function Faces:harbors(harbors, is_tile)
  local face, group = self:hexagon(self.water)
  if is_tile then
    self.art:draw_sea(group, {}, true)
  end
  for _, harbor in ipairs(harbors) do
    self.art:draw_harbor(group, harbor, #harbors > 1)
  end
  return face
end

--- A harbor's round sign, for a cell that has no water to put it on.
---@param harbor { resource: string, facing: boardwright.Direction }
---@return boardwright.Drawing
function Faces:sign(harbor)
  local x, y, radius = self.art:sign_place(harbor.facing)
  local face, group = self:square(TOKEN_PIXELS, self.art.theme.harbor.line, radius)
  self.art:draw_harbor(group:group({ x = -x, y = -y }), harbor)
  return face
end

--- The sea that everything lies on.
---@param shape number Its width for each unit of depth.
---@return boardwright.Drawing
function Faces:mat(shape)
  local width = math.ceil(MAT_PIXELS * math.min(shape, 1))
  local height = math.ceil(MAT_PIXELS / math.max(shape, 1))
  return drawing.new(width, height, { background = self.water })
end

--- The objects so far, and what is needed to add more.
---@class (private) boardwright.TableObjects
---@field [integer] boardwright.TableTile
---@field faces boardwright.Faces
---@field images boardwright.Images
---@field side number Of a tile.
---@field turn number

local MAT, TILES, TOKENS = 0, 1, 2

--- From the middle of the outermost piece to the edge of the mat, in sides of a tile.
local MAT_MARGIN = 1.25

---@param objects boardwright.TableObjects
---@param position boardwright.game.Position
---@param tile table
local function add(objects, position, tile)
  tile.x, tile.z, tile.color = position.x, position.z, tile.color or objects.faces.shore
  if tile.shape == "hexagon" then
    tile.layer, tile.scale, tile.turn = TILES, objects.side, objects.turn
  end
  objects[#objects + 1] = tile
end

---@param objects boardwright.TableObjects
---@param kind "tile"|"token"|"harbor"
---@param key string
---@param draw function A method of the faces.
---@param ... any Its arguments.
---@return string address
local function image(objects, kind, key, draw, ...)
  return objects.images:address(kind, key, draw, objects.faces, ...)
end

--- A radius in a picture, as a scale on the table.
---@param objects boardwright.TableObjects
---@param radius number
---@return number
local function scaled(objects, radius)
  return objects.side * radius / Art.SIDE
end

---@param objects boardwright.TableObjects
---@param piece { roll: integer, position: boardwright.game.Position }
---@param share number Of the usual size.
local function add_token(objects, piece, share)
  add(objects, piece.position, {
    shape = "circle",
    name = tostring(piece.roll),
    tag = "token",
    layer = TOKENS,
    scale = share * scaled(objects, objects.faces.art.theme.token.radius),
    image = image(objects, "token", tostring(piece.roll), Faces.token, piece.roll),
  })
end

--- Its token is part of its face: one that lay on its back would show that it is land.
---@param objects boardwright.TableObjects
---@param tile table
local function add_face_down(objects, tile)
  local face = { terrain = tile.terrain, roll = tile.roll }
  add(objects, tile.position, {
    shape = "hexagon",
    name = "",
    tag = "tile",
    image = image(
      objects,
      "tile",
      ("%d %s"):format(tile.roll or 0, tile.terrain),
      Faces.tile,
      face
    ),
    back = image(objects, "tile", "back", Faces.tile, { face_down = true }),
    script = script.link("catan.tabletop.game.turn_over")
      .. ("onLoad = turn_over(self, %s)\n"):format(saved_object.THICKNESS),
  })
end

---@param objects boardwright.TableObjects
---@param tile table
local function add_face_up(objects, tile)
  add(objects, tile.position, {
    shape = "hexagon",
    name = tile.terrain,
    tag = "tile",
    color = not tile.land and objects.faces.water or nil,
    image = image(objects, "tile", "0 " .. tile.terrain, Faces.tile, { terrain = tile.terrain }),
  })
  if tile.roll then
    add_token(objects, tile, 1)
  end
end

---@param harbor table
---@return string
local function harbor_name(harbor)
  return harbor.resource == "?" and harbor.ratio or harbor.ratio .. " " .. harbor.resource
end

--- The harbors of one cell of water are one tile, which takes the place of any Ocean tile.
---@param objects boardwright.TableObjects
---@param harbors table[]
---@param is_tile boolean
local function add_harbor_tile(objects, harbors, is_tile)
  local names, key = {}, tostring(is_tile)
  for index, harbor in ipairs(harbors) do
    names[index], key = harbor_name(harbor), key .. "\n" .. harbor.facing .. " " .. harbor.resource
  end
  add(objects, harbors[1].position, {
    shape = "hexagon",
    name = table.concat(names, ", "),
    tag = "harbor",
    color = objects.faces.water,
    image = image(objects, "harbor", key, Faces.harbors, harbors, is_tile),
  })
end

--- On land or a face-down tile, a harbor is a small sign near the side that it faces.
---@param objects boardwright.TableObjects
---@param harbor table
local function add_sign(objects, harbor)
  local x, y, radius = objects.faces.art:sign_place(harbor.facing, true)
  local from, away = harbor.position, 1.6
  add(
    objects,
    { x = from.x + scaled(objects, away * x), y = from.y, z = from.z - scaled(objects, away * y) },
    {
      shape = "circle",
      name = harbor_name(harbor),
      tag = "harbor",
      layer = TOKENS,
      scale = scaled(objects, radius),
      image = image(objects, "harbor", "sign " .. harbor.resource, Faces.sign, harbor),
    }
  )
end

---@param objects boardwright.TableObjects
---@param placed table The board as the game has it.
local function add_pieces(objects, placed)
  local on_water, cells = {}, {}
  for _, harbor in ipairs(placed.harbors) do
    local tile, key = placed.tile(harbor.row, harbor.col), hex.key(harbor.row, harbor.col)
    if tile and (tile.land or tile.face_down) then
      add_sign(objects, harbor)
    elseif on_water[key] then
      table.insert(on_water[key], harbor)
    else
      on_water[key] = { harbor }
      cells[#cells + 1] = on_water[key]
    end
  end
  for _, harbors in ipairs(cells) do
    add_harbor_tile(objects, harbors, placed.tile(harbors[1].row, harbors[1].col) ~= nil)
  end
  for _, tile in ipairs(placed.tiles) do
    if tile.face_down then
      add_face_down(objects, tile)
    elseif not on_water[hex.key(tile.row, tile.col)] then
      add_face_up(objects, tile)
    end
  end
  for _, token in ipairs(placed.corner_tokens) do
    add_token(objects, token, 0.8)
  end
end

--- The mat reaches equally far each way, because the module's positions count from its middle.
---@param objects boardwright.TableObjects
---@param placed table
---@return boardwright.TableTile
local function mat_under(objects, placed)
  local across, deep = 0, 0
  for _, piece in ipairs(objects) do
    across, deep = math.max(across, math.abs(piece.x)), math.max(deep, math.abs(piece.z))
  end
  across, deep = across + MAT_MARGIN * objects.side, deep + MAT_MARGIN * objects.side
  return {
    shape = "box",
    name = placed.title or placed.scenario or "Board",
    tag = "board",
    x = 0,
    z = 0,
    layer = MAT,
    scale = script.round(deep),
    color = objects.faces.water,
    image = objects.images:address("mat", "", Faces.mat, objects.faces, across / deep),
    snap_points = placed.snap_points(),
  }
end

---@param board boardwright.Board
---@param out boardwright.Out
---@param options table
return function(board, out, options)
  local images, faces = saved_object.images(out, options.url), Faces.new(options)
  local objects =
    { images = images, faces = faces, side = module.side(options), turn = module.turn(options) }
  local placed = module.as_in_game(board, options)
  placed.place({ position = { 0, saved_object.height(TOKENS), 0 } })
  add_pieces(objects, placed)

  local mat = mat_under(objects, placed)
  local made = { scale = mat.scale, top = TOKENS * saved_object.THICKNESS }
  mat.script = saved_object.script("Board", made, function(source)
    module.board(board, source, options)
  end)
  table.insert(objects, 1, mat)

  images:thumbnail(board_picture.compose(board, faces.art, { caption = false }), faces.water)
  saved_object.write(objects, out)
end
