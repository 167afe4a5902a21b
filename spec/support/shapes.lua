-- A drawing as a flat list of its shapes, each where a viewer sees it.
local shapes = {}

local function walk(shape, around, found)
  local placement = shape.placement
  if not placement then
    found[#found + 1] = {
      kind = shape.kind,
      text = shape.text,
      style = shape.style,
      steps = shape.steps,
      x = around.x + (shape.x or 0) * around.scale,
      y = around.y + (shape.y or 0) * around.scale,
      radius = shape.radius and shape.radius * around.scale,
      class = around.class,
      place = around.place,
    }
    return found
  end
  -- Only the parts of emblems are turned, and no spec asks where those are.
  local inside = {
    x = around.x + (placement.x or 0) * around.scale,
    y = around.y + (placement.y or 0) * around.scale,
    scale = around.scale * (placement.scale or 1),
    class = placement.class or around.class,
    place = placement.data and placement.data.place or around.place,
  }
  for _, part in ipairs(shape.shapes or { shape.group }) do
    walk(part, inside, found)
  end
  return found
end

-- The shapes that have every field of `wanted`, such as { kind = "text", class = "tile" }.
function shapes.find(drawing, wanted)
  local found = {}
  for _, shape in ipairs(walk(drawing, { x = 0, y = 0, scale = 1 }, {})) do
    local fits = true
    for key, value in pairs(wanted or {}) do
      fits = fits and shape[key] == value
    end
    found[#found + 1] = fits and shape or nil
  end
  return found
end

function shapes.texts(drawing, wanted)
  local texts = {}
  for _, shape in ipairs(shapes.find(drawing, wanted)) do
    texts[#texts + 1] = shape.text
  end
  return texts
end

return shapes
