--- What a board's seed must be dealt with to give that board again, if anything will do.
local failure = require "boardwright.base.failure"
local origins = require "boardwright.catan.scenario.origin"
local rules = require "boardwright.catan.scenario.rules"
local text = require "boardwright.text"

---@class boardwright.SeedTerms
---@field options string[] each as KEY=VALUE
---@field balanced boolean
---@field rules string[] besides the standing one
---@field no_rules string[] of the scenario's own

--- The scenario's own rules that the board was dealt without.
---@param own boardwright.Rule[]
---@param dealt_under boardwright.Rule[]
---@return string[]
local function turned_off(own, dealt_under)
  local in_force, names = {}, {}
  for _, rule in ipairs(dealt_under) do
    in_force[rule.name] = true
  end
  for _, rule in ipairs(own) do
    names[#names + 1] = not in_force[rule.name] and rule.name or nil
  end
  return names
end

--- A saved board may have been edited or rerolled, or its scenario changed. Only a deal can tell.
---@param origin boardwright.BoardOrigin
---@param dealt_under boardwright.Rule[]
---@param terms boardwright.SeedTerms
---@return boolean
local function deals_again(origin, dealt_under, terms)
  local board = origin.board
  local options =
    { seed = board.seed, rules = dealt_under, no_rules = terms.no_rules, balance = terms.balanced }
  local deal = require "boardwright.catan.scenario.fresh"(origin.scenario, origin.settled, options)
  return deal(board.seed).code == board.code
end

---@param board boardwright.Board
---@return boardwright.SeedTerms?
local function terms_of(board)
  local origin = origins.of(board)
  if not origin.scenario then
    return nil
  end
  local dealt_under = require "boardwright.catan.scenario.recorded_rules"(origin, {})
  local terms = { options = {}, balanced = board.method == "balanced", rules = {} }
  terms.no_rules = turned_off(rules.of_scenario(origin.scenario, origin.settled, {}), dealt_under)
  local options = board.recipe and board.recipe.options or {}
  for index, key in ipairs(text.sorted_keys(options)) do
    terms.options[index] = ("%s=%s"):format(key, options[key])
  end
  for _, label in ipairs(board.rules or {}) do
    terms.rules[#terms.rules + 1] = label ~= rules.STANDING and label or nil
  end
  return (board._follows_seed or deals_again(origin, dealt_under, terms)) and terms or nil
end

--- Fresh boards of one batch share their list of rules, and so their terms.
---@type table<table, boardwright.SeedTerms|false>
local known = setmetatable({}, { __mode = "k" })

---@param board boardwright.Board
---@return boardwright.SeedTerms?
return function(board)
  if not board.seed or board._follows_seed == false then
    return nil
  end
  local key = board._follows_seed and board.rules or board
  if known[key] == nil then
    known[key] = failure.catch(terms_of, board) or false
  end
  return known[key] or nil
end
