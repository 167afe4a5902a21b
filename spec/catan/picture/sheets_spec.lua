local bw = require "boardwright"
local isles = require "spec.support.isles"
local picture = require "boardwright.picture"
local readers = require "spec.support.readers"
local shapes = require "spec.support.shapes"

local function sheets_of(board, options)
  local pages = {}
  for page in picture.pages(board, options) do
    pages[#pages + 1] = page
  end
  return pages
end

local function without_spaces(words)
  return (words:gsub("%s", ""):gsub("×", "x"))
end

local function says_every_line(pages, board)
  local said = {}
  for index, page in ipairs(pages) do
    said[index] = without_spaces(table.concat(shapes.texts(page)))
    for _, line in ipairs(shapes.find(page, { kind = "text" })) do
      assert.is_true(line.y < page.height - 20, line.text)
    end
  end
  local all = table.concat(said)
  for line in assert(bw.render(board, "setup")):match("Take from.*"):gmatch "[^\n]+" do
    assert.is_truthy(all:find(without_spaces(line), 1, true), line)
  end
end

describe("boards on paper", function()
  readers.it("get a page each, with a set-up list", function()
    local batch = { seed = 7, count = 3 }
    local pages = readers.pdf_pages(assert(bw.render(assert(bw.deals("default", batch)), "pdf")))
    local number = 0
    for board in assert(bw.deals("default", batch)) do
      number = number + 1
      assert.matches(board.code, pages[number], nil, true)
      assert.matches("Tiles (19): Hills ×3, Forest ×4", pages[number], nil, true)
    end
    assert.same({ 3, 3 }, { number, #pages })
  end)

  readers.it("are the size of the paper", function()
    for paper, size in pairs { a4 = { 595, 842 }, letter = { 612, 792 } } do
      local image = readers.pdf((assert(bw.render(isles.small(), "pdf", { paper = paper }))))
      assert.same(size, { image.width, image.height })
    end
  end)

  it("have the whole list on the sheet, for the largest scenarios too", function()
    for _, name in ipairs { "default", "cloth-for-catan-6", "fog-islands-6" } do
      local board = assert(bw.deal(name, { seed = 7 }))
      local pages = sheets_of(board, { paper = "letter" })
      assert.equal(1, #pages, name)
      says_every_line(pages, board)
    end
  end)

  it("go on to further sheets when the list is too long for that", function()
    local board = assert(bw.deal("island", { seed = 7, set = { tiles = 400 } }))
    local pages = sheets_of(board)
    assert.is_true(#pages > 1)
    says_every_line(pages, board)
  end)

  it("never part a number from its word, or break a place in two", function()
    local page = sheets_of(assert(bw.deal("cloth-for-catan-6", { seed = 7 })))[1]
    for _, line in ipairs(shapes.texts(page)) do
      assert.is_nil(line:find "^×" or line:find "^%d+," or line:find "%(column [^)]*$", line)
    end
  end)
end)
