--- Warm land on a blue sea.

---@class boardwright.Theme
local theme = {
  base = "default",
  language = "en",
  font = "DejaVu Sans",
  paper = "#fbf7ee",
  ink = "#2a2622",
  muted = "#6d655a",
  faint = "#ddd4c2",
  accent = "#1d6488",
}

return theme
