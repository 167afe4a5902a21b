-- From a map's own coordinates to the square in which the layout works.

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
return function(points, on_globe)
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
