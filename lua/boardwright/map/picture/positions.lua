--- Finds where each space lies: by its own columns, by its game's map, or by the automatic layout.
local core = require "boardwright.core"
local games = require "boardwright.map.description.games"
local geography = require "boardwright.map.picture.geography"
local maps = require "boardwright.map"
local problem = require "boardwright.base.problem"
local text_of = require("boardwright.map.picture.scene").text_of

-- Of the square in which the layout works.
local SIDE = 20000

local function span(points, measure)
  local least, most = math.huge, -math.huge
  for _, point in ipairs(points) do
    local value = measure(point.x, point.y)
    least, most = math.min(least, value), math.max(most, value)
  end
  return most - least, least
end

-- Mercator's, which keeps the shapes that people know. A map of the Pacific is cut at Greenwich.
local function mercator(points)
  local as_given = span(points, function(longitude)
    return longitude
  end)
  local from_greenwich = span(points, function(longitude)
    return longitude % 360
  end)
  local pacific = from_greenwich < 180 and as_given > 180
  return function(longitude, latitude)
    local sine = math.sin(math.rad(math.max(-85, math.min(85, latitude))))
    local north = math.deg(math.log((1 + sine) / (1 - sine)) / 2)
    -- Rounding hides the last digits, in which mathematical libraries differ.
    return pacific and longitude % 360 or longitude, -math.floor(north * 1e7 + 0.5) / 1e7
  end
end

local function as_floats(x, y)
  return x + 0.0, y + 0.0
end

-- What lies this far beyond the spaces is in no picture, and need not strain the arithmetic.
local function near_square(coordinate)
  return math.max(-100 * SIDE, math.min(100 * SIDE, coordinate))
end

--- The projection under which the points just fill the square.
---@param points boardwright.Point[] not all in one place
---@param on_globe boolean whether x and y are longitude and latitude
---@return fun(x: number, y: number): number, number
local function projection(points, on_globe)
  local flatten = on_globe and mercator(points) or as_floats
  local width, left = span(points, flatten)
  local height, top = span(points, function(x, y)
    return select(2, flatten(x, y))
  end)
  local side = math.max(width, height, 1e-300)
  return function(x, y)
    x, y = flatten(x, y)
    return near_square((x - left) / side * SIDE), near_square((y - top) / side * SIDE)
  end
end

-- Whether a point lies beyond the middle of them all.
local function is_beyond(first, points, axis)
  local sum = 0
  for _, point in ipairs(points) do
    sum = sum + point[axis] - first[axis]
  end
  return sum < 0
end

local function turn_pairs(list, turn)
  for index = 1, #list, 2 do
    list[index], list[index + 1] = turn(list[index], list[index + 1])
  end
end

--- Applies the look's `flip`, then its `rotate`, to the points, the land and the courses. People
--- mostly type a board from its top left, so a layout first sends the first link's start that way.
---@param scene boardwright.Scene
---@param points boardwright.Point[] one a space
---@param given boolean whether the points come from the map
local function orient(scene, points, given)
  local look, first = scene.look, points[scene.links[1] and scene.links[1].from.index or 1]
  local function is_mirrored(axis, flip)
    local by_guess = not given and is_beyond(first, points, axis)
    return by_guess ~= (look.flip == flip or look.flip == "both")
  end
  local mirror_x, mirror_y = is_mirrored("x", "left-right"), is_mirrored("y", "top-bottom")
  local function turn(x, y)
    x, y = mirror_x and -x or x, mirror_y and -y or y
    for _ = 1, look.rotate // 90 do
      x, y = -y, x
    end
    return x, y
  end
  for _, point in ipairs(points) do
    point.x, point.y = turn(point.x, point.y)
  end
  for _, ring in ipairs(scene.land) do
    turn_pairs(ring, turn)
  end
  for _, bundle in ipairs(scene.bundles) do
    turn_pairs(bundle.course or {}, turn)
  end
end

local USUAL_NAMES = {
  x = { "x", "pos_x", "x_pos" },
  y = { "y", "pos_y", "y_pos" },
  latitude = { "latitude", "lat" },
  longitude = { "longitude", "lon", "lng", "long" },
}
local FARTHEST = { x = 1e15, y = 1e15, latitude = 90, longitude = 360 }

