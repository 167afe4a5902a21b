--- The rules that a board says it was dealt under. A saved board is data: a file that it names is
--- looked for only beside it, and runs confined.
local bundled = require "boardwright.base.bundled"
local failure = require "boardwright.base.failure"
local folder = require "boardwright.base.folder"
local problem = require "boardwright.base.problem"
local rulebook = require "boardwright.base.rulebook"
local rules = require "boardwright.catan.scenario.rules"

---@param resolved boardwright.Rule[]
---@return table<string, boardwright.Rule[]> by label
local function by_label(resolved)
  local labelled = {}
  for _, rule in ipairs(resolved) do
    local label = rules.label(rule)
    labelled[label] = labelled[label] or {}
    table.insert(labelled[label], rule)
  end
  return labelled
end

--- The rules that are at hand without reading what the board names.
---@param origin boardwright.BoardOrigin
---@return boardwright.Rule[]
local function rules_at_hand(origin)
  local behind = rules.behind[origin.board.rules]
  if behind then
    return behind.rules
  end
  local own = failure.catch(rules.of_scenario, origin.scenario, origin.settled, {})
  return own or rules.of_scenario(nil, nil, {})
end

--- The names and files that the caller asks for or turns off, which the board's then give way to.
---@param options boardwright.RuleOptions
---@return table<string, true>
local function mentioned_in(options)
  local mentioned = {}
  for _, specs in ipairs({ options.rules or {}, options.no_rules or {} }) do
    for _, spec in ipairs(specs) do
      local name = type(spec) == "string" and rulebook.split(spec)
        or type(spec) == "table" and spec.name
      mentioned[name or ""] = true
    end
  end
  return mentioned
end

---@param board boardwright.Board
---@param label string
---@return boardwright.Rule[]?
local function read_named(board, label)
  local name, beside = rulebook.split(label), board._folder or folder.in_memory({})
  if bundled.find("rules", name) or (name:find("%.lua$") and beside:has(name)) then
    return rulebook.resolve({
      { rules = { label }, folder = beside, place = { file = board._file } },
    })
  end
  return nil
end

---@param board boardwright.Board
---@param label string
---@return boardwright.Problem
local function not_found(board, label)
  local message = "the board was dealt under rule %s, which is neither bundled nor beside it; "
    .. "give it with --rule, or do without it with --no-rule"
  return problem.warning(
    "missing-rule",
    message:format(problem.quote(label)),
    { file = board._file }
  )
end

--- Lays the caller's rules over ones that are resolved already, and must keep their origin.
---@param recorded boardwright.Rule[]
---@param given? boardwright.RuleSpec[]
---@param no_rules string[]
---@return boardwright.Rule[]
local function overlay(recorded, given, no_rules)
  local stand_ins = {}
  for index, rule in ipairs(recorded) do
    stand_ins[index] = { name = rule.name, stands_for = rule }
  end
  local resolved =
    rulebook.resolve({ { rules = stand_ins }, { rules = given, no_rules = no_rules } })
  for index, rule in ipairs(resolved) do
    resolved[index] = rule.stands_for or rule
  end
  return resolved
end

---@param origin boardwright.BoardOrigin
---@param options boardwright.RuleOptions
---@return boardwright.Rule[] rules
---@return boardwright.Problem[] missing
return function(origin, options)
  local board, at_hand = origin.board, rules_at_hand(origin)
  local labelled, mentioned = by_label(at_hand), mentioned_in(options)
  local recorded, missing, left_out = {}, {}, {}
  for _, label in ipairs(board.rules or rules.record(at_hand)) do
    local name = rulebook.split(label)
    local found = not mentioned[name] and (labelled[label] or read_named(board, label))
    if found then
      table.move(found, 1, #found, #recorded + 1, recorded)
    elseif mentioned[name] then
      left_out[name] = not bundled.find("rules", name)
    else
      missing[#missing + 1] = not_found(board, label)
    end
  end
  -- The rulebook would take a name that it has never seen for a slip.
  local no_rules = {}
  for _, word in ipairs(options.no_rules or {}) do
    no_rules[#no_rules + 1] = not left_out[rulebook.split(word)] and word or nil
  end
  return overlay(recorded, options.rules, no_rules), missing
end
