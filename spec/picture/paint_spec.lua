local drawing = require "boardwright.base.drawing"
local failure = require "boardwright.base.failure"
local font = require "boardwright.base.drawing.font"
local paint = require "boardwright.base.drawing.paint"
local readers = require "spec.support.readers"
local svg = require "boardwright.base.drawing.svg"

local function as_pdf(pages)
  local pieces = {}
  paint.pdf(pages, {
    write = function(_, bytes)
      pieces[#pieces + 1] = bytes
    end,
  })
  return table.concat(pieces), pieces
end

local function saying(words)
  local page = drawing.new(300, 60, { title = words })
  page:text(10, 40, words, { size = 20, halo = "white" })
  return page
end

local function every_shape()
  local picture = drawing.new(200, 120, { background = "#eeeeee" })
  picture:circle(20, 20, 12, { fill = "red", stroke = "blue", width = 8 })
  picture:rectangle(50, 5, 30, 30, { fill = "green", radius = 99 })
  picture:polygon({ 90, 5, 120, 5, 90, 35 }, { fill = "black", opacity = 0.5 })
  picture:line(
    { 130, 20, 190, 20 },
    { stroke = "black", width = 8, dash = { 20, 20 }, cap = "butt" }
  )
  picture:line({ 130, 35, 190, 35 }, { stroke = "teal", width = 6, dash = { 0, 0 } })
  picture:path("M 10 80 Q 30 30 50 80 Z", { fill = "navy" })
  local bar = drawing.group()
  bar:rectangle(0, 0, 10, 4, { fill = "purple" })
  picture:stamp(bar, { x = 80, y = 45, rotate = 90, scale = 3 })
  picture:stamp(bar, { scale = 0 })
  local faded = picture:group { opacity = 0.5 }
  faded:rectangle(100, 50, 20, 20, { fill = "white" })
  faded:rectangle(100, 50, 20, 20, { fill = "black" })
  picture:text(190, 110, "I", { size = 60, bold = true, anchor = "end", halo = "yellow" })
  picture:text(0, 0, "nothing", { size = 0 })
  return picture
end

local EXPECTED = {
  { 2, 115, "#eeeeee", "the background" },
  { 20, 20, "#ff0000", "a fill" },
  { 32, 20, "#0000ff", "a stroke" },
  { 65, 20, "#008000", "a rectangle" },
  { 51, 6, "#eeeeee", "its rounded corner" },
  { 95, 10, "#777777", "a shape's opacity" },
  { 140, 20, "#000000", "a dash" },
  { 152, 20, "#eeeeee", "the gap after its butt" },
  { 160, 35, "#008080", "dashes of no length" },
  { 30, 60, "#000080", "a curve" },
  { 30, 50, "#eeeeee", "what is above it" },
  { 74, 70, "#800080", "a stamp, scaled, turned and moved" },
  { 110, 60, "#777777", "a group's opacity" },
  { 179, 90, "#000000", "a letter" },
  { 188, 90, "#ffff00", "its halo" },
}

local OUTPUTS = {
  SVG = function(picture)
    return readers.svg(svg.render(picture))
  end,
  PNG = function(picture)
    return readers.png(paint.png(picture))
  end,
  PDF = function(picture)
    return readers.pdf((as_pdf { picture }))
  end,
}

describe("one drawing", function()
  for name, pixels_of in pairs(OUTPUTS) do
    readers.it("has every shape in its place as " .. name, function()
      local image = pixels_of(every_shape())
      assert.same({ 200, 120 }, { image.width, image.height })
      for _, spot in ipairs(EXPECTED) do
        for channel, level in ipairs { image.channels(spot[1], spot[2]) } do
          assert.near(tonumber(spot[3]:sub(2 * channel, 2 * channel + 1), 16), level, 2, spot[4])
        end
      end
    end)
  end
end)

describe("PNG", function()
  it("is as wide as asked", function()
    assert.same({ 500, 300 }, { readers.png_size(paint.png(every_shape(), { width = 500 })) })
  end)

  it("is transparent where a drawing has no background", function()
    local COLOR_TYPE, RGB, RGB_WITH_ALPHA = 26, 2, 6
    assert.equal(RGB, paint.png(every_shape()):byte(COLOR_TYPE))
    assert.equal(RGB_WITH_ALPHA, paint.png(saying "a"):byte(COLOR_TYPE))
  end)

  readers.it("keeps the color of what is half transparent", function()
    local picture = drawing.new(4, 2)
    picture:rectangle(0, 0, 2, 2, { fill = "red", opacity = 0.5 })
    local image = readers.png(paint.png(picture))
    local red, green = image.channels(1, 1)
    assert.equal(255, red)
    assert.near(127, green, 1)
    assert.same({ 255, 255, 255 }, { image.channels(3, 1) })
  end)

  it("is refused when too large, with the width that would do", function()
    local _, message, problems = failure.catch(paint.png, drawing.new(9000, 9000))
    assert.equal("picture-too-large", problems[1].code)
    assert.matches("9000 by 9000 pixels.*width=8000 or less", message)

    _, message = failure.catch(paint.png, drawing.new(10, 20000))
    assert.matches("width=8 or less", message)
  end)

  it("reports what cairo cannot paint", function()
    local picture = drawing.new(10, 10)
    picture:group({ scale = 1e-200 }):group({ scale = 1e-200 }):circle(0, 0, 1, { fill = "red" })
    local _, _, problems = failure.catch(paint.png, picture)
    assert.equal("cannot-paint", problems[1].code)
  end)
end)

describe("PDF", function()
  readers.it("has a page a drawing, whose text can be copied", function()
    local names = { [[<b>&"x"</b>]], "Orléans (Жук) \\" }
    local pages = readers.pdf_pages((as_pdf { saying(names[1]), saying(names[2]) }))
    assert.same({ names[1] .. "\n", names[2] .. "\n" }, pages)
  end)

  readers.it("keeps letters that DejaVu Sans lacks", function()
    local canvas <close> = paint.require_cairo("pdf").image(1, 1)
    canvas:font("DejaVu Sans", 10)
    assert.same({ true, false }, { canvas:has "aЖ", canvas:has "a東" })
    assert.matches("a ?東京 ?b", readers.pdf_pages((as_pdf { saying "a東京b" }))[1])
  end)

  it("writes each page before it asks for the next", function()
    local events, left = {}, 2
    local function next_page()
      left, events[#events + 1] = left - 1, "ask"
      return left >= 0 and saying "page" or nil
    end
    paint.pdf(next_page, {
      write = function(_, bytes)
        events[#events + 1] = #bytes > 0 and "write" or nil
      end,
    })
    assert.same({ "ask", "write", "ask", "write", "ask", "write" }, events)
  end)

  it("holds no date, so the same drawing gives the same file", function()
    assert.is_nil(as_pdf({ saying "a" }):find "CreationDate")
  end)

  readers.it("shrinks a page to the 200 inches that readers allow", function()
    local image = readers.pdf((as_pdf { drawing.new(144000, 100) }))
    assert.same({ 14400, 10 }, { image.width, image.height })
  end)

  it("passes on an error that comes between two pages", function()
    local pages = coroutine.wrap(function()
      coroutine.yield(saying "a")
      error("no second page", 0)
    end)
    assert.error_matches(function()
      as_pdf(pages)
    end, "no second page")
  end)
end)

describe("the cairo module", function()
  local cairo = paint.require_cairo "png"

  it("sets text at the widths that we measure", function()
    local canvas <close> = cairo.image(1, 1)
    for _, bold in ipairs { false, true } do
      canvas:font("DejaVu Sans", 100, bold)
      for _, code_point in utf8.codes "AWil 09:éßŁőΩλЖя—…" do
        local letter = utf8.char(code_point)
        assert.near(canvas:width(letter), font.width(letter, 100, bold), 0.1, letter)
      end
    end
  end)

  it("finishes a document whose letters are larger than any page", function()
    local canvas = cairo.document("large")
    canvas:begin_page(9, 9)
    canvas:font("DejaVu Sans", 65536)
    canvas:text(1, 1, "x", { 0, 0, 0, 1 })
    assert.matches("%%EOF%s*$", assert(canvas:end_page()) .. assert(canvas:finish()))
  end)

  it("refuses wrong arguments and a closed canvas", function()
    local canvas = cairo.image(4, 4)
    local black = { 0, 0, 0, 1 }
    for _, call in ipairs {
      { cairo.image, 0, 4 },
      { canvas.circle, canvas, 0 / 0, 0, 1 },
      { canvas.path, canvas, { "A", 1, 2 } },
      { canvas.path, canvas, { "C", 1, 2 } },
      { canvas.fill, canvas, { 0, 0 } },
      { canvas.stroke, canvas, black, 1, nil, nil, { ("1"):rep(17):byte(1, -1) } },
      { canvas.clear, io.stdout },
    } do
      assert.matches("bad argument", select(2, pcall(table.unpack(call, 1, 7))))
    end
    canvas:finish()
    assert.matches("the canvas is closed", select(2, pcall(canvas.clear, canvas)))
  end)
end)
