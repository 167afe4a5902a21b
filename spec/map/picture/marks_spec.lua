local bw = require "boardwright"
local geometry = require "spec.support.geometry"
local pictures = require "spec.support.map_pictures"

local SPACES = "name,x,y\nAix,0,0\nBern,1,0\nCroix,1,1\nDôle,0,1"

-- The names at the ends of each highlighted link.
local function highlighted(drawing)
  local function name_at(x, y)
    for _, group in ipairs(pictures.shapes(drawing, "spaces", "group")) do
      if geometry.distance(group.shapes[1], { x = x, y = y }) < 1 then
        return group.placement.title
      end
    end
  end
  local links = {}
  for index, path in ipairs(pictures.shapes(drawing, "highlights", "path")) do
    local steps = path.steps
    links[index] = name_at(steps[2], steps[3]) .. "-" .. name_at(steps[#steps - 1], steps[#steps])
  end
  return links
end

describe("a map with mistakes", function()
  local connections = [[
from,to
Aix,Bern
Bern,Aix
Bern,Croix
Croix,Dôle
Dôle,Croix
Dôle,Oz
Oz,Dôle]]
  local map = pictures.map(SPACES, connections, nil, { ["map.lua"] = "return {}" })

  it("has them marked and numbered, and listed with file and line", function()
    local drawing = pictures.draw(map)
    assert.same({ "Bern-Croix", "Dôle-Oz" }, highlighted(drawing))
    assert.same({ "1", "2" }, pictures.words(drawing, "tags"))
    local notes = table.concat(pictures.words(drawing, "notes"), " ")
    assert.matches('^1 connections.csv:4: "Bern" to "Croix".* 2 connections.csv:7: .*"Oz"', notes)
  end)

  it("shows a one-way connection by an arrow, and an undeclared space by dashes", function()
    local drawing, heads = pictures.draw(map), {}
    for _, path in ipairs(pictures.shapes(drawing, "links", "path")) do
      heads[#heads + 1] = path.style.fill and { x = path.steps[2], y = path.steps[3] }
    end
    assert.equal(1, #heads)
    assert.is_true(geometry.distance(heads[1], pictures.outlines(drawing, "Croix")[1]) < 12)
    assert.truthy(pictures.outlines(drawing, "Oz")[1].style.dash)
    assert.is_nil(drawing.places.Oz)
  end)

  it("is drawn without the marks on request", function()
    local drawing = pictures.draw(map, { mistakes = false })
    assert.same({ {}, {} }, { highlighted(drawing), pictures.words(drawing, "notes") })
  end)

  it("lists 30 problems, and counts the rest", function()
    local problems = {}
    for index = 1, 33 do
      problems[index] = { severity = "warning", message = '"Aix" is odd' }
    end
    local drawing = pictures.draw(map, {}, problems)
    assert.equal("and 3 more", table.remove(pictures.words(drawing, "notes")))
    assert.same({ "1,2,3,…" }, pictures.words(drawing, "tags"))
  end)
end)

describe("a path", function()
  local map = pictures.map(
    SPACES,
    "from,to,type,miles\nAix,Bern,road,1\nBern,Croix,road,1\nCroix,Dôle,road,1\nDôle,Aix,pass,9"
  )

  it("is highlighted, and named in the heading", function()
    local drawing = pictures.draw(map, { path = "aix, dole" })
    assert.same({ "Dôle-Aix" }, highlighted(drawing))
    assert.equal("Aix to Dôle: 1 step", pictures.words(drawing, "heading")[2])
  end)

  it("goes round by its weight, its types or its stops", function()
    local round = { "Aix-Bern", "Bern-Croix", "Croix-Dôle" }
    local lightest = pictures.draw(map, { path = "Aix,Dôle", weight = "miles" })
    assert.same(round, highlighted(lightest))
    assert.equal("Aix to Dôle: 3 steps, miles 3", pictures.words(lightest, "heading")[2])
    assert.same(round, highlighted(pictures.draw(map, { path = "Aix,Dôle", via = "road" })))
    assert.same(
      round,
      highlighted(pictures.draw(map, { path = { "Aix", "Bern", "Croix", "Dôle" } }))
    )
  end)

  it("may be one that was found before", function()
    local found = assert(bw.path(map, "Bern", "Croix"))
    assert.same({ "Bern-Croix" }, highlighted(pictures.draw(map, { path = found })))
  end)

  it("needs two spaces", function()
    assert.error_matches(function()
      bw.render(map, "svg", { path = "Aix" })
    end, "takes two or more spaces")
  end)
end)
