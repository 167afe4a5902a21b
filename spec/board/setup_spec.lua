local Board = require "boardwright.board"
local boards = require "spec.support.boards"
local bw = require "boardwright"
local setup = require "boardwright.board.setup"

local function fog(first, second)
  return Board.new({
    tiles = {
      { row = 1, col = 1, terrain = first, roll = 5, face_down = true },
      { row = 3, col = 1, terrain = second, roll = 9, face_down = true },
    },
  })
end

describe("the set-up list", function()
  it("gives the pieces, then the columns, then the harbors clockwise", function()
    assert.equal(
      [[
Take from the box
  19 tiles: Hills x3, Forest x4, Pasture x4, Fields x4, Mountains x3, Desert x1
  18 tokens: 2 x1, 3 x2, 4 x2, 5 x2, 6 x2, 8 x2, 9 x2, 10 x2, 11 x2, 12 x1
  9 harbors: 2:1 Brick x1, 2:1 Lumber x1, 2:1 Wool x1, 2:1 Grain x1, 2:1 Ore x1, 3:1 x4

Lay the columns from the left, each from the top
  Column 1: Fields 8, Mountains 5, Mountains 4
  Column 2 (half a tile higher): Mountains 12, Pasture 11, Fields 4, Pasture 6
  Column 3 (half a tile higher): Hills 3, Forest 11, Forest 8, Forest 2, Forest 9
  Column 4 (half a tile lower): Pasture 3, Desert, Hills 10, Pasture 5
  Column 5 (half a tile lower): Fields 9, Hills 10, Fields 6

Place the harbors, clockwise from the top
  2:1 Brick on the top side of Pasture 3 (column 4, tile 1)
  2:1 Wool on the upper right side of Fields 9 (column 5, tile 1)
  2:1 Lumber on the lower right side of Hills 10 (column 5, tile 2)
  3:1 on the lower right side of Pasture 5 (column 4, tile 4)
  3:1 on the bottom side of Forest 9 (column 3, tile 5)
  2:1 Ore on the lower left side of Pasture 6 (column 2, tile 4)
  2:1 Grain on the lower left side of Mountains 5 (column 1, tile 2)
  3:1 on the upper left side of Fields 8 (column 1, tile 1)
  3:1 on the top side of Mountains 12 (column 2, tile 1)
]],
      (bw.render(boards.example(), "setup"))
    )
  end)

  it("tells of gaps, empty columns and corner tokens", function()
    local steps = setup.steps(Board.new({
      tiles = {
        { row = 1, col = 1, terrain = "Desert" },
        { row = 7, col = 1, terrain = "Ocean" },
        { row = 1, col = 3, terrain = "Gold" },
        { row = 4, col = 4, terrain = "Swamp", roll = 2 },
      },
      corner_tokens = { { row = 1, col = 3, corner = "W", roll = 11 } },
    }))
    assert.same({
      "Column 1: Desert, a gap of 2 tiles, Ocean",
      "Column 2 (level, after 1 empty column): Gold",
      "Column 3 (1.5 tiles lower): Swamp 2",
    }, steps[2].lines)
    assert.same({ "11 on the left corner of Gold (column 2, tile 1)" }, steps[3].lines)
  end)

  it("says what is in a face-down stack, but not where, until it is revealed", function()
    local hidden = assert(bw.render(fog("Gold", "Hills"), "setup"))
    assert.equal(hidden, (bw.render(fog("Hills", "Gold"), "setup")))
    assert.matches("2 face-down tiles: Hills x1, Gold x1", hidden, 1, true)
    assert.is_nil(bw.render(fog("Gold", "Gold"), "setup"):find("Gold"))
    local revealed = bw.render(fog("Gold", "Hills"), "setup", { reveal = true })
    assert.matches("Column 1: Gold 5 (face down), Hills 9 (face down)", revealed, 1, true)
  end)

  it("spells out control characters", function()
    assert.is_nil(bw.render(fog("\27[2J", "Hills"), "setup"):find("\27"))
  end)

  it("heads each board of a batch with its code", function()
    local written = assert(bw.render(assert(bw.deals("default", { seed = 1, count = 3 })), "setup"))
    assert.equal(3, #boards.list(written:gmatch("Board bw1%-%w+\n")))
  end)
end)
