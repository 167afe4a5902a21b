-- Seafarers 4. The main island and the strip beyond its deserts are dealt together.
local function on_small_island(tile)
  return tile.island > 1
end

local function before_the_deserts(tile)
  return tile.island == 1 and tile.col - tile.row < 4
end

return {
  title = "Through the Desert",
  players = 3,
  description = "Deserts cut a strip, with gold in it, off the main island.",
  edition = "Seafarers, 2021 rulebook",
  source = "jdmonin/JSettlers2; thisisrandy/catan-randomizer deals the strip with the islands",

  regions = {
    ["small islands"] = {
      at = on_small_island,
      terrain = { Mountains = 2, Pasture = 1, Fields = 1, Gold = 1 },
      rolls = { 5, 5, 8, 9, 11 },
    },
  },
  never = {
    { terrain = "Gold", rolls = { 6, 8 } },
    { terrain = "Gold", at = before_the_deserts },
  },
  ocean_under = "3,5 8,2 8,8 9,3 9,5",
}
