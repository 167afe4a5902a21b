--- One web page that needs no network: boards to tap and uncover, or a map to explore.
local picture = require "boardwright.picture"

return {
  name = "html",
  extension = "html",
  single = true,
  accepts_mistakes = true,
  options = picture.options(),
  boards = picture.html,
  map = picture.html,
}
