--- Sheets of paper, for PDF. Their unit is the point, 1/72 of an inch.
local drawing = require "boardwright.base.drawing"

local sheet = {}

local PAPERS = { a4 = { 595, 842 }, letter = { 612, 792 }, a3 = { 842, 1191 } }

--- Printers cannot reach the edge.
sheet.MARGIN = 26

--- A blank sheet.
---@param paper "a4"|"letter"|"a3"
---@param fields { title?: string, font?: string }
---@param landscape? boolean
---@return boardwright.Drawing
function sheet.new(paper, fields, landscape)
  local width, height = table.unpack(PAPERS[paper])
  if landscape then
    width, height = height, width
  end
  return drawing.new(width, height, { title = fields.title, font = fields.font })
end

--- Puts a picture on a sheet, as large as fits between the margins and from `top` to `bottom`.
---@param page boardwright.Drawing
---@param picture boardwright.Drawing
---@param top number
---@param bottom number
---@return number bottom of the picture
function sheet.place(page, picture, top, bottom)
  local room = page.width - 2 * sheet.MARGIN
  local scale = math.min(room / picture.width, (bottom - top) / picture.height)
  page:add(picture, { x = (page.width - picture.width * scale) / 2, y = top, scale = scale })
  return top + picture.height * scale
end

--- A picture alone on a sheet, turned the way that suits it.
---@param paper "a4"|"letter"|"a3"
---@param picture boardwright.Drawing
---@return boardwright.Drawing
function sheet.of_picture(paper, picture)
  local page = sheet.new(paper, picture, picture.width > picture.height)
  sheet.place(page, picture, sheet.MARGIN, page.height - sheet.MARGIN)
  return page
end

return sheet
