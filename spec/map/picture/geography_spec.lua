local bw = require "boardwright"
local geometry = require "spec.support.geometry"
local pictures = require "spec.support.map_pictures"
local readers = require "spec.support.readers"

local SPACES = "name,x,y\nAix,0,0\nBern,10,0\nCroix,10,10"
local LAND, WATER = "#f6efdc", "#cfe2ea"
local ISLAND_WITH_A_LAKE = [=[{"type": "Polygon", "coordinates": [
  [[-50,-50], [6,-50], [6,50], [-50,50], [-50,-50]], [[1,6], [4,6], [4,9], [1,9], [1,6]]]}]=]

local function map_on(geojson, connections)
  connections = connections or "from,to\nAix,Bern\nBern,Croix"
  return pictures.map(SPACES, connections, '{ land = "land.json" }', { ["land.json"] = geojson })
end

local function course(from, to, positions)
  local feature = [[{"type": "Feature", "properties": {"from": "%s", "to": "%s"},
    "geometry": {"type": "LineString", "coordinates": [%s]}}]]
  return feature:format(from, to, positions)
end

describe("the land behind a map", function()
  readers.it("lies where its polygons say, with their holes as lakes", function()
    local map, options = map_on(ISLAND_WITH_A_LAKE), { legend = false }
    local at = pictures.draw(map, options).places
    local image, unit = readers.svg(assert(bw.render(map, "svg", options))), at.Bern.x - at.Aix.x
    local function color_at(x, y)
      return image.at(at.Aix.x + x * unit / 10, at.Aix.y + y * unit / 10)
    end
    assert.same({ LAND, WATER, WATER }, { color_at(3, 4), color_at(8, 5), color_at(2.5, 7.5) })
  end)

  it("turns with the map", function()
    local drawing = pictures.draw(map_on(ISLAND_WITH_A_LAKE), { legend = false, rotate = 90 })
    local box = pictures.box(pictures.shapes(drawing, "land", "path")[1])
    assert.same({ 0, 0, drawing.width }, { box.x, box.y, box.width })
    assert.is_true(drawing.places.Aix.y < box.height and box.height < drawing.places.Bern.y)
  end)

  it("is cut to the picture", function()
    local drawing = pictures.draw(map_on(ISLAND_WITH_A_LAKE), { legend = false })
    local box = pictures.box(pictures.shapes(drawing, "land", "path")[1])
    assert.same({ 0, 0, drawing.height }, { box.x, box.y, box.height })
  end)

  it("is read from collections, and from a file with a byte order mark", function()
    local rings = ISLAND_WITH_A_LAKE:match "%b[]"
    local nested = [[{"type": "FeatureCollection", "features": [
      {"type": "Feature", "geometry": null, "properties": null},
      {"type": "Feature", "geometry": {"type": "Point", "coordinates": [1, 2]}},
      {"type": "Feature", "geometry": {"type": "MultiPolygon", "coordinates": [%s]}}]}]]
    local plain = assert(bw.render(map_on(ISLAND_WITH_A_LAKE), "svg"))
    assert.equal(plain, bw.render(map_on("\u{FEFF}" .. nested:format(rings)), "svg"))
  end)

  it("is left out with a warning when its file is missing", function()
    local problems = {}
    pictures.draw(map_on(nil), {}, problems)
    local found = problems[1]
    assert.same({ "no-land", "map.lua", 3 }, { found.code, found.file, found.line })
  end)

  it("is refused, at the line, when its file is not GeoJSON", function()
    for broken, line in pairs {
      ["7"] = 1,
      ['{"type": "Feature", "geom": {}}'] = 1,
      ["\n[1, 2]"] = 2,
      ['\n{\n"type": "Polygon"}'] = 2,
      ['{\n"type": "Poligon",\n"coordinates": []}'] = 2,
      ['{"type": "Polygon", "coordinates": [[],\n1]}'] = 2,
      ['{"type": "Polygon", "coordinates": [[[0, 0],\n[0, 1],\n[1, "two"]]]}'] = 3,
      ['{"type": "MultiPolygon", "coordinates": [\n\ntrue]}'] = 3,
      ['{"type": "FeatureCollection", "features": [\nnull]}'] = 2,
      [course("Aix", "Bern", ("[1,1],"):rep(100) .. "[1,1]")] = 2,
    } do
      local found = pictures.refusal(map_on(broken))[1]
      assert.same({ "bad-land", "land.json", line }, { found.code, found.file, found.line })
    end
  end)
end)

describe("a line in the land's file", function()
  local function first_link(geojson)
    local drawing = pictures.draw(map_on(geojson), { legend = false })
    return pictures.shapes(drawing, "links", "path")[1].steps, drawing.places
  end

  it("leads its link through its positions, whichever way it is written", function()
    local steps, at = first_link(course("Aix", "Bern", "[0,0], [2,5], [7,5], [10,0]"))
    local unit = (at.Bern.x - at.Aix.x) / 10
    for piece, point in ipairs { { 2, 5 }, { 7, 5 }, { 10, 0 } } do
      local expected = { x = at.Aix.x + point[1] * unit, y = at.Aix.y + point[2] * unit }
      local reached = { x = steps[7 * piece + 2], y = steps[7 * piece + 3] }
      assert.near(0, geometry.distance(expected, reached), 0.2)
    end
    assert.same(steps, (first_link(course("Bern", "Aix", "[10,0], [7,5], [2,5], [0,0]"))))
  end)

  it("is no connection of the map", function()
    local map = map_on(course("Aix", "Croix", "[0,0], [2,5], [10,10]"))
    assert.same({ 1, 1 }, { map:degree("Aix"), map:degree("Croix") })
  end)

  it("does nothing if the map has no such link", function()
    assert.equal("L", first_link(course("Aix", "Croix", "[0,0], [2,5], [10,10]"))[4])
    assert.equal("L", first_link(course("Aix", "Oz", "[0,0], [2,5], [10,10]"))[4])
  end)
end)
