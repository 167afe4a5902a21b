local Board = require "boardwright.board"
local boards = require "spec.support.boards"
local bw = require "boardwright"
local setup = require "boardwright.catan.board.setup"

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
  Tiles (19): Hills x3, Forest x4, Pasture x4, Fields x4, Mountains x3, Desert x1
  Tokens (18): 2 x1, 3 x2, 4 x2, 5 x2, 6 x2, 8 x2, 9 x2, 10 x2, 11 x2, 12 x1
  Harbors (9): 2:1 Brick x1, 2:1 Lumber x1, 2:1 Wool x1, 2:1 Grain x1, 2:1 Ore x1, 3:1 x4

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

  it("gives the rulebook's rows and harbors when the tops are pointed", function()
    local steps = setup.steps(assert(bw.deal("beginner")), { tops = "pointed" })
    assert.equal("Row 1: Mountains 10, Pasture 2, Forest 9", steps[2].lines[1])
    assert.equal(
      "Row 5 (half a tile to the right): Hills 5, Fields 6, Pasture 11",
      steps[2].lines[5]
    )
    assert.equal(
      "2:1 Grain on the upper right side of Pasture 2 (row 1, tile 2)",
      steps[3].lines[1]
    )
    assert.equal("3:1 on the right side of Mountains 8 (row 3, tile 5)", steps[3].lines[3])
    assert.equal("2:1 Lumber on the left side of Fields 12 (row 2, tile 1)", steps[3].lines[8])
  end)

  it("can be translated", function()
    local steps = setup.steps(boards.example(), {
      words = { column = "{number}. Spalte" },
      names = function(_, name)
        return ({ Fields = "Ackerland", Mountains = "Gebirge" })[name]
      end,
    })
    assert.equal("1. Spalte: Ackerland 8, Gebirge 5, Gebirge 4", steps[2].lines[1])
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
      "Column 2 (level, after 1 left empty): Gold",
      "Column 3 (1.5 tiles lower): Swamp 2",
    }, steps[2].lines)
    assert.same({ "11 on the left corner of Gold (column 2, tile 1)" }, steps[3].lines)
  end)

  it("says what is in a face-down stack, but not where, until it is revealed", function()
    local hidden = assert(bw.render(fog("Gold", "Hills"), "setup"))
    assert.equal(hidden, (bw.render(fog("Hills", "Gold"), "setup")))
    assert.matches("Face-down tiles (2): Hills x1, Gold x1", hidden, 1, true)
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
