-- The outline of the land behind a map, rounded and cut to the picture.

local land = {}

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
