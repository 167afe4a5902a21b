local bw = require "boardwright"
local geometry = require "spec.support.geometry"
local pictures = require "spec.support.map_pictures"

local CHAIN = "from,to\nAix,Bern\nBern,Croix"
local KITE =
  "from,to\nAix,Bern\nBern,Croix\nCroix,Aix\nCroix,Dôle\nDôle,Ems\nEms,Croix\nEms,Fulda"

local function places(map, options)
  return pictures.draw(map, options).places
end

describe("a space's place in the picture", function()
  local corner = "name,x,y\nAix,0,0\nBern,30,0\nCroix,30,40"

  it("follows x and y to scale, with y downwards", function()
    local at = places(pictures.map(corner, CHAIN))
    assert.same({ at.Aix.y, at.Bern.x }, { at.Bern.y, at.Croix.x })
    assert.near(4 / 3, (at.Croix.y - at.Bern.y) / (at.Bern.x - at.Aix.x), 0.01)
  end)

  it("follows y upwards on request, and columns of other names", function()
    local look = '{ x = "east", y = "north", flip = "top-bottom" }'
    local at = places(pictures.map(corner:gsub("x,y", "east,north"), CHAIN, look))
    assert.near(-4 / 3, (at.Croix.y - at.Bern.y) / (at.Bern.x - at.Aix.x), 0.01)
  end)

  it("is the middle of its symbol", function()
    local drawing = pictures.draw(pictures.map(corner, CHAIN), { legend = false })
    local circle = pictures.outlines(drawing, "Croix")[1]
    assert.same({ x = circle.x, y = circle.y }, drawing.places.Croix)
  end)

  it("follows latitude and longitude as Mercator did", function()
    local at = places(pictures.map("name,Lat,Lon\nAix,0,0\nBern,0,60\nCroix,60,60", CHAIN))
    local expected = math.log(2 + math.sqrt(3)) / (math.pi / 3)
    assert.near(expected, (at.Bern.y - at.Croix.y) / (at.Bern.x - at.Aix.x), 0.01)
  end)

  it("keeps the Pacific in one piece", function()
    local at = places(pictures.map("name,lat,lon\nAix,0,160\nBern,0,179\nCroix,0,-162", CHAIN))
    assert.near(at.Bern.x - at.Aix.x, at.Croix.x - at.Bern.x, 0.2)
  end)

  it("is read alike from semicolons and decimal commas", function()
    local saved = "Name ;X;Y\r\nAix;0;0\r\nBern;1,5;0\r\nCroix;1,5;2"
    assert.same(places(pictures.map(corner, CHAIN)), places(pictures.map(saved, CHAIN)))
  end)

  it("is filled in between its neighbours when it is unusable, with a warning", function()
    for cells, reason in pairs { ["5,"] = "has no lon", ["95,5"] = 'cannot be at lat "95"' } do
      local spaces, problems = "name,lat,lon\nAix,0,0\nBern," .. cells .. "\nCroix,0,10", {}
      local at = pictures.draw(pictures.map(spaces, CHAIN), {}, problems).places
      assert.is_true(at.Aix.x < at.Bern.x and at.Bern.x < at.Croix.x)
      local message = 'spaces.csv:3: warning: "Bern" %s, so the layout places it [bad-position]'
      assert.equal(message:format(reason), tostring(problems[1]))
    end
  end)

  it("comes from the layout when all positions are the same, or on request", function()
    local laid_out = places(pictures.map("name\nAix\nBern\nCroix", CHAIN))
    assert.same(laid_out, places(pictures.map("name,x,y\nAix,0,0\nBern,0,0\nCroix,0,0", CHAIN)))
    assert.same(laid_out, places(pictures.map(corner, CHAIN), { positions = "layout" }))
  end)

  it("cannot make the picture huge by one stray number", function()
    local spaces = "name,x,y\nAix,0,0\nBern,1,1\nCroix,1e12,0"
    assert.is_true(pictures.draw(pictures.map(spaces, CHAIN)).width < 3000)
  end)
end)

describe("the automatic layout", function()
  local map = pictures.map(nil, KITE)

  local function way(options)
    local at = places(map, options)
    return { math.floor(at.Fulda.x - at.Aix.x + 0.5), math.floor(at.Fulda.y - at.Aix.y + 0.5) }
  end

  it("gives the same picture every time, and another for another seed", function()
    assert.equal(bw.render(map, "svg"), bw.render(pictures.map(nil, KITE), "svg"))
    assert.not_same(places(map), places(map, { layout_seed = 2 }))
  end)

  it("starts at the top left", function()
    for seed = 1, 8 do
      local at, x, y = places(map, { layout_seed = seed }), 0, 0
      for _, place in pairs(at) do
        x, y = x + place.x / 6, y + place.y / 6
      end
      assert.is_true(at.Aix.x < x and at.Aix.y < y)
    end
  end)

  it("can be mirrored and turned", function()
    local x, y = table.unpack(way())
    assert.same({ -x, y }, way { flip = "left-right" })
    assert.same({ x, -y }, way { flip = "top-bottom" })
    assert.same({ -x, -y }, way { flip = "both" })
    assert.same({ -y, x }, way { rotate = 90 })
  end)

  it("is steered by map.lua, which options overrule", function()
    local steered = pictures.map(nil, KITE, "{ layout_seed = 2, rotate = 180 }")
    assert.same(places(map, { layout_seed = 2, rotate = 180 }), places(steered))
    assert.same(places(map, { layout_seed = 2 }), places(steered, { rotate = 0 }))
  end)

  it("spreads by the spacing", function()
    local near, far = places(map), places(map, { spacing = 2 })
    assert.near(
      2,
      geometry.distance(far.Aix, far.Ems) / geometry.distance(near.Aix, near.Ems),
      0.01
    )
  end)
end)

describe("a transcription of a bundled game", function()
  local connections = "from,to,type\nLondon,Rome,normal\nRome,Madrid,normal\nMadrid,Oz,normal"
  local rows = { "Rome,capital,papacy", "London,capital,england", "Madrid,normal,hapsburg" }
  local spaces = "name,type,home_power\n" .. table.concat(rows, "\n")

  local function transcription(files)
    files["connections.csv"] = connections
    return pictures.draw(assert(bw.load({ files = files, name = "mine" })))
  end

  it("takes the game's positions and land, whether recognised or named", function()
    for _, described in ipairs { false, 'return { game = "here-i-stand" }' } do
      local drawing = transcription { ["spaces.csv"] = spaces, ["map.lua"] = described or nil }
      local at = drawing.places
      assert.is_true(at.Madrid.x < at.London.x and at.London.x < at.Rome.x)
      assert.is_true(at.London.y < at.Rome.y and at.Rome.y < at.Madrid.y)
      assert.is_true(#pictures.shapes(drawing, "land", "path") > 2)
    end
  end)

  it("keeps its own x and y, on which the game's land would not fit", function()
    local own = ("name,type,home_power,x,y\n%s,0,0\n%s,9,0\n%s,9,9"):format(table.unpack(rows))
    local drawing = transcription { ["spaces.csv"] = own }
    assert.is_true(drawing.places.Rome.x < drawing.places.London.x)
    assert.same({}, pictures.shapes(drawing, "land", "path"))
  end)
end)
