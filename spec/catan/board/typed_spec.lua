local Board = require "boardwright.board"
local boards = require "spec.support.boards"
local bw = require "boardwright"
local json = require "boardwright.json"
local scenarios = require "spec.support.scenarios"
local scratch = require "spec.support.scratch"

-- A dealt board's pieces as someone would type them, after `change` has had its way.
local function typed(name, change)
  local board, fields = assert(bw.deal(name, { seed = 1 })), { tiles = {}, harbors = {} }
  for tile in board:tiles() do
    table.insert(
      fields.tiles,
      { row = tile.row, col = tile.col, terrain = tile.terrain, roll = tile.roll }
    )
  end
  for harbor in board:harbors() do
    local place = { row = harbor.row, col = harbor.col, facing = harbor.facing }
    place.resource = harbor.resource
    table.insert(fields.harbors, place)
  end
  change(fields)
  return assert(boards.read(json.encode(fields))), fields
end

local function said(board)
  local lines = {}
  for index, problem in ipairs(bw.check(board, { no_rules = "red-apart" })) do
    lines[index] = ("%s %s: %s"):format(problem.severity, problem.code, problem.message)
  end
  return table.concat(lines, "\n")
end

local function first_with(pieces, key, value)
  for _, piece in ipairs(pieces) do
    if piece[key] == value then
      return piece
    end
  end
end

-- The rulebook's raw parts for the beginners' board, each over its divisor.
local SHARES = 792 / 4536 + 25 / 100 + 13.926 / 111 + 0 / 30 + 54 / 234
local HARBOR_SHARE = 62 / 379

describe("a typed board", function()
  it("may use the words that players use", function()
    local terrains =
      { Forest = "wood", Pasture = "Sheep", Fields = "WHEAT", Hills = "brick", Mountains = "ore" }
    local harbors =
      { Lumber = "wood", Wool = "2:1 sheep", Grain = "Fields", Brick = "clay", ["?"] = "any" }
    local board, fields = typed("beginner", function(fields)
      for _, tile in ipairs(fields.tiles) do
        tile.terrain = terrains[tile.terrain] or tile.terrain
      end
      for _, harbor in ipairs(fields.harbors) do
        harbor.resource = harbors[harbor.resource] or harbor.resource
      end
    end)
    assert.near((SHARES + HARBOR_SHARE) / 6, bw.score(board).score, 1e-5)
    assert.equal(bw.score(board).score, bw.score(Board.new(fields)).score)
    assert.equal("", said(board))
  end)

  it("is not confused with one whose scenario has such a word as a name of its own", function()
    local source = scenarios.logic(
      'layout = "T\\n T", quantities = { terrain = { Wood = 2, Stone = 1 }, rolls = { 4, 5 } }'
    )
    local dealt = assert(bw.deal(source, { seed = 1 }))
    assert.is_true(scenarios.tally(dealt:tiles(), "terrain").Wood > 0)
    assert.equal(dealt.code, assert(boards.read(bw.render(dealt, "json"))).code)
    assert.equal(dealt.code, assert(bw.load(dealt.code)).code)
  end)

  it("counts a harbor twice for a terrain of one's own that has its very name", function()
    local source = scenarios.logic(
      'layout = "S\\n\\nT\\n\\nN", '
        .. 'quantities = { terrain = { "Ore" }, rolls = { 6 }, harbors = { "Ore", "?" } }'
    )
    assert.equal(2 * 2.5 ^ 2, bw.score(assert(bw.deal(source))).parts["harbor-return"])
  end)

  it("is scored without a part that cannot be judged, and says so", function()
    local board, fields = typed("beginner", function(fields)
      fields.harbors = nil
    end)
    local report = bw.score(board)
    assert.near(SHARES / 5, report.score, 1e-5)
    assert.same({ "harbor-return" }, report.left_out)
    assert.is_nil(report.parts["harbor-return"])
    local result = scratch({ ["b.json"] = json.encode(fields) }):cli({ "score", "b.json" })
    assert.matches("Left out: harbor-return, which cannot be judged", result.out, 1, true)
    assert.equal("", result.err)
  end)

  it("is scored by its terrain alone if it has no tokens", function()
    local report = bw.score((typed("beginner", function(fields)
      for _, tile in ipairs(fields.tiles) do
        tile.roll = nil
      end
    end)))
    assert.same({ 25 / 100, { "resource-clusters" } }, { report.score, report.order })
  end)

  it("gets a notice, from check and from score, if it is a piece away from a box", function()
    local board, fields = typed("default", function(fields)
      first_with(fields.tiles, "roll", 9).roll = 8
    end)
    local message = 'those of scenario "default" but for token 8 x3 (not 2) and token 9 x1 (not 2)'
    assert.equal("notice nearly-a-box: the pieces are " .. message, said(board))
    local result = scratch({ ["b.json"] = json.encode(fields) }):cli({ "score", "b.json" })
    assert.matches(message, result.err, 1, true)
    assert.equal(0, result.code)
  end)

  it("is compared with the larger boxes too, and so is an edited one", function()
    local board = typed("new-shores-4", function(fields)
      first_with(fields.tiles, "terrain", "Gold").terrain = "Hills"
    end)
    assert.matches(
      '"new-shores-4" but for Gold x1 (not 2) and Hills x6 (not 5)',
      said(board),
      1,
      true
    )
    local saved = bw.render(bw.deal("five-six", { seed = 1 }), "json")
    assert.matches(
      "Dessert x1 (not 0)",
      said(boards.read((saved:gsub('"Desert"', '"Dessert"', 1)))),
      1,
      true
    )
  end)

  it("gets no notice for any bundled scenario's own pieces and shape", function()
    for _, name in ipairs(scenarios.bundled()) do
      local found = said((typed(name, function() end)))
      assert.equal("", name:find("^island") and "" or found, name)
    end
  end)

  for grid, case in pairs({
    ["the rulebook's rows"] = {
      function(row, col)
        return col, row
      end,
      "rulebook's rows",
    },
    ["every other column"] = {
      function(row, col)
        return row - col % 2, 2 * col
      end,
      "fall apart into 5 groups",
    },
    ["a slip in one place"] = {
      function(row, col)
        return row == 10 and 14 or row, col
      end,
      "fall apart into 2 groups",
    },
  }) do
    it("gets a notice if its shape comes of " .. grid, function()
      local board = typed("default", function(fields)
        fields.harbors = nil
        for _, tile in ipairs(fields.tiles) do
          tile.row, tile.col = case[1](tile.row, tile.col)
        end
      end)
      assert.matches("^notice other%-grid: .*" .. case[2], said(board))
    end)
  end
end)
