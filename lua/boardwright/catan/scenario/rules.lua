--- The rules that a scenario is dealt under, and the names by which its boards record them.
local folder = require "boardwright.base.folder"
local plans = require "boardwright.catan.scenario.plan"
local rulebook = require "boardwright.base.rulebook"
local script = require "boardwright.base.script"

local rules = {}

--- The rule that every deal starts from.
rules.STANDING = "red-apart"

---@alias boardwright.Behind { rules: boardwright.Rule[], scenario?: boardwright.Scenario }

--- What a list of names was resolved from, for as long as a board holds the list. So a board that
--- never left memory keeps even those rules, and that scenario, that no file could give again.
---@type table<string[], boardwright.Behind>
rules.behind = setmetatable({}, { __mode = "k" })

---@param scenario boardwright.Scenario
---@param settled table<string, any> its options
---@return boardwright.RuleLayer[]
local function own_layers(scenario, settled)
  local layers = {}
  local on, off =
    plans.field(scenario, "rules", settled), plans.field(scenario, "no_rules", settled)
  if on then
    layers[#layers + 1] = { rules = { on.value }, folder = on.source.folder, place = on:place() }
  end
  if off then
    local names = {}
    for index, item in ipairs(off:items("a list of rules' names")) do
      names[index] = item:text()
    end
    layers[#layers + 1] = { no_rules = names, folder = off.source.folder, place = off:place() }
  end
  return layers
end

--- The standing rule, then the scenario's own, then the caller's.
---@param scenario? boardwright.Scenario
---@param settled? table<string, any> its options
---@param options boardwright.RuleOptions
---@return boardwright.Rule[]
function rules.of_scenario(scenario, settled, options)
  local layers = scenario and own_layers(scenario, settled or {}) or {}
  -- The folder marks the standing rule as the scenario's, not as one that the caller asked for.
  table.insert(layers, 1, { rules = { rules.STANDING }, folder = folder.in_memory({}) })
  layers[#layers + 1] = { rules = options.rules, no_rules = options.no_rules }
  return rulebook.resolve(layers)
end

--- The words that ask for a rule again or, for one that was given as a table, its name.
---@param rule boardwright.Rule
---@return string
function rules.label(rule)
  return rule.spec or rule.name
end

--- The list that a board records. A file of several rules is named once.
---@param resolved boardwright.Rule[]
---@param scenario? boardwright.Scenario
---@return string[]
function rules.record(resolved, scenario)
  local labels, seen = {}, {}
  for _, rule in ipairs(resolved) do
    local label = rules.label(rule)
    labels[#labels + 1] = not seen[label] and label or nil
    seen[label] = true
  end
  rules.behind[labels] = { rules = resolved, scenario = scenario }
  return labels
end

--- Warnings of the rules, other than bundled ones, that forbid nothing on a plan.
---@param resolved boardwright.Rule[]
---@param plan boardwright.ScenarioPlan in which nothing is kept
---@param recipe? boardwright.Recipe
---@param objective? any
---@return boardwright.Problem[]
function rules.idle(resolved, plan, recipe, objective)
  local own = {}
  for _, rule in ipairs(resolved) do
    local is_bundled = rule.spec and not script.is_file((rulebook.split(rule.spec)))
    own[#own + 1] = not is_bundled and rule or nil
  end
  return (own[1] or objective)
      and require "boardwright.catan.scenario.idle_rules"(plan, own, recipe, objective)
    or {}
end

return rules
