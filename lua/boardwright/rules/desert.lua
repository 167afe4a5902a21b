--- =center, =coast or =inland: where deserts lie.
--- Title: Where deserts lie
--- Values: center coast inland
local PLACES = {
  center = {
    message = "a desert is not in the centre",
    alternatives = { "inland", "coast" },
    tile = function(tile)
      return tile.terrain ~= "Desert" or tile.center
    end,
  },
  coast = {
    message = "a desert is not on the coast",
    alternatives = { "inland", "center" },
    tile = function(tile)
      return tile.terrain ~= "Desert" or tile.coast
    end,
  },
  -- Going by corners also keeps a desert away from sea that is itself dealt. A corner is asked
  -- about in every order, and looking at one tile alone leaves a fixed desert in peace.
  inland = {
    message = "a desert is not inland",
    alternatives = { "coast" },
    corner = function(tiles)
      return tiles[1].terrain ~= "Desert" or #tiles == 3
    end,
  },
}

return function(place)
  return PLACES[place], "give center, coast or inland, as in desert=center"
end
