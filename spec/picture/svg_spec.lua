local drawing = require "boardwright.base.drawing"
local readers = require "spec.support.readers"
local svg = require "boardwright.base.drawing.svg"

local function count(text, pattern)
  return select(2, text:gsub(pattern, ""))
end

local function dot()
  local group = drawing.group()
  group:circle(0, 0, 3, { fill = "red" })
  return group
end

describe("SVG", function()
  readers.it("keeps a name as text wherever it stands", function()
    local name = [[<b>&"x"</b>]]
    local picture = drawing.new(300, 40, { title = name, font = name .. "'" })
    picture:text(5, 25, name, { size = 20, title = name, class = name, data = { name = name } })
    local written = svg.render(picture)
    assert.equal(0, count(written, "<b>"))
    assert.equal(name .. "\n", readers.svg_text(written))
  end)

  readers.it("stays well-formed with control characters and broken UTF-8", function()
    local picture = drawing.new(200, 40)
    picture:text(5, 25, "a\1b\200c")
    assert.equal("a b\u{FFFD}c\n", readers.svg_text(svg.render(picture)))
  end)

  readers.it("shows letters over their halo where paint-order is unknown", function()
    local picture = drawing.new(60, 80)
    picture:text(30, 70, "I", { size = 80, anchor = "middle", fill = "red", halo = "yellow" })
    local image = readers.svg((svg.render(picture):gsub(' paint%-order="%a+"', "")))
    assert.same({ "#ff0000", "#ffff00" }, { image.at(30, 40), image.at(38, 40) })
  end)

  it("leaves out of a file the hint with which CairoSVG garbles letters", function()
    assert.not_matches("geometricPrecision", svg.render(drawing.new(10, 10)))
  end)

  it("writes short numbers", function()
    local picture = drawing.new(10, 10)
    picture:line { 1.0, -0.004, 2.5, -1.049, 1 / 3, 100.999 }
    assert.matches('d="M 1 0 L 2.5 -1.05 L 0.33 101"', svg.render(picture), nil, true)
  end)

  readers.it("holds a stamp once", function()
    local picture = drawing.new(30, 10)
    for x = 5, 25, 10 do
      picture:stamp(dot(), { x = x, y = 5 })
    end
    local written = svg.render(picture)
    assert.same({ 1, 3 }, { count(written, "<circle"), count(written, "<use") })
    assert.equal("#ff0000", readers.svg(written).at(25, 5))
  end)

  it("defines a stamp once for a whole series", function()
    local inline, picture = svg.series(), drawing.new(10, 10)
    picture:stamp(dot())
    local first, needed = inline(picture)
    assert.equal(1, count(needed, "<circle"))
    assert.same({ first, "" }, { inline(picture) })
  end)

  readers.it("keeps its shape at another width", function()
    local image = readers.svg(svg.render(drawing.new(200, 100), { width = 50 }))
    assert.same({ 50, 25 }, { image.width, image.height })
  end)
end)
