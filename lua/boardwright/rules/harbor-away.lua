--- No 2:1 harbor touches a tile of its own resource.
--- Title: 2:1 harbors away from their resource
return {
  name = "harbor-away",
  message = "a harbor touches its own resource",
  harbor = function(harbor, tile)
    return harbor.resource ~= tile.resource
  end,
}
