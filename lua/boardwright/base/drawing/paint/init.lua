-- Paints drawings as PNG and PDF. These alone need cairo, which is loaded on first use.

local core = require "boardwright.core"
local drawings = require "boardwright.base.drawing"
local failure = require "boardwright.base.failure"
local font = require "boardwright.base.drawing.font"
local paint_shapes = require "boardwright.base.drawing.paint.shapes"
local problem = require "boardwright.base.problem"

local paint = {}

paint.LONGEST_SIDE = core.limits.picture_side
paint.MOST_PIXELS = 64000000

-- PDF readers refuse a page of more than 200 inches.
local LONGEST_PAGE = 14400

--- The cairo module, or a failure that names the package to install.
---@param format string who needs it
function paint.require_cairo(format)
  local found, module = pcall(require, "boardwright.paint")
  if not found then
    local message = "the %s format needs cairo: install libcairo2-dev and fonts-dejavu-core "
      .. "(Homebrew: cairo and font-dejavu), then build again; svg and html need neither"
    failure.input(problem.error("needs-cairo", message:format(format)))
  end
  return module
end

local function painted(bytes, trouble)
  return bytes
    or failure.input(problem.error("cannot-paint", "cairo cannot paint this: " .. trouble))
end

local function widest(drawing)
  local shape = drawing.width / drawing.height
  local by_area = math.sqrt(paint.MOST_PIXELS * shape)
  return math.floor(math.min(paint.LONGEST_SIDE, paint.LONGEST_SIDE * shape, by_area))
end

local function check_area(drawing, width)
  drawings.check(drawing, width)
  if drawing.width <= 0 or drawing.height <= 0 then
    failure.misuse "a drawing needs a width and a height to be painted"
  end
end

local function pixels(drawing, wanted)
  check_area(drawing, wanted)
  local width = math.max(1, math.floor((wanted or drawing.width) + 0.5))
  local height = math.max(1, math.floor(drawing.height / drawing.width * width + 0.5))
  if width > widest(drawing) then
    local message = "a PNG of %.0f by %.0f pixels is too large (the limits are %d a side and %d "
      .. "million in all); use --set width=%d or less, or svg or pdf"
    local limits = { paint.LONGEST_SIDE, paint.MOST_PIXELS // 1000000, widest(drawing) }
    failure.input(
      problem.error("picture-too-large", message:format(width, height, table.unpack(limits)))
    )
  end
  return width, height
end

--- A drawing as the bytes of a PNG file.
---@param drawing boardwright.Drawing
---@param options? { width?: number } in pixels; one to a unit of the drawing when left out
---@return string
function paint.png(drawing, options)
  local cairo = paint.require_cairo "png"
  local width, height = pixels(drawing, options and options.width)
  local canvas <close> = cairo.image(width, height, drawing.background and true)
  paint_shapes(canvas, drawing, width / drawing.width)
  return painted(canvas:finish())
end

--- Writes a PDF, a page at a time. A unit of a drawing is a point, 1/72 of an inch.
---@param pages boardwright.Drawing[]|fun(): boardwright.Drawing?
---@param out { write: fun(self: any, bytes: string) }
function paint.pdf(pages, out)
  local cairo = paint.require_cairo "pdf"
  local count = 0
  local function next_page()
    count = count + 1
    if type(pages) == "table" then
      return pages[count]
    end
    return pages()
  end
  local page = next_page() or failure.misuse "a PDF needs at least one page"
  check_area(page)
  local canvas <close> = cairo.document(font.clean(page.title or ""))
  while page do
    check_area(page)
    local scale = math.min(1, LONGEST_PAGE / math.max(page.width, page.height))
    canvas:begin_page(page.width * scale, page.height * scale)
    paint_shapes(canvas, page, scale)
    out:write(painted(canvas:end_page()))
    page = next_page()
  end
  out:write(painted(canvas:finish()))
end

return paint
