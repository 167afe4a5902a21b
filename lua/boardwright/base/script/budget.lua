--- How much a confined script may do in one call, and the call that holds it to that.
local blame = require "boardwright.base.script.blame"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local metered = require "boardwright.base.script.metered"

local budget = {}

--- Steps are instructions, and the like amount of work inside a library function. They decide.
--- The seconds, of processor time, only catch what steps cannot see, like comparing huge strings.
budget.LIMITS = { steps = 200 * 1000 * 1000, bytes = 256 << 20, seconds = 10 }

---@param work function
---@param ok boolean
---@param ... any
---@return any ...
local function settle(work, ok, ...)
  if ok then
    return ...
  end
  local thrown = ...
  if failure.problems_of(thrown) or failure.is_interruption(thrown) then
    error(thrown, 0)
  end
  -- Lua calls no message handler when memory runs out.
  error(blame.handler(work)(thrown), 0)
end

--- Calls `run` within the limits. An error is thrown as bad input in the file of `work`. A call
--- inside another shares its budget.
---@param work function The script's own function.
---@param run function What calls it.
---@param ... any
---@return any ...
function budget.call(work, run, ...)
  local limits, handler = budget.LIMITS, blame.handler(work)
  -- Every string leads to the string library through its methods, whatever the environment.
  local methods = metered.string
  return settle(
    work,
    core.budget.call(limits.steps, limits.bytes, limits.seconds, methods, handler, run, ...)
  )
end

return budget
