-- Finds where each space lies: by its own columns, or else by the automatic layout.

local core = require "boardwright.core"
local land = require "boardwright.picture.map.land"
local problem = require "boardwright.problem"
local text_of = require("boardwright.picture.map.scene").text_of

local USUAL_NAMES = {
  x = { "x", "pos_x", "x_pos" },
  y = { "y", "pos_y", "y_pos" },
  latitude = { "latitude", "lat" },
  longitude = { "longitude", "lon", "lng", "long" },
}
local FARTHEST = { x = 1e15, y = 1e15, latitude = 90, longitude = 360 }

-- Given positions are scaled to this side for the layout.
local SIDE = 20000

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

local function warn(scene, space, reason)
  local message = ("%s %s, so the layout places it"):format(problem.quote(space.name), reason)
  local place = problem.place_of(space.record)
  table.insert(scene.problems, problem.warning("bad-position", message, place))
end

local function coordinate(scene, space, axis, column)
  local cell = space.record[column]
  local number = type(cell) == "number" and cell or tonumber(text_of(cell) or "")
  if number and math.abs(number) <= FARTHEST[axis] then
    return number
  elseif cell ~= nil then
    local shown = problem.quote(text_of(cell) or "")
    warn(scene, space, ("cannot be at %s %s"):format(column, shown))
  end
end

local function read_points(scene, across, down)
  local points, x_column, y_column = {}, column_for(scene, across), column_for(scene, down)
  for _, space in ipairs(scene.spaces) do
    local record = space.record
    if record and (record[x_column] == nil) ~= (record[y_column] == nil) then
      local missing = record[x_column] == nil and x_column or y_column
      warn(scene, space, "has no " .. missing)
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

local function span(points, measure)
  local least, most = math.huge, -math.huge
  for _, point in ipairs(points) do
    least, most = math.min(least, measure(point)), math.max(most, measure(point))
  end
  return most - least, least
end

-- Mercator's, which keeps the shapes that people know. A map of the Pacific is cut at Greenwich.
local function mercator(points)
  local as_given = span(points, function(point)
    return point.x
  end)
  local from_greenwich = span(points, function(point)
    return point.x % 360
  end)
  local pacific = from_greenwich < 180 and as_given > 180
  return function(longitude, latitude)
    local sine = math.sin(math.rad(math.max(-85, math.min(85, latitude))))
    local north = math.deg(math.log((1 + sine) / (1 - sine)) / 2)
    -- Rounding hides the last digits, in which mathematical libraries differ.
    return pacific and longitude % 360 or longitude, -math.floor(north * 1e7 + 0.5) / 1e7
  end
end

-- From the map's own coordinates to a square of SIDE.
local function projection(scene, points, is_round)
  local flip = scene.look.y_axis == "up" and -1 or 1
  local flatten = is_round and mercator(points)
    or function(x, y)
      return x + 0.0, flip * (y + 0.0)
    end
  local width, left = span(points, function(point)
    return (flatten(point.x, point.y))
  end)
  local height, top = span(points, function(point)
    return select(2, flatten(point.x, point.y))
  end)
  local side = math.max(width, height)
  side = math.max(side, 1e-300)
  return function(x, y)
    x, y = flatten(x, y)
    return (x - left) / side * SIDE, (y - top) / side * SIDE
  end
end

--- A point for each space, in no particular scale, and whether any of them was given. Sets the
--- scene's `land` in the same scale.
---@param scene boardwright.Scene
---@param options { positions: string, layout_seed: integer }
---@return boardwright.Point[] points
---@return boolean given
return function(scene, options)
  local across, down = choose_axes(scene)
  local given = across and options.positions ~= "layout" and read_points(scene, across, down) or {}
  local points = {}
  for index in ipairs(scene.spaces) do
    points[index] = {}
  end
  -- Positions that are all the same, such as zeros, are yet to be filled in.
  local is_given = are_spread(given)
  if is_given then
    local project = projection(scene, given, across == "longitude")
    for _, point in ipairs(given) do
      points[point.index].x, points[point.index].y = project(point.x, point.y)
    end
    scene.land = land.read(scene, project)
  end
  for index, placed in ipairs(core.layout.place(points, scene.bundles, options.layout_seed)) do
    points[index] = points[index].x and points[index] or placed
  end
  return points, is_given
end
