--- Takes rules apart into clauses: one for each key that says something about a board. The dealer
--- and the judge both work from these, so they cannot disagree about what a rule means.
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local script = require "boardwright.base.script"
local text = require "boardwright.text"

local clauses = {}

---@class boardwright.Clause
---@field rule boardwright.Rule
---@field scope "tile"|"pair"|"harbor"|"corner"|"sum"|"group"|"board"
---@field allows? fun(...: boardwright.RuleTile): any Of a tile, pair, harbor or corner.
---@field reads_only_rolls? boolean
---@field sees_ocean? boolean Of a tile.
---@field share? fun(tile: boardwright.RuleTile): any, integer Of a sum or group: key and amount.
---@field least? boardwright.Bound
---@field most? boardwright.Bound

local KEYS = { "tile", "tokens", "pair", "corner", "harbor", "sum", "group", "board" }
local IS_KEY = {}
for _, key in ipairs(KEYS) do
  IS_KEY[key] = true
end

---@param rule boardwright.Rule
---@param message string
function clauses.refuse(rule, message)
  message = ("rule %s: %s"):format(problem.quote(rule.name), message)
  failure.input(problem.error("bad-rule", message, rule.place))
end

--- A function that ends without `return` forbids. That is most often a slip, so a refusal tells.
---@param rule boardwright.Rule
---@param ok boolean
---@param ... any The function's results, or its problem.
---@return any allowed
local function answer_of(rule, ok, ...)
  if not ok then
    failure.input((...))
  elseif select("#", ...) == 0 then
    rule._left_unanswered = true
  end
  return (...)
end

--- A clause's `allows`, which is given tiles whatever its function takes.
---@param rule boardwright.Rule
---@param key string
---@return fun(a: boardwright.RuleTile, b?: boardwright.RuleTile, c?: boardwright.RuleTile): any
local function allows_of(rule, key)
  local work = rule[key]
  return function(a, b, c)
    if key == "corner" then
      return answer_of(rule, script.call(work, { a, b, c }))
    elseif key == "tokens" then
      local first, second = a.roll, assert(b).roll
      return not (first and second) or answer_of(rule, script.call(work, first, second))
    end
    return answer_of(rule, script.call(work, a, b))
  end
end

---@param rule boardwright.Rule
---@param key string
---@return boardwright.Clause
local function clause_of(rule, key)
  if key == "sum" or key == "group" then
    return require("boardwright.catan.deal.totals").clause(rule, key)
  elseif type(rule[key]) ~= "function" then
    clauses.refuse(rule, ("`%s` must be a function"):format(key))
  elseif key == "board" then
    return { rule = rule, scope = key }
  end
  return {
    rule = rule,
    scope = key == "tokens" and "pair" or key,
    reads_only_rolls = key == "tokens",
    sees_ocean = key == "tile" and rule._sees_ocean or nil,
    allows = allows_of(rule, key),
  }
end

--- A misspelt key beside a right one would leave half of the rule out, unnoticed.
---@param rule boardwright.Rule
local function refuse_misspelt_keys(rule)
  for _, key in ipairs(text.sorted_keys(rule)) do
    local value = rule[key]
    local is_work = type(value) == "function" or type(value) == "table" and (value.min or value.max)
    local meant = is_work and type(key) == "string" and not IS_KEY[key] and text.closest(key, KEYS)
    if meant and rule[meant] == nil then
      clauses.refuse(rule, ("there is no key `%s`; did you mean `%s`?"):format(key, meant))
    end
  end
end

---@param rules boardwright.Rule[]
---@return boardwright.Clause[]
function clauses.of(rules)
  local list = {}
  for _, rule in ipairs(rules) do
    local before = #list
    refuse_misspelt_keys(rule)
    for _, key in ipairs(KEYS) do
      if rule[key] ~= nil then
        list[#list + 1] = clause_of(rule, key)
      end
    end
    if #list == before then
      local wanted = "a board rule needs one of " .. table.concat(KEYS, ", ")
      clauses.refuse(rule, rule.map and "it is for maps, not boards" or wanted)
    end
  end
  return list
end

--- The rules, after one that stands for the plan's limits if it has any.
---@param plan? boardwright.Plan
---@param rules boardwright.Rule[]
---@return boardwright.Rule[]
function clauses.with_limits(plan, rules)
  if not (plan and plan.limits and #plan.limits > 0) then
    return rules
  end
  return { require("boardwright.catan.deal.limits").rule(plan.limits), table.unpack(rules) }
end

return clauses
