--- Dealing boards from a plan under rules, judging them by the same rules, and scoring them.
local Engine = require "boardwright.catan.deal.engine"
local setting = require "boardwright.catan.deal.setting"
local shelf = require "boardwright.catan.deal.shelf"

local deal = {}

---@class boardwright.DealerOptions
---@field balance? boolean Search for a board with a very low balance score.
---@field objective? boardwright.Objective|string To make low in place of the score; or its file.
---@field progress? fun() Called between slices of work.
---@field allowance? { steps: integer } For a caller that tries one plan after another: a plan that
---is impossible takes its steps from this, and is refused without a search for the reason.
---@field walk_only? boolean Walk even where the exact method would do, to compare the two.

---@alias boardwright.Objective fun(board: boardwright.Board, score: boardwright.Score): number

---@class boardwright.Dealer
---@field package _engine boardwright.Engine
---@field package _balanced boolean
local Dealer = { __name = "boardwright.Dealer" }
Dealer.__index = Dealer

-- Enough for any rules that a player is likely to ask for. Past it, the question is whether there
-- is a board at all.
local FIRST_TRY_STEPS = 15 * 1000 * 1000

---@param plan boardwright.Plan
---@param rules boardwright.Rule[]
---@param options boardwright.DealerOptions
---@return boardwright.Engine
local function prepared_engine(plan, rules, options)
  local label = shelf.label(plan, rules, options)
  local engine = shelf.find(label)
  if engine then
    return engine:lend(setting.new(plan))
  end
  engine = Engine.new(setting.new(plan), rules, options)
  if not engine:prepare(FIRST_TRY_STEPS) then
    require("boardwright.catan.deal.refusal").persist(engine)
  end
  shelf.put(label, engine)
  return engine
end

--- Compiles the rules and chooses a method, once for a whole batch. Throws bad input when there is
--- no board.
---@param plan boardwright.Plan
---@param rules boardwright.Rule[]
---@param options? boardwright.DealerOptions
---@return boardwright.Dealer
function deal.dealer(plan, rules, options)
  options = options or {}
  local engine = prepared_engine(plan, rules, options)
  local balanced = options.balance or options.objective ~= nil
  return setmetatable({ _engine = engine, _balanced = balanced }, Dealer)
end

---@param seed integer
---@return boardwright.Board
function Dealer:deal(seed)
  return self._engine:deal(seed, self._balanced)
end

--- How often each roll (0 for no token) falls on each tile in a batch, counted without leaving C.
---@param seed integer
---@param count integer
---@return table<integer, integer>[] counts By tile, then by roll.
function Dealer:census(seed, count)
  return self._engine:census(seed, count)
end

--- Every way in which a board breaks the rules.
---@param board boardwright.Board
---@param rules boardwright.Rule[]
---@param plan? boardwright.Plan What this fixes is not held against the board.
---@return boardwright.Problem[]
function deal.judge(board, rules, plan)
  return require("boardwright.catan.deal.judge").board(board, rules, plan)
end

---@param board boardwright.Board
---@return boardwright.ScoreReport
function deal.score(board)
  return require("boardwright.catan.deal.score").report(board)
end

return deal
