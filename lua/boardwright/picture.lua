--- All that a format needs to draw: shapes, our pictures, and the writers of SVG, PNG and PDF.
--- Bad input is thrown, which inside a format ends the export with its problems.

local board_picture = require "boardwright.catan.picture"
local drawing = require "boardwright.base.drawing"
local face_down = require "boardwright.catan.board.face_down"
local failure = require "boardwright.base.failure"
local font = require "boardwright.base.drawing.font"
local map_options = require "boardwright.map.picture.options"
local option_lists = require "boardwright.base.options"
local path = require "boardwright.base.drawing.path"
local subject = require "boardwright.api.subject"
local theme = require "boardwright.base.drawing.theme"

local picture = {
  new = drawing.new,
  group = drawing.group,
  measure = font.width,
  regular = path.regular,
  theme = theme.load,
}

--- The options that every picture has, with a format's own.
---@param own? boardwright.Declared
---@return boardwright.Declared
function picture.options(own)
  local all = { theme = theme.option }
  for _, declared in ipairs { board_picture.options, map_options, own or {} } do
    for key, option in pairs(declared) do
      all[key] = option
    end
  end
  return all
end

local function expect(kind, value)
  if subject.kind(value) ~= kind then
    failure.misuse("picture.%s needs a %s, not %s", kind, kind, subject.kind(value) or type(value))
  end
  return value
end

---@param board boardwright.Board
---@param options? boardwright.BoardPictureOptions other keys are passed over
---@return boardwright.Drawing
function picture.board(board, options)
  local declared, given = board_picture.options, {}
  for key in pairs(declared) do
    given[key] = options and options[key]
  end
  local settled = option_lists.settle(declared, given, "a board's picture")
  settled.theme = options and options.theme
  return board_picture.draw(expect("board", board), settled)
end

---@param map boardwright.Map
---@param options? table likewise
---@param problems? boardwright.Problem[] to mark; the map is checked if they are left out
---@return boardwright.Drawing
function picture.map(map, options, problems)
  local seen = face_down.map_as_seen(expect("map", map), options and options.reveal)
  return require("boardwright.map.picture").draw(seen, options, problems)
end

---@param whole boardwright.Drawing
---@param options? { width?: number }
---@return string
function picture.svg(whole, options)
  return require("boardwright.base.drawing.svg").render(whole, options)
end

---@param whole boardwright.Drawing
---@param options? { width?: number }
---@return string
function picture.png(whole, options)
  return require("boardwright.base.drawing.paint").png(whole, options)
end

---@param pages boardwright.Drawing[]|fun(): boardwright.Drawing?
---@param out { write: fun(self: any, bytes: string) }
function picture.pdf(pages, out)
  require("boardwright.base.drawing.paint").pdf(pages, out)
end

return picture
