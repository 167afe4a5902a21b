-- A map as a picture and as a web page. Each stage below adds one thing to the scene.

local arrange = require "boardwright.map.picture.arrange"
local check_theme = require "boardwright.map.picture.theme_check"
local drawing = require "boardwright.base.drawing"
local layers = require "boardwright.map.picture.layers"
local legend = require "boardwright.map.picture.legend"
local link_styles = require "boardwright.map.picture.link_styles"
local look = require "boardwright.map.picture.look"
local mistakes = require "boardwright.map.picture.mistakes"
local option_lists = require "boardwright.base.options"
local positions = require "boardwright.map.picture.positions"
local problem = require "boardwright.base.problem"
local route = require "boardwright.map.picture.route"
local scenes = require "boardwright.map.picture.scene"
local space_colors = require "boardwright.map.picture.space_colors"
local space_labels = require "boardwright.map.picture.space_labels"
local space_shapes = require "boardwright.map.picture.space_shapes"
local themes = require "boardwright.base.drawing.theme"

local picture = { options = require "boardwright.map.picture.options" }

-- A format's options hold those of boards and of the output as well.
local function own_options(options)
  local given = {}
  for key in pairs(picture.options) do
    given[key] = options[key]
  end
  return option_lists.resolve(picture.options, given, "a map's picture")
end

local function stage(map, options, problems)
  local theme = themes.load(options.theme)
  check_theme(theme.map, type(options.theme) == "string" and options.theme or nil)
  options = own_options(options)
  local scene = scenes.new(map, theme, look.settle(map, theme.map, options))
  route.mark(scene, options)
  local points, given = positions(scene)
  problems = problems or options.mistakes and require("boardwright.map.check").map(map, {}) or {}
  scene.problems = problem.append(problems, scene.problems)
  if options.mistakes then
    mistakes.mark(scene)
  end
  space_shapes(scene)
  space_colors(scene)
  space_labels(scene)
  link_styles(scene)
  arrange(scene, points, given)
  return scene, options
end

---@class boardwright.MapDrawing: boardwright.Drawing
---@field places table<string, boardwright.Point> the middle of each declared space, by name

local function places_of(scene, corner)
  local places = {}
  for _, space in ipairs(scene.spaces) do
    places[space.name] = space.record and { x = corner.x + space.x, y = corner.y + space.y }
  end
  return places
end

--- The map under its heading, with the legend and the problems below.
---@param map boardwright.Map
---@param options? table `theme`, and any of `picture.options`
---@param problems? boardwright.Problem[] to mark, and to which the picture adds its own warnings;
--- the map is checked if they are left out
---@return boardwright.MapDrawing
function picture.draw(map, options, problems)
  local scene, settled = stage(map, options or {}, problems)
  local theme, margin = scene.theme, scene.theme.map.margin
  local fields = { title = map.title, background = theme.paper, font = theme.font }
  -- The sea needs a margin of paper round it; without it the map's own margin serves.
  local side = scene.land[1] and settled.legend and margin or 0
  local sheet = drawing.new(scene.width + 2 * side, 0, fields) --[[@as boardwright.MapDrawing]]
  local function add_block(class, draw, gap)
    local block = drawing.group { x = margin, y = sheet.height + gap, class = class }
    local height = draw(block, scene, sheet.width - 2 * margin)
    if height > 0 then
      sheet:add(block)
      sheet.height = sheet.height + gap + height
    end
  end
  if settled.legend then
    add_block("heading", legend.heading, margin)
  end
  local corner = { x = side, y = sheet.height + side / 2, class = "map" }
  layers.draw(sheet:group(corner), scene)
  local map_bottom = corner.y + scene.height
  sheet.height, sheet.places = map_bottom, places_of(scene, corner)
  if settled.legend then
    add_block("legend", legend.draw, side / 2)
  end
  add_block("notes", legend.notes, margin / 2)
  sheet.height = math.ceil(sheet.height + (sheet.height > map_bottom and margin * 0.7 or side))
  return sheet
end

--- One HTML file in which the map can be moved about, searched and asked for routes.
---@param map boardwright.Map
---@param options? table as for `draw`
---@param problems? boardwright.Problem[]
---@return string
function picture.page(map, options, problems)
  return require "boardwright.map.picture.page"((stage(map, options or {}, problems)))
end

return picture
