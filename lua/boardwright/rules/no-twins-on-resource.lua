--- No resource has the same number twice.
return {
  name = "no-twins-on-resource",
  message = "a resource has the same number twice",
  sum = {
    by = function(tile)
      return tile.roll and tile.resource .. " " .. tile.roll
    end,
    max = 1,
  },
}
