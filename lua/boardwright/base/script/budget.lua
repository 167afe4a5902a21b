--- How much a confined script may do in one call, and the call that holds it to that.
local blame = require "boardwright.base.script.blame"
local copy = require "boardwright.base.copy"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local match_cost = require "boardwright.base.script.match_cost"

local budget = {}

local charge = core.budget.charge

--- Steps are instructions, and the like amount of work inside a library function. They decide.
--- The seconds, of processor time, only catch what steps cannot see, like comparing huge strings.
budget.LIMITS = { steps = 200 * 1000 * 1000, bytes = 256 << 20, seconds = 10 }

--- The string and table libraries for confined scripts. No hook fires inside a C function, so those
--- that can run long pay for their work before they start.
local metered = { string = copy(string), table = copy(table) }
metered.string.dump = nil
budget.libraries = metered

--- A match whose worst case is under this many steps is charged that, without a trial.
local CHEAP = 4096

---@param subject any
---@param pattern any
---@param start any
---@param most any How many matches will be looked for.
---@param anchors boolean Whether "^" is an anchor, as it is everywhere but in gmatch.
local function pay_for_match(subject, pattern, start, most, anchors)
  subject, pattern = tostring(subject), tostring(pattern)
  local _, choices = string.gsub(pattern, "[*+?-]", "")
  local worst = (#subject + 2) ^ (choices + 2) * #pattern
  if worst <= CHEAP then
    charge(worst / 16)
  else
    match_cost(subject, pattern, tonumber(start) or 1, tonumber(most) or math.huge, anchors)
  end
end

function metered.string.find(subject, pattern, start, plain)
  if plain then
    charge((#tostring(subject) + 0.0) * #tostring(pattern) / 1024)
  else
    pay_for_match(subject, pattern, start, 1, true)
  end
  return string.find(subject, pattern, start, plain)
end

function metered.string.match(subject, pattern, start)
  pay_for_match(subject, pattern, start, 1, true)
  return string.match(subject, pattern, start)
end

function metered.string.gmatch(subject, pattern, start)
  pay_for_match(subject, pattern, start, nil, false)
  return string.gmatch(subject, pattern, start)
end

function metered.string.gsub(subject, pattern, replacement, most)
  pay_for_match(subject, pattern, 1, most, true)
  if type(replacement) == "string" then
    charge((#tostring(subject) + 1.0) * #replacement / 64)
  end
  return string.gsub(subject, pattern, replacement, most)
end

function metered.string.rep(piece, count, separator)
  charge((tonumber(count) or 0) / 4)
  return string.rep(piece, count, separator)
end

function metered.table.move(from, first, last, ...)
  charge((tonumber(last) or 0) + 0.0 - (tonumber(first) or 0))
  return table.move(from, first, last, ...)
end

-- A table with a few dozen keys can be made to have any length.
for _, name in ipairs({ "insert", "remove", "sort" }) do
  metered.table[name] = function(list, ...)
    local shifts = name == "sort" or select("#", ...) > (name == "insert" and 1 or 0)
    charge(shifts and type(list) == "table" and #list * (name == "sort" and 8.0 or 1.0) or 0)
    return table[name](list, ...)
  end
end

---@param work function
---@param ok boolean
---@param ... any
---@return any ...
local function results_of(work, ok, ...)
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
  return results_of(
    work,
    core.budget.call(limits.steps, limits.bytes, limits.seconds, methods, handler, run, ...)
  )
end

return budget
