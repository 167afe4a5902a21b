--- Scenarios: loading and checking them, and dealing boards from one or from a saved board.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local plans = require "boardwright.catan.scenario.plan"
local problem = require "boardwright.base.problem"

local scenario = {}

local TRIAL_SEED = 1

--- Makes the board of one seed.
---@alias boardwright.Deal fun(seed: integer): boardwright.Board

---@param target boardwright.Target
---@return boardwright.Scenario
function scenario.load(target)
  return require "boardwright.catan.scenario.load"({ folder = target.folder, name = target.name })
end

--- Everything that is wrong with a scenario. If its files are sound, one board is dealt, since only
--- that shows a mistake in its code, or rules that no board can obey.
---@param loaded boardwright.Scenario
---@param options? boardwright.CheckOptions
---@return boardwright.Problem[]
function scenario.check(loaded, options)
  options = options or {}
  local settled, problems = plans.settle(loaded, options.set), problem.append({}, loaded._warnings)
  local plan, _, mistakes = failure.catch(plans.of, loaded, settled, TRIAL_SEED)
  problem.append(problems, mistakes or require "boardwright.catan.scenario.enough"(plan))
  local rules = require "boardwright.catan.scenario.rules"
  local resolved, _, wrong_rules = failure.catch(rules.of_scenario, loaded, settled, options)
  if problem.has_errors(problem.append(problems, wrong_rules)) then
    return problems
  end
  local trial =
    { seed = TRIAL_SEED, set = options.set, rules = options.rules, no_rules = options.no_rules }
  local _, _, refusals = failure.catch(function()
    return scenario.deals(loaded, trial)()
  end)
  local recipe = plans.recipe(plan, settled, false)
  return problem.append(problems, refusals or rules.idle(resolved, plan, recipe))
end

--- The boards of a seed's batch, one by one. The first is the seed's own; each later one has a seed
--- derived from it, so any part of a batch can be made without the rest.
---@param subject boardwright.Scenario|boardwright.Board a board is dealt again in part
---@param options boardwright.DealOptions
---@return fun(): boardwright.Board? boards
---@return fun(first?: boardwright.Board): boardwright.Problem[] warnings found only when asked for
function scenario.deals(subject, options)
  local deal, warnings, rerolled
  local is_reroll = getmetatable(subject).__name == "boardwright.Board"
  if is_reroll then
    deal, warnings = require "boardwright.catan.scenario.reroll"(subject --[[@as any]], options)
    rerolled = { from = subject.code }
    for _, key in ipairs({ "reroll", "keep" }) do
      rerolled[key] = next(options[key] or {}) and { table.unpack(options[key]) }
    end
  elseif next(options.reroll or {}) or next(options.keep or {}) then
    failure.misuse("reroll and keep need a saved board or a board code, not a scenario")
  else
    ---@cast subject boardwright.Scenario
    local settled = plans.settle(subject, options.set)
    deal, warnings = require "boardwright.catan.scenario.fresh"(subject, settled, options)
  end
  local seed, derive = assert(options.seed), core.random.derive
  local index = (options.start or 1) - 1
  local last = index + (options.count or 1)
  local function boards()
    if index >= last then
      return nil
    end
    index = index + 1
    local board = deal(derive(seed, index))
    board._number = options.start and index
    board._follows_seed = not (is_reroll or options.objective)
    board.rerolled, board._by_objective = rerolled, options.objective and true
    return board
  end
  return boards, warnings
end

--- Notices of likely slips, for a board that is not just as a scenario dealt it.
---@param board boardwright.Board
---@return boardwright.Problem[]
function scenario.doubts_of(board)
  local is_typed = not board.scenario or board._file and board._saved_code ~= board.code
  return is_typed and require "boardwright.catan.scenario.typed"(board) or {}
end

--- What to judge a board by: the rules that it was dealt under, changed by `options`.
---@param board boardwright.Board
---@param options? boardwright.RuleOptions
---@return boardwright.Rule[] rules
---@return boardwright.Plan plan says what the scenario fixed, and has its limits
---@return boardwright.Problem[] warnings of rules that are missing or idle, and of likely slips
function scenario.rules_of(board, options)
  local origin = require("boardwright.catan.scenario.origin").of(board)
  local rules, missing = require "boardwright.catan.scenario.recorded_rules"(origin, options or {})
  local idle = require("boardwright.catan.scenario.rules").idle(rules, origin.plan, origin.recipe)
  return rules,
    origin.plan,
    problem.append(problem.append(missing, idle), scenario.doubts_of(board))
end

--- What `set` may change in a deal: a scenario's options, or those of the one that a board is from.
---@param subject any
---@return boardwright.Declared
function scenario.options_of(subject)
  local kind = getmetatable(subject).__name
  local owner = kind == "boardwright.Scenario" and subject
    or kind == "boardwright.Board"
      and require("boardwright.catan.scenario.origin").scenario(subject)
  return owner and owner.options or {}
end

--- The words of a command, after the program's name, that deals part of a board again.
---@param board boardwright.Board
---@param source? string the file that the board was saved to; its code is used otherwise
---@param objective? string the file of the objective that it was dealt by
---@return string[]? words nil if every piece is fixed
function scenario.reroll_words(board, source, objective)
  return require "boardwright.catan.scenario.command"(board, source, objective)
end

return scenario
