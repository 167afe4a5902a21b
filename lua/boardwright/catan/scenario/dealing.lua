--- Puts the steps of a deal together: a script's part, the dealer's, and the harbors' places.
local bags = require "boardwright.catan.scenario.bags"
local copy = require "boardwright.base.copy"
local deal = require "boardwright.catan.deal"

local dealing = {}

--- What stays the same while a plan is worked on.
---@class boardwright.DealJob
---@field rules boardwright.Rule[]
---@field options boardwright.DealOptions
---@field stamp table the fields that each board gets
---@field script? boardwright.Field a scenario's `deal`
---@field settled? table<string, any> the options that it is given
---@field allowance? { steps: integer } what is left to spend on plans that prove impossible

local STEPS_FOR_REFUSALS = 100 * 1000 * 1000

--- The job for one board that may take many tries. A try that fails is refused quickly, without its
--- reason; to learn that, try again with the job itself.
---@param job boardwright.DealJob
---@return boardwright.DealJob
function dealing.rationed(job)
  local rationed = copy(job)
  rationed.allowance = job.allowance or { steps = STEPS_FOR_REFUSALS }
  return rationed
end

--- Where the sea is dealt, it must not end up in front of a harbor.
---@param plan boardwright.ScenarioPlan
---@return boardwright.PlanLimit[]
local function limits_of(plan)
  for _, bag in pairs(plan.pools.terrain) do
    if bag.Ocean and plan.harbors[1] then
      local shore = require("boardwright.catan.scenario.coast").shore_limit(plan)
      return table.move(plan.limits, 1, #plan.limits, shore and 2 or 1, { shore })
    end
  end
  return plan.limits
end

--- The plan as the dealer takes it.
---@param plan boardwright.ScenarioPlan
---@param job boardwright.DealJob
---@param recorded? boardwright.ScenarioPlan whose pools the boards record, if not the plan's own
---@return boardwright.Plan
function dealing.stamped(plan, job, recorded)
  local stamp = copy(job.stamp)
  stamp.pools, stamp.corner_tokens = bags.record(recorded or plan), plan.corner_tokens
  return {
    tiles = plan.tiles,
    harbors = plan.harbors,
    pools = plan.pools,
    limits = limits_of(plan),
    file = plan.file,
    stamp = stamp,
  }
end

--- A dealer for a plan whose harbors all have their places.
---@param plan boardwright.ScenarioPlan
---@param job boardwright.DealJob
---@param recorded? boardwright.ScenarioPlan as for `stamped`
---@return boardwright.Dealer
function dealing.dealer(plan, job, recorded)
  return deal.dealer(dealing.stamped(plan, job, recorded), job.rules, {
    allowance = job.allowance,
    balance = job.options.balance,
    objective = job.options.objective,
    progress = job.options.progress,
  })
end

--- Deals all that no script lays.
---@param plan boardwright.ScenarioPlan
---@param job boardwright.DealJob
---@return boardwright.Deal
function dealing.unscripted(plan, job)
  if (plan.free_harbors or 0) > 0 then
    return require "boardwright.catan.scenario.free_harbors"(plan, job)
  end
  local dealer = dealing.dealer(plan, job)
  return function(seed)
    return dealer:deal(seed)
  end
end

---@param plan boardwright.ScenarioPlan
---@param job boardwright.DealJob
---@return boardwright.Deal
function dealing.prepare(plan, job)
  if job.script then
    return require "boardwright.catan.scenario.scripted"(plan, job)
  end
  return dealing.unscripted(plan, job)
end

return dealing
