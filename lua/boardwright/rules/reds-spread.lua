--- No resource on the starting land has more than its share of the 6s and 8s, rounded up.
--- Title: 6s and 8s shared among resources
return {
  name = "reds-spread",
  message = "a resource has more than its share of the red numbers",
  sum = {
    by = function(tile)
      return tile.starting and tile.roll and tile.resource
    end,
    of = function(tile)
      return tile.roll == 6 or tile.roll == 8
    end,
    max = "share",
  },
}
