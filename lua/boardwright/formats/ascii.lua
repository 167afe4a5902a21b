--- A board as a text picture, coloured on a terminal.
local picture = require "boardwright.board.ascii"

return {
  name = "ascii",
  extension = "txt",
  options = {
    reveal = { default = false, help = "show what the face-down tiles are" },
    labels = { default = false, help = "show each tile's ROW,COL, as --keep and --reroll take it" },
  },
  board = function(board, out, options)
    out:write(
      picture(board, { reveal = options.reveal, labels = options.labels, color = out.color })
    )
  end,
}
