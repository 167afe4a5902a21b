--- A board as a saved object: a mat that carries the script and the snap points, the tiles and
--- harbors on it, and the tokens on those.
local Faces = require "boardwright.catan.tabletop.faces"
local Grid = require "boardwright.catan.picture.grid"
local Images = require "boardwright.base.tabletop.images"
local board_picture = require "boardwright.catan.picture"
local geometry = require "boardwright.catan.tabletop.geometry"
local hex = require "boardwright.board.hex"
local link = require "boardwright.base.tabletop.link"
local module = require "boardwright.base.tabletop.module"
local saved_object = require "boardwright.base.tabletop.saved_object"

--- The objects so far, and what is needed to add more.
---@class (private) boardwright.Laying
---@field [integer] boardwright.TableTile
---@field faces boardwright.Faces
---@field images boardwright.Images
---@field side number Of a tile.
---@field turn number

local MAT, TILES, TOKENS = 0, 1, 2

--- From the middle of the outermost piece to the edge of the mat, in sides of a tile.
local MAT_MARGIN = 1.25

---@param laying boardwright.Laying
---@param position boardwright.game.Position
---@param tile table
local function add(laying, position, tile)
  tile.x, tile.z, tile.color = position.x, position.z, tile.color or laying.faces.shore
  if tile.shape == "hexagon" then
    tile.layer, tile.scale, tile.turn = TILES, laying.side, laying.turn
  end
  laying[#laying + 1] = tile
end

---@param laying boardwright.Laying
---@param kind "tile"|"token"|"harbor"
---@param key string
---@param draw function A method of the faces.
---@param ... any Its arguments.
---@return string address
local function image(laying, kind, key, draw, ...)
  return laying.images:address(kind, key, draw, laying.faces, ...)
end

--- A radius in a picture, as a scale on the table.
---@param laying boardwright.Laying
---@param radius number
---@return number
local function scaled(laying, radius)
  return laying.side * radius / Grid.SIDE
end

---@param laying boardwright.Laying
---@param piece { roll: integer, position: boardwright.game.Position }
---@param share number Of the usual size.
local function add_token(laying, piece, share)
  add(laying, piece.position, {
    shape = "circle",
    name = tostring(piece.roll),
    tag = "token",
    layer = TOKENS,
    scale = share * scaled(laying, laying.faces.art.theme.token.radius),
    image = image(laying, "token", tostring(piece.roll), Faces.token, piece.roll),
  })
end

--- Its token is part of its face: one that lay on its back would show that it is land.
---@param laying boardwright.Laying
---@param tile table
local function add_face_down(laying, tile)
  local face = { terrain = tile.terrain, roll = tile.roll }
  add(laying, tile.position, {
    shape = "hexagon",
    name = "",
    tag = "tile",
    image = image(laying, "tile", ("%d %s"):format(tile.roll or 0, tile.terrain), Faces.tile, face),
    back = image(laying, "tile", "back", Faces.tile, { face_down = true }),
    script = link("turn_over") .. ("onLoad = turn_over(self, %s)\n"):format(saved_object.THICKNESS),
  })
end

---@param laying boardwright.Laying
---@param tile table
local function add_face_up(laying, tile)
  add(laying, tile.position, {
    shape = "hexagon",
    name = tile.terrain,
    tag = "tile",
    color = not tile.land and laying.faces.water or nil,
    image = image(laying, "tile", "0 " .. tile.terrain, Faces.tile, { terrain = tile.terrain }),
  })
  if tile.roll then
    add_token(laying, tile, 1)
  end
end

---@param harbor table
---@return string
local function harbor_name(harbor)
  return harbor.resource == "?" and harbor.ratio or harbor.ratio .. " " .. harbor.resource
end

--- The harbors of one cell of water are one tile, which takes the place of any Ocean tile.
---@param laying boardwright.Laying
---@param harbors table[]
---@param is_tile boolean
local function add_harbor_tile(laying, harbors, is_tile)
  local names, key = {}, tostring(is_tile)
  for index, harbor in ipairs(harbors) do
    names[index], key = harbor_name(harbor), key .. "\n" .. harbor.facing .. " " .. harbor.resource
  end
  add(laying, harbors[1].position, {
    shape = "hexagon",
    name = table.concat(names, ", "),
    tag = "harbor",
    color = laying.faces.water,
    image = image(laying, "harbor", key, Faces.harbors, harbors, is_tile),
  })
end

--- On land or a face-down tile, a harbor is a small sign near the side that it faces.
---@param laying boardwright.Laying
---@param harbor table
local function add_sign(laying, harbor)
  local x, y, radius = laying.faces.art:sign_place(harbor.facing, true)
  local from, away = harbor.position, 1.6
  add(
    laying,
    { x = from.x + scaled(laying, away * x), y = from.y, z = from.z - scaled(laying, away * y) },
    {
      shape = "circle",
      name = harbor_name(harbor),
      tag = "harbor",
      layer = TOKENS,
      scale = scaled(laying, radius),
      image = image(laying, "harbor", "sign " .. harbor.resource, Faces.sign, harbor),
    }
  )
end

---@param laying boardwright.Laying
---@param placed table The board as the game has it.
local function add_pieces(laying, placed)
  local afloat, cells = {}, {}
  for _, harbor in ipairs(placed.harbors) do
    local tile, key = placed.tile(harbor.row, harbor.col), hex.key(harbor.row, harbor.col)
    if tile and (tile.land or tile.face_down) then
      add_sign(laying, harbor)
    elseif afloat[key] then
      table.insert(afloat[key], harbor)
    else
      afloat[key] = { harbor }
      cells[#cells + 1] = afloat[key]
    end
  end
  for _, harbors in ipairs(cells) do
    add_harbor_tile(laying, harbors, placed.tile(harbors[1].row, harbors[1].col) ~= nil)
  end
  for _, tile in ipairs(placed.tiles) do
    if tile.face_down then
      add_face_down(laying, tile)
    elseif not afloat[hex.key(tile.row, tile.col)] then
      add_face_up(laying, tile)
    end
  end
  for _, token in ipairs(placed.corner_tokens) do
    add_token(laying, token, 0.8)
  end
end

--- The mat reaches equally far each way, because the module's positions count from its middle.
---@param laying boardwright.Laying
---@param placed table
---@return boardwright.TableTile
local function mat_under(laying, placed)
  local across, deep = 0, 0
  for _, piece in ipairs(laying) do
    across, deep = math.max(across, math.abs(piece.x)), math.max(deep, math.abs(piece.z))
  end
  across, deep = across + MAT_MARGIN * laying.side, deep + MAT_MARGIN * laying.side
  return {
    shape = "box",
    name = placed.title or placed.scenario or "Board",
    tag = "board",
    x = 0,
    z = 0,
    layer = MAT,
    scale = geometry.round(deep),
    color = laying.faces.water,
    image = laying.images:address("mat", "", Faces.mat, laying.faces, across / deep),
    snap_points = placed.snap_points(),
  }
end

---@param board boardwright.Board
---@param out boardwright.Out
---@param options table
return function(board, out, options)
  local images, faces = Images.new(out, options.url), Faces.new(options)
  local laying =
    { images = images, faces = faces, side = geometry.side(options), turn = geometry.turn(options) }
  local placed = module.as_in_game(board, options)
  placed.place({ position = { 0, saved_object.height(TOKENS), 0 } })
  add_pieces(laying, placed)

  local mat = mat_under(laying, placed)
  local made = { scale = mat.scale, top = TOKENS * saved_object.THICKNESS }
  mat.script = saved_object.script("Board", made, function(script)
    module.board(board, script, options)
  end)
  table.insert(laying, 1, mat)

  images:thumbnail(board_picture.compose(board, faces.art, { caption = false }), faces.water)
  saved_object.write(laying, out)
end
