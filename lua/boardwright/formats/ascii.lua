--- A board as a text picture, coloured on a terminal.
local face_down = require "boardwright.catan.board.face_down"
local picture = require("boardwright.catan.export").ascii

return {
  name = "ascii",
  extension = "txt",
  options = {
    reveal = face_down.option,
    labels = { default = false, help = "show each tile's ROW,COL, as --keep and --reroll take it" },
  },
  board = function(board, out, options)
    out:write(
      picture(board, { reveal = options.reveal, labels = options.labels, color = out.color })
    )
  end,
}
