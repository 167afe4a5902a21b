-- Turns an automatic layout the right way up, which the links alone cannot tell.

-- Whether a point lies beyond the middle of them all.
local function is_beyond(first, points, axis)
  local sum = 0
  for _, point in ipairs(points) do
    sum = sum + point[axis] - first[axis]
  end
  return sum < 0
end

--- People mostly type a board from its top left, so the first link's start goes that way. The
--- look's `flip` and `rotate` then apply, in that order.
---@param scene boardwright.Scene
---@param points boardwright.Point[] one a space; changed in place
return function(scene, points)
  local look, first = scene.look, points[scene.links[1] and scene.links[1].from.index or 1]
  local flip_x = is_beyond(first, points, "x") ~= (look.flip == "left-right" or look.flip == "both")
  local flip_y = is_beyond(first, points, "y") ~= (look.flip == "top-bottom" or look.flip == "both")
  for _, point in ipairs(points) do
    local x, y = flip_x and -point.x or point.x, flip_y and -point.y or point.y
    for _ = 1, look.rotate // 90 do
      x, y = -y, x
    end
    point.x, point.y = x, y
  end
end
