local Board = require "boardwright.board"
local boards = require "spec.support.boards"
local bw = require "boardwright"
local core = require "boardwright.core"

describe("a board as a map", function()
  local board = boards.example()

  it("has 19 tiles with 42 borders", function()
    local info = assert(bw.info(board))
    assert.same({ 19, 42, 1 }, { info.spaces, info.pairs, info.components })
    local space = board:as_map():space("4,2")
    assert.same(
      { "Fields", "Grain", 8, 5 },
      { space.terrain, space.resource, space.roll, space.pips }
    )
  end)

  it("has 54 corners with 72 roads", function()
    local info = assert(bw.info(board, { as = "corners" }))
    assert.same({ 54, 72, 1 }, { info.spaces, info.pairs, info.components })
    local map = board:as_map("corners")
    local space = map:space("2,4,SE")
    assert.same(
      { "inland", "Hills 3, Pasture 3, Forest 11", 6 },
      { space.type, space.tiles, space.pips }
    )
    assert.equal("Brick", map:space("2,4,E").harbor)
  end)

  it("is crossed in four tiles, or in eleven roads", function()
    assert.equal(4, assert(bw.path(board, "2,4", "10,4")).cost)
    assert.equal(11, assert(bw.path(board:as_map("corners"), "2,4,NW", "10,4,SE")).cost)
  end)

  it("tells land, coast and sea borders apart", function()
    local tiles = {}
    for index, name in ipairs({ "Hills", "Desert", "Ocean", "Ocean" }) do
      tiles[index] = { row = 2 * index, col = 1, terrain = name }
    end
    local types = {}
    for link in Board.new({ tiles = tiles }):as_map("tiles"):links() do
      types[#types + 1] = link.type
    end
    assert.same({ "land", "coast", "sea" }, types)
  end)

  it("has no errors, whatever the board", function()
    local random = core.random.new(2)
    for round = 1, 40 do
      local map = boards.random(random):as_map(round % 2 == 0 and "tiles" or "corners")
      for _, found in ipairs(assert(bw.check(map))) do
        assert.not_equal("error", found.severity, found.message)
      end
    end
  end)
end)
