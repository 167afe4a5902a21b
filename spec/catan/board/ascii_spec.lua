local Board = require "boardwright.board"
local boards = require "spec.support.boards"
local bw = require "boardwright"
local core = require "boardwright.core"
local picture = require("boardwright.catan.export").ascii
local run = require "spec.support.run"
local text = require "boardwright.text"

local function one_tile(tile, more)
  tile.row, tile.col = 3, 3
  more = more or {}
  more.tiles = { tile }
  return Board.new(more)
end

local function drawn(board, set)
  return (assert(bw.render(board, "ascii", set)):gsub(" +\n", "\n"))
end

describe("the text picture", function()
  it("is the example's 40 lines exactly, from a saved board", function()
    local result = run.cli({ "spec/fixtures/board/example.json" })
    assert.equal(boards.fixture("example.txt"), result.out)
    assert.equal(0, result.code)
  end)

  it("shows gold with its token, and the ocean with none", function()
    local tiles = {
      { row = 1, col = 1, terrain = "Gold", roll = 10 },
      { row = 2, col = 2, terrain = "Ocean" },
    }
    assert.equal(
      [[
   _______
  /       \
 /         \
/   Gold    \_______
\    10     /       \
 \   ***   /         \
  \_______/   Ocean   \
          \   ~ ~ ~   /
           \         /
            \_______/
]],
      drawn(Board.new({ tiles = tiles }))
    )
  end)

  it("hides a face-down tile until it is revealed", function()
    local gold = one_tile({ terrain = "Gold", roll = 8, face_down = true })
    local ocean = one_tile({ terrain = "Ocean", face_down = true })
    assert.equal(picture(ocean, { color = true }), picture(gold, { color = true }))
    assert.matches("/ face down \\", drawn(gold), 1, true)
    local revealed = " /(hidden) \\\n/   Gold    \\\n\\     8     /"
    assert.matches(revealed, drawn(gold, { reveal = true }), 1, true)
  end)

  it("labels each tile and harbor with its row and column when asked", function()
    local board = boards.example()
    local labelled, labels = drawn(board, { labels = true }), {}
    for _, pieces in ipairs({ board:tiles(), board:harbors() }) do
      for piece in pieces do
        labels[#labels + 1] = piece.row .. "," .. piece.col
      end
    end
    local shown = boards.list(labelled:gmatch("%d+,%d+"))
    table.sort(labels)
    table.sort(shown)
    assert.same(labels, shown)
  end)

  it("puts tokens on their corners", function()
    local tokens = {
      { row = 3, col = 3, corner = "NW", roll = 4 },
      { row = 3, col = 3, corner = "E", roll = 11 },
      { row = 3, col = 3, corner = "SE", roll = 6 },
    }
    assert.equal(
      [[
 (4)______
  /       \
 /         \
/  Desert(11)
\     0     /
 \         /
  \______(6)
]],
      drawn(one_tile({ terrain = "Desert" }, { corner_tokens = tokens }))
    )
  end)

  it("breaks a long name at a space", function()
    local lines = " /Enchanted\\\n/  Forest   \\\n"
    assert.matches(lines, drawn(one_tile({ terrain = "Enchanted Forest" })), 1, true)
  end)

  it("gives a name that cannot fit in a footnote, once", function()
    local tiles = {}
    for index, name in ipairs({ "Hinterlandschaft", "Hinterlandswald", "Hinterlandschaft" }) do
      tiles[index] = { row = 2 * index, col = 1, terrain = name }
    end
    local result = drawn(Board.new({ tiles = tiles }))
    local names = { "Hinterla[1]", "Hinterla[2]", "Hinterla[1]" }
    assert.same(names, boards.list(result:gmatch("\n/(%S+)\\")))
    assert.matches("/\n%[1%] Hinterlandschaft\n%[2%] Hinterlandswald\n$", result)
  end)

  it("centres wide and accented names by the cells that they take", function()
    assert.matches("/   東京    \\", drawn(one_tile({ terrain = "東京" })), 1, true)
    assert.matches("/   Łódź    \\", drawn(one_tile({ terrain = "Łódź" })), 1, true)
  end)

  it("spells out control characters", function()
    local result = drawn(one_tile({ terrain = "\27[2J" }))
    assert.matches("\\x1B[2J", result, 1, true)
    assert.is_nil(result:find("\27"))
  end)

  it("tells apart harbors that share a cell of the ocean", function()
    local result = drawn(Board.new({
      tiles = {
        { row = 1, col = 1, terrain = "Desert" },
        { row = 3, col = 1, terrain = "Ocean" },
        { row = 5, col = 1, terrain = "Desert" },
      },
      harbors = {
        { row = 3, col = 1, resource = "?", facing = "S" },
        { row = 3, col = 1, resource = "Ore", facing = "N" },
      },
    }))
    assert.matches("/   N Ore   \\\n\\    S ?    /", result, 1, true)
    assert.is_nil(result:find("Ocean"))
  end)

  it("keeps its grid on any board, and colour changes nothing else", function()
    local random = core.random.new(1)
    for round = 1, 100 do
      local board = boards.random(random)
      local plain = picture(board, { labels = true, reveal = round % 2 == 0 })
      local width = text.width(plain:match("[^\n]*"))
      for line in plain:gsub("\n%[1%] .*", ""):gmatch("[^\n]+") do
        assert.equal(width, text.width(line))
      end
      local coloured = picture(board, { labels = true, reveal = round % 2 == 0, color = true })
      assert.equal(plain, (coloured:gsub("\27%[[%d;]+m", "")))
    end
  end)

  it("colours names and red numbers, and ends each line in plain", function()
    local coloured = picture(one_tile({ terrain = "Forest", roll = 6 }), { color = true })
    assert.matches("\27[0;32mForest\27[0m", coloured, 1, true)
    assert.matches("\27[0;1;91m6\27[0m", coloured, 1, true)
    assert.matches(
      "\\\27[0m\n",
      picture(one_tile({ terrain = "Ocean" }), { color = true }),
      1,
      true
    )
  end)

  it("refuses tiles that lie absurdly far apart", function()
    local tiles = {
      { row = 1, col = 1, terrain = "Hills" },
      { row = 9999, col = 9999, terrain = "Hills" },
    }
    local _, _, problems = bw.render(Board.new({ tiles = tiles }), "ascii")
    assert.equal("picture-too-large", boards.brief(problems))
  end)
end)
