--- The globals of a confined script: what is pure in Lua, and nothing that reaches a file, a
--- program, a C library, a metatable or a coroutine.
local copy = require "boardwright.base.copy"
local failure = require "boardwright.base.failure"
local metered = require "boardwright.base.script.metered"

local sandbox = {}

local PURE_FUNCTIONS =
  { "assert", "error", "ipairs", "pairs", "rawequal", "select", "tonumber", "tostring", "type" }

--- The modules that a confined script may require. Their functions reach nothing.
local PURE_MODULES = {
  ["boardwright.board.hex"] = true,
  ["boardwright.board.terrain"] = true,
  ["boardwright.text"] = true,
}

---@param ok boolean
---@param ... any
---@return boolean
---@return any ...
local function settle(ok, ...)
  if ok then
    return true, ...
  end
  local thrown = ...
  if failure.is_interruption(thrown) then
    error(thrown, 0)
  end
  return false, failure.problems_of(thrown) and tostring(thrown) or thrown
end

--- A spent budget cannot be caught: every further instruction raises again.
---@param work function
---@param ... any
---@return boolean
---@return any ...
local function confined_pcall(work, ...)
  return settle(pcall(work, ...))
end

--- As `next`, and right for a view too.
---@param values table
---@param after any
---@return any key
---@return any value
local function confined_next(values, after)
  if not getmetatable(values) then
    return next(values, after)
  end
  local passed = after == nil
  for key, value in pairs(values) do
    if passed then
      return key, value
    end
    passed = key == after
  end
  return nil
end

local function refuse_random()
  error("math.random does not follow the seed; use the `random` that `layout` and `deal` get", 2)
end

--- Reading a global that Lua has, but a confined script has not, says why.
local Environment = {}

function Environment.__index(_, name)
  if rawget(_G, name) ~= nil then
    error(("a script that is found beside data may not use `%s`"):format(name), 2)
  end
end

--- Fresh globals, so that no script can change another's.
---@param inward fun(value: any): any The membrane's way in.
---@return table
function sandbox.environment(inward)
  local globals = {
    _VERSION = _VERSION,
    math = copy(math),
    next = confined_next,
    pcall = confined_pcall,
    string = copy(metered.string),
    table = copy(metered.table),
    utf8 = copy(utf8),
  }
  for _, name in ipairs(PURE_FUNCTIONS) do
    globals[name] = _G[name]
  end
  globals._G = globals
  globals.math.random, globals.math.randomseed = refuse_random, refuse_random

  function globals.require(name)
    if not PURE_MODULES[name] then
      error(("a script that is found beside data may not require %q"):format(tostring(name)), 2)
    end
    return inward(setmetatable({}, { __index = require(name) }))
  end

  return setmetatable(globals, Environment)
end

return sandbox
