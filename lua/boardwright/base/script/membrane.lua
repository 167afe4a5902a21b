--- All that passes between a confined script and the rest of the program.
---
--- Inward, a table or object becomes a view of it. A view hides what is kept under keys that start
--- with "_", which is where objects hold their files and C structures. Only a plain table that is
--- no part of an object can be changed through one. Outward, tables are copied, so they cannot
--- change later, and functions are wrapped, so they are confined whoever calls them.
local budget = require "boardwright.base.script.budget"
local core = require "boardwright.core"

local membrane = {}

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

---@class (private) boardwright.Membrane
---@field inward fun(value: any): any
---@field outward fun(value: any): any

--- The metatable of every view through one membrane.
---@param doors boardwright.Membrane
---@param originals table<any, any>
---@return metatable
local function view_metatable(doors, originals)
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
    return doors.inward(value)
  end

  function View.__index(view, key)
    local value = originals[view][doors.outward(key)]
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
    original[doors.outward(key)] = doors.outward(value)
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

---@return boardwright.Membrane
function membrane.new()
  local doors = {}
  local views = setmetatable({}, { __mode = "k" }) -- By original.
  local originals = setmetatable({}, { __mode = "k" }) -- By view.
  local View = view_metatable(doors, originals)

  ---@param value any
  ---@param depth integer
  ---@return any
  local function outward(value, depth)
    if PASSES_AS_IT_IS[type(value)] or originals[value] then
      return originals[value] or value
    elseif type(value) == "function" then
      local function run(...)
        return each(doors.outward, value(each(doors.inward, ...)))
      end
      local function confined(...)
        return budget.call(value, run, ...)
      end
      views[confined], originals[value] = value, confined
      return confined
    elseif depth >= core.limits.nesting then
      error("a table that holds itself, or is nested this deep, cannot leave a script", 0)
    end
    local copy = {}
    for key, item in next, value do
      if not is_private(key, item) then
        copy[outward(key, depth + 1)] = outward(item, depth + 1)
      end
    end
    return copy
  end

  function doors.outward(value)
    return outward(value, 0)
  end

  function doors.inward(value)
    if PASSES_AS_IT_IS[type(value)] or views[value] then
      return views[value] or value
    end
    local view = type(value) ~= "function" and setmetatable({}, View)
      or function(...)
        return each(doors.inward, value(each(doors.outward, ...)))
      end
    views[value], originals[view] = view, value
    return view
  end

  return doors
end

return membrane
