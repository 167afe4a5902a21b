--- No resource has the same number twice.
--- Title: No number twice on a resource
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
