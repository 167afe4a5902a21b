local Board = require "boardwright.board"
local boards = require "spec.support.boards"
local core = require "boardwright.core"

describe("a board", function()
  local board = boards.example()

  it("gives tiles with the fields of the JSON, and works out the rest", function()
    local tile = board:tile(4, 2)
    assert.same({ row = 4, col = 2, terrain = "Fields", roll = 8 }, tile)
    assert.same({ "Grain", 5, true }, { tile.resource, tile.pips, tile.land })
    local desert = board:tile(5, 5)
    assert.same({ [3] = 0 }, { desert.roll, desert.resource, desert.pips })
    assert.is_nil(board:tile(1, 3))
    assert.is_nil(board:tile(3, 2 + 0x20000))
  end)

  it("gives harbors with their ratio", function()
    local harbors = boards.list(board:harbors())
    assert.same({ row = 1, col = 5, resource = "Brick", facing = "S" }, harbors[2])
    assert.same({ "3:1", "2:1" }, { harbors[1].ratio, harbors[2].ratio })
  end)

  it("counts cube coordinates from its middle tile", function()
    for place, cube in pairs({
      [{ 6, 4 }] = { 0, 0, 0 },
      [{ 2, 4 }] = { 0, -2, 2 },
      [{ 4, 6 }] = { 2, -2, 0 },
      [{ 7, 3 }] = { -1, 1, 0 },
    }) do
      local tile = board:tile(place[1], place[2])
      assert.same(cube, { tile.q, tile.r, tile.s })
    end
  end)

  it("gives a tile's neighbours clockwise, with their directions", function()
    local found = {}
    for tile, direction in board:neighbors(board:tile(2, 4)) do
      found[#found + 1] = direction .. " " .. tile.terrain
    end
    assert.same({ "SE Pasture", "S Forest", "SW Mountains" }, found)
  end)

  it("has 54 corners: 18 on one tile, 12 on two and 24 on three", function()
    local counts, pips, harbors = { 0, 0, 0 }, 0, 0
    for corner in board:corners() do
      counts[#corner.tiles] = counts[#corner.tiles] + 1
      pips, harbors = pips + corner.pips, harbors + (corner.harbor and 1 or 0)
    end
    assert.same({ 18, 12, 24 }, counts)
    assert.same({ 6 * 58, 18 }, { pips, harbors })
  end)

  it("has 72 edges of length 1, 30 of them on the coast", function()
    local counts = { 0, 0 }
    for edge in board:edges() do
      counts[#edge.tiles] = counts[#edge.tiles] + 1
      assert.near(1, (edge.from.x - edge.to.x) ^ 2 + (edge.from.y - edge.to.y) ^ 2, 1e-9)
    end
    assert.same({ 30, 42 }, counts)
  end)

  it("knows the two corners of a harbor", function()
    local corners = board:harbor_corners(board:harbors()())
    assert.same({ "2,4,W", "3,3,NW" }, { corners[1].name, corners[2].name })
    assert.same({ 3, 1 }, { corners[1].pips, corners[2].pips })
  end)

  it("has no corners in the open sea, and a token on the corner that it names", function()
    local small = Board.new({
      tiles = { { row = 1, col = 1, terrain = "Gold" }, { row = 2, col = 2, terrain = "Sea" } },
      corner_tokens = { { row = 2, col = 2, corner = "NW", roll = 9 } },
    })
    local rolls = {}
    for corner in small:corners() do
      rolls[corner.corner] = corner.roll or false
    end
    assert.same({ NW = false, NE = false, W = false, E = 9, SW = false, SE = false }, rolls)
  end)

  it("hides what players cannot see, even where the sea is", function()
    local function fog(terrain, roll)
      local tile = { row = 1, col = 1, terrain = terrain, roll = roll, face_down = true }
      return Board.new({ tiles = { tile } })
    end
    assert.same(boards.contents(fog("Ocean"):hidden()), boards.contents(fog("Gold", 8):hidden()))
    assert.equal(6, #boards.list(fog("Ocean"):corners()))
    assert.equal(board, board:hidden())
  end)

  it("sorts its pieces, and their pools with them", function()
    local made = Board.new({
      tiles = { { row = 3, col = 1, terrain = "Hills" }, { row = 1, col = 1, terrain = "Gold" } },
      pools = { terrain = { 2, 0 } },
    })
    assert.equal("Gold", made:tiles()().terrain)
    assert.same({ terrain = { 0, 2 }, tokens = { 1, 1 }, harbors = {}, bags = {} }, made.pools)
  end)

  it("keeps its iterators alive after it is gone", function()
    local tiles = boards.example():tiles()
    collectgarbage()
    assert.equal(19, #boards.list(tiles))
    assert.is_nil(tiles())
  end)

  it("raises on misuse", function()
    for wanted, misuse in pairs({
      ["with a colon"] = function()
        return board.tiles()
      end,
      ["as numbers"] = function()
        return board:tile("2", 4)
      end,
      ["a tile is needed"] = function()
        return board:neighbors()
      end,
      ["with its facing"] = function()
        return board:harbor_corners(board:tile(2, 4))
      end,
      ['not as "roads"'] = function()
        return board:as_map("roads")
      end,
      ["made from a table"] = function()
        return Board.new("default")
      end,
    }) do
      assert.error_matches(misuse, wanted, nil, true)
    end
  end)
end)

describe("the core's board", function()
  local function fields(changes)
    local tile = { row = 1, col = 1, terrain = "Hills" }
    local all = { scenario = "", terrains = {}, resources = {}, tiles = { tile } }
    all.harbors, all.corner_tokens, all.stock = {}, {}, {}
    for key, value in pairs(changes) do
      all[key] = value
    end
    return all
  end

  it("is never made unsound, whoever calls it", function()
    assert.is_userdata(core.board.new(fields({})))
    local hills = { row = 1, col = 1, terrain = "Hills" }
    for _, changes in ipairs({
      { tiles = {} },
      { tiles = 7 },
      { tiles = { 7 } },
      { tiles = { hills, hills } },
      { tiles = { hills, { row = 1, col = 2, terrain = "Hills" } } },
      { tiles = { { row = 1e9, col = 1, terrain = "Hills" } } },
      { tiles = { { row = 1, col = 1, terrain = "Swamp" } } },
      { tiles = { { row = 1, col = 1, terrain = "Desert", roll = 8 } } },
      { harbors = { { row = 3, col = 1, resource = "?", facing = "S" } } },
      { harbors = { { row = 3, col = 1, resource = "?", facing = "up" } } },
      { corner_tokens = { { row = 1, col = 1, corner = "N", roll = 8 } } },
      { stock = { { kind = "cards", piece = "Hills" } } },
      { stock = { { kind = "tokens", piece = 7 } } },
      { stock = { { kind = "harbors", piece = "Hills" } } },
      { scenario = ("x"):rep(1001) },
    }) do
      assert.has_error(function()
        core.board.new(fields(changes))
      end)
    end
  end)

  it("refuses to be read once a finalizer has freed its names", function()
    local survivor
    do
      local holder = setmetatable({}, {
        __gc = function(self)
          survivor = self.board
        end,
      })
      holder.board = core.board.new(fields({}))
    end
    collectgarbage()
    collectgarbage()
    assert.error_matches(function()
      survivor:tiles()
    end, "closed")
  end)
end)
