--- What a confined script can reach.
---
--- Its globals are what is pure in Lua, and nothing that reaches a file, a program, a C library, a
--- metatable or a coroutine.
---
--- A table or object that is passed in becomes a view of it. A view hides what is kept under keys
--- that start with "_", which is where objects hold their files and C structures. Only a plain
--- table that is no part of an object can be changed through one. On the way out, tables are
--- copied, so they cannot change later, and functions are wrapped, so they are confined whoever
--- calls them.
local budget = require "boardwright.base.script.budget"
local copy = require "boardwright.base.copy"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"

local sandbox = {}

local PASSES_AS_IT_IS = { ["nil"] = true, boolean = true, number = true, string = true }

---@param key any
---@param value any
---@return boolean
local function is_private(key, value)
  return not PASSES_AS_IT_IS[type(value)] and type(key) == "string" and key:byte() == 95
end

---@param convert fun(value: any): any
---@param ... any
---@return any ...
local function each(convert, ...)
  local count = select("#", ...)
  if count == 1 then
    return (convert((...)))
  end
  local values = { ... }
  for index = 1, count do
    values[index] = convert(values[index])
  end
  return table.unpack(values, 1, count)
end

---@class (private) boardwright.Boundary
---@field inward fun(value: any): any
---@field outward fun(value: any): any

--- The metatable of every view that one script gets.
---@param boundary boardwright.Boundary
---@param originals table<any, any>
---@return metatable
local function view_metatable(boundary, originals)
  local View = { __metatable = "view", __name = "view" }
  local parts = setmetatable({}, { __mode = "k" }) -- The plain tables that objects hold.

  ---@param original any
  ---@return boolean
  local function is_read_only(original)
    return getmetatable(original) ~= nil or parts[original] == true
  end

  ---@param original any
  ---@param value any What it holds.
  ---@return any
  local function field(original, value)
    if type(value) == "table" and is_read_only(original) then
      parts[value] = true
    end
    return boundary.inward(value)
  end

  function View.__index(view, key)
    local value = originals[view][boundary.outward(key)]
    if is_private(key, value) then
      return nil
    end
    return field(originals[view], value)
  end

  function View.__newindex(view, key, value)
    local original = originals[view]
    if is_read_only(original) or is_private(key, value) or is_private(key, original[key]) then
      error("a script may not change this", 2)
    end
    original[boundary.outward(key)] = boundary.outward(value)
  end

  function View.__len(view)
    return #originals[view]
  end

  function View.__tostring(view)
    return tostring(originals[view])
  end

  function View.__pairs(view)
    local step, state, key = pairs(originals[view])
    return function()
      local value
      repeat
        key, value = step(state, key)
      until key == nil or not is_private(key, value)
      return field(originals[view], key), field(originals[view], value)
    end
  end

  return View
end

---@return boardwright.Boundary
local function new_boundary()
  local boundary = {}
  local views = setmetatable({}, { __mode = "k" }) -- By original.
  local originals = setmetatable({}, { __mode = "k" }) -- By view.
  local View = view_metatable(boundary, originals)

  ---@param value any
  ---@param depth integer
  ---@return any
  local function outward(value, depth)
    if PASSES_AS_IT_IS[type(value)] or originals[value] then
      return originals[value] or value
    elseif type(value) == "function" then
      local function run(...)
        return each(boundary.outward, value(each(boundary.inward, ...)))
      end
      local function confined(...)
        return budget.call(value, run, ...)
      end
      views[confined], originals[value] = value, confined
      return confined
    elseif depth >= core.limits.nesting then
      error("a table that holds itself, or is nested this deep, cannot leave a script", 0)
    end
    local copied = {}
    for key, item in next, value do
      if not is_private(key, item) then
        copied[outward(key, depth + 1)] = outward(item, depth + 1)
      end
    end
    return copied
  end

  function boundary.outward(value)
    return outward(value, 0)
  end

  function boundary.inward(value)
    if PASSES_AS_IT_IS[type(value)] or views[value] then
      return views[value] or value
    end
    local view = type(value) ~= "function" and setmetatable({}, View)
      or function(...)
        return each(boundary.inward, value(each(boundary.outward, ...)))
      end
    views[value], originals[view] = view, value
    return view
  end

  return boundary
end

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
local function caught(ok, ...)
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
  return caught(pcall(work, ...))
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
---@return table globals
---@return fun(value: any): any outward Makes the script's chunk, or any value of its, safe to use.
function sandbox.environment()
  local boundary = new_boundary()
  local globals = {
    _VERSION = _VERSION,
    math = copy(math),
    next = confined_next,
    pcall = confined_pcall,
    string = copy(budget.libraries.string),
    table = copy(budget.libraries.table),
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
    return boundary.inward(setmetatable({}, { __index = require(name) }))
  end

  return setmetatable(globals, Environment), boundary.outward
end

return sandbox
