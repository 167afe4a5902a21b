local browser = require "spec.support.browser"
local bw = require "boardwright"
local corpus = require "spec.support.corpus"
local geometry = require "spec.support.geometry"
local pictures = require "spec.support.map_pictures"

local function boxes(drawing, class, ...)
  local found = {}
  for _, kind in ipairs { ... } do
    for _, shape in ipairs(pictures.shapes(drawing, class, kind)) do
      found[#found + 1] = pictures.box(shape)
      found[#found].text = shape.text
    end
  end
  return found
end

local function assert_clear(drawing)
  local labels = boxes(drawing, "labels", "text")
  local tags = boxes(drawing, "tags", "text")
  table.move(tags, 1, #tags, #labels + 1, labels)
  local symbols = boxes(drawing, "spaces", "circle", "rectangle", "path")
  assert.is_nil(geometry.first_overlap(labels, symbols))
  assert.is_nil(table.concat(pictures.words(drawing, "notes"), " "):find "left out")
end

describe("the labels of Here I Stand", function()
  local map = assert(bw.load("here-i-stand"))

  for _, theme in ipairs { "default", "print" } do
    it("cover neither each other nor a space, in the theme " .. theme, function()
      assert_clear(pictures.draw(map, { theme = theme }))
      assert_clear(pictures.draw(map, { theme = theme, path = "Edinburgh,Rome,Istanbul" }))
    end)
  end

  it("name all 134 land spaces, each within 12 pixels of its own symbol", function()
    local drawing = pictures.draw(map)
    local labels = boxes(drawing, "labels", "text")
    assert.equal(134, #labels)
    for _, label in ipairs(labels) do
      local symbol = pictures.box(pictures.outlines(drawing, label.text)[1])
      local near = { x = label.x - 12, y = label.y - 12 }
      near.width, near.height = label.width + 24, label.height + 24
      assert(geometry.overlap(near, symbol), label.text)
    end
  end)

  browser.it("are clear of each other and of the spaces as Chromium measures them", function()
    local measured = browser.run(
      assert(bw.render(map, "html")),
      [[const selectors = [".labels text:not([aria-hidden])", "#map .spaces > g"];
      return page.evaluate((all) => all.map((selector) =>
        [...document.querySelectorAll(selector)].map((node) => {
          const { x, y, width, height } = node.getBBox();
          return { x, y, width, height, text: node.textContent };
        })), selectors);]],
      { width = 2200, height = 1500 }
    )
    assert.same({ 134, 148 }, { #measured[1], #measured[2] })
    assert.is_nil(geometry.first_overlap(measured[1], measured[2]))
  end)
end)

describe("labels", function()
  it("stay clear when many spaces share one position", function()
    local rows = { "name,x,y", "Far away,9,9" }
    for town = 1, 40 do
      rows[#rows + 1] = ("Town number %d,1,1"):format(town)
    end
    local map = pictures.map(table.concat(rows, "\n"), "from,to\nFar away,Town number 1")
    assert_clear(pictures.draw(map, { mistakes = false }))
    assert.equal(1, map:space("Town number 7").x)
  end)

  it("go inside their symbols when they are short, unless asked not to", function()
    local map = pictures.map("name\nlon\npar\n199", "from,to\nlon,par\npar,199")
    assert.same({ "lon", "par", "199" }, pictures.words(pictures.draw(map), "spaces"))
    local beside = pictures.draw(map, { label_place = "beside" })
    assert.same({ "lon", "par", "199" }, pictures.words(beside, "labels"))
  end)

  it("come from any column, with the name where that is blank, or from none", function()
    local map = pictures.map("name,local\nVienna,Wien\nParis,", "from,to\nVienna,Paris")
    local function labels(column)
      return pictures.words(pictures.draw(map, { label = column }), "labels")
    end
    assert.same({ "Wien", "Paris" }, labels "local")
    assert.same({}, labels "none")
  end)

  it("break a long name into two even lines", function()
    local map = pictures.map(nil, "from,to\nFrankfurt an der Oder,Berlin")
    local words = pictures.words(pictures.draw(map), "labels")
    assert.same({ "Frankfurt", "an der Oder", "Berlin" }, words)
  end)

  for _, name in ipairs {
    "here-i-stand/first-draft",
    "ticket-to-ride-usa",
    "diplomacy",
    "pandemic-csv",
    "risk",
    "scotland-yard-json",
  } do
    corpus.it("cover nothing on " .. name, function()
      local map = assert(bw.load(corpus.path(name)))
      assert_clear(pictures.draw(map))
      assert_clear(pictures.draw(map, { label_place = "beside", theme = "print" }))
    end)
  end
end)
