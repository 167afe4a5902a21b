--- Works out the picture's geometry: its scale, each space's place, each link's course, each label.
local core = require "boardwright.core"
local curve = require "boardwright.map.picture.curve"
local refuse = require("boardwright.map.picture.scene").refuse

local layout = core.layout

local SAMPLES, MOST_DISTANCES = 300, 600000
local TRIES, GROWTH = 4, 1.2
local LINE_CLEARANCE, LINE_GAP = 4, 2.2
local LEAST_WIDTH, LEAST_HEIGHT = 520, 120

local function median(numbers)
  table.sort(numbers)
  return numbers[#numbers // 2 + 1]
end

-- The usual distance from a point to the nearest other, from a sample.
local function usual_distance(points)
  local nearest, samples = {}, math.min(SAMPLES, MOST_DISTANCES // #points)
  for index = 1, #points, #points // samples + 1 do
    local x, y, least = points[index].x, points[index].y, math.huge
    for _, other in ipairs(points) do
      local dx, dy = other.x - x, other.y - y
      local square = dx * dx + dy * dy
      if square < least and square > 0 then
        least = square
      end
    end
    nearest[#nearest + 1] = least < math.huge and math.sqrt(least) or nil
  end
  return median(nearest) or 1
end

local function new_box()
  return { left = math.huge, top = math.huge, right = -math.huge, bottom = -math.huge }
end

local function include(box, x, y, half_width, half_height)
  box.left, box.right = math.min(box.left, x - half_width), math.max(box.right, x + half_width)
  box.top, box.bottom = math.min(box.top, y - half_height), math.max(box.bottom, y + half_height)
end

-- The least room between two symbols: more where labels must fit in between.
local function first_gap(scene)
  local labelled = 0
  for _, space in ipairs(scene.spaces) do
    labelled = labelled + (space.label and 1 or 0)
  end
  local share = labelled > #scene.spaces / 2 and 0.56 or 0.3
  return scene.theme.map.spacing * scene.look.spacing * share
end

-- Long labels need more room between spaces, and a small map can afford more.
local function first_scale(scene, points, given, gap)
  local widths, box = {}, new_box()
  for index, space in ipairs(scene.spaces) do
    local symbol_width = 2 * (space.radius + space.stretch) + gap
    widths[index] = math.max(space.label and space.label.width or 0, symbol_width)
    include(box, points[index].x, points[index].y, 0, 0)
  end
  local wanted = math.max(scene.theme.map.spacing, median(widths))
  wanted = wanted * scene.look.spacing * (#points < 60 and 1.4 - #points / 150 or 1)
  -- The layout sets all spaces equally close, where a real map has only a few so close.
  wanted = wanted * (given and 1 or 1.25) * (#scene.tags > #points and 1.15 or 1)
  local scale = wanted / usual_distance(points)
  -- One stray position must not make the picture a thousand times too large.
  local side = math.max(box.right - box.left, box.bottom - box.top)
  return given and math.min(scale, 8 * wanted * math.sqrt(#points) / side) or scale
end

local function place_spaces(scene, points, scale, gap)
  for index, space in ipairs(scene.spaces) do
    space.x, space.y = points[index].x * scale, points[index].y * scale
    if math.max(math.abs(space.x), math.abs(space.y)) > layout.farthest / 2 then
      refuse(scene.map, "it would be millions of pixels across")
    end
  end
  for index, point in ipairs(layout.nudge(scene.spaces, gap)) do
    scene.spaces[index].x, scene.spaces[index].y = point.x, point.y
  end
end

-- The points that a link of a bundle with a course passes, from its own start.
local function stations(link, course, scale)
  local points, limit = { link.from }, layout.farthest / 2
  for index = 1, #course, 2 do
    local x = math.max(-limit, math.min(limit, course[index] * scale))
    local y = math.max(-limit, math.min(limit, course[index + 1] * scale))
    table.insert(points, link.from == course.from and #points + 1 or 2, { x = x, y = y })
  end
  points[#points + 1] = link.to
  return points
end

-- Links that would miss their spaces if they ran parallel fan out from them instead.
local function run_side_by_side(bundle, from, to, bend, scale)
  local total = -LINE_GAP
  for _, link in ipairs(bundle.links) do
    total = total + link.line.width + LINE_GAP
  end
  local squeeze = math.min(1, 120 / total)
  local edge, room = -total / 2, 0.6 * math.min(from.symbol.size, to.symbol.size)
  for _, link in ipairs(bundle.links) do
    local offset = #bundle.links > 1 and (edge + link.line.width / 2) * squeeze or 0
    local aside, way = math.max(-room, math.min(room, offset)), link.from == from and 1 or -1
    if bundle.course then
      link.curve = curve.through(stations(link, bundle.course, scale), way * offset)
    else
      link.curve = curve.between(link.from, link.to, way * aside, way * (bend + offset - aside))
    end
    edge = edge + link.line.width + LINE_GAP
  end
end

local function run_links(scene, scale)
  local spaces, loops, strokes = scene.spaces, {}, {}
  for index, bend in ipairs(layout.bends(spaces, scene.bundles, LINE_CLEARANCE)) do
    local bundle = scene.bundles[index]
    run_side_by_side(bundle, spaces[bundle.from], spaces[bundle.to], bend, scale)
  end
  for _, link in ipairs(scene.links) do
    if link.from == link.to then
      loops[link.from] = math.min((loops[link.from] or 0) + 1, 8)
      link.curve = curve.loop(link.from, 8 + 6 * loops[link.from])
    end
    local marked = link.on_route or link.severity
    curve.add_strokes(strokes, link.curve, link.line.weight + (marked and 6 or 0))
  end
  return strokes
end

-- Returns the spaces and tags, and how many of the spaces' labels are not beside them.
local function place_labels(scene, strokes)
  local marks = table.move(scene.spaces, 1, #scene.spaces, 1, {})
  for _, tag in ipairs(scene.tags) do
    local owner = tag.owner
    tag.x, tag.y, tag.radius, tag.stretch = owner.x, owner.y, owner.radius or 0, owner.stretch or 0
    if owner.curve then
      tag.x, tag.y = curve.at(owner.curve, 0.5)
    end
    marks[#marks + 1] = tag
  end
  for _, mark in ipairs(marks) do
    mark.label_width = mark.label and mark.label.width
    mark.label_height = mark.label and mark.label.height
  end
  local away = 0
  scene.left_out = 0
  for index, place in ipairs(layout.labels(marks, strokes)) do
    marks[index].label_at = place
    away = away + (place and place.away and 1 or 0)
    scene.left_out = scene.left_out + (marks[index].label and not place and 1 or 0)
  end
  return marks, away
end

local function bounds(marks, strokes)
  local box = new_box()
  for _, mark in ipairs(marks) do
    include(box, mark.x, mark.y, mark.radius + mark.stretch, mark.radius)
    if mark.label_at then
      local half_width, half_height = mark.label.width / 2, mark.label.height / 2
      local x, y = mark.label_at.x + half_width, mark.label_at.y + half_height
      include(box, x, y, half_width, half_height)
    end
  end
  for _, stroke in ipairs(strokes) do
    include(box, stroke.x2, stroke.y2, 0, 0)
  end
  return box
end

local function move_pairs(list, scale, dx, dy)
  for index = 1, #list, 2 do
    list[index], list[index + 1] = list[index] * scale + dx, list[index + 1] * scale + dy
  end
end

-- Moves everything to the middle of a picture that just holds it.
local function frame(scene, marks, box, scale)
  local margin = scene.theme.map.margin
  scene.width = math.ceil(math.max(box.right - box.left + 2 * margin, LEAST_WIDTH))
  scene.height = math.ceil(math.max(box.bottom - box.top + 2 * margin, LEAST_HEIGHT))
  local dx, dy = (scene.width - box.left - box.right) / 2, (scene.height - box.top - box.bottom) / 2
  for _, mark in ipairs(marks) do
    mark.x, mark.y = mark.x + dx, mark.y + dy
    if mark.label_at then
      mark.label_at.x, mark.label_at.y = mark.label_at.x + dx, mark.label_at.y + dy
    end
  end
  for _, link in ipairs(scene.links) do
    move_pairs(link.curve, 1, dx, dy)
  end
  for _, ring in ipairs(scene.land) do
    move_pairs(ring, scale, dx, dy)
  end
end

--- Spreads the map out, further each try, until nearly every label is beside its space.
---@param scene boardwright.Scene
---@param points boardwright.Point[] one a space, in any scale
---@param given boolean whether the points come from the map
return function(scene, points, given)
  if not points[1] then
    scene.width, scene.height, scene.left_out = LEAST_WIDTH, LEAST_HEIGHT, 0
    return
  end
  local gap = first_gap(scene)
  local scale = first_scale(scene, points, given, gap / scene.look.spacing + 2)
  for try = 1, TRIES do
    place_spaces(scene, points, scale, math.min(math.ceil(gap), 1000))
    local strokes = run_links(scene, scale)
    local marks, away = place_labels(scene, strokes)
    if try == TRIES or scene.left_out == 0 and away <= #marks // 40 then
      return frame(scene, marks, bounds(marks, strokes), scale)
    end
    scale, gap = scale * GROWTH, gap * GROWTH * GROWTH
  end
end
