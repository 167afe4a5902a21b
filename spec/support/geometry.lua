-- Plane geometry and sample networks for the specs of map pictures, apart from the code under test.

local geometry = {}

function geometry.distance(a, b)
  return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2)
end

-- Boxes are { x, y, width, height }.
function geometry.overlap(a, b)
  return math.min(a.x + a.width, b.x + b.width) > math.max(a.x, b.x)
    and math.min(a.y + a.height, b.y + b.height) > math.max(a.y, b.y)
end

-- The box round a flat list of x and y; anything else in the list is passed over.
function geometry.box_of(list)
  local numbers = { {}, {} }
  for _, item in ipairs(list) do
    if type(item) == "number" then
      table.insert(numbers[#numbers[1] == #numbers[2] and 1 or 2], item)
    end
  end
  local x, y = math.min(table.unpack(numbers[1])), math.min(table.unpack(numbers[2]))
  local right, bottom = math.max(table.unpack(numbers[1])), math.max(table.unpack(numbers[2]))
  return { x = x, y = y, width = right - x, height = bottom - y }
end

-- The first box of `boxes` that overlaps another of them or one of `others`, and that other.
function geometry.first_overlap(boxes, others)
  local all = table.move(others or {}, 1, #(others or {}), #boxes + 1, { table.unpack(boxes) })
  for index, box in ipairs(boxes) do
    for later = index + 1, #all do
      if geometry.overlap(box, all[later]) then
        return { box, all[later] }
      end
    end
  end
end

local function side(a, b, c)
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
end

function geometry.crossings(points, joins)
  local count = 0
  for index, first in ipairs(joins) do
    local a, b = points[first.from], points[first.to]
    for later = index + 1, #joins do
      local c, d = points[joins[later].from], points[joins[later].to]
      if side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0 then
        count = count + 1
      end
    end
  end
  return count
end

-- Adds a grid, row by row, to the spaces and joins of a network, or makes one.
function geometry.grid(columns, rows, spaces, joins)
  spaces, joins = spaces or {}, joins or {}
  for cell = 0, columns * rows - 1 do
    spaces[#spaces + 1] = {}
    if cell % columns > 0 then
      joins[#joins + 1] = { from = #spaces - 1, to = #spaces }
    end
    if cell >= columns then
      joins[#joins + 1] = { from = #spaces - columns, to = #spaces }
    end
  end
  return spaces, joins
end

return geometry
