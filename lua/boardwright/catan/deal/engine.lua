--- The C dealer for one setting and one list of rules, with the Lua that it may call back.
local Patience = require "boardwright.catan.deal.patience"
local clauses = require "boardwright.catan.deal.clauses"
local core = require "boardwright.core"
local starting = require "boardwright.catan.board.starting"
local tabulate = require "boardwright.catan.deal.tabulate"
local text = require "boardwright.text"

---@class boardwright.Engine
---@field setting boardwright.Setting
---@field rules boardwright.Rule[] The plan's limits are among them.
---@field options boardwright.DealerOptions
---@field patience boardwright.Patience
---@field package core boardwright.core.Engine
---@field package board boardwright.core.Board The one that `core` was made for.
---@field package calls boardwright.core.Calls
---@field package questions integer
local Engine = {}
Engine.__index = Engine

local STEPS_A_QUESTION = 300

local CHEAPEST_FIRST = { tile = 1, pair = 2, harbor = 3, corner = 4, sum = 5, group = 6, board = 7 }

--- In an order of their own, so that the order in which rules are named does not change a board.
---@param list boardwright.Clause[]
---@return boardwright.Clause[]
local function sort_clauses(list)
  table.sort(list, function(a, b)
    if a.scope ~= b.scope then
      return CHEAPEST_FIRST[a.scope] < CHEAPEST_FIRST[b.scope]
    end
    return text.before(a.rule.name, b.rule.name)
  end)
  return list
end

--- All the rules about neighbouring tokens as one clause, which costs C no more than any of them.
---@param list boardwright.Clause[]
---@return boardwright.Clause[]
local function join_token_clauses(list)
  local joined, about_tokens = {}, {}
  for _, clause in ipairs(list) do
    table.insert(clause.reads_only_rolls and about_tokens or joined, clause)
  end
  local function allows(a, b)
    for _, clause in ipairs(about_tokens) do
      if not clause.allows(a, b) then
        return false
      end
    end
    return true
  end
  if #about_tokens > 0 then
    table.insert(joined, 1, { rule = about_tokens[1].rule, scope = "pair", allows = allows })
  end
  return joined
end

---@param setting boardwright.Setting
---@param untabled boardwright.Clause[]
---@param options boardwright.DealerOptions
---@param patience boardwright.Patience
---@return boardwright.core.Calls
local function calls_of(setting, untabled, options, patience)
  local template, calls = setting.template, {}
  -- Lua notices Ctrl-C only while it runs, so the pause matters even with no progress to show.
  function calls.pause()
    if options.progress then
      options.progress()
    end
  end
  if #untabled > 0 then
    local count = require("boardwright.catan.deal.judge").counter(untabled, setting.plan)
    function calls.referee(board, passes_checks)
      patience:test()
      local faults = count(template:_dealt(board))
      if faults == 0 and passes_checks then
        patience:reward()
      end
      return faults
    end
  end
  if options.objective then
    local value_of =
      require("boardwright.catan.deal.score").objective(options.objective, starting.flags(template))
    function calls.objective(board)
      return value_of(template:_dealt(board))
    end
  end
  return calls
end

--- An engine for exactly these rules, without the plan's limits unless they are among them.
---@param setting boardwright.Setting
---@param rules boardwright.Rule[]
---@param options boardwright.DealerOptions
---@param patience boardwright.Patience
---@return boardwright.Engine
local function build(setting, rules, options, patience)
  local model = { bags = setting.bags, slots = setting.slots, checks = {} }
  model.starting = starting.flags(setting.template)
  local untabled, questions, any_dealt = {}, #setting.slots, false
  for _, slot in ipairs(setting.slots) do
    any_dealt = any_dealt or slot.kind_dealt or slot.roll_dealt
  end
  for _, clause in ipairs(join_token_clauses(sort_clauses(clauses.of(rules)))) do
    local check, asked = nil, 0
    if any_dealt and clause.scope ~= "board" then
      check, asked = tabulate.clause(clause, setting)
    end
    -- A check that strikes out nothing would still change which board a seed walks to.
    if any_dealt and not (check and check.scope == "tile" and #assert(check.clashes) == 0) then
      table.insert(check and model.checks or untabled, check or clause)
    end
    questions = questions + asked
  end
  local calls = calls_of(setting, untabled, options, patience)
  return setmetatable({
    setting = setting,
    rules = rules,
    options = options,
    patience = patience,
    board = setting.template._core,
    core = core.dealer.new(setting.template._core, calls, model),
    calls = calls,
    questions = questions,
  }, Engine)
end

---@param setting boardwright.Setting
---@param rules boardwright.Rule[]
---@param options boardwright.DealerOptions
---@return boardwright.Engine
function Engine.new(setting, rules, options)
  return build(setting, clauses.with_limits(setting.plan, rules), options, Patience.new())
end

--- An engine for a question about this one: with other rules, and perhaps another setting.
---@param rules boardwright.Rule[]
---@param setting? boardwright.Setting
---@return boardwright.Engine
function Engine:variant(rules, setting)
  local options = { progress = self.options.progress }
  return build(setting or self.setting, rules, options, self.patience:share())
end

--- This prepared engine, dealing the boards of a setting with an equal plan.
---@param setting boardwright.Setting
---@return boardwright.Engine
function Engine:lend(setting)
  return setmetatable({ setting = setting }, { __index = self })
end

--- Chooses a method. False when about so many steps show no legal board.
---@param steps integer
---@return boolean
function Engine:prepare(steps)
  local walk_only = self.options.walk_only
  return not self.patience.is_lost
    and self.patience:bear(self.core.prepare, self.core, self.board, self.calls, steps, walk_only)
      == true
end

---@param steps integer
---@param laid? integer[] From `setting.numbered`: pieces that the board must have.
---@return "found"|"impossible"|"unsettled"
function Engine:search(steps, laid)
  return self.patience:bear(self.core.search, self.core, self.board, self.calls, steps, laid)
    or "unsettled"
end

---@param seed integer
---@param balanced boolean
---@return boardwright.Board
function Engine:deal(seed, balanced)
  local board, method = self.core:deal(self.board, self.calls, seed, balanced)
  return self.setting.template:_dealt(board, seed, method)
end

---@param seed integer
---@param count integer
---@return table<integer, integer>[]
function Engine:census(seed, count)
  return self.core:census(self.board, self.calls, seed, count)
end

--- The steps taken so far, making the tables included.
---@return integer
function Engine:spent()
  return self.core:spent() + self.questions * STEPS_A_QUESTION
end

return Engine
