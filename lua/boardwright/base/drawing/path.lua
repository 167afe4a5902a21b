--- Outlines: SVG path data, read once into the flat list of steps that every output draws.
local failure = require "boardwright.base.failure"

local path = {}

--- "M", x, y, "L", x, y, "C", x1, y1, x2, y2, x, y and "Z", one after another.
---@alias boardwright.Steps (string|number)[]

local OPERANDS = { M = 2, L = 2, H = 1, V = 1, Q = 4, C = 6, Z = 0 }

local function append(steps, ...)
  table.move({ ... }, 1, select("#", ...), #steps + 1, steps)
end

-- Each adds one step. (x, y) is where the pen is.
local ADD = {
  H = function(steps, _, y, to_x)
    append(steps, "L", to_x, y)
  end,
  V = function(steps, x, _, to_y)
    append(steps, "L", x, to_y)
  end,
  Q = function(steps, x, y, via_x, via_y, to_x, to_y)
    append(steps, "C", (x + 2 * via_x) / 3, (y + 2 * via_y) / 3)
    append(steps, (to_x + 2 * via_x) / 3, (to_y + 2 * via_y) / 3, to_x, to_y)
  end,
}

local function operands_of(letter, listed)
  local numbers = {}
  for word in listed:gmatch "[^%s,]+" do
    numbers[#numbers + 1] = tonumber(word) or failure.misuse("%q in a path is not a number", word)
  end
  local count = OPERANDS[letter]
  if not count then
    failure.misuse("a path is made of M, L, H, V, Q, C and Z, not %q", letter)
  elseif count == 0 and #numbers > 0 or count > 0 and (#numbers == 0 or #numbers % count ~= 0) then
    failure.misuse("%s in a path takes %d numbers, not %d", letter, count, #numbers)
  end
  return numbers, count
end

--- Reads SVG path data with the absolute commands M, L, H, V, Q, C and Z.
---@param data string
---@return boardwright.Steps
function path.parse(data)
  if not data:find "^%s*M" then
    failure.misuse "a path begins with M"
  end
  local steps, x, y, start_x, start_y = {}, 0, 0, 0, 0
  for letter, listed in data:gmatch "([A-Za-df-z])([^A-Za-df-z]*)" do
    local numbers, count = operands_of(letter, listed)
    if letter == "Z" then
      steps[#steps + 1], x, y = "Z", start_x, start_y
    elseif letter == "M" then
      start_x, start_y = numbers[1], numbers[2]
    end
    for first = 1, #numbers, math.max(count, 1) do
      local last = first + count - 1
      if ADD[letter] then
        ADD[letter](steps, x, y, table.unpack(numbers, first, last))
      else
        local step = letter == "M" and first > 1 and "L" or letter
        append(steps, step, table.unpack(numbers, first, last))
      end
      x, y = steps[#steps - 1], steps[#steps]
    end
  end
  return steps
end

--- Straight steps through `{x1, y1, x2, y2, ...}`, added to `steps` if it is given.
---@param points number[]
---@param closed? boolean
---@param steps? boardwright.Steps
---@return boardwright.Steps
function path.through(points, closed, steps)
  if type(points) ~= "table" or #points < 4 or #points % 2 ~= 0 then
    failure.misuse "points are a flat list of two or more pairs: {x1, y1, x2, y2, ...}"
  end
  steps = steps or {}
  local last = #steps
  for index = 1, #points, 2 do
    steps[last + 1] = index == 1 and "M" or "L"
    steps[last + 2], steps[last + 3] = points[index], points[index + 1]
    last = last + 3
  end
  steps[last + 1] = closed and "Z" or nil
  return steps
end

--- The corners of a regular polygon, or of a star if `inner_radius` is given.
---@param x number
---@param y number
---@param radius number
---@param corners integer
---@param turn? number degrees clockwise from the right to the first corner; -90 is the top
---@param inner_radius? number
---@return number[] points
function path.regular(x, y, radius, corners, turn, inner_radius)
  local points, count = {}, inner_radius and 2 * corners or corners
  for index = 0, count - 1 do
    local angle = math.rad((turn or -90) + 360 * index / count)
    local reach = index % 2 == 1 and inner_radius or radius
    append(points, x + reach * math.cos(angle), y + reach * math.sin(angle))
  end
  return points
end

return path
