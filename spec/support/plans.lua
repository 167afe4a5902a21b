-- Plans for the dealer's specs and benchmarks, made without the scenario reader.
local prepared = require "boardwright.catan.deal.prepared"
local rulebook = require "boardwright.base.rulebook"

local plans = {}

function plans.rules(...)
  return rulebook.resolve { { rules = { ... } } }
end

-- Tiles in columns of the given heights, centred on one row, all drawing from the pools "main".
function plans.columns(heights)
  local tiles, tallest = {}, math.max(table.unpack(heights))
  for col, height in ipairs(heights) do
    for step = 1, height do
      local row = tallest - height + 2 * step
      table.insert(tiles, { row = row, col = col + 1, terrain_pool = "main", roll_pool = "main" })
    end
  end
  table.sort(tiles, function(a, b)
    return a.row < b.row or (a.row == b.row and a.col < b.col)
  end)
  return tiles
end

function plans.of(tiles, terrain, rolls)
  local pools = { terrain = { main = terrain }, rolls = { main = rolls } }
  return { tiles = tiles, harbors = {}, pools = pools, limits = {}, board_fields = {} }
end

function plans.with(plan, rules, options)
  return require("boardwright.catan.deal.plan").with(
    plan,
    { rules = rules, options = options or {} }
  )
end

function plans.dealer(plan, rules, options)
  return prepared.engine(plans.with(plan, rules, options))
end

-- So many of each token, but `rare` of the 2 and the 12.
function plans.tokens(usual, rare)
  local rolls = { [2] = rare, [12] = rare }
  for _, roll in ipairs { 3, 4, 5, 6, 8, 9, 10, 11 } do
    rolls[roll] = usual
  end
  return rolls
end

-- stylua: ignore
local HARBORS = {
  { 1, 3, "S" }, { 1, 5, "S" }, { 3, 1, "SE" }, { 3, 7, "SW" }, { 7, 1, "NE" }, { 7, 7, "NW" },
  { 10, 2, "NE" }, { 10, 6, "NW" }, { 12, 4, "N" },
}

function plans.default()
  local terrain = { Pasture = 4, Fields = 4, Forest = 4, Mountains = 3, Hills = 3, Desert = 1 }
  local plan = plans.of(plans.columns { 3, 4, 5, 4, 3 }, terrain, plans.tokens(2, 1))
  for index, harbor in ipairs(HARBORS) do
    plan.harbors[index] = { row = harbor[1], col = harbor[2], facing = harbor[3], pool = "main" }
  end
  plan.pools.harbors = { main = { ["?"] = 4, Brick = 1, Wool = 1, Lumber = 1, Grain = 1, Ore = 1 } }
  return plan
end

function plans.five_six()
  local terrain = { Pasture = 6, Fields = 6, Forest = 6, Mountains = 5, Hills = 5, Desert = 2 }
  return plans.of(plans.columns { 3, 4, 5, 6, 5, 4, 3 }, terrain, plans.tokens(3, 2))
end

-- A hexagon of 3 * side * (side - 1) + 1 tiles, with pieces in about the base game's proportions.
function plans.hexagon(side)
  local heights = {}
  for col = 1, 2 * side - 1 do
    heights[col] = 2 * side - 1 - math.abs(col - side)
  end
  local plan = plans.default()
  plan.tiles, plan.harbors = plans.columns(heights), {}
  for _, bag in ipairs { plan.pools.terrain.main, plan.pools.rolls.main } do
    for name, count in pairs(bag) do
      bag[name] = count * (#plan.tiles // 18 + 1)
    end
  end
  return plan
end

return plans
