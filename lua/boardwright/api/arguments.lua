--- The options tables of the public API. A wrong key or type is misuse, and raises at once.
local copy = require "boardwright.base.copy"
local core = require "boardwright.core"
local options = require "boardwright.base.options"
local schema = require "boardwright.base.schema"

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
---@field accept? fun(change: boardwright.Change): boolean? Whether to make a certain fix.

local TEXTS = schema.list(schema.text, { single = true })

--- A table that is no list is one item too, such as a rule.
local ITEMS = schema.convert("a list", function(value)
  local is_list = type(value) == "table" and (#value > 0 or next(value) == nil)
  return is_list and value or { value }
end)

--- What each option takes, in whichever function has it.
---@type table<string, boardwright.Schema>
local TAKES = {
  add_reverse = schema.boolean,
  as = schema.text,
  ask = schema.func,
  accept = schema.func,
  balance = schema.boolean,
  check = schema.boolean,
  count = schema.integer(1, core.limits.seed),
  describe = schema.table,
  draft = schema.boolean,
  dry_run = schema.boolean,
  encoding = schema.where('an encoding, such as "windows-1252"', core.text.is_encoding),
  format = schema.either(schema.text, schema.table),
  game = schema.text,
  join = ITEMS,
  keep = TEXTS,
  no_rules = TEXTS,
  objective = schema.either(schema.func, schema.text),
  progress = schema.func,
  reader = schema.text,
  reroll = TEXTS,
  reveal = schema.boolean,
  rules = ITEMS,
  seed = schema.integer(0, core.limits.seed),
  set = schema.table,
  start = schema.integer(1, core.limits.seed),
  strict = schema.boolean,
}

--- A checked copy of an options table.
---@param given any
---@param caller string The function's name.
---@param keys string The keys that it takes, with spaces between.
---@return any
function arguments.read(given, caller, keys)
  if given == nil then
    return {}
  end
  local fields, plain = {}, type(given) == "table" and copy(given)
  for key in keys:gmatch("%S+") do
    fields[key] = TAKES[key]
    if plain then
      plain[key] = given[key] -- It may be inherited.
    end
  end
  return options.read(fields, plain or given, caller)
end

return arguments
