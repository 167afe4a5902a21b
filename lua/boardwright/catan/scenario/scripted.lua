--- A deal made by a scenario's code. The script lays what it will and the dealer does the rest.
--- Rules bind on both, so a script is run again until the dealer can finish what it laid. If
--- that takes long, every way in which it can lay its pieces is tried.
local Draft = require "boardwright.catan.scenario.draft"
local bags = require "boardwright.catan.scenario.bags"
local copy = require "boardwright.base.copy"
local dealing = require "boardwright.catan.scenario.dealing"
local failure = require "boardwright.base.failure"
local plans = require "boardwright.catan.scenario.plan"
local random = require "boardwright.catan.scenario.random"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

--- The effort for one board: tiles over all runs of the script, and layings that are refused.
local MOST_TILES = 1000 * 1000
local MOST_REFUSALS = 1000

--- A script that only repeats refused layings, so many times for each, has shown all that it has.
local REPEATS_A_REFUSAL = 15
local LEAST_REPEATS = 300

--- Whether what is laid and what a reroll keeps can be on one board.
---@param plan boardwright.ScenarioPlan
---@param left table<boardwright.Bag, boardwright.Bag> of each bag, once the kept pieces are out
---@param laid boardwright.Laid[]
---@return boolean
local function is_consistent(plan, left, laid)
  local taken = {}
  for _, step in ipairs(laid) do
    local keys = bags.SLOTS[step.kind]
    local slot = plan[keys.list][step.index]
    local under = step.kind == "terrain" and slot.kept_roll and step.piece
      or step.kind == "rolls" and slot.kept_terrain
    if
      under and not terrain.takes_token(under --[[@as string]])
    then
      return false
    elseif not slot[keys.kept] then
      local bag = left[plan.pools[step.kind][slot[keys.pool]]]
      taken[bag] = taken[bag] or {}
      taken[bag][step.piece] = (taken[bag][step.piece] or 0) + 1
      if taken[bag][step.piece] > bag[step.piece] then
        return false
      end
    end
  end
  return true
end

---@param plan boardwright.ScenarioPlan
---@return table<boardwright.Bag, boardwright.Bag>
local function left_in_bags(plan)
  local left = {}
  for _, kind in ipairs(bags.KINDS) do
    for _, pool in ipairs(bags.pools(plan, kind)) do
      left[pool.bag] = bags.remaining(pool, kind)
    end
  end
  return left
end

--- The plan with the laid pieces kept.
---@param plan boardwright.ScenarioPlan
---@param laid boardwright.Laid[]
---@return boardwright.ScenarioPlan
local function with_laid(plan, laid)
  local branch = plans.branch(plan)
  for _, step in ipairs(laid) do
    local keys = bags.SLOTS[step.kind]
    branch[keys.list][step.index][keys.kept] = step.piece
  end
  return branch
end

--- The same for the same pieces, in whatever order they were laid.
---@param laid boardwright.Laid[]
---@return string
local function signature(laid)
  local steps = {}
  for index, step in ipairs(laid) do
    steps[index] = step.index .. step.kind .. step.piece
  end
  table.sort(steps)
  return table.concat(steps, "\0")
end

---@param script boardwright.Field
---@param runs integer
---@param refusal? boardwright.Problem the dealer's last
---@return boardwright.Problem
local function gave_up(script, runs, refusal)
  local fault = refusal and "keeps the rules; the last time, " .. refusal.message
    or 'agrees with what is kept; if the board was edited, take "scripted" out of its "recipe" '
      .. "to deal it freely"
  local message = ("nothing that it laid in %s %s"):format(text.plural(runs, "run"), fault)
  return script:problem("no-board-found", message)
end

---@param laid_plan boardwright.ScenarioPlan
---@param job boardwright.DealJob
---@param seed integer
---@return boardwright.Board? board
---@return boardwright.Problem? refusal if the rules allow none with what is laid
local function finish(laid_plan, job, seed)
  local board, _, problems = failure.catch(function()
    return dealing.unscripted(laid_plan, job)(seed)
  end)
  if board then
    board.method = board.method == "balanced" and board.method or "scripted"
  elseif problems[1].code ~= "impossible-rules" then
    failure.input(problems)
  end
  return board, problems and problems[1]
end

--- A script at work on one plan, for a whole batch.
---@class (private) boardwright.ScriptedDeal
---@field plan boardwright.ScenarioPlan
---@field job boardwright.DealJob
---@field draft boardwright.DraftBoard
---@field left table<boardwright.Bag, boardwright.Bag>
---@field layings? boardwright.Layings once a laying has been refused
---@field hopeful? boardwright.LaidPieces[]|false those that may obey the rules, if few enough

---@param work boardwright.ScriptedDeal
---@param chance boardwright.Random
---@return boardwright.Laid[]? laid nil if it does not agree with what a reroll keeps
local function run_script(work, chance)
  local draft, job = work.draft, work.job
  if job.options.progress then
    job.options.progress()
  end
  Draft._clear(draft)
  local deal = assert(job.script)
  local result, _, problems = failure.catch(deal.call, deal, draft, chance, job.settled)
  if draft._has_clashed then
    return nil
  elseif not result then
    failure.input(problems)
  elseif type(result.value) == "table" and result.value ~= draft then
    deal:refuse("what this returns is not used; lay each piece with draft:lay(tile, piece)")
  end
  return is_consistent(work.plan, work.left, draft._laid) and draft._laid or nil
