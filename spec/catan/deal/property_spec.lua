local core = require "boardwright.core"
local judge = require "boardwright.catan.deal.judge"
local failure = require "boardwright.base.failure"
local odds = require "spec.support.odds"
local oracle = require "spec.support.oracle"
local plans = require "spec.support.plans"

local TERRAIN = { "Hills", "Forest", "Gold", "Pasture", "Hills", "Forest", "Desert", "Ocean" }
local ROLLS = { 6, 8, 5, 2, 12, 4, 6, 9, 10, 3, 11 }
-- stylua: ignore
local SPECS = {
  { "red-apart" }, { "twins-apart" }, { "rare-apart" }, { "terrain-apart" }, { "reds-spread" },
  { "no-twins-on-resource" }, { "no-red-gold" }, { "harbor-away" },
  { "terrain-clump=1", "terrain-clump=2", "terrain-clump=3" },
  { "corner-pips=8", "corner-pips=11", "corner-pips=13", "corner-pips=7-12" },
  { "resource-pips=3-4", "resource-pips=2.5-4.5", "resource-pips=1-4" },
  { "desert=center", "desert=coast", "desert=inland" },
}

-- Gives a whole number from 1 to `most`.
local function dice(seed)
  local throws = 1
  return function(most)
    throws = throws + 1
    return core.random.derive(seed, throws) % most + 1
  end
end

