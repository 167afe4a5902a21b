--- Pages to print: a map, or a board a page with its set-up list.
local board_sheets = require "boardwright.catan.picture.sheets"
local picture = require "boardwright.picture"
local sheet = require "boardwright.base.drawing.sheet"

return {
  name = "pdf",
  extension = "pdf",
  binary = true,
  accepts_mistakes = true,
  options = picture.options {
    paper = { default = "a4", choices = { "a4", "letter", "a3" }, help = "the size of the pages" },
  },
  boards = function(boards, out, options)
    picture.pdf(board_sheets(boards, options), out)
  end,
  map = function(map, out, options)
    local drawn = picture.map(map, options, out.problems)
    picture.pdf({ sheet.of_picture(options.paper, drawn) }, out)
  end,
}
