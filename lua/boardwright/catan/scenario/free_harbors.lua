--- Deals a plan whose harbors have no places yet. Where the sea is dealt the tiles come first,
--- since they make the coast. A rule that looks at harbors has a say in every step, so the odds are
--- exact only if a board that breaks it is thrown away whole.
local Grid = require "boardwright.catan.scenario.grid"
local clauses = require "boardwright.catan.deal.clauses"
local coast = require "boardwright.catan.scenario.coast"
local copy = require "boardwright.base.copy"
local dealing = require "boardwright.catan.scenario.dealing"
local failure = require "boardwright.base.failure"
local judge = require "boardwright.catan.deal.judge"
local plans = require "boardwright.catan.scenario.plan"
local problem = require "boardwright.base.problem"
local random = require "boardwright.catan.scenario.random"
local text = require "boardwright.text"

--- Other places, or another coast, may suit where the first did not.
local MOST_TRIES = 20
local WORTH_A_RETRY = { ["impossible-rules"] = true, ["no-room-for-harbors"] = true }

--- Whole boards that may be thrown away for the exact odds. A large one has too many harbors to
--- suit a rule by chance.
local MOST_RESTARTS = 200
local MOST_TILES_TO_RESTART = 100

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
  local placed = copy(plan)
  placed.harbors, placed.free_harbors = copy(plan.harbors), nil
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
  local fixed = copy(plan)
  fixed.tiles, fixed.limits = board._core:tiles(), {}
  for index, tile in ipairs(fixed.tiles) do
    tile.unjudged = plan.tiles[index].unjudged
  end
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

--- Finds the harbors their places, and deals all that is still to be dealt.
---@param plan boardwright.ScenarioPlan
---@param job boardwright.DealJob
---@param seed integer
---@param tiles_first? boardwright.Board whose tiles stay as they are
---@return boardwright.Board
---@return boardwright.ScenarioPlan placed the plan with the places that were found
local function finish(plan, job, seed, tiles_first)
  local base = tiles_first and with_tiles_of(plan, tiles_first) or plan
  local chance = random.new(seed, "coast")
  local places, is_exact = coast.choose(known_tiles(base), plan.harbors, plan.free_harbors, chance)
  if not places then
    error(failure.new(no_room(plan)))
  end
  local placed = with_harbors(plan, places)
  local dealer = dealing.dealer(with_harbors(base, places), job, placed)
  local board = dealer:deal(random.seed(seed, "harbors"))
  if board.method == "exact" then
    board.method = is_exact and (tiles_first or board).method or "walk"
  end
  return board, placed
end

--- Draws the places, and then lets the rules bind on the pieces.
---@param plan boardwright.ScenarioPlan
---@param job boardwright.DealJob
---@return boardwright.Deal
local function places_first(plan, job)
  local tile_dealer = deals_the_coast(plan) and dealing.dealer(plan, job) or nil
  local function try(seed, this_job)
    return (finish(plan, this_job, seed, tile_dealer and tile_dealer:deal(seed)))
  end
  return function(seed)
    local rationed = dealing.rationed(job)
    for _ = 1, MOST_TRIES - 1 do
      local board, _, problems = failure.catch(try, seed, rationed)
      if board then
        return board
      elseif rationed.allowance.steps <= 0 then
        break
      elseif not WORTH_A_RETRY[problems[1].code] then
        failure.input(problems)
      end
      seed = random.seed(seed, "retry")
    end
    return try(seed, job)
  end
end

---@param rules boardwright.Rule[]
---@return boardwright.Rule[] that_see those that may look at a harbor
---@return boardwright.Rule[] others
local function split_by_harbors(rules)
  local that_see, others = {}, {}
  for _, rule in ipairs(rules) do
    table.insert((rule.harbor or rule.board) and that_see or others, rule)
  end
  return that_see, others
end

--- Deals without the rules that may look at a harbor, and starts again when one of them is broken.
---@param plan boardwright.ScenarioPlan
---@param job boardwright.DealJob
---@return fun(seed: integer): boardwright.Board? nil if the exact odds are out of reach
local function restarting(plan, job)
  local that_see, others = split_by_harbors(job.rules)
  local strict, lenient = clauses.of(that_see), copy(job)
  lenient.rules = others
  local tile_dealer = dealing.dealer(plan, lenient)
  return function(seed)
    for _ = 1, MOST_RESTARTS do
      seed = random.seed(seed, "restart")
      local board, placed = failure.catch(finish, plan, lenient, seed, tile_dealer:deal(seed))
      if not board or board.method ~= "exact" then
        return nil
      elseif judge.counter(strict, placed)(board) == 0 then
        return board
      end
    end
    return nil
  end
end

---@param plan boardwright.ScenarioPlan
---@param job boardwright.DealJob
---@return boardwright.Deal
return function(plan, job)
  local is_searched = job.script or job.options.balance or job.options.objective
  local must_restart = not is_searched and split_by_harbors(job.rules)[1] ~= nil
  local exactly = must_restart and #plan.tiles <= MOST_TILES_TO_RESTART and restarting(plan, job)
  local in_steps = not exactly and places_first(plan, job) or nil
  return function(seed)
    local board = exactly and exactly(seed)
    if not board then
      in_steps = in_steps or places_first(plan, job)
      board = in_steps(seed)
      board.method = must_restart and "walk" or board.method
    end
    board.seed = seed
    return board
  end
end
