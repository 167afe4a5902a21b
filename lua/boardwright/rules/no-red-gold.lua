--- Gold never gets a 6 or an 8.
--- Title: No 6 or 8 on gold
return {
  name = "no-red-gold",
  message = "gold has a red number",
  tile = function(tile)
    return not (tile.terrain == "Gold" and (tile.roll == 6 or tile.roll == 8))
  end,
}
