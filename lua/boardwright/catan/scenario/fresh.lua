--- Deals whole boards from a scenario.
local bags = require "boardwright.catan.scenario.bags"
local core = require "boardwright.core"
local dealing = require "boardwright.catan.scenario.dealing"
local enough = require "boardwright.catan.scenario.enough"
local failure = require "boardwright.base.failure"
local plans = require "boardwright.catan.scenario.plan"
local problem = require "boardwright.base.problem"
local rules = require "boardwright.catan.scenario.rules"

--- Someone who steers a deal should hear when there is little or nothing to steer.
---@param plan boardwright.ScenarioPlan
---@param options boardwright.DealOptions
---@return boardwright.Problem[]
local function remarks_on(plan, options)
  local is_steered = options.balance or options.objective or next(options.rules or {})
  if not is_steered or bags.can_move(plan, "terrain") or bags.can_move(plan, "rolls") then
    return {}
  end
  local message = bags.can_move(plan, "harbors")
      and "this scenario fixes every tile and token, so rules and balance can move only the harbors"
    or "this scenario fixes every piece, so rules and balance have nothing to move"
  return { problem.warning("nothing-can-move", message, { file = plan.file }) }
end

---@param scenario boardwright.Scenario
---@param settled table<string, any> its options
---@param options boardwright.DealOptions
---@return boardwright.Deal
---@return fun(): boardwright.Problem[] warnings
return function(scenario, settled, options)
  local resolved = rules.of_scenario(scenario, settled, options)
  local labels, script = rules.record(resolved, scenario), scenario._logic.deal

  ---@param seed integer
  ---@return boardwright.Deal
  ---@return fun(): boardwright.Problem[] warnings
  local function prepare(seed)
    local plan = plans.of(scenario, settled, seed)
    local problems = enough(plan)
    if problem.has_errors(problems) then
      -- A warning about the files, such as of a "Dessert", is often the cause.
      failure.input(problem.append(problem.append({}, scenario._warnings), problems))
    end
    local stamp = { scenario = scenario.name, title = scenario.title, rules = labels }
    stamp.recipe = plans.recipe(plan, settled, script ~= nil)
    local job = { rules = resolved, options = options, stamp = stamp }
    job.script, job.settled = script, settled
    return dealing.prepare(plan, job),
      function()
        local warnings = problem.append(problem.append({}, scenario._warnings), problems)
        problem.append(warnings, remarks_on(plan, options))
        return problem.append(warnings, rules.idle(resolved, plan, stamp.recipe, options.objective))
      end
  end

  local first_seed = core.random.derive(options.seed, options.start or 1)
  local first, warnings = prepare(first_seed)
  local function on_its_own_layout(seed)
    return (seed == first_seed and first or prepare(seed))(seed)
  end
  local layout = scenario._logic.layout
  return layout and type(layout.value) == "function" and on_its_own_layout or first, warnings
end
