--- JSON: a saved board, or a map as a list of spaces with their connections.
local format = require "boardwright.format"

local MAPS = { "map", "view" }

return {
  name = "json",
  extension = "json",
  options = {
    cube = format.option "cube",
    compact = { default = false, only = MAPS, help = "write a map on one line" },
    utf8 = {
      default = false,
      only = MAPS,
      help = "write a map's accents as they are, not as \\u escapes",
    },
  },
  board = format.json,
  boards = format.json,
  map = format.json,
}
