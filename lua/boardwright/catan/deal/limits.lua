--- A plan's limits by terrain or place, as a tile rule. Unlike any other it is asked about the sea
--- too, which a limit may keep from a place.
local hex = require "boardwright.board.hex"

local limits = {}

---@param cell boardwright.Cell
---@return integer
local function key_of(cell)
  return hex.key(cell.row, cell.col)
end

---@param list? any[]
---@param convert? fun(item: any): any
---@return table<any, true>?
local function set_of(list, convert)
  local set = list and {}
  for _, item in ipairs(list or {}) do
    set[convert and convert(item) or item] = true
  end
  return set
end

---@param list boardwright.PlanLimit[]
---@return boardwright.Rule
function limits.rule(list)
  local bans = {}
  for index, limit in ipairs(list) do
    bans[index] = {
      places = set_of(limit.places, key_of),
      terrain = set_of(limit.terrain),
      rolls = set_of(limit.rolls),
    }
  end
  return {
    name = "scenario-limits",
    message = "the scenario does not allow this tile here",
    _sees_ocean = true,
    tile = function(tile)
      for _, ban in ipairs(bans) do
        if
          (not ban.places or ban.places[key_of(tile)])
          and (not ban.terrain or ban.terrain[tile.terrain])
          and (not ban.rolls or ban.rolls[tile.roll or 0])
        then
          return false
        end
      end
      return true
    end,
  }
end

return limits