end

---@param work boardwright.ScriptedDeal
---@return boardwright.Layings
local function layings_of(work)
  local plan, job, Layings = work.plan, work.job, require "boardwright.catan.deal.layings"
  work.layings = work.layings
    or Layings.new(dealing.stamped(plan, job), job.rules, job.options.progress, function(laid)
      return dealing.stamped(with_laid(plan, laid), job)
    end)
  return work.layings
end

--- Runs the script as chance has it, until a board can be finished or the effort is spent.
---@param work boardwright.ScriptedDeal
---@param seed integer
---@return boardwright.Board? board
---@return integer runs
---@return boardwright.Laid[]? last_refused
local function by_chance(work, seed)
  local source, draws = random.new(seed, "script"), 0
  local function counted(...)
    draws = draws + 1
    return source(...)
  end
  local rationed, refused, last_refused = dealing.rationed(work.job), {}, nil
  local runs, refusals, repeats = 0, 0, 0
  repeat
    local laid = run_script(work, counted)
    local is_repeat = laid and refusals > 0 and refused[signature(laid)]
    if laid and not is_repeat then
      local is_hopeless = refusals > 0
        and layings_of(work):verdict({ laid = assert(laid), chance = 0 }) == "impossible"
      local board = not is_hopeless and finish(with_laid(work.plan, laid), rationed, seed)
      if board then
        return board, runs
      end
      refused[signature(laid)], last_refused = true, laid
      refusals, repeats = refusals + 1, 0
    end
    runs, repeats = runs + 1, repeats + (is_repeat and 1 or 0)
    local is_spent = refusals == MOST_REFUSALS
      or repeats > LEAST_REPEATS + REPEATS_A_REFUSAL * refusals
      or rationed.allowance.steps <= 0
  until draws == 0 or is_spent or runs * #work.plan.tiles >= MOST_TILES
  return nil, runs, last_refused
end

--- Lists all that the script can lay, and gives those layings that may obey the rules.
---@param work boardwright.ScriptedDeal
---@return boardwright.LaidPieces[]|false hopeful false if there are too many to list
local function list_layings(work)
  local layings, by_signature, hopeful = layings_of(work), {}, {}
  local is_complete = random.every_way(MOST_TILES // #work.plan.tiles, function(chance)
    return run_script(work, chance)
  end, function(laid, chance)
    local key = laid and signature(laid)
    if key and by_signature[key] then
      by_signature[key].chance = by_signature[key].chance + chance
    elseif key then
      by_signature[key] = { laid = laid, chance = chance }
      table.insert(layings.list, by_signature[key])
    end
  end)
  for _, laying in ipairs(is_complete and layings.list or {}) do
    hopeful[#hopeful + 1] = layings:verdict(laying) ~= "impossible" and laying or nil
  end
  return is_complete and hopeful
end

--- Takes one laying out of a list, with the odds that the script gives them.
---@param list boardwright.LaidPieces[]
---@param chance boardwright.Random
---@return boardwright.LaidPieces
local function draw(list, chance)
  local total, drawn = 0, 1
  for index, laying in ipairs(list) do
    total = total + laying.chance
    drawn = chance() * total < laying.chance and index or drawn
  end
  return table.remove(list, drawn)
end

--- Tries the listed layings in turn.
---@param work boardwright.ScriptedDeal
---@param seed integer
---@return boardwright.Board? board
---@return boolean? is_impossible whether all were tried
local function by_list(work, seed)
  if work.hopeful == nil then
    work.hopeful = list_layings(work)
  end
  local untried, rationed = copy(work.hopeful or {}), dealing.rationed(work.job)
  local chance = random.new(seed, "laying")
  while untried[1] and rationed.allowance.steps > 0 do
    local board = finish(with_laid(work.plan, draw(untried, chance).laid), rationed, seed)
    if board then
      return board
    end
  end
  return nil, work.hopeful and not untried[1] and #layings_of(work).list > 0
end

--- Why no laying will do, at the script's line.
---@param work boardwright.ScriptedDeal
---@param seed integer
---@return boardwright.Problem
local function impossible(work, seed)
  local layings = layings_of(work)
  local refusal
  if #layings.list == 1 then
    refusal = select(2, finish(with_laid(work.plan, layings.list[1].laid), work.job, seed))
  else
    refusal =
      select(3, failure.catch(require("boardwright.catan.deal.refusal").of_layings, layings))[1]
  end
  local placed = assert(work.job.script):problem(refusal.code, refusal.message)
  placed.suggestion = refusal.suggestion
  return placed
end

---@param plan boardwright.ScenarioPlan
---@param job boardwright.DealJob
---@return boardwright.Deal
return function(plan, job)
  local work = { plan = plan, job = job, draft = Draft._new(plan), left = left_in_bags(plan) }
  return function(seed)
    local board, runs, last_refused = by_chance(work, seed)
    if board then
      return board
    end
    local listed, is_impossible = by_list(work, seed)
    if listed then
      return listed
    elseif is_impossible then
      failure.input(impossible(work, seed))
    end
    local refusal = last_refused and select(2, finish(with_laid(plan, last_refused), job, seed))
    return failure.input(gave_up(assert(job.script), runs, refusal))
  end
end
