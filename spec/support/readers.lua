-- Reads our pictures back with rsvg-convert and Poppler, which share no code with our writers.

local needs = require "spec.support.needs"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local readers = {}

--- Like busted's `it`, but skipped where the programs are not installed.
readers.it = needs("rsvg-convert", "pdftoppm", "pdftotext").it

local dir = scratch()

-- Poppler reads on past damage, so any complaint counts as a failure.
local function read_with(command, bytes, extension)
  local ran = run.shell(command:format(dir:write("picture." .. extension, bytes)))
  assert(ran.code == 0 and ran.err == "", ran.err)
  return ran.out
end

local function raster(ppm)
  local width, height, start = ppm:match "^P6%s(%d+)%s(%d+)%s255%s()"
  assert(width, ppm:sub(1, 200))
  local image = { width = tonumber(width), height = tonumber(height) }
  function image.channels(x, y)
    local first = start + 3 * (math.floor(y) * image.width + math.floor(x))
    return ppm:byte(first, first + 2)
  end
  function image.at(x, y)
    return ("#%02x%02x%02x"):format(image.channels(x, y))
  end
  return image
end

--- The pixels of a page, one to a point: `width`, `height`, `at(x, y)` and `channels(x, y)`.
function readers.pdf(bytes, page)
  local command = ("pdftoppm -r 72 -f %d -l %d"):format(page or 1, page or 1)
  return raster(read_with(command .. " '%s'", bytes, "pdf"))
end

function readers.svg(text)
  return readers.pdf(read_with("rsvg-convert -f pdf -d 72 -p 72 '%s'", text, "svg"))
end

function readers.png_size(bytes)
  assert(bytes:sub(1, 8) == "\137PNG\r\n\26\n", "not a PNG")
  local width, height = (">I4I4"):unpack(bytes, 17)
  return width, height
end

--- Transparent pixels come out white.
function readers.png(bytes)
  dir:write("picture.png", bytes)
  local size = ('width="%d" height="%d"'):format(readers.png_size(bytes))
  local frame = '<svg xmlns="http://www.w3.org/2000/svg" %s><image %s href="picture.png"/></svg>'
  return readers.svg(frame:format(size, size))
end

--- The text of each page of a PDF.
function readers.pdf_pages(bytes)
  local pages = {}
  for page in read_with("pdftotext -raw -enc UTF-8 '%s' -", bytes, "pdf"):gmatch "(.-)\f" do
    pages[#pages + 1] = page
  end
  return pages
end

--- The text that an SVG shows.
function readers.svg_text(text)
  return readers.pdf_pages(read_with("rsvg-convert -f pdf '%s'", text, "svg"))[1]
end

return readers