local function column_for(scene, axis)
  local column = scene.look[axis]
  for _, name in ipairs(USUAL_NAMES[axis]) do
    if column == nil then
      column = scene.map:column("spaces", name)
    end
  end
  return column
end

-- The axes across and down. Those that the look names come before those that are merely there.
local function choose_axes(scene)
  local flat = column_for(scene, "x") and column_for(scene, "y")
  local round = column_for(scene, "longitude") and column_for(scene, "latitude")
  if round and (not flat or scene.look.latitude and not scene.look.x) then
    return "longitude", "latitude"
  elseif flat then
    return "x", "y"
  end
end

local bad_position = problem.declare({
  code = "bad-position",
  severity = "warning",
  messages = {
    half = "{name:q} has no {column}, so the layout places it",
    wrong = "{name:q} cannot be at {column} {cell:q}, so the layout places it",
  },
})

local function warn(scene, wording, space, column)
  local fields = { name = space.name, column = column, cell = text_of(space.record[column]) or "" }
  table.insert(scene.problems, wording(problem.place_of(space.record, column), fields))
end

local function coordinate(scene, space, axis, column)
  local cell = space.record[column]
  local number = type(cell) == "number" and cell or tonumber(text_of(cell) or "")
  if number and math.abs(number) <= FARTHEST[axis] then
    return number
  elseif cell ~= nil then
    warn(scene, bad_position.wrong, space, column)
  end
end

local function read_points(scene, across, down)
  local points, x_column, y_column = {}, column_for(scene, across), column_for(scene, down)
  for _, space in ipairs(scene.spaces) do
    local record = space.record
    if record and (record[x_column] == nil) ~= (record[y_column] == nil) then
      warn(scene, bad_position.half, space, record[x_column] == nil and x_column or y_column)
    elseif record then
      local x = coordinate(scene, space, across, x_column)
      local y = x and coordinate(scene, space, down, y_column)
      points[#points + 1] = y and { x = x, y = y, index = space.index }
    end
  end
  return points
end

local function are_spread(points)
  for _, point in ipairs(points) do
    if point.x ~= points[1].x or point.y ~= points[1].y then
      return true
    end
  end
  return false
end

-- The bundled map of which this one is a transcription, if it is one.
local function original_of(map)
  local game = map._described.game or map.description.game
  for _, bundled in ipairs(game and games.all() or {}) do
    if bundled.name == game then
      return maps.load(bundled)
    end
  end
end

local function borrowed_points(scene, original)
  local points = {}
  for _, space in ipairs(scene.spaces) do
    local record = original:space(space.name)
    if record and record.longitude and record.latitude then
      points[#points + 1] = { x = record.longitude, y = record.latitude, index = space.index }
    end
  end
  return points
end

-- GeoJSON is in longitude and latitude, unless the map has only x and y.
local function land_owner(scene, original, on_globe)
  if scene.look.land and not scene.map._described.game then
    return (on_globe or not column_for(scene, "latitude")) and scene.map
  end
  return on_globe and original
end

-- Sets the points that are known, and returns whether there are any.
local function pin(scene, points)
  local across, down = choose_axes(scene)
  local known, original = across and read_points(scene, across, down) or {}, original_of(scene.map)
  local on_globe = across == "longitude"
  -- Positions that are all the same, such as zeros, are yet to be filled in.
  if original and not are_spread(known) then
    known, on_globe = borrowed_points(scene, original), true
  end
  if not are_spread(known) then
    return false
  end
  local project, owner = projection(known, on_globe), land_owner(scene, original, on_globe)
  for _, point in ipairs(known) do
    points[point.index].x, points[point.index].y = project(point.x, point.y)
  end
  if owner then
    geography.read(scene, owner, project)
  end
  return true
end

--- A point for each space, in no particular scale, and whether any of them was given. Sets the
--- scene's `land` in the same scale.
---@param scene boardwright.Scene
---@return boardwright.Point[] points
---@return boolean given
return function(scene)
  local points, look = {}, scene.look
  for index in ipairs(scene.spaces) do
    points[index] = {}
  end
  local given = look.positions ~= "layout" and pin(scene, points)
  for index, placed in ipairs(core.layout.place(points, scene.bundles, look.layout_seed)) do
    points[index] = points[index].x and points[index] or placed
  end
  orient(scene, points, given)
  return points, given
end
