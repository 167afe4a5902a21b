--- Land tiles of one terrain never touch.
return {
  name = "terrain-apart",
  message = "tiles of one terrain touch",
  pair = function(a, b)
    return a.terrain ~= b.terrain
  end,
}
