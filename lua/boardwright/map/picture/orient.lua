-- Turns a map the right way up, which neither links nor bare coordinates can tell.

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
return function(scene, points, given)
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
