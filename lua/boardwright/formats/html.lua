--- One web page that needs no network: boards to tap and uncover, or a map to explore.
local picture = require "boardwright.picture"
local write_board_page = require "boardwright.catan.picture.page"

return {
  name = "html",
  extension = "html",
  single = true,
  accepts_mistakes = true,
  options = picture.options(),
  boards = write_board_page,
  map = function(map, out, options)
    local map_picture = require "boardwright.map.picture"
    out:write(map_picture.page(map, options, out.problems))
  end,
}
