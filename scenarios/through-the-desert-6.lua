-- Seafarers 4. The main island and the strip beyond its deserts are dealt together.
local function on_small_island(tile)
  return tile.island > 1
end

local function before_the_deserts(tile)
  return tile.island == 1 and tile.col < 7
end

return {
  title = "Through the Desert",
  players = "5-6",
  description = "Deserts cut a strip, with gold in it, off the main island.",
  edition = "Seafarers 5-6 Player Extension, edition not stated by the source",
  source = "jdmonin/JSettlers2 (only one source found)",

  regions = {
    ["small islands"] = {
      at = on_small_island,
      terrain = { Mountains = 1, Pasture = 2, Fields = 2, Forest = 1, Gold = 2 },
      rolls = { 2, 3, 4, 8, 8, 9, 10, 11 },
    },
  },
  never = {
    { terrain = "Gold", rolls = { 6, 8 } },
    { terrain = "Gold", at = before_the_deserts },
  },
  ocean_under = "2,6 6,2 6,6 7,3 9,3 13,3 16,4 16,6",
}
