--- A picture of a board or a map, to post or to send to a phone.
local board_picture = require "boardwright.picture.board"
local paint = require "boardwright.picture.paint"
local picture_options = require "boardwright.picture.options"

return {
  name = "png",
  extension = "png",
  binary = true,
  accepts_mistakes = true,
  options = picture_options {
    width = { type = "integer", min = 1, help = "in pixels; without it, the picture's own size" },
  },
  board = function(board, out, options)
    out:write(paint.png(board_picture.draw(board, options), options))
  end,
  map = function(map, out, options)
    local map_picture = require "boardwright.picture.map"
    out:write(paint.png(map_picture.draw(map, options, out.problems), options))
  end,
}
