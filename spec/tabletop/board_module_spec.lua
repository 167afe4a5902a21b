local bw = require "boardwright"
local game = require "spec.support.tabletop.game"
local needs = require "spec.support.needs"

local it_in_game = needs("lua5.2").it

local function distance(a, b)
  return math.sqrt((a.x - b.x) ^ 2 + (a.z - b.z) ^ 2)
end

local function cells(tiles)
  local list = {}
  for index, tile in ipairs(tiles) do
    list[index] = ("%d,%d %s %s"):format(tile.row, tile.col, tile.terrain, tile.roll)
  end
  return list
end

local function collect(iterator)
  local list = {}
  for item in iterator do
    list[#list + 1] = item
  end
  return list
end

describe("a board's module", function()
  local classic = assert(bw.deal("default", { seed = 7 }))

  for _, scenario in ipairs({ "default", "fog-islands-4", "cloth-for-catan-4" }) do
    it_in_game("has the core's tiles, corners and edges for " .. scenario, function()
      local board = assert(bw.deal(scenario, { seed = 3 }))
      local got = game.with_module(
        board,
        "return { code = M.code, tiles = M.tiles, corners = M.corners, edges = M.edges }"
      )
      assert.equal(board.code, got.code)
      assert.same(cells(collect(board:tiles())), cells(got.tiles))
      for index, tile in ipairs(collect(board:tiles())) do
        for _, field in ipairs({ "resource", "pips", "land", "face_down" }) do
          assert.equal(tile[field], got.tiles[index][field])
        end
      end
      local corners, edges = collect(board:corners()), collect(board:edges())
      assert.same({ #corners, #edges }, { #got.corners, #got.edges })
      for index, corner in ipairs(corners) do
        local ours = got.corners[index]
        assert.same({
          corner.name,
          corner.pips,
          cells(corner.tiles),
          corner.roll,
          corner.harbor and corner.harbor.resource,
        }, {
          ours.name,
          ours.pips,
          cells(ours.tiles),
          ours.roll,
          ours.harbor and ours.harbor.resource,
        })
        assert.near(
          2 * (corner.x - corners[1].x),
          ours.position.x - got.corners[1].position.x,
          1e-9
        )
        assert.near(
          2 * (corners[1].y - corner.y),
          ours.position.z - got.corners[1].position.z,
          1e-9
        )
      end
      for index, edge in ipairs(edges) do
        local ours = got.edges[index]
        assert.same(
          { edge.from.name, edge.to.name, cells(edge.tiles) },
          { ours.from.name, ours.to.name, cells(ours.tiles) }
        )
      end
    end)
  end

  it_in_game(
    "puts the middle tile at the middle of the table, and north away from White",
    function()
      local tiles = game.with_module(classic, "return { M.tile(6, 4), M.neighbors(M.tile(6, 4)) }")
      assert.same({ x = 0, y = 1.2, z = 0 }, tiles[1].position)
      assert.same({ 6, 4, 5 }, { #tiles[2], tiles[2][1].row, tiles[2][2].col })
      assert.near(0, distance({ x = 0, z = 2 * math.sqrt(3) }, tiles[2][1].position), 1e-9)
    end
  )

  it_in_game("follows scale, spacing and tops, and then `place`", function()
    local script = "M.place({ position = { 10, 3, 20 }, rotation = 180, scale = 2 }) "
      .. "return M.tile(4, 4).position"
    local north =
      game.with_module(classic, script, { scale = 0.5, spacing = 1.5, tops = "pointed" })
    -- Pointed tops take north to the left, and half a turn more takes it to the right.
    assert.near(0, distance({ x = 10 + 3 * math.sqrt(3), z = 20 }, north), 1e-9)
    assert.equal(3, north.y)
  end)

  it_in_game("has a tagged snap point for each settlement, and one along each road", function()
    local got =
      game.with_module(classic, "M.place({ rotation = 17 }) return { M.snap_points(), M.edges }")
    local points, edges = got[1], got[2]
    assert.same(
      { 54 + 72, { "settlement" }, { "road" } },
      { #points, points[54].tags, points[55].tags }
    )
    for index, edge in ipairs(edges) do
      local point = points[54 + index]
      local heading = math.rad(point.rotation.y)
      local ahead =
        { x = point.position.x + math.sin(heading), z = point.position.z + math.cos(heading) }
      assert.near(
        0,
        math.min(distance(ahead, edge.from.position), distance(ahead, edge.to.position)),
        1e-9
      )
      assert.is_true(point.rotation_snap)
    end
  end)

  it_in_game("finds the nearest corner", function()
    assert.equal(
      "5,5,SW",
      game.with_module(classic, "return M.nearest('corners', { 2.2, 9, 0.1 }).name")
    )
    assert.matches(
      "^nearest looks among",
      game.with_module(classic, "return select(2, pcall(M.nearest, 'roads'))")
    )
  end)

  it_in_game("keeps awkward terrains unchanged", function()
    local tiles = {}
    for index, name in ipairs(game.NAMES) do
      tiles[index] = { row = 2 * index, col = 2, terrain = name, roll = 5 }
    end
    local board = require("boardwright.board").new({ tiles = tiles })
    local script =
      "local names = {} for i, tile in ipairs(M.tiles) do names[i] = tile.resource end return names"
    assert.same(game.NAMES, game.with_module(board, script))
  end)

  it_in_game("answers a call with a colon as one with a dot, in a pack too", function()
    local got = game.with_module(
      { classic },
      [[local board = M:board(1)
      board:place({ position = { 5, 1, 0 } })
      return { board:tile(6, 4).position.x, #board:neighbors(board:tile(6, 4)) }]]
    )
    assert.same({ 5, 6 }, got)
  end)

  it_in_game("says what it takes when it is given something else", function()
    local slips = {
      ["M.tile('2,4')"] = "^tile takes a row and a column",
      ["M.neighbors(2, 4)"] = "^neighbors takes a tile",
      ["M.place({ scale = { 2, 1, 2 } })"] = "scale is one number",
    }
    for call, message in pairs(slips) do
      local script = "return select(2, pcall(function() " .. call .. " end))"
      assert.matches(message, game.with_module(classic, script))
    end
  end)
end)

describe("a board's seed", function()
  it_in_game("keeps every digit when it is printed", function()
    for _, seed in ipairs({ 7, 99999999999999, 100000000000001, (1 << 53) - 1 }) do
      local board = assert(bw.deal("default", { seed = seed }))
      assert.equal(tostring(seed), game.with_module(board, "return tostring(M.seed)"))
    end
    assert.equal(7, game.with_module(bw.deal("default", { seed = 7 }), "return M.seed"))
  end)
end)

describe("a pack", function()
  local function batch(scenario, count)
    return assert(bw.deals(scenario, { seed = (1 << 53) - 1, count = count }))
  end

  it_in_game("holds each board of the batch, even of different shapes", function()
    local expected = {}
    for board in batch("new-world-4", 5) do
      expected[#expected + 1] =
        { tostring(board.seed), cells(collect(board:tiles())), #collect(board:edges()) }
    end
    local got = game.with_module(
      batch("new-world-4", 5),
      [[
      local boards = {}
      for number = 1, M.count + 1 do
        local board = M.board(number)
        boards[number] = board and { board.seed, board.tiles, #board.edges }
      end
      return boards]]
    )
    for _, board in ipairs(got) do
      board[2] = cells(board[2])
    end
    assert.same(expected, got)
  end)

  it_in_game("picks any of its boards, and says which", function()
    local picked = game.with_module(
      batch("default", 3),
      [[
      math.randomseed(1)
      local picked = {}
      for _ = 1, 60 do
        local board, number = M.pick()
        picked[number] = board.code == M.board(number).code
      end
      return picked]]
    )
    assert.same({ true, true, true }, picked)
  end)

  it("holds at most 10,000 boards", function()
    local board =
      require("boardwright.board").new({ tiles = { { row = 1, col = 1, terrain = "Desert" } } })
    local _, message = bw.render(function()
      return board
    end, "tts-lua")
    assert.matches("at most 10000 boards.*%[pack%-too%-large%]", message)
  end)
end)
