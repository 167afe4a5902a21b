--- Frames, which say where on the table a point of a board or a map lies. A point's y grows
--- downwards, as in an image. On the table y is the height, and z grows away from White's seat.
local frame = {}

---@class boardwright.game.Position
---@field x number
---@field y number
---@field z number

---@alias boardwright.game.Frame fun(x: number, y: number): boardwright.game.Position

---@class boardwright.game.Placement
---@field position boardwright.game.Position Of the point 0, 0.
---@field rotation number In degrees, clockwise from above.
---@field scale number

--- The top of a tile that lies on a mat on the table.
local USUAL_POSITION = { x = 0, y = 1.2, z = 0 }

--- Anchors are in a line if their narrow spread is under about a thousandth of their wide one.
local FLATTEST = 1e-6

--- The game writes a position in either of two ways.
---@param given any
---@return boardwright.game.Position
function frame.position(given)
  local fields = type(given) == "table" and given or {}
  local position =
    { x = fields.x or fields[1], y = fields.y or fields[2], z = fields.z or fields[3] }
  if
    type(position.x) ~= "number"
    or type(position.y) ~= "number"
    or type(position.z) ~= "number"
  then
    error("a position is { x = 1, y = 2, z = 3 } or { 1, 2, 3 }", 0)
  end
  return position
end

--- A mod's placement, with what it leaves out filled in.
---@param given any
---@return boardwright.game.Placement
function frame.placement(given)
  local placement = { position = USUAL_POSITION, rotation = 0, scale = 1 }
  for key, value in pairs(type(given) == "table" and given or { given }) do
    if not placement[key] then
      error("a placement is { position = { 0, 1, 0 }, rotation = 90, scale = 2 }, or a part", 0)
    elseif key ~= "position" and type(value) ~= "number" then
      error("a placement's " .. key .. " is one number, not a " .. type(value), 0)
    end
    placement[key] = key == "position" and frame.position(value) or value
  end
  return placement
end

---@param placement boardwright.game.Placement
---@return boardwright.game.Frame
function frame.placed(placement)
  local origin, angle, scale = placement.position, math.rad(placement.rotation), placement.scale
  local cos, sin = scale * math.cos(angle), scale * math.sin(angle)
  return function(x, y)
    return { x = origin.x + x * cos - y * sin, y = origin.y, z = origin.z - x * sin - y * cos }
  end
end

--- The least squares of one table axis over the anchors' points, which is exact for three.
---@param anchors { x: number, y: number, position: boardwright.game.Position }[]
---@param axis "x"|"y"|"z"
---@return (fun(x: number, y: number): number)?
local function fit_axis(anchors, axis)
  local mean_x, mean_y, mean = 0, 0, 0
  for _, anchor in ipairs(anchors) do
    mean_x, mean_y = mean_x + anchor.x / #anchors, mean_y + anchor.y / #anchors
    mean = mean + anchor.position[axis] / #anchors
  end
  local xx, xy, yy, by_x, by_y = 0, 0, 0, 0, 0
  for _, anchor in ipairs(anchors) do
    local x, y, value = anchor.x - mean_x, anchor.y - mean_y, anchor.position[axis] - mean
    xx, xy, yy = xx + x * x, xy + x * y, yy + y * y
    by_x, by_y = by_x + x * value, by_y + y * value
  end
  local determinant = xx * yy - xy * xy
  if determinant <= FLATTEST * (xx + yy) ^ 2 then
    return nil
  end
  local per_x, per_y = (by_x * yy - by_y * xy) / determinant, (by_y * xx - by_x * xy) / determinant
  return function(x, y)
    return mean + per_x * (x - mean_x) + per_y * (y - mean_y)
  end
end

--- The frame that takes each anchor's point to its position, or nil if the points are in a line,
--- or the positions are as seen from above.
---@param anchors { x: number, y: number, position: boardwright.game.Position }[]
---@return boardwright.game.Frame?
function frame.fitted(anchors)
  local across, up, along = fit_axis(anchors, "x"), fit_axis(anchors, "y"), fit_axis(anchors, "z")
  local from_above = {}
  for number, anchor in ipairs(anchors) do
    from_above[number] =
      { x = anchor.position.x, y = anchor.position.z, position = anchor.position }
  end
  if not (across and up and along and fit_axis(from_above, "y")) then
    return nil
  end
  return function(x, y)
    return { x = across(x, y), y = up(x, y), z = along(x, y) }
  end
end

--- The item nearest to a position as seen from above, and its distance.
---@param items { position: boardwright.game.Position }[]
---@param position table
---@param within? number
---@return any item
---@return number? distance
function frame.nearest(items, position, within)
  local from = frame.position(position)
  local nearest, least = nil, math.huge
  for _, item in ipairs(items) do
    local distance = math.sqrt((item.position.x - from.x) ^ 2 + (item.position.z - from.z) ^ 2)
    if distance < least and distance <= (within or distance) then
      nearest, least = item, distance
    end
  end
  return nearest, nearest and least
end

return frame
