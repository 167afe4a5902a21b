--- Questions about variants of a deal that failed: fewer rules, other values, fewer kept pieces.
--- They share one allowance of steps, so that an answer always comes.
local nearest = require "boardwright.catan.deal.nearest"
local rulebook = require "boardwright.base.rulebook"
local setting = require "boardwright.catan.deal.setting"

---@class boardwright.Inquiry
---@field engine boardwright.Engine The one that failed.
---@field steps integer What is left of the allowance.
local Inquiry = {}
Inquiry.__index = Inquiry

local MILLION = 1000 * 1000
local PROOF_STEPS = 50 * MILLION
local GLANCE_STEPS = 2 * MILLION
local WALK_STEPS = 12 * MILLION

---@param engine boardwright.Engine
---@param steps integer
---@return boardwright.Inquiry
function Inquiry.new(engine, steps)
  return setmetatable({ engine = engine, steps = steps }, Inquiry)
end

--- Gives what `ask` makes of an engine for these rules, or nil once the allowance is used up.
---@generic T
---@param rules boardwright.Rule[]
---@param plan? boardwright.Plan In place of the engine's own.
---@param ask fun(engine: boardwright.Engine): T
---@return T?
function Inquiry:try(rules, plan, ask)
  if self.steps <= 0 then
    return nil
  end
  local engine = self.engine:variant(rules, plan and setting.new(plan))
  local answer = ask(engine)
  self.steps = self.steps - engine:spent() - (plan and engine.setting.steps or 0)
  return answer
end

--- Whether the search proves that no board obeys the rules.
---@param rules boardwright.Rule[]
---@param plan? boardwright.Plan
---@param steps? integer
---@return boolean
function Inquiry:refutes(rules, plan, steps)
  return self:try(rules, plan, function(engine)
    return engine:search(math.min(steps or PROOF_STEPS, self.steps))
  end) == "impossible"
end

---@generic T
---@param list T[]
---@param first integer
---@param last integer
---@return T[]
local function without(list, first, last)
  return table.move(list, last + 1, #list, first, table.move(list, 1, first - 1, 1, {}))
end

--- Drops items, in ever smaller runs, for as long as `still_fails` holds of the rest.
---@generic T
---@param items T[]
---@param still_fails fun(rest: T[]): boolean
---@return T[]
local function shrink(items, still_fails)
  local run = #items
  while run > 0 do
    local first = 1
    while first <= #items do
      local rest = without(items, first, first + run - 1)
      if still_fails(rest) then
        items = rest
      else
        first = first + run
      end
    end
    run = run > 1 and (run + 1) // 2 or 0
  end
  return items
end

--- One rule or two that are impossible by themselves. Fewer rules tell fewer pieces apart, so this
--- proves many a case that is out of reach as a whole.
---@return boardwright.Rule[]?
function Inquiry:small_clash()
  local rules = self.engine.rules
  for _, steps in ipairs { GLANCE_STEPS, PROOF_STEPS } do
    for _, rule in ipairs(#rules > 1 and rules or {}) do
      if self:refutes({ rule }, nil, steps) then
        return { rule }
      end
    end
    for first = 1, #rules > 2 and #rules or 0 do
      for second = first + 1, #rules do
        if self:refutes({ rules[first], rules[second] }, nil, steps // 4) then
          return { rules[first], rules[second] }
        end
      end
    end
  end
  return nil
end

---@param clash boardwright.Rule[] Proved impossible.
---@return boardwright.Rule[]
function Inquiry:fewest_rules(clash)
  return shrink(clash, function(rest)
    return self:refutes(rest)
  end)
end

--- A plan that keeps only some of what this one keeps.
---@param plan boardwright.Plan
---@param kept table[]
---@return boardwright.Plan
local function keeping_only(plan, kept)
  local stays, copy = {}, { pools = plan.pools, stamp = plan.stamp, tiles = {}, harbors = {} }
  for _, entry in ipairs(kept) do
    stays[entry] = true
  end
  for _, part in ipairs { "tiles", "harbors" } do
    for index, entry in ipairs(plan[part]) do
      copy[part][index] = {}
      for key, value in pairs(entry) do
        copy[part][index][key] = (stays[entry] or not key:find("^kept_")) and value or nil
      end
    end
  end
  return copy
end

---@param made boardwright.Setting
---@return table[] entries The tiles and harbors of its plan that keep a piece.
function Inquiry.kept(made)
  local kept = {}
  for _, slot in ipairs(made.slots) do
    local entry = slot.entry --[[@as table]]
    kept[#kept + 1] = (entry.kept_terrain or entry.kept_roll or entry.kept_resource) and entry
      or nil
  end
  return kept
end

--- The kept tiles and harbors that are enough to make the rules impossible.
---@param clash boardwright.Rule[] Proved impossible.
---@return table[] entries Of the plan.
function Inquiry:fewest_kept(clash)
  return shrink(Inquiry.kept(self.engine.setting), function(rest)
    return self:refutes(clash, keeping_only(self.engine.setting.plan, rest))
  end)
end

---@param rules boardwright.Rule[]
---@param old boardwright.Rule
---@param new boardwright.Rule[] Whatever the same file gives for the other value.
---@return boardwright.Rule[]
local function replacing(rules, old, new)
  local result = table.move(new, 1, #new, 1, {})
  for _, rule in ipairs(rules) do
    result[#result + 1] = rule.with_value ~= old.with_value and rule or nil
  end
  return result
end

--- The nearest value of a rule under which a board is found that obeys all the others as well.
---@param rule boardwright.Rule
---@param clash boardwright.Rule[] The rules that it failed with, which fail fastest again.
---@return string? spec
function Inquiry:nearest_value(rule, clash)
  local value = nearest(rule, function(value)
    local variant = self.steps > 0 and rule.with_value(value)
    if not variant or self:refutes(replacing(clash, rule, variant), nil, GLANCE_STEPS) then
      return false
    end
    return self:try(replacing(self.engine.rules, rule, variant), nil, function(engine)
      local verdict = engine:search(GLANCE_STEPS)
      return verdict == "found" or (verdict == "unsettled" and engine:prepare(WALK_STEPS))
    end) == true
  end)
  return value and rulebook.split(rule.spec) .. "=" .. value
end

return Inquiry
