-- Finds where each space lies: by its own columns, by its game's map, or by the automatic layout.

local core = require "boardwright.core"
local geography = require "boardwright.map.picture.geography"
local orient = require "boardwright.map.picture.orient"
local problem = require "boardwright.base.problem"
local projection = require "boardwright.map.picture.projection"
local text_of = require("boardwright.map.picture.scene").text_of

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

local function warn(scene, space, column, reason)
  local message = ("%s %s, so the layout places it"):format(problem.quote(space.name), reason)
  local place = problem.place_of(space.record, column)
  table.insert(scene.problems, problem.warning("bad-position", message, place))
end

local function coordinate(scene, space, axis, column)
  local cell = space.record[column]
  local number = type(cell) == "number" and cell or tonumber(text_of(cell) or "")
  if number and math.abs(number) <= FARTHEST[axis] then
    return number
  elseif cell ~= nil then
    local shown = problem.quote(text_of(cell) or "")
    warn(scene, space, column, ("cannot be at %s %s"):format(column, shown))
  end
end

local function read_points(scene, across, down)
  local points, x_column, y_column = {}, column_for(scene, across), column_for(scene, down)
  for _, space in ipairs(scene.spaces) do
    local record = space.record
    if record and (record[x_column] == nil) ~= (record[y_column] == nil) then
      local missing = record[x_column] == nil and x_column or y_column
      warn(scene, space, missing, "has no " .. missing)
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
  for _, bundled in ipairs(game and require("boardwright.map.description.games").all() or {}) do
    if bundled.name == game then
      return require("boardwright.map").load(bundled)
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
