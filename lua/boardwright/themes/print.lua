--- Black on white, for printers and photocopiers.
-- Emblems and names tell the terrains apart, and a 6 or an 8 is a black token.

local BLACK, WHITE, GRAY = "#000000", "#ffffff", "#8c8c8c"

local INKED = { fill = WHITE, dark = BLACK, light = WHITE, ink = BLACK }

return {
  paper = WHITE,
  ink = BLACK,
  muted = "#444444",
  faint = "#c8c8c8",
  accent = BLACK,

  sea = { shallows = "#e4e4e4", grid = "#b4b4b4" },
  shore = { fill = WHITE, line = BLACK },
  tile = { line = BLACK },
  token = { fill = WHITE, line = BLACK, ink = BLACK, red = WHITE, red_fill = BLACK },
  harbor = {
    fill = WHITE,
    ink = BLACK,
    pier = "#555555",
    line = BLACK,
    any = { fill = WHITE, dark = BLACK, light = WHITE },
  },
  overlay = { low = "#777777", high = BLACK, ink = WHITE, bar = GRAY },

  terrains = {
    ["*"] = INKED,
    Hills = INKED,
    Forest = INKED,
    Pasture = INKED,
    Fields = INKED,
    Mountains = INKED,
    Desert = INKED,
    Gold = INKED,
    Ocean = { fill = WHITE, light = GRAY, ink = GRAY },
  },
  face_down = { fill = "#e4e4e4", dark = BLACK, light = WHITE, ink = BLACK },
}
