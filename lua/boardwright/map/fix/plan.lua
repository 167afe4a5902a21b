--- Decides what `fix` does: the mends that take no judgement, and those that the user chooses.

local failure = require "boardwright.base.failure"
local findings = require "boardwright.map.check.findings"
local Phrases = require "boardwright.map.check.phrases"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local plan = {}

local FROM, TO = 1, 2

--- "add" gives `row` its reverse. "correct" copies the cell `model` over the row's `column`.
---@class boardwright.Mend
---@field action "add"|"drop"|"correct"
---@field part boardwright.Part
---@field row integer
---@field message string
---@field column? integer
---@field model? { row: integer, column: integer }

---@param phrases boardwright.Phrases
---@return boardwright.Mend
local function add(phrases, row)
  local from, to = phrases.graph:ends(row)
  local message = ("add %s, the reverse of this row"):format(phrases:route(to, from))
  return { action = "add", part = "connections", row = row, message = message }
end

---@param phrases boardwright.Phrases
---@return boardwright.Mend
local function drop(phrases, part, row, subject)
  local message = ("drop %s, which is listed already"):format(subject or phrases:connection(row))
  return { action = "drop", part = part, row = row, message = message }
end

---@param phrases boardwright.Phrases
---@return boardwright.Mend
local function correct(phrases, row, column, model)
  local message = ("correct %s to %s"):format(
    problem.quote(phrases.graph:text("connections", row, column)),
    problem.quote(phrases.graph:text("connections", model.row, model.column))
  )
  local mend = { action = "correct", part = "connections", row = row, message = message }
  mend.column, mend.model = column, model
  return mend
end

--- The column in which a row names a space.
local function column_naming(phrases, row, space)
  return phrases.graph:ends(row) == space and FROM or TO
end

local function for_members(finding, make)
  local mends = {}
  for i, row in ipairs(finding.members) do
    mends[i] = make(row)
  end
  return mends
end

---@alias boardwright.Mender fun(finding: boardwright.Finding, words: table): table[]?

--- By the kind of a sure finding.
---@type table<string, boardwright.Mender>
local MENDERS = {}

