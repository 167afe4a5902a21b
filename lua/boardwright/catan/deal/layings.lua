--- The ways in which a script may lay its pieces on one plan. The rules are made into tables once,
--- so most ways that break them are known in microseconds. An inquiry can ask about them all as it
--- asks an engine about one.
local Engine = require "boardwright.catan.deal.engine"
local setting = require "boardwright.catan.deal.setting"

---@class boardwright.LaidPieces
---@field laid boardwright.Laid[]
---@field chance number That a run of the script lays just this.
---@field numbers? integer[] `laid`, as the search takes it.

---@class boardwright.Layings
---@field list boardwright.LaidPieces[]
---@field rules boardwright.Rule[]
---@field setting boardwright.Setting
---@field patience boardwright.Patience
---@field package engine boardwright.Engine
---@field package plan_with fun(laid: boardwright.Laid[]): boardwright.Plan
---@field package unsettled boardwright.LaidPieces[] Left so by the last search.
---@field package walked integer Steps.
local Layings = {}
Layings.__index = Layings

local GLANCE_STEPS = 100 * 1000
local MOST_UNSETTLED = 4

---@param engine boardwright.Engine
---@param list boardwright.LaidPieces[]
---@param plan_with fun(laid: boardwright.Laid[]): boardwright.Plan
---@return boardwright.Layings
local function wrap(engine, list, plan_with)
  return setmetatable({
    list = list,
    rules = engine.rules,
    setting = engine.setting,
    patience = engine.patience,
    engine = engine,
    plan_with = plan_with,
    unsettled = {},
    walked = 0,
  }, Layings)
end

--- With an empty `list`, for the caller to fill.
---@param plan boardwright.Plan
---@param rules boardwright.Rule[]
---@param progress? fun()
---@param plan_with fun(laid: boardwright.Laid[]): boardwright.Plan The plan that keeps them.
---@return boardwright.Layings
function Layings.new(plan, rules, progress, plan_with)
  return wrap(Engine.new(setting.new(plan), rules, { progress = progress }), {}, plan_with)
end

--- What a short search says of one laying, which need not be in the list.
---@param laying boardwright.LaidPieces
---@return "found"|"impossible"|"unsettled"
function Layings:verdict(laying)
  laying.numbers = laying.numbers or setting.numbered(self.setting, laying.laid)
  return self.engine:search(GLANCE_STEPS, laying.numbers)
end

---@param rules boardwright.Rule[]
---@return boardwright.Layings
function Layings:variant(rules)
  return wrap(self.engine:variant(rules), self.list, self.plan_with)
end

---@return "found"|"impossible"|"unsettled"
function Layings:search()
  self.unsettled = {}
  for _, laying in ipairs(self.list) do
    local verdict = self:verdict(laying)
    if verdict == "found" then
      return verdict
    end
    self.unsettled[#self.unsettled + 1] = verdict == "unsettled" and laying or nil
    if #self.unsettled == MOST_UNSETTLED then
      break
    end
  end
  return self.unsettled[1] and "unsettled" or "impossible"
end

--- Whether a dealer finds a board for a laying that the last search left unsettled.
---@param steps integer
---@return boolean
function Layings:prepare(steps)
  for _, laying in ipairs(self.unsettled) do
    local engine = self.engine:variant(self.rules, setting.new(self.plan_with(laying.laid)))
    local is_prepared = engine:prepare(steps // #self.unsettled)
    self.walked = self.walked + engine:spent()
    if is_prepared then
      return true
    end
  end
  return false
end

---@return integer
function Layings:spent()
  return self.engine:spent() + self.walked
end

return Layings
