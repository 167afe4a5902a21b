-- The land behind a map: outlines from a GeoJSON file, cut to the picture and rounded.

local failure = require "boardwright.failure"
local json = require "boardwright.json"
local problem = require "boardwright.problem"

local land = {}

local function collect_polygons(node, polygons, fail)
  local kind = type(node) == "table" and node.type
  local parts = kind and (node.features or node.geometries or node.coordinates)
  if kind == "Feature" then
    if type(node.geometry) == "table" and node.geometry.type then
      collect_polygons(node.geometry, polygons, fail)
    end
  elseif type(parts) ~= "table" then
    fail "expected GeoJSON: an object with a type, and features or coordinates"
  elseif kind == "Polygon" then
    polygons[#polygons + 1] = parts
  elseif kind == "MultiPolygon" then
    table.move(parts, 1, #parts, #polygons + 1, polygons)
  elseif kind == "FeatureCollection" or kind == "GeometryCollection" then
    for _, part in ipairs(parts) do
      collect_polygons(part, polygons, fail)
    end
  end
  return polygons
end

local function is_coordinate(value)
  return type(value) == "number" and math.abs(value) <= 1e15
end

local function project_ring(positions, project, fail)
  local ring = {}
  for _, position in ipairs(type(positions) == "table" and positions or { false }) do
    if type(position) ~= "table" or not is_coordinate(position[1]) then
      fail "a polygon must be a list of rings, each a list of [x, y]"
    elseif not is_coordinate(position[2]) then
      fail "a position in a polygon needs two numbers"
    end
    ring[#ring + 1], ring[#ring + 2] = project(position[1], position[2])
  end
  -- GeoJSON repeats the first position at the end.
  if #ring > 2 and ring[1] == ring[#ring - 1] and ring[2] == ring[#ring] then
    ring[#ring], ring[#ring - 1] = nil, nil
  end
  return ring
end

--- The rings of the look's `land` file, each `{x1, y1, ...}`; the holes are marked `lake`.
---@param scene boardwright.Scene
---@param project fun(x: number, y: number): number, number
---@return number[][]
function land.read(scene, project)
  local name, folder = scene.look.land, scene.map._description_folder or scene.map._folder
  if not name then
    return {}
  elseif not folder or not folder:has(name) then
    local message = ("there is no %s for picture.land, so no land is drawn"):format(
      problem.quote(name)
    )
    local place = scene.map:_described_at("picture", "land")
    table.insert(scene.problems, problem.warning("no-land", message, place))
    return {}
  end
  local file, rings = folder:path(name), {}
  local function fail(message)
    failure.input(problem.error("bad-land", message, { file = file }))
  end
  for _, polygon in ipairs(collect_polygons(json.decode(folder:text(name), file), {}, fail)) do
    for index, positions in ipairs(type(polygon) == "table" and polygon or { false }) do
      rings[#rings + 1] = project_ring(positions, project, fail)
      rings[#rings].lake = index > 1
    end
  end
  return rings
end

-- Chaikin's corner cutting, bounded so that long straight borders keep their corners.
local function round_corners(ring, longest_cut)
  local rounded = {}
  for index = 1, #ring, 2 do
    local x, y, following = ring[index], ring[index + 1], (index + 1) % #ring + 1
    local dx, dy = ring[following] - x, ring[following + 1] - y
    local cut = math.min(0.25, longest_cut / math.sqrt(dx * dx + dy * dy))
    local cuts = { x + dx * cut, y + dy * cut, x + dx * (1 - cut), y + dy * (1 - cut) }
    table.move(cuts, 1, 4, #rounded + 1, rounded)
  end
  return rounded
end

-- One step of Sutherland and Hodgman's clipping. `axis` is 0 for x and 1 for y.
local function keep_side(ring, axis, edge, sign)
  local kept = {}
  for index = 1, #ring, 2 do
    local following = (index + 1) % #ring + 1
    local here, there = sign * (ring[index + axis] - edge), sign * (ring[following + axis] - edge)
    if here >= 0 then
      table.move(ring, index, index + 1, #kept + 1, kept)
    end
    if (here >= 0) ~= (there >= 0) then
      local share = here / (here - there)
      for part = 0, 1 do
        local from = ring[index + part]
        kept[#kept + 1] = part == axis and edge or from + (ring[following + part] - from) * share
      end
    end
  end
  return kept
end

local COARSE = 2000

--- The part of a ring within a picture, rounded if it is coarse; nil if nothing is left of it.
---@param ring number[]
---@param width number
---@param height number
---@return number[]?
function land.outline(ring, width, height)
  if #ring < COARSE then
    ring = round_corners(round_corners(ring, 10), 4)
  end
  ring = keep_side(keep_side(ring, 0, 0, 1), 0, width, -1)
  ring = keep_side(keep_side(ring, 1, 0, 1), 1, height, -1)
  return #ring >= 6 and ring or nil
end

return land
