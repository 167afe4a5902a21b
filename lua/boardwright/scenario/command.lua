--- The words of a command that deals part of a board again, under the rules that it was dealt under.
local bundled = require "boardwright.bundled"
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
  return "all"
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
---@param board boardwright.Board
---@param scenario? boardwright.Scenario
---@return boardwright.Rule[]
local function implied_rules(board, scenario)
  local settled = board.recipe and board.recipe.options or {}
  local layers = scenario and rules.layers(scenario, settled) or { { rules = rules.STANDING } }
  return rulebook.resolve(layers)
end

---@param board boardwright.Board
---@param source? string
---@return string[]
return function(board, source)
  local words = { "deal", source or board.code, "--reroll", worth_rerolling(board) }
  local behind, said = rules.behind[board.rules], {}
  for _, name in ipairs(rules.STANDING) do
    said[name] = true
  end
  local in_force = {}
  for _, rule in ipairs(behind and behind.rules or {}) do
    in_force[rule.name] = true
    if may_be_named(rule) and not said[rule.spec] then
      said[rule.spec] = true
      table.move({ "--rule", rule.spec }, 1, 2, #words + 1, words)
    end
  end
  for _, rule in ipairs(behind and implied_rules(board, behind.scenario) or {}) do
    if not in_force[rule.name] then
      table.move({ "--no-rule", rule.name }, 1, 2, #words + 1, words)
    end
  end
  words[#words + 1] = board.method == "balanced" and "--balance" or nil
  return words
end
