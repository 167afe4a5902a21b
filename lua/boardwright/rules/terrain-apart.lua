--- Land tiles of one terrain never touch.
--- Title: Like terrain apart
return {
  name = "terrain-apart",
  message = "tiles of one terrain touch",
  pair = function(a, b)
    return a.terrain ~= b.terrain
  end,
}
