-- Seafarers 5. Only the main island is dealt; the tribe's islets yield nothing.
return {
  title = "The Forgotten Tribe",
  box = "Seafarers",
  players = 4,
  description = "One long island, ringed by islets that hold all the harbors.",
  edition = "Seafarers, 2021 rulebook",
  source = "thisisrandy/catan-randomizer; jdmonin/JSettlers2 agrees",

  starting_land = function(tile)
    return tile.island == 1
  end,
  regions = {
    islets = {
      at = function(tile)
        return tile.island > 1
      end,
      rolls = false,
    },
  },
  -- The far coast is a short sail from the islets, so it gets no good number as well.
  never = { { at = "11,4 12,5 11,6", rolls = { 5, 6, 8, 9 } } },
}
