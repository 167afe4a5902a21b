--- Takes rules apart into clauses: one for each key that says something about a board. The dealer
--- and the judge both work from these, so they cannot disagree about what a rule means.
local failure = require "boardwright.failure"
local problem = require "boardwright.problem"
local script = require "boardwright.script"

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

--- Calls a user's function for one result. Throws bad input when it fails.
---@param work function
---@param ... any
---@return any
function clauses.call(work, ...)
  return (script.must(work, ...))
end

--- Runs a rule's `board`. The other keys answer with false, and to ignore that here would turn the
--- rule off in silence.
---@param rule boardwright.Rule
---@param board boardwright.Board
---@param report boardwright.Report
function clauses.call_board(rule, board, report)
  if script.must(rule.board, board, report) == false then
    script.refuse(rule.board, "`board` refuses a board by calling report, not by returning false")
  end
end

---@param rule boardwright.Rule
---@param message string
function clauses.refuse(rule, message)
  message = ("rule %s: %s"):format(problem.quote(rule.name), message)
  failure.input(problem.error("bad-rule", message, rule.place))
end

---@param rule boardwright.Rule
---@param key string
---@return boardwright.Clause
local function clause_of(rule, key)
  local work = rule[key]
  if key == "sum" or key == "group" then
    return require("boardwright.deal.totals").clause(rule, key)
  elseif type(work) ~= "function" then
    clauses.refuse(rule, ("`%s` must be a function"):format(key))
  end
  local clause = { rule = rule, scope = key == "tokens" and "pair" or key }
  if key == "tokens" then
    clause.reads_only_rolls = true
    function clause.allows(a, b)
      local first, second = a.roll, b.roll
      return not (first and second) or clauses.call(work, first, second)
    end
  elseif key == "corner" then
    function clause.allows(...)
      return clauses.call(work, { ... })
    end
  elseif key ~= "board" then
    clause.sees_ocean = key == "tile" and rule._sees_ocean
    function clause.allows(...)
      return clauses.call(work, ...)
    end
  end
  return clause
end

---@param rules boardwright.Rule[]
---@return boardwright.Clause[]
function clauses.of(rules)
  local list = {}
  for _, rule in ipairs(rules) do
    local before = #list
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
  return { require("boardwright.deal.limits").rule(plan.limits), table.unpack(rules) }
end

return clauses
