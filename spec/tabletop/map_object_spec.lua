local bw = require "boardwright"
local from_above = require "spec.support.tabletop.from_above"
local game = require "spec.support.tabletop.game"
local needs = require "spec.support.needs"
local readers = require "spec.support.readers"
local space = require "spec.support.tabletop.space"

local it_in_game = needs("lua5.2").it

describe("a map's saved object", function()
  it_in_game("gives awkward names back through its script", function()
    local tile = game.saved_object(game.awkward_map())[1]
    local script = "local spaces = ask({ 'spaces' }) "
      .. "return ask({ 'path', spaces[1].name, spaces[6].name }).path"
    assert.same(game.NAMES, game.with_object(tile, script))
  end)

  it_in_game("says how to ask when it is asked in another way", function()
    local tile = game.saved_object(game.awkward_map())[1]
    assert.matches("^ask takes a list", game.with_object(tile, "return select(2, pcall(ask, 'a'))"))
  end)

  needs("lua5.2", "rsvg-convert", "pdftoppm").it(
    "has a snap point on each space of its picture",
    function()
      local map = assert(bw.load({
        files = {
          ["spaces.csv"] = "name,x,y\nRed,0,0\nGreen,90,10\nBlue,20,60\n",
          ["connections.csv"] = "from,to\nRed,Green\nGreen,Blue\n",
          ["map.lua"] = "return { picture = { color = 'name', "
            .. "colors = { Red = '#ff0000', Green = '#00ff00', Blue = '#0000ff' } } }",
        },
      }))
      local laid, its_files = game.saved_object(map, { label_place = "beside", scale = 2 })
      local drawn = from_above.pixels_of(
        from_above.svg(laid, its_files, { width = 900, height = 900, pixels = 10 })
      )
      for index, expected in ipairs({ "Red", "Green", "Blue" }) do
        local at = space.to_world(laid[1].Transform, laid[1].AttachedSnapPoints[index].Position)
        local nearest = game.with_object(
          laid[1],
          ("return ask({ 'nearest', { %f, 0, %f }, 0.01 }).name"):format(at.x, at.z)
        )
        assert.equal(expected, nearest)
        for channel, value in ipairs({ drawn.channels(450 + 10 * at.x, 450 - 10 * at.z) }) do
          assert.near(channel == index and 255 or 0, value, 8)
        end
      end
    end
  )

  it("keeps its image within the game's 4096 pixels", function()
    local laid, its_files = game.saved_object(bw.load("here-i-stand"), { spacing = 2 })
    local width, height = readers.png_size(its_files[laid[1].CustomImage.ImageURL])
    assert.near(4096, math.max(width, height), 1)
    assert.is_true(math.max(width, height) <= 4096)
    assert.equal(bw.load("here-i-stand"):count(), #laid[1].AttachedSnapPoints)
  end)
end)
