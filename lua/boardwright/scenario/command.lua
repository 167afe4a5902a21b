--- The words of a command that deals part of a board again, under the rules that it was dealt under.
local bundled = require "boardwright.bundled"
local plans = require "boardwright.scenario.plan"
local rulebook = require "boardwright.rulebook"
local rules = require "boardwright.scenario.rules"

---@param board boardwright.Board
---@return string
local function worth_rerolling(board)
  for _, pool in ipairs(board.pools.tokens) do
    if pool > 0 then
      return "numbers"
    end
  end
  return "harbors"
end

--- A file runs in full when a command names it. So only one that the user gave is named again,
--- and never one that a scenario or a saved board brought in.
---@param rule boardwright.Rule
---@return boolean
local function may_be_named(rule)
  return rule.spec ~= nil
    and (rule.origin == "user" or bundled.find("rules", (rulebook.split(rule.spec))) ~= nil)
end

--- The rules that a code would be dealt under if nothing more were said.
---@param scenario? boardwright.Scenario
---@return boardwright.Rule[]
local function implied_rules(scenario)
  return rules.of_scenario(scenario, scenario and plans.settle(scenario), {})
end

---@param board boardwright.Board
---@param source? string
---@return string[]
return function(board, source)
  source = source or board.code
  local words, said, in_force = { "deal", source, "--reroll", worth_rerolling(board) }, {}, {}
  local function say(flag, value)
    if not said[value] then
      said[value], words[#words + 1], words[#words + 2] = true, flag, value
    end
  end
  local behind = rules.behind[board.rules]
  if not behind then
    return words
  end
  for _, rule in ipairs(behind.rules) do
    in_force[rule.name] = true
    if may_be_named(rule) and rule.spec ~= rules.STANDING then
      say("--rule", rule.spec)
    end
  end
  -- A saved board lists its rules, so only a code needs to be told which are off.
  for _, rule in ipairs(source == board.code and implied_rules(behind.scenario) or {}) do
    if not in_force[rule.name] then
      say("--no-rule", rule.name)
    end
  end
  words[#words + 1] = board.method == "balanced" and "--balance" or nil
  return words
end
