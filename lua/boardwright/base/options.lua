--- The options that a scenario or a format declares, and the values that --set gives them.
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local options = {}

---@class boardwright.Option
---@field default? any
---@field help? string
---@field type? "integer"|"number"|"boolean"|"string"|"any" By default, that of `default`.
---@field choices? any[]
---@field min? number
---@field max? number
---@field only? boardwright.WrittenAs[] Of a format: what it applies to, if not to everything.

--- A view is a board that is written as a map.
---@alias boardwright.WrittenAs "board"|"view"|"map"

--- By key: an option, or just its default.
---@alias boardwright.Declared table<string, boardwright.Option|string|number|boolean>

local BOOLEANS =
  { ["true"] = true, yes = true, on = true, ["false"] = false, no = false, off = false }

--- Each gives the value as its type, or nil. Text is converted, as the command line has no other.
---@type table<string, fun(value: any): any>
local CONVERT = {
  boolean = function(value)
    return BOOLEANS[tostring(value):lower()]
  end,
  integer = function(value)
    return math.tointeger(tonumber(value))
  end,
  number = function(value)
    local number = tonumber(value)
    return number and math.abs(number) < math.huge and number or nil
  end,
  string = function(value)
    return (type(value) == "string" or type(value) == "number") and tostring(value) or nil
  end,
  any = function(value)
    return value
  end,
}

local WANTED = {
  boolean = "true or false",
  integer = "a whole number",
  number = "a number",
  string = "text",
}

--- One declared option in full.
---@param declared boardwright.Option|string|number|boolean
---@return boardwright.Option
function options.expand(declared)
  local option = type(declared) == "table" and declared or { default = declared }
  local kind = option.type or type(option.default)
  return {
    default = option.default,
    help = option.help,
    type = CONVERT[kind] and kind or "any",
    choices = type(option.choices) == "table" and option.choices or nil,
    min = tonumber(option.min),
    max = tonumber(option.max),
    only = type(option.only) == "table" and option.only or nil,
  }
end

--- The same options, each for some kinds only unless it says otherwise.
---@param kinds boardwright.WrittenAs[]
---@param declared boardwright.Declared
---@return table<string, boardwright.Option>
function options.only(kinds, declared)
  local limited = {}
  for key, option in pairs(declared) do
    limited[key] = options.expand(option)
    limited[key].only = limited[key].only or kinds
  end
  return limited
end

--- What an option takes, in words.
---@param option boardwright.Option
---@return string
local function wanted(option)
  if option.choices then
    local names = {}
    for index, choice in ipairs(option.choices) do
      names[index] = tostring(choice)
    end
    return text.list(names, "or")
  end
  local least = option.min and " from " .. option.min or ""
  local most = option.max and (option.min and " to " or " up to ") .. option.max or ""
  return (WANTED[option.type] or "a value") .. least .. most
end

---@param option boardwright.Option
---@param given any
---@return any value Nil if the option does not take it.
local function accept(option, given)
  for _, choice in ipairs(option.choices or {}) do
    if tostring(choice):lower() == tostring(given):lower() then
      return choice
    end
  end
  local value = CONVERT[option.type](given)
  local outside = type(value) == "number"
    and (value < (option.min or value) or value > (option.max or value))
  if option.choices or outside then
    return nil
  end
  return value
end

local FIELDS = { "choices", "default", "help", "max", "min", "only", "type" }
local FIELD_TYPES = {
  choices = "table",
  help = "string",
  max = "number",
  min = "number",
  only = "table",
  type = "string",
}

--- What is wrong with the way in which one option is declared.
---@param declared any
---@return string?
function options.flaw(declared)
  if type(declared) ~= "table" then
    return nil
  end
  for _, field in ipairs(text.sorted_keys(declared)) do
    local kind = FIELD_TYPES[field]
    if not kind and field ~= "default" then
      local hint = text.hint(tostring(field), FIELDS, "the keys are " .. text.list(FIELDS))
      return ("it has no key %s%s"):format(problem.quote(field), hint)
    elseif kind and type(declared[field]) ~= kind then
      return ("`%s` must be a %s"):format(field, kind)
    end
  end
  for _, kind in pairs(declared.only or {}) do
    if kind ~= "board" and kind ~= "view" and kind ~= "map" then
      return "`only` lists board, view or map"
    end
  end
  if declared.type and not CONVERT[declared.type] then
    return "`type` is " .. text.list(text.sorted_keys(CONVERT), "or")
  end
  return nil
end

--- Raises for the first key of `given` that `known` lacks.
---@param given table
---@param known table<string, any>
---@param owner string Such as `format "svg"`.
function options.refuse_unknown(given, known, owner)
  for _, key in ipairs(text.sorted_keys(given)) do
    if known[key] == nil then
      local keys = text.sorted_keys(known)
      local all = #keys > 0 and "the choices are " .. text.list(keys) or "there are none"
      local hint = text.hint(tostring(key), keys, all)
      failure.misuse("%s is not an option of %s%s", problem.quote(key), owner, hint)
    end
  end
end

--- Every declared option's value: the given one, converted to its type, or else its default.
--- Raises for an unknown key or a wrong value.
---@param declared? boardwright.Declared
---@param given? table<string, any>
---@param owner string Such as `format "svg"`.
---@return table<string, any>
function options.settle(declared, given, owner)
  declared, given = declared or {}, given or {}
  options.refuse_unknown(given, declared, owner)
  local settled = {}
  for _, key in ipairs(text.sorted_keys(declared)) do
    local option = options.expand(declared[key])
    settled[key] = option.default
    if given[key] ~= nil then
      settled[key] = accept(option, given[key])
      if settled[key] == nil then
        local got = problem.quote(given[key])
        failure.misuse("option %s of %s takes %s, not %s", key, owner, wanted(option), got)
      end
    end
  end
  return settled
end

return options
