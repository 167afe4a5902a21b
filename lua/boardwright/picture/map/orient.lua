-- Turns an automatic layout the right way up, which the links alone cannot tell.

-- Whether the first space lies beyond the middle.
local function starts_late(points, axis)
  local sum = 0
  for _, point in ipairs(points) do
    sum = sum + point[axis] - points[1][axis]
  end
  return sum < 0
end

--- People mostly type a board from its top left, so the first space goes that way. The look's
--- `flip` and `rotate` then apply, in that order.
---@param points boardwright.Point[] changed in place
---@param look boardwright.MapLook
return function(points, look)
  local flip_x = starts_late(points, "x") ~= (look.flip == "left-right" or look.flip == "both")
  local flip_y = starts_late(points, "y") ~= (look.flip == "top-bottom" or look.flip == "both")
  for _, point in ipairs(points) do
    local x, y = flip_x and -point.x or point.x, flip_y and -point.y or point.y
    for _ = 1, look.rotate // 90 do
      x, y = -y, x
    end
    point.x, point.y = x, y
  end
end
