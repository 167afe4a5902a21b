--- A board as a text picture, coloured on a terminal.
local format = require "boardwright.format"

return {
  name = "ascii",
  extension = "txt",
  options = {
    reveal = format.option "reveal",
    labels = { default = false, help = "show each tile's ROW,COL, as --keep and --reroll take it" },
  },
  board = format.ascii,
}
