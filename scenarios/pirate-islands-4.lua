-- Seafarers 7. The layout fixes the terrain and this file the tokens; only the harbors are dealt.
return {
  title = "The Pirate Islands",
  box = "Seafarers",
  players = 4,
  description = "A fixed board: the home island, and the pirates' islands across the water.",
  edition = "Seafarers, 2021 rulebook",
  source = "thisisrandy/catan-randomizer; jdmonin/JSettlers2 differs in one harbor",

  starting_land = function(tile)
    return tile.island == 1
  end,
  regions = { barren = { at = "2,3 2,7 8,3", rolls = false } },
  -- stylua: ignore
  fixed = {
    -- The pirates' islands
    ["1,4"] = 10, ["1,6"] = 4,
    ["3,2"] = 3, ["3,8"] = 11,
    ["4,5"] = 8,
    ["5,2"] = 6, ["5,8"] = 6,
    -- The home island
    ["10,5"] = 6,
    ["11,2"] = 10, ["11,4"] = 11, ["11,6"] = 3, ["11,8"] = 4,
    ["12,3"] = 5, ["12,5"] = 9, ["12,7"] = 9,
    ["13,2"] = 4, ["13,4"] = 8, ["13,6"] = 8, ["13,8"] = 5,
    ["14,3"] = 2, ["14,5"] = 12, ["14,7"] = 10,
    ["15,4"] = 9, ["15,6"] = 5,
  },
}
