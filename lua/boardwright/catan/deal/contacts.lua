--- Which views of a check can ever lie side by side. A function that reads places is asked about no
--- others: they would be most of its cases, and it may well fail on tiles that are no neighbours.
local hex = require "boardwright.board.hex"

--- Every side of a tile; of a harbor, the three towards the tiles at its corners.
---@param slot boardwright.Slot
---@return string[]
local function sides_of(slot)
  local sides = hex.directions
  for index, side in ipairs(sides) do
    if side == slot.facing then
      return { sides[(index - 2) % #sides + 1], side, sides[index % #sides + 1] }
    end
  end
  return sides
end

--- For each of a check's maps, the set of those that a tile beside it has.
---@param slots boardwright.Slot[]
---@param check boardwright.core.Check
---@return table<integer, true>[]
local function maps_in_contact(slots, check)
  local map_at, beside = {}, {}
  for index, slot in ipairs(slots) do
    beside[check.map_of[index]] = {}
    if not slot.facing then
      map_at[hex.key(slot.row, slot.col)] = check.map_of[index]
    end
  end
  for index, slot in ipairs(slots) do
    for _, side in ipairs(sides_of(slot)) do
      local other = map_at[hex.key(hex.step(slot.row, slot.col, side))]
      if other then
        beside[check.map_of[index]][other] = true
      end
    end
  end
  return beside
end

---@param slots boardwright.Slot[]
---@param check boardwright.core.Check
---@return table<integer, table<integer, true>> contacts By view, the views of tiles beside it.
return function(slots, check)
  local views_of, contacts = {}, {}
  for number, map in ipairs(check.maps) do
    views_of[number] = {}
    for _, view in pairs(map) do
      views_of[number][view], contacts[view] = true, {}
    end
  end
  for number, others in ipairs(maps_in_contact(slots, check)) do
    for other in pairs(others) do
      for view in pairs(views_of[number]) do
        for other_view in pairs(views_of[other]) do
          contacts[view][other_view] = true
        end
      end
    end
  end
  return contacts
end
