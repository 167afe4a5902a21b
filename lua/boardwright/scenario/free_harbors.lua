--- Deals a plan whose harbors have no places yet. Where the sea is dealt the tiles come first,
--- since they make the coast.
local Grid = require "boardwright.scenario.grid"
local coast = require "boardwright.scenario.coast"
local dealing = require "boardwright.scenario.dealing"
local failure = require "boardwright.failure"
local plans = require "boardwright.scenario.plan"
local problem = require "boardwright.problem"
local random = require "boardwright.scenario.random"
local text = require "boardwright.text"

--- Other places, or another coast, may suit where the first did not.
local MOST_TRIES = 20
local WORTH_A_RETRY = { ["impossible-rules"] = true, ["no-room-for-harbors"] = true }

---@param plan boardwright.ScenarioPlan
---@return boolean
local function deals_the_coast(plan)
  for _, tile in ipairs(plan.tiles) do
    local bag = not tile.kept_terrain and plan.pools.terrain[tile.terrain_pool]
    if bag and (bag.Ocean or 0) > 0 and not tile.face_down then
      return true
    end
  end
  return false
end

--- The plan's tiles with as much of their terrain as is known.
---@param plan boardwright.ScenarioPlan
---@return boardwright.PlanTile[]
local function known_tiles(plan)
  local tiles = plans.branch(plan).tiles
  for _, tile in ipairs(tiles) do
    tile.terrain = tile.terrain or tile.kept_terrain
  end
  return tiles
end

--- The plan with its harbors in place.
---@param plan boardwright.ScenarioPlan
---@param places boardwright.PlanHarbor[]
---@return boardwright.ScenarioPlan
local function with_harbors(plan, places)
  local placed = plans.copy(plan)
  placed.harbors, placed.free_harbors = plans.copy(plan.harbors), nil
  for _, place in ipairs(places) do
    local harbor = { row = place.row, col = place.col, facing = place.facing, pool = plans.MAIN }
    table.insert(placed.harbors, harbor)
  end
  table.sort(placed.harbors, Grid.before)
  return placed
end

--- A plan that fixes every tile as it lies on `board`.
---@param plan boardwright.ScenarioPlan
---@param board boardwright.Board
---@return boardwright.ScenarioPlan
local function with_tiles_of(plan, board)
  local fixed = plans.copy(plan)
  fixed.tiles, fixed.limits = board._core:tiles(), {}
  fixed.pools = { terrain = {}, rolls = {}, harbors = plan.pools.harbors }
  return fixed
end

---@param plan boardwright.ScenarioPlan
---@return boardwright.Problem[]
local function no_room(plan)
  local harbors = text.plural(plan.free_harbors, "free harbor")
  local message = ("no places were found for %s; no two may share a corner or a cell"):format(
    harbors
  )
  return { problem.error("no-room-for-harbors", message, { file = plan.file }) }
end

---@param plan boardwright.ScenarioPlan
---@param job boardwright.DealJob
---@return boardwright.Deal
return function(plan, job)
  local tile_dealer = deals_the_coast(plan) and dealing.dealer(plan, job)

  ---@param seed integer
  ---@param this_job boardwright.DealJob
  ---@return boardwright.Board
  local function try(seed, this_job)
    local first = tile_dealer and tile_dealer:deal(seed)
    local base = first and with_tiles_of(plan, first) or plan
    local chance = random.new(seed, "coast")
    local places, is_exact =
      coast.choose(known_tiles(base), plan.harbors, plan.free_harbors, chance)
    if not places then
      error(failure.new(no_room(plan)))
    end
    local dealer = dealing.dealer(with_harbors(base, places), this_job, with_harbors(plan, places))
    local board = dealer:deal(random.seed(seed, "harbors"))
    if board.method == "exact" then
      board.method = is_exact and (first or board).method or "walk"
    end
    return board
  end

  return function(seed)
    local own_seed, rationed, board = seed, dealing.rationed(job), nil
    for _ = 1, MOST_TRIES - 1 do
      local found, _, problems = failure.catch(try, own_seed, rationed)
      board = found
      if board or rationed.allowance.steps <= 0 then
        break
      elseif not WORTH_A_RETRY[problems[1].code] then
        failure.input(problems)
      end
      own_seed = random.seed(own_seed, "retry")
    end
    board = board or try(own_seed, job)
    board.seed = seed
    return board
  end
end
