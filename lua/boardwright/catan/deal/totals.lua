--- The `sum` and `group` keys of a rule: bounds on a total over the tiles that share a key.
local clauses = require "boardwright.catan.deal.clauses"
local core = require "boardwright.core"
local script = require "boardwright.base.script"
local text = require "boardwright.text"

local totals = {}

--- A `sum` covers all the land tiles with one key, and a `group` those that also touch.
---@class boardwright.Total
---@field by? string|fun(tile: boardwright.RuleTile): any A tile's key; nil or false leaves it out.
---@field of? string|fun(tile: boardwright.RuleTile): integer|boolean|nil What it adds, or else 1.
---@field min? number|"share"
---@field max? number|"share"
---@field per? "tile" The bounds are on the mean.

---@class boardwright.Bound
---@field measure "none"|"all"|"tile"|"share"
---@field limit integer In `core.dealer.bound_unit`s.

local UNIT = core.dealer.bound_unit
local LARGEST = 1000 * 1000
local KNOWN = { by = true, of = true, min = true, max = true, per = true }
local FIELDS = {
  "terrain",
  "resource",
  "roll",
  "pips",
  "row",
  "col",
  "q",
  "r",
  "s",
  "coast",
  "center",
  "face_down",
  "starting",
}

---@param rule boardwright.Rule
---@param key "sum"|"group"
---@param name "by"|"of"
---@return fun(tile: boardwright.RuleTile): any
local function reader(rule, key, name)
  local given = rule[key][name]
  local is_field = given ~= nil and text.closest(tostring(given), FIELDS) == given
  if given ~= nil and not is_field and type(given) ~= "function" then
    local fields = text.list(FIELDS, "or")
    clauses.refuse(rule, ("`%s.%s` must be a function, or one of %s"):format(key, name, fields))
  end
  return function(tile)
    if is_field then
      return tile[given]
    end
    return given == nil or script.must(given, tile)
  end
end

---@param rule boardwright.Rule
---@param key "sum"|"group"
---@param name "min"|"max"
---@return boardwright.Bound
local function bound(rule, key, name)
  local given = rule[key][name]
  if given == nil or (given == "share" and key == "sum") then
    return { measure = given or "none", limit = 0 }
  elseif type(given) ~= "number" or given ~= given or math.abs(given + 0.0) > LARGEST then
    local other = key == "sum" and ', or "share"' or ""
    clauses.refuse(rule, ("`%s.%s` must be a number up to a million%s"):format(key, name, other))
  end
  return { measure = rule[key].per or "all", limit = math.floor(given * UNIT + 0.5) }
end

---@param rule boardwright.Rule
---@param key "sum"|"group"
local function check_shape(rule, key)
  local total = rule[key]
  if type(total) ~= "table" or (total.min == nil and total.max == nil) then
    clauses.refuse(rule, ("`%s` must be a table with `min` or `max`"):format(key))
  elseif total.per ~= nil and total.per ~= "tile" then
    clauses.refuse(rule, ('`%s.per` can only be "tile"'):format(key))
  elseif math.type(total.min) and math.type(total.max) and total.min > total.max then
    clauses.refuse(rule, ("`%s.min` is more than its `max`"):format(key))
  end
  for _, name in ipairs(text.sorted_keys(total)) do
    if not KNOWN[name] then
      clauses.refuse(rule, ("`%s` takes by, of, min, max and per, not `%s`"):format(key, name))
    end
  end
end

---@param rule boardwright.Rule
---@param key "sum"|"group"
---@return boardwright.Clause
function totals.clause(rule, key)
  check_shape(rule, key)
  local key_of, amount_of = reader(rule, key, "by"), reader(rule, key, "of")
  local function share(tile)
    local name = key_of(tile)
    if not name then
      return nil, 0
    elseif
      name ~= name or not (name == true or type(name) == "string" or type(name) == "number")
    then
      clauses.refuse(rule, ("`%s.by` must give a name, a number, a boolean or nil"):format(key))
    end
    local given = amount_of(tile) or 0
    local amount = given == true and 1 or type(given) == "number" and math.tointeger(given)
    if not amount or amount > LARGEST or amount < -LARGEST then
      clauses.refuse(rule, ("`%s.of` must give a whole number up to a million"):format(key))
    end
    return name, amount
  end
  local least, most = bound(rule, key, "min"), bound(rule, key, "max")
  return { rule = rule, scope = key, share = share, least = least, most = most }
end

--- The lowest and highest total that `tiles` tiles may have. A fair share is rounded outwards.
---@param clause boardwright.Clause
---@param tiles integer
---@param all { amount: integer, tiles: integer } Over every key.
---@return number least
---@return number most
function totals.range(clause, tiles, all)
  ---@param given boardwright.Bound
  ---@param sign integer 1 for an upper bound.
  local function limit(given, sign)
    if given.measure == "none" then
      return sign * math.huge
    elseif given.measure == "share" then
      return -sign * (-sign * all.amount * tiles // all.tiles)
    end
    return sign * (sign * given.limit * (given.measure == "tile" and tiles or 1) // UNIT)
  end
  return limit(clause.least, -1), limit(clause.most, 1)
end

return totals
