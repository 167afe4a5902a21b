local bw = require "boardwright"
local isles = require "spec.support.isles"
local picture = require "boardwright.picture"
local readers = require "spec.support.readers"
local shapes = require "spec.support.shapes"

local ROOT_3 = math.sqrt(3)

local function text_at(drawn, words)
  local found = shapes.find(drawn, { text = words })
  assert.equal(1, #found, words)
  return found[1]
end

local function discs(drawn, wanted, least, most)
  local found = {}
  for _, shape in ipairs(shapes.find(drawn, wanted)) do
    local fits = shape.kind == "circle" and shape.radius >= least and shape.radius <= most
    found[#found + 1] = fits and shape or nil
  end
  return found
end

describe("a board's picture", function()
  local drawn = picture.board(isles.small())

  it("gives each tile its number and its name", function()
    assert.same({ "Forest", "6" }, shapes.texts(drawn, { place = "3,1" }))
    assert.same({ "Hills", "11" }, shapes.texts(drawn, { place = "4,2" }))
    assert.same({ "Ocean" }, shapes.texts(drawn, { place = "5,3" }))
    assert.same({ "12" }, shapes.texts(drawn, { class = "corner-token" }))
  end)

  it("gives a token a pip for each way to roll it, and makes only 6 and 8 red", function()
    for _, roll in ipairs { 2, 3, 4, 5, 6, 8, 9, 10, 11, 12 } do
      local tile = { row = 1, col = 1, terrain = "Hills", roll = roll }
      local token = picture.board(isles.of { tiles = { tile } })
      assert.equal(6 - math.abs(7 - roll), #discs(token, {}, 0, 5))
      assert.equal(roll == 6 or roll == 8, text_at(token, tostring(roll)).style.fill == "#c4231b")
    end
  end)

  it("has flat tops, or turns a quarter anticlockwise for pointed ones", function()
    for tops, step in pairs { flat = { 150, 50 * ROOT_3 }, pointed = { 50 * ROOT_3, -150 } } do
      local turned = picture.board(isles.small(), { tops = tops })
      local forest, hills = text_at(turned, "Forest"), text_at(turned, "Hills")
      assert.near(step[1], hills.x - forest.x, 0.01)
      assert.near(step[2], hills.y - forest.y, 0.01)
    end
  end)

  it("gives a harbor its ratio, and a pier to each of its two corners", function()
    assert.same({ "2:1", "Ore" }, shapes.texts(drawn, { class = "harbor" }))
    local forest = shapes.find(drawn, { place = "3,1", kind = "path" })[1]
    local across = {}
    for index, post in ipairs(discs(drawn, { class = "harbor" }, 10, 10)) do
      across[index] = math.floor(post.x - forest.x + 0.5)
      assert.near(-50 * ROOT_3, post.y - forest.y, 0.01)
    end
    table.sort(across)
    assert.same({ -50, 50 }, across)
  end)

  it("keeps the signs of two harbors in one cell apart", function()
    local crowded = picture.board(isles.of {
      tiles = {
        { row = 1, col = 1, terrain = "Desert" },
        { row = 2, col = 2, terrain = "Desert" },
      },
      harbors = {
        { row = 3, col = 1, resource = "?", facing = "N" },
        { row = 3, col = 1, resource = "?", facing = "NE" },
      },
    })
    local signs = discs(crowded, { class = "harbor" }, 20, 60)
    local first, last = signs[1], signs[#signs]
    assert.is_true((first.x - last.x) ^ 2 + (first.y - last.y) ^ 2 > (2 * first.radius) ^ 2)
  end)

  it("names tiles by resource, by place or not at all", function()
    local function said(options)
      return shapes.texts(picture.board(isles.small(), options), { place = "3,1" })
    end
    assert.same({ "Lumber", "6" }, said { names = "resource" })
    assert.same({ "3,1", "6" }, said { labels = true })
    assert.same({ "6" }, said { names = "none" })
  end)

  it("has a caption with the scenario, the seed and a short code", function()
    local board = assert(bw.deal("default", { seed = 7 }))
    local lines = shapes.texts(picture.board(board), { class = "caption" })
    assert.same({ board.title, "default · Seed 7", board.code }, lines)
    assert.same({}, shapes.texts(picture.board(board, { caption = false }), { class = "caption" }))
    local large = picture.board(assert(bw.deal("new-shores-6", { seed = 7 })))
    assert.equal(2, #shapes.texts(large, { class = "caption" }))
  end)

  it("names in its caption what the seed needs to give the same board", function()
    local options = { seed = 7, set = { tiles = 7 }, rules = "twins-apart", balance = true }
    local board = assert(bw.deal("island", options))
    local terms = "tiles=7, balanced, twins-apart"
    assert.equal(terms, shapes.texts(picture.board(board), { class = "caption" })[3])
    assert.matches(terms, assert(bw.render(board, "html")), 1, true)
  end)

  it("labels harbors too, since they can be kept", function()
    local labelled = picture.board(assert(bw.deal("beginner")), { labels = true })
    assert.same({ "3:1", "12,4" }, shapes.texts(labelled, { place = "12,4" }))
  end)

  it("gives nothing of a face-down tile away, until it is revealed", function()
    local function written(secret, reveal)
      local set = { overlay = true, caption = false, reveal = reveal }
      return assert(bw.render(isles.small(secret), "svg", set))
    end
    assert.equal(written { terrain = "Ocean" }, written { terrain = "Gold", roll = 9 })
    assert.matches(">Gold<", written({ terrain = "Gold", roll = 9 }, true))
  end)

  it("can show each corner's pips, and the pips by resource", function()
    local overlaid = picture.board(isles.small(), { overlay = true })
    local counts = {}
    for _, pips in ipairs(shapes.texts(overlaid, { class = "pips" })) do
      counts[tonumber(pips)] = (counts[tonumber(pips)] or 0) + 1
    end
    -- Each tile has three corners to itself, but a token stands on one of the Fields'.
    assert.same({ [2] = 3, [3] = 2, [5] = 4, [7] = 1, [8] = 1, [10] = 1 }, counts)
    local chart = shapes.texts(overlaid, { class = "bar" })
    assert.same({ "Brick", "2", "Lumber", "5", "Grain", "3" }, chart)
  end)

  it("holds all of every bundled scenario", function()
    local scenarios = assert(bw.list()).scenarios
    assert.is_true(#scenarios > 30)
    for index, scenario in ipairs(scenarios) do
      local board = assert(bw.deal(scenario.name, { seed = 1 }))
      local whole = picture.board(board, { tops = index % 2 == 0 and "flat" or "pointed" })
      for _, disc in ipairs(discs(whole, {}, 20, 60)) do
        local room = math.min(disc.x, disc.y, whole.width - disc.x, whole.height - disc.y)
        assert.is_true(room > disc.radius, scenario.name)
      end
    end
  end)

  readers.it("looks the same as SVG and as PNG", function()
    local vector = readers.svg(picture.svg(drawn))
    local painted = readers.png(picture.png(drawn))
    local forest = shapes.find(drawn, { place = "3,1", kind = "path" })[1]
    for _, image in ipairs { vector, painted } do
      local x, y = math.floor(forest.x), math.floor(forest.y)
      assert.same({ drawn.width, drawn.height }, { image.width, image.height })
      assert.same({ 0x2f, 0x74, 0x43 }, { image.channels(x - 65, y) })
      assert.same({ 0x2a, 0x78, 0xa3 }, { image.channels(2, 2) })
      assert.same({ 0xfb, 0xf7, 0xee }, { image.channels(2, image.height - 2) })
    end
  end)

  readers.it("keeps awkward names as text in SVG and PDF", function()
    for _, name in ipairs { [[<b>&"x"</b>]], "</script>", "]]>{seed}%s" } do
      local board = isles.named(name)
      local pdf = readers.pdf_pages(assert(bw.render(board, "pdf")))[1]
      for _, said in ipairs { readers.svg_text(assert(bw.render(board, "svg"))), pdf } do
        local _, count = said:gsub(name:gsub("%p", "%%%0"), "")
        assert.is_true(count >= 2, name) -- The tile and the caption; a harbor may cut it short.
      end
    end
  end)
end)
