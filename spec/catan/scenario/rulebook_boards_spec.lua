local boards = require "spec.support.boards"
local bw = require "boardwright"
local scenarios = require "spec.support.scenarios"

-- The rulebook draws pointed tops, so its rows are our columns, from the right.
local function rulebook_rows(board)
  local columns, rows = {}, {}
  for tile in board:tiles() do
    columns[tile.col] = columns[tile.col] or {}
    table.insert(columns[tile.col], tile)
  end
  for col = 20, 1, -1 do
    rows[#rows + 1] = columns[col]
  end
  return rows
end

-- By the side that a harbor faces: the step to its tile, and that tile's edge in the rulebook.
-- stylua: ignore
local EDGES = {
  N = { -2, 0, "E" }, NE = { -1, 1, "SE" }, SE = { 1, 1, "SW" },
  S = { 2, 0, "W" }, SW = { 1, -1, "NW" }, NW = { -1, -1, "NE" },
}

-- Each harbor's resource by "row.tile edge".
local function rulebook_harbors(board)
  local names, harbors = {}, {}
  for row, tiles in ipairs(rulebook_rows(board)) do
    for index, tile in ipairs(tiles) do
      names[tile] = row .. "." .. index
    end
  end
  for harbor in board:harbors() do
    local edge = EDGES[harbor.facing]
    local tile = board:tile(harbor.row + edge[1], harbor.col + edge[2])
    harbors[names[tile] .. " " .. edge[3]] = harbor.resource
  end
  return harbors
end

local function numbers_of(board)
  local rolls = {}
  for _, tiles in ipairs(rulebook_rows(board)) do
    for _, tile in ipairs(tiles) do
      rolls[#rolls + 1] = tile.roll or 0
    end
  end
  return rolls
end

-- Tiles are numbered row by row. A path takes each ring anticlockwise, from a tip and then from
-- the tile inside that tip; `starts` has those tiles for each of the six tips.
local function paths(rings, starts)
  local all = {}
  for tip, firsts in ipairs(starts) do
    all[tip] = {}
    for depth, ring in ipairs(rings) do
      for step = 0, #ring - 1 do
        table.insert(all[tip], ring[(firsts[depth] + step - 1) % #ring + 1])
      end
    end
  end
  return all
end

-- Which path reads as the letters, if one does.
local function tip_of(board, all, letters)
  local rolls = numbers_of(board)
  for tip, path in ipairs(all) do
    local read = {}
    for _, index in ipairs(path) do
      read[#read + 1] = rolls[index] > 0 and rolls[index] or nil
    end
    if table.concat(read, " ") == letters then
      return tip
    end
  end
end

describe("beginner", function()
  it("is the rulebook's board, whatever the seed", function()
    for _, board in ipairs(scenarios.batch("beginner", 3)) do
      local lines = {}
      for row, tiles in ipairs(rulebook_rows(board)) do
        for index, tile in ipairs(tiles) do
          tiles[index] = table.concat({ tile.terrain, tile.roll }, " ")
        end
        lines[row] = table.concat(tiles, ", ")
      end
      assert.same({
        "Mountains 10, Pasture 2, Forest 9",
        "Fields 12, Hills 6, Pasture 4, Hills 10",
        "Fields 9, Forest 11, Desert, Forest 3, Mountains 8",
        "Forest 8, Mountains 3, Fields 4, Pasture 5",
        "Hills 5, Fields 6, Pasture 11",
      }, lines)
      -- stylua: ignore
      assert.same({
        ["1.1 NW"] = "?", ["1.2 NE"] = "Grain", ["2.4 NE"] = "Ore", ["3.5 E"] = "?",
        ["4.4 SE"] = "Wool", ["5.2 SE"] = "?", ["5.1 SW"] = "?", ["4.1 W"] = "Brick",
        ["2.1 W"] = "Lumber",
      }, rulebook_harbors(board))
    end
  end)
end)

describe("spiral", function()
  it("reaches all 114 number layouts, evenly, and no other", function()
    local all = paths(
      { { 1, 4, 8, 13, 17, 18, 19, 16, 12, 7, 3, 2 }, { 5, 9, 14, 15, 11, 6 }, { 10 } },
      { { 1, 1, 1 }, { 3, 2, 1 }, { 5, 3, 1 }, { 7, 4, 1 }, { 9, 5, 1 }, { 11, 6, 1 } }
    )
    local counts, weights, layouts = {}, {}, 0
    for board in assert(bw.deals("spiral", { seed = 1, count = 1140 })) do
      assert.truthy(tip_of(board, all, "5 2 6 3 8 10 9 12 11 4 8 10 9 4 5 6 3 11"))
      assert.equal("scripted", board.method)
      local key = table.concat(numbers_of(board), " ")
      layouts = layouts + (counts[key] and 0 or 1)
      counts[key], weights[key] = (counts[key] or 0) + 1, 1
    end
    assert.equal(114, layouts)
    assert.is_true(scenarios.chi_square(counts, weights) < 166) -- 1 in 1,000 at 113 degrees
  end)
end)

describe("five-six", function()
  it("has the extension's rows, and harbors in its places", function()
    local board, lengths, places = assert(bw.deal("five-six", { seed = 1 })), {}, {}
    for row, tiles in ipairs(rulebook_rows(board)) do
      lengths[row] = #tiles
    end
    assert.same({ 3, 4, 5, 6, 5, 4, 3 }, lengths)
    for place in pairs(rulebook_harbors(board)) do
      places[#places + 1] = place
    end
    table.sort(places)
    assert.equal(
      "1.1 NW,1.2 NE,2.4 NE,3.1 W,4.1 SW,4.6 E,5.5 SE,6.1 W,7.1 SW,7.2 SE,7.3 E",
      table.concat(places, ",")
    )
  end)

  it("has its lettered tokens in a spiral from each of the six tips", function()
    local all = paths({
      { 1, 4, 8, 13, 19, 24, 28, 29, 30, 27, 23, 18, 12, 7, 3, 2 },
      { 5, 9, 14, 20, 25, 26, 22, 17, 11, 6 },
      { 10, 15, 21, 16 },
    }, { { 1, 1, 1 }, { 4, 3, 2 }, { 7, 5, 3 }, { 9, 6, 3 }, { 12, 8, 4 }, { 15, 10, 1 } })
    local letters = "2 5 4 6 3 9 8 11 11 10 6 3 8 4 8 10 11 12 10 5 4 9 5 9 12 3 2 6"
    local tips = {}
    for _, board in ipairs(scenarios.batch("five-six-spiral", 60)) do
      tips[assert(tip_of(board, all, letters), board.seed)] = true
    end
    assert.same({ true, true, true, true, true, true }, tips)
  end)
end)

describe("island", function()
  local function island(tiles, seed)
    return assert(bw.deal("island", { seed = seed or 1, set = { tiles = tiles } }))
  end

  it("is one piece of land of the size that is set, with harbors on its coast", function()
    for _, size in ipairs({ 1, 2, 3, 7, 50, 1000 }) do
      local board = island(size)
      assert.equal(size, #boards.list(board:tiles()))
      assert.equal(size, #scenarios.patch(board, board:tiles()(), function()
        return true
      end))
      assert.is_nil(scenarios.harbor_fault(board))
      assert.same({}, bw.check(board))
    end
  end)

  it("has the base game's pieces ten times over at 190 tiles", function()
    local board = island(190)
    local rolls = scenarios.tally(board:tiles(), "roll")
    assert.same(
      { Hills = 30, Mountains = 30, Pasture = 40, Fields = 40, Forest = 40, Desert = 10 },
      scenarios.tally(board:tiles(), "terrain")
    )
    assert.same({ 10, 20, 20, 10 }, { rolls[2], rolls[6], rolls[8], rolls[12] })
  end)

  it("has another coastline for another seed, and a batch's board alone from its seed", function()
    local batch = scenarios.batch("island", 3, { set = { tiles = 40 } })
    assert.are_not.same(
      scenarios.by_place(batch[1]:tiles(), "land"),
      scenarios.by_place(batch[2]:tiles(), "land")
    )
    assert.equal(batch[3].code, island(40, batch[3].seed).code)
  end)
end)
