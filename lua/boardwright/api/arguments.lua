--- The options tables of the public API. A wrong key or type is misuse, and is caught at the door.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local options = require "boardwright.base.options"

local arguments = {}

---@class boardwright.LoadOptions
---@field game? string A bundled game's name, FILE.lua or "none".
---@field reader? string A reader's name, FILE.lua or "none".
---@field join? boardwright.Source|boardwright.Source[] Files of further columns for the spaces.
---@field describe? table Keys of map.lua, on top of the map's own.
---@field encoding? string Of the files, if they are not UTF-8.
---@field as? "tiles"|"corners" How a board is viewed where a map is needed.
---@field reveal? boolean A board's face-down tiles are no secret.

---@class boardwright.RuleOptions
---@field rules? boardwright.RuleSpec[] On top of the subject's own.
---@field no_rules? string[] Rules to turn off.

---@class boardwright.CheckOptions: boardwright.LoadOptions, boardwright.RuleOptions
---@field draft? boolean The map is half typed.
---@field set? table<string, any> The scenario's options, or `reveal` for a board.

---@class boardwright.DealOptions: boardwright.RuleOptions
---@field seed? integer 0 to 2^53 - 1. Drawn from the system when left out.
---@field count? integer For `deals`: how many boards. 1 when left out.
---@field start? integer Which board of the seed's batch comes first. 1 when left out.
---@field set? table<string, any> The scenario's options.
---@field balance? boolean Search for a very low balance score.
---@field objective? function|string Search for a low value of this function, or FILE.lua's.
---@field reroll? string[] "terrain", "numbers", "harbors", "all" or "ROW,COL".
---@field keep? string[] "ROW,COL".
---@field encoding? string Of the files, if they are not UTF-8.
---@field progress? function Called now and then during long work.

---@class boardwright.RenderOptions: boardwright.LoadOptions, boardwright.RuleOptions
---@field strict? boolean Warnings stop it too.
---@field check? boolean False writes without checking.

---@class boardwright.ExportOptions: boardwright.RenderOptions
---@field format? string|boardwright.Format By default, the output's extension decides.
---@field set? table<string, any> The format's options.

---@class boardwright.FixOptions: boardwright.LoadOptions, boardwright.RuleOptions
---@field dry_run? boolean Work out the changes, and write nothing.
---@field add_reverse? boolean Give each row that lacks its reverse one.
---@field ask? fun(question: boardwright.FixQuestion): "add"|"drop"|"leave"|nil About each such row.

---@param least integer
---@return fun(value: any): any, string
local function whole_from(least)
  return function(value)
    local whole = type(value) == "number" and math.tointeger(value)
    local fits = whole and whole >= least and whole <= core.limits.seed
    return fits and whole or nil, ("a whole number from %d to %d"):format(least, core.limits.seed)
  end
end

---@param ... string
---@return fun(value: any): any, string
local function of_type(...)
  local types = { ... }
  return function(value)
    for _, name in ipairs(types) do
      if type(value) == name then
        return value, name
      end
    end
    return nil, "a " .. table.concat(types, " or a ")
  end
end

--- One item stands for a list of one.
---@param value any
---@return any
---@return string
local function list(value)
  local is_list = type(value) == "table" and (#value > 0 or next(value) == nil)
  return is_list and value or { value }, "a list"
end

---@param value any
---@return any
---@return string
local function words(value)
  local items = list(value)
  for _, item in ipairs(items) do
    items = type(item) == "string" and items or nil
  end
  return items, "a list of strings"
end

--- Each gives the value to use, or nil and what was wanted.
---@type table<string, fun(value: any): any, string>
local READERS = {
  add_reverse = of_type("boolean"),
  as = of_type("string"),
  ask = of_type("function"),
  balance = of_type("boolean"),
  check = of_type("boolean"),
  count = whole_from(1),
  describe = of_type("table"),
  draft = of_type("boolean"),
  dry_run = of_type("boolean"),
  encoding = function(value)
    return core.text.is_encoding(value) and value or nil, 'an encoding, such as "windows-1252"'
  end,
  format = of_type("string", "table"),
  game = of_type("string"),
  join = list,
  keep = words,
  no_rules = words,
  objective = of_type("function", "string"),
  progress = of_type("function"),
  reader = of_type("string"),
  reroll = words,
  reveal = of_type("boolean"),
  rules = list,
  seed = whole_from(0),
  set = of_type("table"),
  start = whole_from(1),
  strict = of_type("boolean"),
}

--- A checked copy of an options table.
---@param given any
---@param caller string The function's name.
---@param keys string The keys that it takes, with spaces between.
---@return any
function arguments.read(given, caller, keys)
  if given ~= nil and type(given) ~= "table" then
    failure.misuse("the options of %s must be a table, not a %s", caller, type(given))
  end
  local known, read = {}, {}
  for key in keys:gmatch("%S+") do
    known[key] = true
    if given and given[key] ~= nil then
      local value, wanted = READERS[key](given[key])
      if value == nil then
        failure.misuse("option %s of %s must be %s", key, caller, wanted)
      end
      read[key] = value
    end
  end
  options.refuse_unknown(given or {}, known, caller)
  return read
end

return arguments
