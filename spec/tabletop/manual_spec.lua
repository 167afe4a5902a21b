-- The page's scripts for the game, which spec/manual_spec.lua only saves.
local game = require "spec.support.tabletop.game"
local literal = require "boardwright.base.literal"
local manual = require "spec.support.manual"
local needs = require "spec.support.needs"

local STAND_INS = [[
  local seen = { printed = {} }
  function print(...) table.insert(seen.printed, { ... }) end
  Global = { setSnapPoints = function(points) seen.snap_points = #points end }
]]

describe("the scripts in docs/tabletop-simulator.md", function()
  local it_in_game, dir = needs("lua5.2").it, nil
  lazy_setup(function()
    local reader = manual.reader()
    for _, example in ipairs(manual.examples("docs/tabletop-simulator.md")) do
      if example.notes.file or example.text:find("%.ttslua") then
        assert.is_nil(reader:try(example))
      end
    end
    dir = reader.dir
  end)

  it_in_game("tell where a piece is dropped on a map", function()
    local drop = [[
      onLoad()
      onObjectDrop("Red", { getPosition = function() return { 3.2, 2, 4.1 } end })
      return seen]]
    local seen =
      game.run(STAND_INS .. dir:read("map-mod.ttslua") .. drop, dir:read("europe.ttslua"))
    assert.equal(4, seen.snap_points)
    assert.matches("^Vienna is %d steps from Rome$", seen.printed[1][1])
  end)

  it_in_game("lay out a board from a pack", function()
    local seen = game.run(
      STAND_INS .. dir:read("board-mod.ttslua") .. "onLoad() return seen",
      dir:read("boards.ttslua")
    )
    assert.same({ 54 + 72, 19 }, { seen.snap_points, #seen.printed })
  end)

  it_in_game("ask a saved object", function()
    local tile = game.saved_object("here-i-stand")[1]
    local table_with_it = [[
      local object = { call = function(name, question) return _G[name](question) end }
      function getObjectsWithTag(tag) return { tag == %s and object } end
    ]]
    local script = STAND_INS
      .. table_with_it:format(literal.string(tile.Tags[1]))
      .. dir:read("asking.ttslua")
    local printed = game.with_object(tile, script .. "return seen").printed[1]
    assert.equal(
      require("boardwright").path("here-i-stand", "Paris", "Rome", { via = "normal" }).cost,
      printed[1]
    )
    assert.is_true(printed[3] < 0, "Rome is south of the middle")
  end)
end)
