--- What the game says about terrains, resources and rolls.
local core = require "boardwright.core"

local terrain = {}

--- The terrains of the game's own boxes.
terrain.standard =
  { "Hills", "Forest", "Pasture", "Fields", "Mountains", "Desert", "Ocean", "Gold" }

--- The harbors of the game's own boxes.
terrain.standard_resources = { "Brick", "Lumber", "Wool", "Grain", "Ore", "?" }

--- The numbers that tokens bear.
terrain.rolls = { 2, 3, 4, 5, 6, 8, 9, 10, 11, 12 }

local RESOURCES =
  { Hills = "Brick", Forest = "Lumber", Pasture = "Wool", Fields = "Grain", Mountains = "Ore" }

--- The proper form of a typed terrain: "sea" is "Ocean". A user's own name keeps its case.
---@param typed string
---@return string
function terrain.name(typed)
  return core.board.terrain_name(typed)
end

--- The proper form of a typed harbor resource: "ore" is "Ore" and "3:1" is "?".
---@param typed string
---@return string
function terrain.resource_name(typed)
  return core.board.resource_name(typed)
end

---@param name string a terrain
---@return boolean
function terrain.is_land(name)
  return name ~= "Ocean"
end

---@param name string a terrain
---@return boolean
function terrain.takes_token(name)
  return name ~= "Ocean" and name ~= "Desert"
end

--- What a terrain yields. Gold and a user's own terrain yield a resource of their own name.
---@param name string
---@return string?
function terrain.resource(name)
  return RESOURCES[name] or (terrain.takes_token(name) and name or nil)
end

---@param value any
---@return boolean
function terrain.is_roll(value)
  return math.type(value) == "integer" and value >= 2 and value <= 12 and value ~= 7
end

--- In how many of 36 throws a roll comes up; 0 for no token.
---@param roll? integer
---@return integer
function terrain.pips(roll)
  return roll and 6 - math.abs(7 - roll) or 0
end

---@param resource string of a harbor
---@return "3:1"|"2:1"
function terrain.ratio(resource)
  return resource == "?" and "3:1" or "2:1"
end

return terrain
