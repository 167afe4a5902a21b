--- Maps in black and white: letters stand in for colors, and dashes tell lines apart.

return {
  spacing = 60,
  radius = 9,
  water = "#ececec",
  water_ink = "#333333",
  land = "#ffffff",
  coast = "#aaaaaa",
  outline = "#000000",
  other = "#ffffff",
  route = "#a8a8a8",
  error = "#000000",
  warning = "#555555",
  game_colors = false,
  initials = true,
  colors = { "#ffffff", "#222222", "#c8c8c8", "#6b6b6b" },
  low = "#ffffff",
  high = "#222222",
  line_colors = { "#222222" },
  lines = { quiet = { color = "#909090" }, lane = { color = "#707070" } },
}
