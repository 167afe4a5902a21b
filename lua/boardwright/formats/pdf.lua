--- Pages to print: a map, or a board a page with its set-up list.
local board_sheets = require "boardwright.picture.board.sheets"
local paint = require "boardwright.picture.paint"
local picture_options = require "boardwright.picture.options"
local sheet = require "boardwright.picture.sheet"

return {
  name = "pdf",
  extension = "pdf",
  binary = true,
  accepts_mistakes = true,
  options = picture_options {
    paper = { default = "a4", choices = { "a4", "letter", "a3" }, help = "the size of the pages" },
  },
  boards = function(boards, out, options)
    paint.pdf(board_sheets(boards, options), out)
  end,
  map = function(map, out, options)
    local map_picture = require "boardwright.picture.map"
    local picture = map_picture.draw(map, options, out.problems)
    paint.pdf({ sheet.of_picture(options.paper, picture) }, out)
  end,
}
