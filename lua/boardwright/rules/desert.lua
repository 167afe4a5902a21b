--- =center, =coast or =inland: where deserts lie.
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
  -- Going by corners also keeps a desert away from sea that is itself dealt.
  inland = {
    message = "a desert is not inland",
    alternatives = { "coast" },
    corner = function(tiles)
      for _, tile in ipairs(tiles) do
        if tile.terrain == "Desert" then
          return #tiles == 3
        end
      end
      return true
    end,
  },
}

return function(place)
  return PLACES[place], "give center, coast or inland, as in desert=center"
end
