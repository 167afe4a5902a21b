--- A deal made by a scenario's code. The script lays what it will and the dealer does the rest.
--- Rules bind on both, so a script is run again until the dealer can finish what it laid.
local Draft = require "boardwright.scenario.draft"
local bags = require "boardwright.scenario.bags"
local dealing = require "boardwright.scenario.dealing"
local failure = require "boardwright.failure"
local plans = require "boardwright.scenario.plan"
local random = require "boardwright.scenario.random"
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
---@return boolean
local function is_consistent(plan)
  for _, tile in ipairs(plan.tiles) do
    if tile.kept_roll and tile.kept_terrain and not terrain.takes_token(tile.kept_terrain) then
      return false
    end
  end
  for _, kind in ipairs(bags.KINDS) do
    for _, pool in ipairs(bags.pools(plan, kind)) do
      for _, count in pairs((bags.remaining(pool, kind))) do
        if count < 0 then
          return false
        end
      end
    end
  end
  return true
end

--- The plan with the laid pieces kept, unless they cannot be on one board with what a reroll keeps.
---@param plan boardwright.ScenarioPlan
---@param laid boardwright.Laid[]
---@return boardwright.ScenarioPlan?
local function with_laid(plan, laid)
  local branch = plans.branch(plan)
  for _, step in ipairs(laid) do
    local keys = bags.SLOTS[step.kind]
    branch[keys.list][step.index][keys.kept] = step.piece
  end
  return is_consistent(branch) and branch or nil
end

---@param laid boardwright.Laid[]
---@return string
local function signature(laid)
  local steps = {}
  for index, step in ipairs(laid) do
    steps[index] = ("%s %d %s"):format(step.kind, step.index, step.piece)
  end
  return table.concat(steps, "\n")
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

---@param draft boardwright.DraftBoard
---@param job boardwright.DealJob
---@param chance boardwright.Random
---@return boardwright.Laid[]? laid nil if a piece fell where a reroll keeps another
local function run_script(draft, job, chance)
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
  return draft._laid
end

---@param plan boardwright.ScenarioPlan
---@param job boardwright.DealJob
---@return boardwright.Deal
return function(plan, job)
  local draft = Draft._new(plan)
  return function(seed)
    local source, draws = random.new(seed, "script"), 0
    local function counted(...)
      draws = draws + 1
      return source(...)
    end
    local rationed, refused, last_refused = dealing.rationed(job), {}, nil
    local runs, refusals, repeats = 0, 0, 0
    repeat
      local laid = run_script(draft, job, counted)
      local is_repeat = laid and refusals > 0 and refused[signature(laid)]
      local laid_plan = laid and not is_repeat and with_laid(plan, laid)
      if laid and laid_plan then
        local board = finish(laid_plan, rationed, seed)
        if board then
          return board
        end
        refused[signature(laid)], last_refused = true, laid_plan
        refusals, repeats = refusals + 1, 0
      end
      runs, repeats = runs + 1, repeats + (is_repeat and 1 or 0)
      local is_spent = refusals == MOST_REFUSALS
        or repeats > LEAST_REPEATS + REPEATS_A_REFUSAL * refusals
        or rationed.allowance.steps <= 0
    until draws == 0 or is_spent or runs * #plan.tiles >= MOST_TILES
    local refusal = last_refused and select(2, finish(last_refused, job, seed))
    error(failure.new(gave_up(assert(job.script), runs, refusal)))
  end
end
