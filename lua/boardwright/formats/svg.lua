--- A picture of a board or a map, at any size, with real text.
local board_picture = require "boardwright.picture.board"
local picture_options = require "boardwright.picture.options"
local svg = require "boardwright.picture.svg"

return {
  name = "svg",
  extension = "svg",
  single = true,
  accepts_mistakes = true,
  options = picture_options {
    width = { type = "integer", min = 1, max = 1000000, help = "the width at which it opens" },
  },
  board = function(board, out, options)
    out:write(svg.render(board_picture.draw(board, options), options))
  end,
  map = function(map, out, options)
    local map_picture = require "boardwright.picture.map"
    out:write(svg.render(map_picture.draw(map, options, out.problems), options))
  end,
}
