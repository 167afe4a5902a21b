--- The words of a command that deals part of a board again, the way that it was dealt.
local bundled = require "boardwright.base.bundled"
local planning = require "boardwright.catan.scenario.planning"
local rulebook = require "boardwright.base.rulebook"
local rules = require "boardwright.catan.scenario.rules"

local PARTS = { { "tokens", "numbers" }, { "terrain", "terrain" }, { "harbors", "harbors" } }

---@param board boardwright.Board
---@return string? what the first kind of piece that is not all fixed
local function worth_rerolling(board)
  for _, part in ipairs(PARTS) do
    for _, pool in ipairs(board.pools[part[1]]) do
      if pool > 0 then
        return part[2]
      end
    end
  end
  return nil
end

--- A file runs in full when a command names it. So only one that the user gave is named again,
--- and never one that a scenario or a saved board brought in.
---@param rule boardwright.Rule
---@return boolean
local function may_be_named(rule)
  return rule.spec ~= nil
    and (rule.origin == "user" or bundled.find("rules", (rulebook.split(rule.spec))) ~= nil)
end

--- Adds what a saved board records and a code does not: options that were set, and rules that
--- were turned off.
---@param add fun(flag: string, value: string)
---@param board boardwright.Board
---@param sources boardwright.RuleSources
local function complete_code(add, board, sources)
  local scenario, recorded = sources.scenario, board.recipe and board.recipe.options
  for _, setting in ipairs(scenario and planning.changed_options(scenario, recorded) or {}) do
    add("--set", setting)
  end
  local set = scenario and planning.options(scenario, recorded)
  for _, name in ipairs(rules.turned_off(scenario, set, sources.rules)) do
    add("--no-rule", name)
  end
end

---@param board boardwright.Board
---@param source? string
---@param objective? string
---@return string[]?
return function(board, source, objective)
  local what, sources = worth_rerolling(board), rules.sources[board.rules]
  if not what then
    return nil
  end
  local words, added = { "deal", source or board.code, "--reroll", what }, {}
  local function add(flag, value)
    if not added[flag .. value] then
      added[flag .. value], words[#words + 1], words[#words + 2] = true, flag, value
    end
  end
  for _, rule in ipairs(sources and sources.rules or {}) do
    if may_be_named(rule) and rule.spec ~= rules.STANDING then
      add("--rule", rule.spec)
    end
  end
  if sources and words[2] == board.code then
    complete_code(add, board, sources)
  end
  if objective then
    add("--objective", objective)
  elseif board.method == "balanced" then
    words[#words + 1] = "--balance"
  end
  return words
end
