--- A set for an even game: like numbers and terrain apart, and no rich corner or resource.
--- Title: A fair board
return {
  "twins-apart",
  "rare-apart",
  "terrain-apart",
  "corner-pips=11",
  "reds-spread",
  "resource-pips=3-4",
  "no-red-gold",
}
