-- Small maps, and ways to read a map's drawing back, for the specs of map pictures.
local bw = require "boardwright"
local failure = require "boardwright.base.failure"
local font = require "boardwright.base.drawing.font"
local geometry = require "spec.support.geometry"
local picture = require "boardwright.picture"

local pictures = {}

pictures.AWKWARD_NAMES = { '<b>&"x"</b>', "</script>", "<!--", "]]>", "{map} %1 $&", "Łódź" }

-- A map of two CSV texts. `look` is the Lua text of its `picture` key, and `files` any others.
function pictures.map(spaces, connections, look, files)
  files = files or {}
  files["spaces.csv"], files["connections.csv"] = spaces, connections
  files["map.lua"] = files["map.lua"]
    or ('return {\nconnections = { listed = "once", parallel = true },\npicture = %s }'):format(
      look or "{}"
    )
  return assert(bw.load({ files = files, name = "sample" }))
end

-- A chain through the awkward names, which are also its types and its title.
function pictures.awkward_map()
  local spaces, connections, names = {}, {}, pictures.AWKWARD_NAMES
  for index, name in ipairs(names) do
    spaces[index] = { name = name, type = name }
    if index > 1 then
      connections[#connections + 1] = { from = names[index - 1], to = name, type = names[2] }
      connections[#connections + 1] = { from = name, to = names[index - 1], type = names[2] }
    end
  end
  connections[#connections + 1] = { from = names[1], to = names[3], type = names[1] }
  local fields = { title = names[1], spaces = spaces, connections = connections }
  return require("boardwright.map").new(fields)
end

pictures.draw = picture.map

-- The problems for which a map is not drawn.
function pictures.refusal(map, options)
  return select(3, failure.catch(picture.map, map, options))
end

local function walk(group, visit)
  for _, shape in ipairs(group.shapes) do
    visit(shape)
    if shape.kind == "group" then
      walk(shape, visit)
    end
  end
end

-- The shapes of a kind in the group of a class, such as "labels", or of a space's name.
function pictures.shapes(drawing, class, kind)
  local found = {}
  walk(drawing, function(group)
    local placement = group.placement or {}
    if placement.class == class or placement.title == class then
      walk(group, function(shape)
        found[#found + 1] = shape.kind == kind and shape or nil
      end)
    end
  end)
  return found
end

function pictures.words(drawing, class)
  local words = {}
  for index, shape in ipairs(pictures.shapes(drawing, class, "text")) do
    words[index] = shape.text
  end
  return words
end

-- The outlines of a space's symbol, from the outermost.
function pictures.outlines(drawing, name)
  for _, group in ipairs(pictures.shapes(drawing, "spaces", "group")) do
    if group.placement.title == name then
      local outlines = {}
      for _, shape in ipairs(group.shapes) do
        outlines[#outlines + 1] = shape.kind ~= "text" and shape or nil
      end
      return outlines
    end
  end
end

-- The box round a shape. That of centred text reaches from its ascenders to its descenders.
function pictures.box(shape)
  if shape.kind == "text" then
    local size = shape.style.size
    local width = font.width(shape.text, size, shape.style.bold)
    return { x = shape.x - width / 2, y = shape.y - 0.76 * size, width = width, height = size }
  elseif shape.kind == "circle" then
    local x, y, radius = shape.x, shape.y, shape.radius
    return geometry.box_of { x - radius, y - radius, x + radius, y + radius }
  elseif shape.kind == "path" then
    return geometry.box_of(shape.steps)
  end
  return { x = shape.x, y = shape.y, width = shape.width, height = shape.height }
end

return pictures
