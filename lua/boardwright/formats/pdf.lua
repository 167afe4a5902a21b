--- Pages to print: a map, or a board a page with its set-up list.
local picture = require "boardwright.picture"

---@param subject boardwright.Boards|boardwright.Map
---@param out boardwright.Out
---@param options table
local function write(subject, out, options)
  picture.pdf(picture.pages(subject, options, out.problems), out)
end

return {
  name = "pdf",
  extension = "pdf",
  binary = true,
  accepts_mistakes = true,
  options = picture.options {
    paper = { default = "a4", choices = { "a4", "letter", "a3" }, help = "the size of the pages" },
  },
  boards = write,
  map = write,
}
