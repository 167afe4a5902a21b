local boards = require "spec.support.boards"
local bw = require "boardwright"
local run = require "spec.support.run"
local scenarios = require "spec.support.scenarios"
local scratch = require "spec.support.scratch"

-- The tiles with a token that players may start by: the face-up patches of seven or more.
local function home_tiles(board)
  local function yields(tile)
    return tile.roll and not tile.face_down
  end
  local tiles = {}
  for tile in board:tiles() do
    local least = board.scenario:find("^through") and 10 or 7
    tiles[#tiles + 1] = yields(tile) and #scenarios.patch(board, tile, yields) >= least and tile
      or nil
  end
  return tiles
end

local function by_terrain(tiles)
  local totals = {}
  for _, tile in ipairs(tiles) do
    local total = totals[tile.terrain] or { tiles = 0, pips = 0, reds = 0 }
    totals[tile.terrain], total.tiles, total.pips = total, total.tiles + 1, total.pips + tile.pips
    total.reds = total.reds + (scenarios.is_red(tile) and 1 or 0)
  end
  return totals
end

local function count_starting(board)
  return scenarios.tally(board:tiles(), "starting")[true]
end

-- A saved board as the first release wrote it.
local function unrecorded(board)
  local saved, count = bw.render(board, "json"):gsub('"starting_land": ?"[^"]*"', '"options": {}')
  assert.equal(1, count)
  return assert(boards.read(saved))
end

describe("starting land", function()
  -- The sizes of the rulebooks' main islands, or of all the face-up land.
  for name, tiles in pairs({
    ["default"] = 19,
    ["new-shores-3"] = 14,
    ["new-shores-4"] = 19,
    ["new-shores-6"] = 30,
    ["four-islands-4"] = 23,
    ["fog-islands-3"] = 14,
    ["fog-islands-4"] = 17,
    ["fog-islands-6"] = 24,
    ["through-the-desert-3"] = 14,
    ["through-the-desert-4"] = 17,
    ["through-the-desert-6"] = 21,
    ["forgotten-tribe-4"] = 18,
    ["forgotten-tribe-6"] = 29,
    ["cloth-for-catan-4"] = 20,
    ["cloth-for-catan-6"] = 26,
    ["pirate-islands-4"] = 17,
    ["pirate-islands-6"] = 24,
    ["wonders-4"] = 22,
    ["wonders-6"] = 31,
    ["new-world-4"] = 23,
  }) do
    it(
      ("of %s is %d tiles, and scores alike from a deal, a file and a code"):format(name, tiles),
      function()
        local dealt = assert(bw.deal(name, { seed = 5 }))
        local saved = assert(boards.read(bw.render(dealt, "json")))
        local is_recorded = dealt.recipe and dealt.recipe.starting_land
        for _, board in ipairs({
          dealt,
          saved,
          bw.load(dealt.code),
          is_recorded and unrecorded(dealt) or nil,
        }) do
          assert.equal(tiles, count_starting(board))
          assert.equal(bw.score(dealt).score, bw.score(board).score)
        end
      end
    )
  end

  local names = { "new-shores-3", "new-shores-4", "fog-islands-4", "through-the-desert-4" }
  for _, name in ipairs(names) do
    it("is what fair evens out on " .. name .. ", with no red number on gold", function()
      for _, board in ipairs(scenarios.batch(name, 15, { rules = "fair" })) do
        for terrain, total in pairs(by_terrain(home_tiles(board))) do
          local mean = total.pips / total.tiles
          assert(mean >= 3 and mean <= 4, ("%s has %s pips a tile"):format(terrain, mean))
          assert.is_true(total.reds <= 2)
        end
        for tile in board:tiles() do
          assert.is_false(tile.terrain == "Gold" and scenarios.is_red(tile))
        end
        for _, problem in ipairs(bw.check(board.code, { rules = "fair" })) do
          assert.equal("notice", problem.severity)
        end
      end
    end)
  end

  it("is all that the score sees", function()
    local board, tiles, harbors = assert(bw.deal("new-shores-4", { seed = 1 })), {}, {}
    local function is_land(tile)
      return tile.terrain ~= "Ocean"
    end
    for tile in board:tiles() do
      tiles[#tiles + 1] = is_land(tile) and #scenarios.patch(board, tile, is_land) > 10 and tile
        or nil
    end
    for harbor in board:harbors() do
      harbors[#harbors + 1] = harbor
    end
    local alone = bw.score(require("boardwright.board").new({ tiles = tiles, harbors = harbors }))
    local whole = bw.score(board)
    assert.same(
      { alone.score, alone.parts, alone.resources },
      { whole.score, whole.parts, whole.resources }
    )
    for rank, corner in ipairs(whole.corners) do
      assert.equal(alone.corners[rank].pips, corner.pips)
    end
    assert.matches(
      "\nOnly the starting land counts: 19 tiles.\n",
      run.cli({ "score", board.code }).out
    )
  end)

  it("is what balancing evens out", function()
    for _, board in ipairs(scenarios.batch("fog-islands-4", 3, { balance = true })) do
      for _, total in pairs(by_terrain(home_tiles(board))) do
        assert.near(56 / 17, total.pips / total.tiles, 0.5)
      end
      assert.is_true(bw.score(board).score < 0.06)
    end
  end)

  it("is declared by a scenario, seen by rules, and kept by a file and its rerolls", function()
    local dir = scratch({
      ["mine.lua"] = 'return { extends = "default", starting_land = "2,4 3,3 3,5" }',
    })
    local poor = { name = "poor" }
    function poor.tile(tile)
      return not tile.starting or tile.pips == 2
    end
    local board = assert(bw.deal(dir:file("mine.lua"), { seed = 1, rules = { poor } }))
    local saved = assert(boards.read(bw.render(board, "json")))
    local again = assert(bw.deal(saved, { seed = 2, rules = { poor } }))
    for _, each in ipairs({ board, saved, again }) do
      assert.equal(3, count_starting(each))
      assert.same({ 2, 2, 2 }, { each:tile(2, 4).pips, each:tile(3, 3).pips, each:tile(3, 5).pips })
    end
  end)

  it("is all the face-up land, and the score says so, for a code whose scenario is gone", function()
    local code = assert(bw.deal(scenarios.variant('starting_land = "2,4 3,3 3,5"'))).code
    assert.equal(19, count_starting(bw.load(code)))
    assert.equal("missing-scenario", boards.brief(bw.score(code).problems))
  end)

  it("has the centre in its middle", function()
    for _, name in ipairs({ "new-shores-4", "new-shores-6" }) do
      local board = assert(bw.deal(name, { seed = 1, rules = "desert=center" }))
      local rows, cols, deserts = 0, 0, {}
      for tile in board:tiles() do
        rows, cols =
          rows + (tile.starting and tile.row or 0), cols + (tile.starting and tile.col or 0)
        deserts[#deserts + 1] = tile.terrain == "Desert" and tile or nil
      end
      for _, desert in ipairs(deserts) do
        assert.near(rows / count_starting(board), desert.row, 1)
        assert.equal(cols / count_starting(board), desert.col)
      end
    end
  end)

  it("must have a tile", function()
    local problems = bw.check(scenarios.variant("starting_land = function() return false end"))
    assert.equal("bad-scenario@2", boards.brief(problems))
  end)
end)

describe("Through the Desert", function()
  it("has every resource, and no gold, on its starting island", function()
    local totals = by_terrain(home_tiles(assert(bw.deal("through-the-desert-3", { seed = 43 }))))
    assert.equal(2, totals.Mountains.tiles)
    assert.is_nil(totals.Gold)
  end)

  it("opens, scores and deals again a code whose strip is in the main island's pool", function()
    local code = "bw1-642PCY5TGRZACWK8CJ8J6FBWSJ2208VNZZZZZYM9045CD0MK09AM599C237F8RCNA2"
      .. "N3A9GHKMV1BDM8MXPT5V9D5E7KP2JNEA78X3MEHTCBTRREHT78X3MRQNHG04NF"
    assert.same({}, bw.check(code))
    assert.equal(14, count_starting(bw.load(code)))
    for _, board in ipairs(scenarios.batch(code, 20, { reroll = "all" })) do
      assert.is_nil(by_terrain(home_tiles(board)).Gold)
    end
  end)
end)
