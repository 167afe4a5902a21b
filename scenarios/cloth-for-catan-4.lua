-- Seafarers 6. The islets yield nothing, but each has a village on two of its corners.
return {
  title = "Cloth for Catan",
  box = "Seafarers",
  players = 4,
  description = "Two islands, and between them islets whose villages trade cloth.",
  edition = "Seafarers, 2021 rulebook",
  source = "thisisrandy/catan-randomizer; villages from jdmonin/JSettlers2 (only one source found)",

  starting_land = function(tile)
    return tile.island <= 2
  end,
  regions = {
    islets = {
      at = function(tile)
        return tile.island > 2
      end,
      rolls = false,
    },
  },
  -- stylua: ignore
  corner_tokens = {
    ["5,5 W"] = 9, ["5,5 E"] = 10,
    ["8,4 W"] = 3, ["8,4 E"] = 6,
    ["8,6 W"] = 8, ["8,6 E"] = 11,
    ["11,5 W"] = 5, ["11,5 E"] = 4,
  },
}
