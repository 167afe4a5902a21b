local bw = require "boardwright"
local pictures = require "spec.support.map_pictures"
local readers = require "spec.support.readers"
local scratch = require "spec.support.scratch"

describe("a map's picture", function()
  local map = assert(bw.load("here-i-stand"))

  readers.it("is read by rsvg-convert, with each space where the PNG has it", function()
    local drawing = pictures.draw(map)
    local svg = readers.svg(assert(bw.render(map, "svg")))
    assert.same({ drawing.width, drawing.height }, { svg.width, svg.height })
    assert.equal("#8b4fa8", svg.at(drawing.places.Rome.x, drawing.places.Rome.y))
    local png = readers.png(assert(bw.render(map, "png")))
    for name, at in pairs(drawing.places) do
      if map:space(name).type ~= "sea" then
        assert.equal(svg.at(at.x, at.y), png.at(at.x, at.y), name)
      end
    end
  end)

  readers.it("is read by Poppler as one lying A4 page, with real text", function()
    local pdf = assert(bw.render(map, "pdf"))
    local image, pages = readers.pdf(pdf), readers.pdf_pages(pdf)
    assert.same({ 842, 595, 1 }, { image.width, image.height, #pages })
    assert.matches("Besançon", pages[1], 1, true)
  end)

  readers.it("keeps awkward names as text, in SVG and in PDF", function()
    local awkward = pictures.awkward_map()
    local svg = readers.svg_text(assert(bw.render(awkward, "svg")))
    local pdf = readers.pdf_pages(assert(bw.render(awkward, "pdf")))[1]
    for _, name in ipairs(pictures.AWKWARD_NAMES) do
      assert.matches(name, svg, 1, true)
      assert.matches(name, pdf, 1, true)
    end
  end)

  it("serves a board's tiles and corners", function()
    local board = assert(bw.deal("default", { seed = 7 }))
    for view, counts in pairs { tiles = { 19, 42 }, corners = { 54, 72 } } do
      local drawing = pictures.draw(assert(bw.load(board, { as = view })))
      assert.same(counts, {
        #pictures.shapes(drawing, "spaces", "group"),
        #pictures.shapes(drawing, "links", "path"),
      })
    end
  end)

  it("is refused beyond 10,000 spaces, and no file is left", function()
    local rows = { "from,to" }
    for town = 1, 10000 do
      rows[town + 1] = ("Town %d,Town %d"):format(town, town + 1)
    end
    local dir = scratch { ["towns.csv"] = table.concat(rows, "\n") }
    local ran = dir:cli { "export", "towns.csv", "-o", "towns.svg" }
    assert.matches("towns.csv: error: this map is too large to draw: it has over 10000", ran.err)
    assert.same({ 1, { "towns.csv" } }, { ran.code, dir:names() })
  end)

  it("is written despite mistakes, which are reported with the picture's own warnings", function()
    local dir = scratch {
      ["m/spaces.csv"] = "name,x,y\nAix,0,0\nBern,1,1\nCroix,2,",
      ["m/connections.csv"] = "from,to\nAix,Bern\nBern,Croix\nCroix,Oz",
    }
    local ran = dir:cli { "export", "m/", "-o", "m.svg" }
    assert.matches("[unknown-space]", ran.err, 1, true)
    assert.matches("[bad-position]", ran.err, 1, true)
    assert.matches(">Oz<", dir:read "m.svg")
    assert.equal(1, ran.code)
  end)
end)
