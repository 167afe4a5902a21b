--- A picture of a board or a map, to post or to send to a phone.
local picture = require "boardwright.picture"

return {
  name = "png",
  extension = "png",
  binary = true,
  accepts_mistakes = true,
  options = picture.options {
    width = { type = "integer", min = 1, help = "in pixels; without it, the picture's own size" },
  },
  board = function(board, out, options)
    out:write(picture.png(picture.board(board, options), options))
  end,
  map = function(map, out, options)
    out:write(picture.png(picture.map(map, options, out.problems), options))
  end,
}