function MENDERS.duplicate(finding, phrases)
  local mends = { drop(phrases, "connections", finding.row) }
  mends[#mends + 1] = finding.members[1] and drop(phrases, "connections", finding.members[1])
  return mends
end

function MENDERS.duplicate_space(finding, phrases)
  local differs = (phrases.map._sources.spaces.differing or {})[finding.row]
  return not differs and { drop(phrases, "spaces", finding.row, phrases:name(finding.other)) }
    or nil
end

function MENDERS.unknown_space(finding, phrases)
  local model = { row = finding.counterpart }
  model.column = column_naming(phrases, finding.counterpart, finding.meant)
  return for_members(finding, function(row)
    return correct(phrases, row, column_naming(phrases, row, finding.space), model)
  end)
end

function MENDERS.connection_value(finding, phrases)
  local model = { row = finding.other, column = finding.column }
  return for_members(finding, function(row)
    return correct(phrases, row, finding.column, model)
  end)
end

--- The kinds of finding that say no more than that some rows lack their reverse.
local LACKS_REVERSE = { missing_reverse = true, no_reverses = true, wrong_destination = true }

--- A finding's rows that have no reverse. Each is half of a link or a stray row, and nothing in the
--- files tells which.
---@param finding boardwright.Finding
---@return integer[]
local function lone_rows(finding)
  if finding.kind == "no_reverses" then
    return finding.members
  elseif LACKS_REVERSE[finding.kind] then
    return { finding.row, finding.counterpart }
  end
  return { finding.kind ~= "unknown_space" and finding.counterpart or nil }
end

--- What `ask` is told of a row that has no reverse.
---@class boardwright.FixQuestion: boardwright.Place
---@field from string
---@field to string
---@field message string
---@field can_add boolean False if the reverse row would need values that nobody can guess.
---@field number integer From 1.
---@field total integer

---@param phrases boardwright.Phrases
---@param row integer
---@return boardwright.FixQuestion
local function question_about(phrases, row)
  local question, from, to = phrases:place("connections", row), phrases.graph:ends(row)
  ---@cast question boardwright.FixQuestion
  question.from, question.to = phrases.graph:name(from), phrases.graph:name(to)
  question.message = phrases:connection(row) .. " has no reverse"
  return question
end

---@class boardwright.FixChoices: boardwright.FixOptions
---@field can_edit fun(row: integer): any Nobody is asked about a row that cannot be edited.

--- The mend that the user chooses for each lone row.
---@param inspection boardwright.Inspection
---@param lone table<integer, boolean> By row, whether no other slip could explain it.
---@param options boardwright.FixChoices
---@return table<integer, boardwright.Mend>
local function choices(inspection, lone, options)
  local phrases, chosen, open = Phrases.new(inspection.map), {}, {}
  for _, row in ipairs(text.sorted_keys(lone)) do
    if options.add_reverse and lone[row] then
      chosen[row] = add(phrases, row)
    elseif options.ask and options.can_edit(row) then
      open[#open + 1] = row
    end
  end
  for number, row in ipairs(open) do
    local question = question_about(phrases, row)
    question.can_add = #inspection.expected.directional == 0
    question.number, question.total = number, #open
    local answer = options.ask(question)
    if answer == "add" and question.can_add then
      chosen[row] = add(phrases, row)
    elseif answer == "drop" then
      chosen[row] = drop(phrases, "connections", row)
      chosen[row].message = ("drop %s, which has no reverse"):format(phrases:connection(row))
    elseif answer and answer ~= "leave" then
      local add_too = question.can_add and '"add", ' or ""
      failure.misuse('ask must return %s"drop" or "leave", not %s', add_too, problem.quote(answer))
    end
  end
  return chosen
end

---@param a boardwright.Mend
---@param b boardwright.Mend
---@return boolean
local function in_file_order(a, b)
  if a.part ~= b.part then
    return a.part == "spaces"
  elseif a.row ~= b.row then
    return a.row < b.row
  end
  return (a.column or 0) < (b.column or 0)
end

--- What tells a finding from the others of one check.
---@param finding boardwright.Finding
---@return string
function plan.key_of(finding)
  return ("%s %d %s %s"):format(finding.kind, finding.row, finding.column, finding.space)
end

---@class boardwright.FixPlan
---@field mends boardwright.Mend[] In the order of the files.
---@field settling table<string, boardwright.Mend[]> By a finding's key, those that put it right.
---@field addable integer[] The rows without a reverse that no other slip could explain.

---@param inspection boardwright.Inspection
---@param options boardwright.FixChoices
---@return boardwright.FixPlan
function plan.of(inspection, options)
  local phrases, found, lone = Phrases.new(inspection.map), {}, {}
  findings.each(inspection, function(finding)
    found[#found + 1] = (finding.sure or lone_rows(finding)[1]) and finding or nil
    for _, row in ipairs(lone_rows(finding)) do
      -- A column that differs by direction has a value in the reverse row that nobody can guess.
      lone[row] = finding.sure and #inspection.expected.directional == 0 or false
    end
  end)

  local chosen, result =
    choices(inspection, lone, options), { mends = {}, settling = {}, addable = {} }
  for _, row in ipairs(text.sorted_keys(lone)) do
    result.mends[#result.mends + 1] = chosen[row]
    result.addable[#result.addable + 1] = lone[row] and row or nil
  end
  for _, finding in ipairs(found) do
    local answers, rows = {}, lone_rows(finding)
    for _, row in ipairs(rows) do
      answers[#answers + 1] = chosen[row]
    end
    local mender = #answers == #rows and finding.sure and MENDERS[finding.kind]
    local mends = mender and mender(finding, phrases) or nil
    problem.append(result.mends, mends)
    if mends or #answers == #rows and LACKS_REVERSE[finding.kind] then
      result.settling[plan.key_of(finding)] = problem.append(answers, mends)
    end
  end
  table.sort(result.mends, in_file_order)
  return result
end

return plan
