--- A map as a saved object: one tile with its picture, a snap point for each space, and its data.
local color = require "boardwright.base.drawing.color"
local drawing = require "boardwright.base.drawing"
local map_picture = require "boardwright.map.picture"
local module = require "boardwright.map.tabletop.module"
local round = require("boardwright.base.tabletop.script").round
local saved_object = require "boardwright.base.tabletop.saved_object"

--- At scale 1 a space has room for a counter, unless the map would then overhang a large table.
local PICTURE_UNITS_A_TABLE_UNIT = 24
local WIDEST, DEEPEST = 60, 44

--- Players zoom in, so the image has more pixels than the picture has units.
local SHARPNESS = 2

---@param picture boardwright.Drawing
---@return boardwright.Drawing
local function sharpened(picture)
  local fields = { background = picture.background or "#ffffff", font = picture.font }
  local sharp = drawing.new(SHARPNESS * picture.width, SHARPNESS * picture.height, fields)
  sharp:add(picture, { scale = SHARPNESS })
  return sharp
end

---@param map boardwright.Map
---@param out boardwright.Out
---@param options table
return function(map, out, options)
  local images = saved_object.images(out, options.url)
  local picture = map_picture.draw(map, options, out.problems)
  local usual =
    math.min(1 / PICTURE_UNITS_A_TABLE_UNIT, WIDEST / picture.width, DEEPEST / picture.height)
  local unit = options.scale * usual

  local points, snap_points = {}, {}
  for space in map:spaces() do
    local place = picture.places[space.name]
    local x = round(unit * (place.x - picture.width / 2))
    local y = round(unit * (place.y - picture.height / 2))
    points[space.name] = { x, y }
    snap_points[#snap_points + 1] = { position = { x = x, y = saved_object.height(1), z = -y } }
  end

  local made = { scale = round(unit * picture.height / 2), top = saved_object.THICKNESS }
  local tile = {
    shape = "box",
    name = map.title,
    tag = "map",
    x = 0,
    z = 0,
    layer = 0,
    scale = made.scale,
    color = color.hex(picture.background or "#ffffff"),
    image = images:address("map", "", sharpened, picture),
    snap_points = snap_points,
    script = saved_object.script("Map", made, function(script)
      module.with_points(map, script, points)
    end),
  }
  images:thumbnail(picture, picture.background)
  saved_object.write({ tile }, out)
end
