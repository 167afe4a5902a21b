-- Seafarers 7. The layout fixes the terrain and this file the tokens; only the harbors are dealt.
return {
  title = "The Pirate Islands",
  box = "Seafarers",
  players = "5-6",
  description = "A fixed board: the home island, and the pirates' islands across the water.",
  edition = "Seafarers 5-6 Player Extension, edition not stated by the source",
  source = "jdmonin/JSettlers2 (only one source found)",

  starting_land = function(tile)
    return tile.island == 1
  end,
  -- stylua: ignore
  fixed = {
    -- The pirates' islands
    ["1,4"] = 11, ["1,6"] = 11,
    ["3,2"] = 3, ["3,8"] = 3,
    ["5,4"] = 6, ["5,6"] = 8,
    ["7,2"] = 8, ["7,8"] = 6,
    -- The home island
    ["12,5"] = 6,
    ["13,2"] = 9, ["13,4"] = 2, ["13,6"] = 12, ["13,8"] = 5,
    ["14,3"] = 11, ["14,5"] = 4, ["14,7"] = 3,
    ["15,2"] = 5, ["15,4"] = 10, ["15,6"] = 6, ["15,8"] = 4,
    ["16,3"] = 9, ["16,5"] = 5, ["16,7"] = 10,
    ["17,2"] = 4, ["17,4"] = 3, ["17,6"] = 4, ["17,8"] = 9,
    ["18,3"] = 8, ["18,5"] = 8, ["18,7"] = 11,
    ["19,4"] = 5, ["19,6"] = 10,
  },
}
