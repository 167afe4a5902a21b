--- Finds the parts of a user's rules that forbid nothing. Comparing with a misspelt name, as in
--- `tile.terrain == "Forrest"`, is no error in Lua, and would turn a rule off in silence.
local clauses = require "boardwright.catan.deal.clauses"
local copy = require "boardwright.base.copy"
local dealing = require "boardwright.catan.scenario.dealing"
local failure = require "boardwright.base.failure"
local judge = require "boardwright.catan.deal.judge"
local misspelt = require "boardwright.catan.scenario.misspelt"
local problem = require "boardwright.base.problem"
local script = require "boardwright.base.script"
local setting = require "boardwright.catan.deal.setting"
local tabulate = require "boardwright.catan.deal.tabulate"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

--- A `board` function has no cases to list, so it is tried on shuffles of a small board.
local SHUFFLES = 200
local MOST_TILES_TO_SHUFFLE = 100

local MOST_NAMES = 20

---@param set table<string, true>
---@return string
local function listed(set)
  local all, names = text.sorted_keys(set), {}
  for index = 1, math.min(#all, MOST_NAMES) do
    names[index] = problem.quote(all[index])
  end
  names[#names + 1] = #all > #names and ("%d more"):format(#all - #names) or nil
  return names[1] and text.list(names) or "none"
end

---@param made boardwright.Setting
---@return boardwright.PieceNames
local function names_of(made)
  local names = { terrain = {}, resource = {} }
  for _, slot in ipairs(made.slots) do
    for _, piece in ipairs(made.pieces[slot.sort]) do
      local resource = slot.facing and piece.kind or terrain.resource(piece.kind)
      if not slot.facing then
        names.terrain[piece.kind] = true
      end
      if resource then
        names.resource[resource] = true
      end
    end
  end
  return names
end

---@param names boardwright.PieceNames
---@return string
local function in_words(names)
  local message = "the terrains here are %s, and the resources %s"
  return message:format(listed(names.terrain), listed(names.resource))
end

---@param rules boardwright.Rule[]
---@param objective? any
---@param names boardwright.PieceNames
---@return boardwright.Problem[]
local function misspelt_names(rules, objective, names)
  local is_scenario, found = {}, {}
  for _, rule in ipairs(rules) do
    if rule.place and rule.place.file then
      is_scenario[rule.place.file] = not rule.spec
    end
  end
  if type(objective) == "string" then
    is_scenario[objective] = false
  end
  for _, file in ipairs(text.sorted_keys(is_scenario)) do
    for _, slip in ipairs(misspelt(script.source_of(file) or "", names, is_scenario[file])) do
      local message = ("%s matches nothing; did you mean %s? (%s)"):format(
        problem.quote(slip.word),
        problem.quote(slip.meant),
        in_words(names)
      )
      local place, extra = { file = file, line = slip.line }, { suggestion = slip.meant }
      found[#found + 1] = problem.warning("misspelt-name", message, place, extra)
    end
  end
  return found
end

---@param clause boardwright.Clause
---@param plan boardwright.ScenarioPlan
---@param shuffle boardwright.Deal
---@return boolean
local function reports_on_a_shuffle(clause, plan, shuffle)
  local count = judge.counter({ clause }, plan)
  for seed = 1, SHUFFLES do
    if count(shuffle(seed)) > 0 then
      return true
    end
  end
  return false
end

--- Free harbors have no places yet, so those of one shuffle stand in.
---@param plan boardwright.ScenarioPlan
---@param job boardwright.DealJob
---@param shuffle boardwright.Deal
---@return boardwright.Setting
local function setting_of(plan, job, shuffle)
  local placed = copy(plan)
  if (plan.free_harbors or 0) > 0 then
    placed.harbors, placed.free_harbors = shuffle(1)._core:harbors(), nil
    for _, harbor in ipairs(placed.harbors) do
      harbor.resource, harbor.pool = nil, require("boardwright.catan.scenario.plan").MAIN
    end
  end
  return setting.new(dealing.stamped(placed, job))
end

---@param plan boardwright.ScenarioPlan
---@param rules boardwright.Rule[]
---@param recipe? boardwright.Recipe
---@param objective? any
---@return boardwright.Problem[]
local function find(plan, rules, recipe, objective)
  local job, found, deal = { rules = {}, options = {}, stamp = { recipe = recipe } }, {}, nil
  local function shuffle(seed)
    deal = deal or dealing.unscripted(plan, job)
    return deal(seed)
  end
  local made = setting_of(plan, job, shuffle)
  local names = names_of(made)
  for _, rule in ipairs(rules) do
    local parts = clauses.of({ rule })
    for _, clause in ipairs(parts) do
      local severity, finding = "warning", nil
      if clause.scope ~= "board" then
        finding = not tabulate.may_forbid(clause, made) and "forbids nothing on this scenario"
      elseif
        #plan.tiles <= MOST_TILES_TO_SHUFFLE and not reports_on_a_shuffle(clause, plan, shuffle)
      then
        severity, finding =
          "notice", ("forbids none of %d shuffles of this scenario"):format(SHUFFLES)
      end
      if finding then
        local key = clause.reads_only_rolls and "tokens" or clause.scope
        local message = ("%srule %s %s; %s"):format(
          #parts > 1 and ("the `%s` of "):format(key) or "",
          problem.quote(rule.name),
          finding,
          clause.reads_only_rolls and "it is given numbers, such as 6" or in_words(names)
        )
        found[#found + 1] = problem.new(severity, "idle-rule", message, rule.place)
      end
    end
  end
  return problem.append(found, misspelt_names(rules, objective, names))
end

--- A rule that fails is left for the deal or the check to report.
---@param plan boardwright.ScenarioPlan in which nothing is kept
---@param rules boardwright.Rule[] none of them bundled
---@param recipe? boardwright.Recipe
---@param objective? any
---@return boardwright.Problem[]
return function(plan, rules, recipe, objective)
  return failure.catch(find, plan, rules, recipe, objective) or {}
end
