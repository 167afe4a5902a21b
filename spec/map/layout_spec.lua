local core = require "boardwright.core"
local geometry = require "spec.support.geometry"

local layout, distance = core.layout, geometry.distance

local function length_range(points, joins)
  local shortest, longest = math.huge, 0
  for _, join in ipairs(joins) do
    local length = distance(points[join.from], points[join.to])
    shortest, longest = math.min(shortest, length), math.max(longest, length)
  end
  return shortest, longest
end

local function box_of(points, first, last)
  local flat = {}
  for index = first, last do
    flat[#flat + 1], flat[#flat + 2] = points[index].x, points[index].y
  end
  return geometry.box_of(flat)
end

local function scattered(seed, count, side)
  local random, marks = core.random.new(seed), {}
  for index = 1, count do
    marks[index] = {
      x = random:integer(0, side),
      y = random:integer(0, side),
      radius = random:integer(4, 12),
      stretch = index % 5 == 0 and random:integer(1, 30) or 0,
      label_width = 2 * random:integer(8, 45),
      label_height = 14,
    }
  end
  return marks
end

local function nudged(marks, gap)
  for index, point in ipairs(layout.nudge(marks, gap)) do
    marks[index].x, marks[index].y = point.x, point.y
  end
  return marks
end

describe("the automatic layout", function()
  it("finds a grid, lying, with even links that do not cross, from any seed", function()
    local spaces, joins = geometry.grid(4, 9)
    for seed = 1, 5 do
      local points = layout.place(spaces, joins, seed)
      local shortest, longest = length_range(points, joins)
      local box = box_of(points, 1, #points)
      assert.equal(0, geometry.crossings(points, joins))
      assert.is_true(longest < 1.5 * shortest)
      assert.is_true(box.width > 2 * box.height)
    end
  end)

  it("unfolds a grid too large for a spring between every two spaces", function()
    local spaces, joins = geometry.grid(30, 20)
    assert.equal(0, geometry.crossings(layout.place(spaces, joins, 1), joins))
  end)

  it("draws a ring round", function()
    local spaces, joins = geometry.grid(12, 1)
    joins[12] = { from = 12, to = 1 }
    local points = layout.place(spaces, joins, 1)
    for index = 1, 6 do
      local ratio = distance(points[index], points[index + 6]) / distance(points[1], points[2])
      assert.near(1 / math.sin(math.pi / 12), ratio, 0.25)
    end
  end)

  it("undoes the crossing that springs leave among four spaces that are all joined", function()
    local spaces, joins = geometry.grid(2, 2)
    joins[5], joins[6] = { from = 1, to = 4 }, { from = 2, to = 3 }
    assert.equal(0, geometry.crossings(layout.place(spaces, joins, 1), joins))
  end)

  it("gives a seed the same layout on every machine, and another seed another", function()
    local spaces, joins = geometry.grid(3, 3)
    -- Recorded from a run: it holds other compilers and processors to the same arithmetic.
    assert.same({ x = 181.75, y = 204.0625 }, layout.place(spaces, joins, 7)[5])
    assert.are_not.same(layout.place(spaces, joins, 7), layout.place(spaces, joins, 8))
  end)

  it("keeps components apart, and the whole about as wide as it is high", function()
    local spaces, joins = {}, {}
    for _ = 1, 12 do
      geometry.grid(3, 2, spaces, joins)
    end
    local points, boxes = layout.place(spaces, joins, 1), {}
    for part = 1, 12 do
      boxes[part] = box_of(points, 6 * part - 5, 6 * part)
    end
    local whole = box_of(points, 1, #points)
    assert.is_nil(geometry.first_overlap(boxes))
    assert.near(1.4, whole.width / whole.height, 0.7)
  end)

  it("keeps given positions, fills in between them, and sets loose spaces below", function()
    local spaces, joins = geometry.grid(5, 5)
    for _, index in ipairs { 1, 5, 21, 25 } do
      spaces[index] = { x = 1000 + (index - 1) % 5 * 100, y = (index - 1) // 5 * 100 }
    end
    spaces[26] = {}
    local points = layout.place(spaces, joins, 1)
    assert.same({ x = 1400, y = 400 }, points[25])
    assert.is_true(distance(points[13], { x = 1200, y = 200 }) < 20)
    assert.is_true(points[26].y > box_of(points, 1, 25).y + 400)
  end)

  it("takes no spaces, or one", function()
    assert.same({}, layout.place({}, {}, 1))
    assert.equal(1, #layout.place({ {} }, {}, 1))
  end)

  it("raises on what it cannot hold", function()
    for _, case in ipairs {
      { "to must be", { {} }, { { from = 1, to = 2 } } },
      { "x must be", { { x = 0 / 0, y = 0 } }, {} },
      { "y must be", { { x = 0, y = "high" } }, {} },
      { "must be a table", { 1 }, {} },
      { "too long", (geometry.grid(layout.most_spaces + 1, 1)), {} },
    } do
      assert.error_matches(function()
        layout.place(case[2], case[3], 1)
      end, case[1])
    end
  end)
end)

describe("nudging", function()
  local function least_gap(marks)
    local least = math.huge
    for index, a in ipairs(marks) do
      for later = index + 1, #marks do
        local b = marks[later]
        local across = math.max(math.abs(a.x - b.x) - a.stretch - b.stretch, 0)
        least = math.min(least, math.sqrt(across ^ 2 + (a.y - b.y) ^ 2) - a.radius - b.radius)
      end
    end
    return least
  end

  it("moves two marks equally along the line between them, and leaves a third", function()
    local marks = { { x = 0, y = 0 }, { x = 10, y = 0 }, { x = 90, y = 0 } }
    for _, mark in ipairs(marks) do
      mark.radius = 10
    end
    local points = layout.nudge(marks, 4)
    assert.near(-7, points[1].x, 0.5)
    assert.near(17, points[2].x, 0.5)
    assert.same({ 0, 0, { x = 90, y = 0 } }, { points[1].y, points[2].y, points[3] })
  end)

  it("leaves the gap between every two marks, even if all begin in one spot", function()
    for seed, side in ipairs { 900, 300, 0 } do
      assert.is_true(least_gap(nudged(scattered(seed, 400, side), 6)) >= 6)
    end
  end)

  it("keeps the order of a large crowd, and leaves a mark that is far from it", function()
    local marks = { { x = 9000, y = 9000, radius = 10 } }
    for index = 0, 399 do
      marks[#marks + 1] = { x = index % 20, y = index // 20, radius = 10 }
    end
    local points = layout.nudge(marks, 4)
    assert.is_true(distance(points[1], marks[1]) < 1)
    for index = 2, 391 do
      local is_on_left = (index - 2) % 20 < 10
      assert.is_true(not is_on_left or points[index].x < points[index + 10].x)
    end
  end)
end)

describe("bending", function()
  local function bend_past(y)
    local marks = { { x = 0, y = 0 }, { x = 200, y = 0 }, { x = 100, y = y, radius = 10 } }
    return layout.bends(marks, { { from = 1, to = 2 } }, 4)[1]
  end

  it("leaves a clear line straight", function()
    assert.equal(0, bend_past(15))
  end)

  it("passes a mark on the nearer side, with the clearance and little more", function()
    assert.near(-13, bend_past(3), 2.5)
    assert.near(13, bend_past(-3), 2.5)
  end)
end)

describe("label placement", function()
  local function lone_mark()
    return { { x = 0, y = 0, radius = 8, label_width = 60, label_height = 14 } }
  end

  it("prefers the right of a mark, level with it", function()
    assert.same({ { x = 10, y = -7, away = false } }, layout.labels(lone_mark(), {}))
  end)

  it("keeps off a line", function()
    local line = { x1 = 0, y1 = 0, x2 = 200, y2 = 0, weight = 4 }
    assert.same({ { x = -70, y = -7, away = false } }, layout.labels(lone_mark(), { line }))
  end)

  it("never covers a label or a mark, however crowded", function()
    local tally = { beside = 0, away = 0, none = 0 }
    for seed, side in ipairs { 1500, 600, 0 } do
      local marks, labels, symbols = nudged(scattered(seed, 250, side), 4), {}, {}
      for index, place in ipairs(layout.labels(marks, {})) do
        local mark, fit = marks[index], place and (place.away and "away" or "beside") or "none"
        local half = mark.radius + mark.stretch
        symbols[index] = geometry.box_of {
          mark.x - half,
          mark.y - mark.radius,
          mark.x + half,
          mark.y + mark.radius,
        }
        if place then
          labels[#labels + 1] = { x = place.x, y = place.y, width = mark.label_width, height = 14 }
        end
        tally[fit] = tally[fit] + 1
      end
      assert.is_nil(geometry.first_overlap(labels, symbols))
    end
    assert.is_true(tally.beside > 250 and tally.away > 0 and tally.none > 0)
  end)
end)
