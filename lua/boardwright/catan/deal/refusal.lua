--- What happens when the first try shows no legal board: a proof that there is none, a longer try,
--- or giving up and saying so.
local Inquiry = require "boardwright.catan.deal.inquiry"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local refusal = {}

-- With the first try, these add up to about four seconds.
local MILLION = 1000 * 1000
local FIRST_SEARCH_STEPS = 8 * MILLION
local SMALL_CLASH_STEPS = 100 * MILLION
local LONG_TRY_STEPS = 130 * MILLION
local LAST_SEARCH_STEPS = 50 * MILLION
local EXPLAINING_STEPS = 80 * MILLION

local MOST_NAMED_PIECES = 12

---@param rules boardwright.Rule[]
---@return string
local function list_rules(rules)
  local names, listed = {}, {}
  for _, rule in ipairs(rules) do
    local name = rule.value and rule.spec or rule.name
    names[#names + 1], listed[name] = not listed[name] and name or nil, true
  end
  return text.list(names) .. (#names > 1 and " together" or "")
end

--- Which face-down tiles are in the way would tell what they are.
---@param entries table[]
---@return string
local function list_kept(entries)
  local names, kept = {}, {}
  for _, entry in ipairs(entries) do
    kept[#kept + 1] = not entry.face_down and entry or nil
  end
  for index = 1, math.min(#kept, MOST_NAMED_PIECES) do
    local entry = kept[index]
    local words = { entry.kept_resource and entry.kept_resource .. " harbor" or entry.kept_terrain }
    words[#words + 1] = entry.kept_roll
    names[index] = ("the %s at %d,%d"):format(table.concat(words, " "), entry.row, entry.col)
  end
  names[#names + 1] = #kept > #names and ("%d more"):format(#kept - #names) or nil
  names[#names + 1] = #kept < #entries and "the face-down tiles" or nil
  return text.list(names)
end

--- Stops with the message, and the nearest working value of each suspect that has one.
---@param engine boardwright.Engine
---@param code string
---@param message string
---@param suspects boardwright.Rule[]
local function refuse(engine, code, message, suspects)
  local with_values, offers = {}, {}
  for _, rule in ipairs(suspects) do
    with_values[#with_values + 1] = rule.with_value and rule
  end
  for _, rule in ipairs(with_values) do
    offers[#offers + 1] = Inquiry.new(engine, EXPLAINING_STEPS // #with_values)
      :nearest_value(rule, suspects)
  end
  if #offers > 0 then
    message = ("%s; the nearest value found to work is %s"):format(message, text.list(offers, "or"))
  end
  for _, rule in ipairs(suspects) do
    if rule._left_unanswered then
      message = ("%s; %s returns nothing in some cases, which forbids them"):format(
        message,
        rule.name
      )
    end
  end
  local place = { file = engine.setting.plan.file }
  failure.input(problem.error(code, message, place, { suggestion = offers[1] }))
end

---@param engine boardwright.Engine
---@param proved boardwright.Rule[]
---@param inquired integer The steps that other engines took.
local function refuse_as_impossible(engine, proved, inquired)
  local allowance = engine.options.allowance
  if allowance then
    allowance.steps = allowance.steps - engine.setting.steps - engine:spent() - inquired
    refuse(engine, "impossible-rules", "no board can obey the rules", {})
  end
  local clash = Inquiry.new(engine, EXPLAINING_STEPS):fewest_rules(proved)
  local kept = Inquiry.new(engine, EXPLAINING_STEPS):fewest_kept(clash)
  local message = #clash > 0 and "no board can obey " .. list_rules(clash)
    or "the pieces cannot fill this board"
  if #kept > 0 then
    message = ("%s while keeping %s"):format(message, list_kept(kept))
  end
  refuse(engine, "impossible-rules", message, clash)
end

--- Stops with as few rules as leave a script no board, whatever it lays.
---@param layings boardwright.Layings Proved impossible.
function refusal.of_layings(layings)
  local engine = layings --[[@as boardwright.Engine]]
  local clash = Inquiry.new(engine, EXPLAINING_STEPS):fewest_rules(layings.rules)
  local kept = Inquiry.kept(layings.setting)
  local message = ("none of the %d ways in which it lays its pieces can %s%s"):format(
    #layings.list,
    #clash > 0 and "obey " .. list_rules(clash) or "fill this board",
    #kept > 0 and " while keeping " .. list_kept(kept) or ""
  )
  refuse(engine, "impossible-rules", message, clash)
end

--- Returns once the engine is prepared, and otherwise throws bad input.
---@param engine boardwright.Engine
function refusal.persist(engine)
  local verdict = engine:search(FIRST_SEARCH_STEPS)
  local inquiry = Inquiry.new(engine, SMALL_CLASH_STEPS)
  local proved = verdict == "impossible" and engine.rules
    or verdict == "unsettled" and inquiry:small_clash()
  local inquired = SMALL_CLASH_STEPS - inquiry.steps
  if proved then
    refuse_as_impossible(engine, proved, inquired)
  elseif engine:prepare(LONG_TRY_STEPS) then
    return
  end

  verdict = engine:search(LAST_SEARCH_STEPS)
  if verdict == "impossible" then
    refuse_as_impossible(engine, engine.rules, inquired)
  elseif not (verdict == "found" and engine:prepare(0)) then
    local goal = #engine.rules > 0 and "obeys " .. list_rules(engine.rules) or "the pieces can fill"
    local message = "gave up looking for a board that %s, without proof that there is none"
    local excuse = engine.patience.is_lost and "; a rule's Lua was too slow to try for longer" or ""
    refuse(engine, "no-board-found", message:format(goal) .. excuse, engine.rules)
  end
end

return refusal
