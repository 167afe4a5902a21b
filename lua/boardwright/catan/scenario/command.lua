--- The words of a command that deals part of a board again, the way that it was dealt.
local bundled = require "boardwright.base.bundled"
local plans = require "boardwright.catan.scenario.plan"
local rulebook = require "boardwright.base.rulebook"
local rules = require "boardwright.catan.scenario.rules"
local text = require "boardwright.text"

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

--- Says what a saved board records and a code does not: options that were set, and rules that
--- were turned off.
---@param say fun(flag: string, value: string)
---@param board boardwright.Board
---@param behind boardwright.Behind
local function complete_code(say, board, behind)
  local scenario, in_force = behind.scenario, {}
  local settled = scenario and plans.settle(scenario, board.recipe and board.recipe.options) or {}
  local defaults = scenario and plans.settle(scenario) or {}
  for _, key in ipairs(text.sorted_keys(settled)) do
    if settled[key] ~= defaults[key] then
      say("--set", ("%s=%s"):format(key, settled[key]))
    end
  end
  for _, rule in ipairs(behind.rules) do
    in_force[rule.name] = true
  end
  for _, rule in ipairs(rules.of_scenario(scenario, settled, {})) do
    if not in_force[rule.name] then
      say("--no-rule", rule.name)
    end
  end
end

---@param board boardwright.Board
---@param source? string
---@param objective? string
---@return string[]?
return function(board, source, objective)
  local what, behind = worth_rerolling(board), rules.behind[board.rules]
  if not what then
    return nil
  end
  local words, said = { "deal", source or board.code, "--reroll", what }, {}
  local function say(flag, value)
    if not said[flag .. value] then
      said[flag .. value], words[#words + 1], words[#words + 2] = true, flag, value
    end
  end
  for _, rule in ipairs(behind and behind.rules or {}) do
    if may_be_named(rule) and rule.spec ~= rules.STANDING then
      say("--rule", rule.spec)
    end
  end
  if behind and words[2] == board.code then
    complete_code(say, board, behind)
  end
  if objective then
    say("--objective", objective)
  elseif board.method == "balanced" then
    words[#words + 1] = "--balance"
  end
  return words
end
