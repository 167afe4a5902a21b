-- Unity's geometry, for Lua 5.2 and 5.4: an object is scaled, turned about z, x and y, and moved.
local space = {}

local function turned(a, b, degrees)
  local cos, sin = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
  return a * cos - b * sin, a * sin + b * cos
end

-- Where a point of an object is on the table, given the object's Transform.
function space.to_world(transform, point)
  local x, y, z = point.x * transform.scaleX, point.y * transform.scaleY, point.z * transform.scaleZ
  x, y = turned(x, y, transform.rotZ)
  y, z = turned(y, z, transform.rotX)
  z, x = turned(z, x, transform.rotY)
  return { x = x + transform.posX, y = y + transform.posY, z = z + transform.posZ }
end

return space
