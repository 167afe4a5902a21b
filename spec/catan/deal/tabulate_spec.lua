local bw = require "boardwright"
local plans = require "spec.support.plans"
local scratch = require "spec.support.scratch"

-- Calls `look` with each tile of some boards dealt under a rule, and its board.
local function each_tile(rule, look)
  rule.name = "own"
  for board in assert(bw.deals("default", { seed = 1, count = 30, rules = { rule } })) do
    for tile in board:tiles() do
      look(tile, board)
    end
  end
end

local function refusal_of(rule)
  rule.name = "own"
  local board, _, problems = bw.deal("default", { seed = 1, rules = { rule } })
  assert.is_nil(board)
  return problems[1]
end

describe("a user's pure function", function()
  local function count_calls(allows)
    local calls = 0
    local dealer = plans.dealer(
      plans.default(),
      plans.rules {
        name = "own",
        pair = function(a, b)
          calls = calls + 1
          return allows(a, b)
        end,
      }
    )
    local before = calls
    dealer:census(1, 200)
    return before, calls - before
  end

  it("is never called while boards are dealt", function()
    local _, later = count_calls(function(a, b)
      return a.terrain ~= b.terrain or a.pips + b.pips < 8
    end)
    assert.equal(0, later)
  end)

  it("is asked only about the fields that it reads", function()
    local by_terrain = count_calls(function(a, b)
      return not (a.terrain == "Forest" and b.terrain == "Hills")
    end)
    local by_both = count_calls(function(a, b)
      return a.terrain ~= b.terrain or a.roll ~= b.roll
    end)
    assert.near(6 * 6, by_terrain, 2)
    assert.is_true(by_both >= 51 * 51)
  end)

  it("deals the same boards in the same steps as a bundled rule that means the same", function()
    local own = {
      name = "own",
      pair = function(a, b)
        return a.terrain ~= b.terrain
      end,
    }
    local ours =
      plans.dealer(plans.default(), plans.rules(require "boardwright.rules.terrain-apart"))
    local theirs = plans.dealer(plans.default(), plans.rules(own))
    assert.equal(ours:deal(5).code, theirs:deal(5).code)
    assert.equal(ours:spent(), theirs:spent())
  end)

  it("may read a field only in rare cases", function()
    each_tile({
      tile = function(tile)
        return tile.terrain ~= "Mountains" or tile.pips < 4 or tile.row > 6
      end,
    }, function(tile)
      assert.is_false(tile.terrain == "Mountains" and tile.pips >= 4 and tile.row <= 6)
    end)
  end)

  it("is given a tile's place, and no roll where there is no token", function()
    each_tile({
      tile = function(tile)
        local fields = {}
        for key, value in pairs(tile) do
          fields[key] = value
        end
        return (fields.roll == nil and fields.pips == 0) == (fields.q == 1 and fields.r == 0)
      end,
    }, function(tile)
      assert.equal(tile.row == 7 and tile.col == 5, tile.terrain == "Desert")
    end)
  end)

  it("is asked about a pair in both orders", function()
    each_tile({
      tokens = function(a, b)
        return not (a == 5 and b == 9)
      end,
    }, function(tile, board)
      for other in board:neighbors(tile) do
        assert.is_false(tile.roll == 9 and other.roll == 5)
      end
    end)
  end)

  it("is given tiles that are two, however alike they look", function()
    local function all_differ(tiles)
      for _, a in ipairs(tiles) do
        for _, b in ipairs(tiles) do
          if a ~= b and a.terrain == b.terrain then
            return false
          end
        end
      end
      return true
    end
    local function are_two(a, b)
      return a ~= b
    end
    each_tile({ corner = all_differ, pair = are_two }, function(tile, board)
      for other in board:neighbors(tile) do
        assert.not_equal(tile.terrain, other.terrain)
      end
    end)
  end)

  it("is asked about no places but neighbouring ones", function()
    local function touch(a, b)
      local down, across = math.abs(a.row - b.row), math.abs(a.col - b.col)
      return assert(down + across == 2 and down > 0)
    end
    each_tile({
      pair = function(a, b)
        return touch(a, b) and not (a.col == b.col and a.pips == 4 and b.pips == 4)
      end,
      corner = function(tiles)
        local a, b = tiles[1], tiles[#tiles]
        return a == b or touch(a, b) and not (#tiles == 3 and a.row == 2 and b.pips > 2)
      end,
      harbor = function(harbor, tile)
        return touch(harbor, tile) and not (harbor.row == 12 and tile.pips > 1)
      end,
    }, function(tile, board)
      local below = board:tile(tile.row + 2, tile.col)
      assert.is_false(below ~= nil and below.pips == 4 and tile.pips == 4)
      assert.is_true(tile.pips <= (tile.row == 10 and 1 or tile.row == 3 and 2 or 5))
    end)
  end)

  it("is given a harbor's ratio", function()
    local rule = { name = "own" }
    function rule.harbor(harbor, tile)
      return harbor.ratio == "3:1" or tile.pips < 5
    end
    for board in assert(bw.deals("default", { seed = 1, count = 10, rules = { rule } })) do
      for corner in board:corners() do
        for _, tile in ipairs(corner.harbor and corner.tiles or {}) do
          assert.is_true(corner.harbor.resource == "?" or tile.pips < 5)
        end
      end
    end
  end)

  for expected, tile in pairs {
    ['a tile has no "terain"; did you mean "terrain"?'] = function(tile)
      return tile.terain ~= "Desert"
    end,
    ["a rule may not change the tiles"] = function(tile)
      tile.pips = 2 * tile.pips
    end,
    ["own returns nothing in some cases, which forbids them"] = function(tile)
      if tile.terrain == "Desert" then
        return tile.center
      end
    end,
  } do
    it("is told that " .. expected, function()
      assert.matches(expected, refusal_of({ tile = tile }).message, 1, true)
    end)
  end

  it("still holds when its table would be too large", function()
    each_tile({
      corner = function(tiles)
        local a, b = tiles[1], tiles[#tiles]
        return not (a.terrain == b.terrain and a.col == b.col and a.row < b.row and a.roll ~= 0)
      end,
    }, function(tile, board)
      local below = board:tile(tile.row + 2, tile.col)
      assert.is_false(below ~= nil and below.terrain == tile.terrain)
    end)
  end)

  it("works from a scenario's own file, where it is confined", function()
    local dir = scratch {
      ["own.lua"] = [[return { extends = "default", rules = { { name = "own",
        corner = function(tiles) return tiles[1].terrain ~= "Hills" or #tiles > 1 end } } }]],
    }
    for board in assert(bw.deals(dir:file("own.lua"), { seed = 1, count = 20 })) do
      for corner in board:corners() do
        assert.is_false(#corner.tiles == 1 and corner.tiles[1].terrain == "Hills")
      end
    end
  end)

  it("has its error shown at its own file and line", function()
    local dir = scratch { ["r.lua"] = "return {\n  tile = function(t)\n return t.roll > 2 end }" }
    local result = dir:cli { "default", "--rule", "r.lua" }
    assert.equal(1, result.code)
    assert.matches("^r.lua:3: error: attempt to compare", result.err)
  end)
end)

describe("a user's sum or group", function()
  it("bounds a total for each key", function()
    local pips = {}
    each_tile({ sum = { by = "resource", of = "pips", min = 10, max = 13 } }, function(tile, board)
      local key = tile.roll and board.code .. tile.resource
      pips[key or 0] = key and (pips[key] or 0) + tile.pips
    end)
    assert.truthy(next(pips))
    for _, total in pairs(pips) do
      assert.is_true(total >= 10 and total <= 13)
    end
  end)

  it("can ask for touching tiles", function()
    local function is_forest(tile)
      return tile.terrain == "Forest"
    end
    each_tile({ group = { by = is_forest, min = 2 } }, function(tile, board)
      local has_company = false
      for other in board:neighbors(tile) do
        has_company = has_company or is_forest(other)
      end
      assert.is_true(has_company or not is_forest(tile))
    end)
  end)
end)

describe("a `board` function", function()
  it("is told of a report without a message while dealing, as when checking", function()
    local refusal = refusal_of {
      board = function(_, report)
        report("bad")
      end,
    }
    assert.matches("report takes a tile or harbor, a message", refusal.message)
  end)

  it("steers the walk where throwing boards back would take too long", function()
    local function each_twin(board, found)
      for tile in board:tiles() do
        for other in board:neighbors(tile) do
          if other.terrain == tile.terrain then
            found(tile, "twins")
          end
        end
      end
    end
    local board =
      assert(bw.deal("default", { seed = 1, rules = { { name = "x", board = each_twin } } }))
    assert.equal("walk", board.method)
    each_twin(board, error)
  end)
end)

describe("a rule of the wrong shape", function()
  local function half()
    return 0.5
  end
  for expected, rule in pairs {
    ["needs one of tile, tokens"] = { message = "none" },
    ["there is no key `corners`; did you mean `corner`?"] = { pair = half, corners = half },
    ["`min` that is more than its `max`"] = { sum = { min = 2, max = 1 } },
    ["it is for maps"] = { map = half },
    ["pair must be a function"] = { pair = true },
    ["sum needs `min` or `max`"] = { sum = { by = "terrain" } },
    ["sum.most is not a known key"] = { sum = { min = 1, most = 2 } },
    ["sum.by must be a function, or"] = { sum = { by = "terain", max = 1 } },
    ["`sum.by` must give a name"] = { sum = { by = table.pack, max = 1 } },
    ["`sum.of` must give a whole number"] = { sum = { of = half, max = 1 } },
    ["sum.per must be"] = { sum = { per = "hex", max = 1 } },
    ["group.max must be a number"] = { group = { max = "share" } },
  } do
    it("is told that " .. expected, function()
      local refusal = refusal_of(rule)
      assert.equal("bad-rule", refusal.code)
      assert.matches(expected, refusal.message, 1, true)
    end)
  end
end)
