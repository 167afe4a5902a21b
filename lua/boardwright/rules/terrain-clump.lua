--- =MAX: at most so many touching tiles have one terrain.
--- Title: Largest clump of one terrain
--- Values: 2 3 4
return function(value)
  local most = math.tointeger(tonumber(value or ""))
  if not most or most < 1 then
    return nil, "give the size of the largest clump, as in terrain-clump=2"
  end
  return {
    name = "terrain-clump",
    message = "too many touching tiles have one terrain",
    group = { by = "terrain", max = most },
  }
end
