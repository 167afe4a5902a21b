--- What is wrong with a table that a user gives as a format.
local options = require "boardwright.base.options"
local text = require "boardwright.text"

--- The type of each key. `accepts_mistakes` may have either of two.
local TYPES = {
  binary = "boolean",
  board = "function",
  boards = "function",
  extension = "string",
  folder = "table",
  map = "function",
  name = "string",
  options = "table",
  single = "boolean",
}

--- Other keys are the author's own, unless they look like a slip.
---@param key any
---@param value any
---@return string?
local function flaw_in_key(key, value)
  if type(value) == TYPES[key] then
    return nil
  elseif TYPES[key] then
    local example = key == "folder" and ", such as { map = true }" or ""
    return ("a format's `%s` must be a %s%s"):format(key, TYPES[key], example)
  end
  local meant = text.closest(tostring(key), text.sorted_keys(TYPES))
  return meant and ("a format has no key `%s`; did you mean `%s`?"):format(key, meant)
end

---@param key any
---@param declared any
---@return string?
local function flaw_in_option(key, declared)
  if type(key) ~= "string" then
    return "a format's `options` go by key, as in { width = 80 }"
  end
  local message = options.flaw(declared)
  return message and ("option %s: %s"):format(key, message)
end

---@param values table
---@param flaw_in fun(key: any, value: any): string?
---@return string?
local function first_flaw(values, flaw_in)
  for _, key in ipairs(text.sorted_keys(values)) do
    local message = flaw_in(key, values[key])
    if message then
      return message
    end
  end
  return nil
end

---@param found any
---@return string?
return function(found)
  if type(found) ~= "table" or not (found.board or found.map or found.boards) then
    return "a format is a table with a function `board`, `map` or `boards`"
  end
  return first_flaw(found, flaw_in_key) or first_flaw(found.options or {}, flaw_in_option)
end