local function random_bag(roll, pieces, size)
  local bag = {}
  for _ = 1, size do
    local piece = pieces[roll(#pieces)]
    bag[piece] = (bag[piece] or 0) + 1
  end
  return bag
end

local function random_plan(roll, heights)
  local tiles = plans.columns(heights)
  local terrain = random_bag(roll, TERRAIN, #tiles + roll(3) // 2)
  local plan = plans.of(tiles, terrain, random_bag(roll, ROLLS, #tiles + roll(3) - 2))
  for _, tile in ipairs(tiles) do
    local fixes = roll(12)
    if fixes <= 2 then
      tile.terrain, tile.terrain_pool = TERRAIN[roll(#TERRAIN)], nil
    end
    if (fixes == 2 or fixes == 3) and tile.terrain ~= "Desert" and tile.terrain ~= "Ocean" then
      tile.roll, tile.roll_pool = ROLLS[roll(#ROLLS)], nil
    end
  end
  plan.harbors =
    { { row = tiles[1].row - 1, col = tiles[1].col - 1, facing = "SE", pool = "main" } }
  plan.pools.harbors = { main = random_bag(roll, { "Brick", "Lumber", "?" }, roll(2)) }
  return plan
end

local function random_specs(roll)
  local specs = {}
  for _, values in ipairs(SPECS) do
    specs[#specs + 1] = roll(4) == 1 and values[roll(#values)] or nil
  end
  return specs
end

local function assert_pieces_come_from_the_bags(plan, board)
  local used = { terrain = {}, rolls = {}, harbors = {} }
  local function take(family, piece)
    used[family][piece] = (used[family][piece] or 0) + 1
    assert.is_true(used[family][piece] <= plan.pools[family].main[piece])
  end
  for index, tile in ipairs(board.tiles) do
    local entry = plan.tiles[index]
    assert.equal(entry.terrain or tile.terrain, tile.terrain)
    assert.equal(entry.roll or tile.roll, tile.roll)
    assert.equal(tile.terrain == "Desert" or tile.terrain == "Ocean", tile.roll == nil)
    if not entry.terrain then
      take("terrain", tile.terrain)
    end
    if tile.roll and not entry.roll then
      take("rolls", tile.roll)
    end
  end
  take("harbors", board.harbors[1].resource)
end

-- The scenario's limits keep dealt sea from the first tile, which the harbor faces.
local function count_legal(plan, specs, is_limited)
  return select(
    2,
    odds.list(plan, function(board)
      local is_flooded = not plan.tiles[1].terrain and board.tiles[1].terrain == "Ocean"
      return not (is_limited and is_flooded or oracle.broken(plan, board, specs))
    end)
  )
end

-- The rules that a message names, among `specs`.
local function named_in(message, specs)
  local named = {}
  for _, spec in ipairs(specs) do
    named[#named + 1] = message:match("^[^;]*"):find(spec, 1, true) and spec or nil
  end
  return named
end

-- Deals one random scenario, and gives the refusal if there is one.
local function try(plan, specs, options)
  local rules = plans.rules(table.unpack(specs))
  local dealer, _, problems = failure.catch(plans.dealer, plan, rules, options)
  for seed = 1, dealer and 2 or 0 do
    local board = dealer:deal(seed)
    assert_pieces_come_from_the_bags(plan, odds.plain(board))
    assert.is_nil(oracle.broken(plan, odds.plain(board), specs))
    for _, found in ipairs(judge.board(board, rules, plan)) do
      assert.equal("notice", found.severity, found.message)
    end
  end
  return not dealer and problems[1] or nil
end

describe("a random scenario under random rules", function()
  local CASES = tonumber(os.getenv("BOARDWRIGHT_CASES") or 100)

  it("is refused only when no board can be listed, naming rules that truly clash", function()
    local SHAPES, refusals = { { 1, 2 }, { 1, 2, 1 }, { 3 }, { 4 } }, 0
    for seed = 1, CASES do
      local roll = dice(seed)
      local plan, specs = random_plan(roll, SHAPES[roll(#SHAPES)]), random_specs(roll)
      local refusal = try(plan, specs, { walk_only = seed % 2 == 0 })
      if refusal then
        refusals = refusals + 1
        local clash = named_in(refusal.message, specs)
        local is_limited = refusal.message:find("scenario-limits", 1, true)
        assert.equal("impossible-rules", refusal.code)
        assert.equal(0, count_legal(plan, clash, is_limited), refusal.message)
        for index = 1, #clash do
          local rest = { table.unpack(clash) }
          table.remove(rest, index)
          assert.is_true(count_legal(plan, rest, is_limited) > 0, refusal.message)
        end
        assert.is_true(not refusal.suggestion or count_legal(plan, { refusal.suggestion }) > 0)
      end
    end
    assert.is_true(refusals > CASES / 10 and refusals < CASES * 0.7, refusals)
  end)

  it("always ends, with a board that a second checker accepts or with a refusal", function()
    local SHAPES, boards = { { 2, 3, 2 }, { 2, 3, 4, 3 }, { 3, 4, 5, 4, 3 } }, 0
    for seed = 1, CASES // 3 do
      local roll = dice(1000000 + seed)
      local plan, specs = random_plan(roll, SHAPES[roll(#SHAPES)]), random_specs(roll)
      local refusal = try(plan, specs, { balance = seed % 8 == 0 })
      boards = boards + (refusal and 0 or 1)
      assert.is_true(
        not refusal
          or refusal.code == "impossible-rules"
          or refusal.message:find("without proof", 1, true) ~= nil
      )
    end
    assert.is_true(boards > CASES / 10, boards)
  end)

  it("is judged as the second checker judges it", function()
    local broken = 0
    for seed = 1, CASES do
      local roll = dice(2000000 + seed)
      local plan = random_plan(roll, { 2, 3, 4, 3 })
      plan.pools.rolls.main[5] = 3 + (plan.pools.rolls.main[5] or 0)
      local board = plans.dealer(plan, {}):deal(seed)
      for _, spec in ipairs(random_specs(roll)) do
        local verdict = nil
        for _, found in ipairs(judge.board(board, plans.rules(spec), plan)) do
          verdict = found.severity == "error" and spec or verdict
        end
        assert.equal(oracle.broken(plan, odds.plain(board), { spec }), verdict)
        broken = broken + (verdict and 1 or 0)
      end
    end
    assert.is_true(broken > CASES / 2)
  end)
end)
