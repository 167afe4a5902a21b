--- Decides what `fix` does: the mends that take no judgement, and those that the user chooses.
local Phrases = require "boardwright.map.check.phrases"
local failure = require "boardwright.base.failure"
local findings = require "boardwright.map.check.findings"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local plan = {}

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

--- What puts a sure finding right, if its kind knows.
---@param finding boardwright.Finding
---@param phrases boardwright.Phrases
---@return boardwright.Mend[]?
local function mends_for(finding, phrases)
  local kind, graph = findings.kinds[finding.kind], phrases.graph
  local mends = finding.sure and kind.mend and kind.mend(finding, phrases.map) or nil
  for _, mend in ipairs(mends or {}) do
    mend.part = kind.part
    if mend.action == "correct" then
      mend.message = ("correct %s to %s"):format(
        problem.quote(graph:text(kind.part, mend.row, mend.column)),
        problem.quote(graph:text(kind.part, mend.model.row, mend.model.column))
      )
    else
      local subject = kind.part == "spaces" and phrases:name(finding.other)
        or phrases:connection(mend.row)
      mend.message = ("drop %s, which is listed already"):format(subject)
    end
  end
  return mends
end

--- Whether the caller wants a finding's mends, which it is shown by the first of them.
---@param mends boardwright.Mend[]
---@param phrases boardwright.Phrases
---@param options boardwright.FixOptions
---@return boolean
local function is_accepted(mends, phrases, options)
  if not (options.accept and mends[1]) then
    return true
  end
  local change = phrases:place(mends[1].part, mends[1].row) --[[@as boardwright.Change]]
  change.action, change.message = mends[1].action, mends[1].message
  return options.accept(change) and true or false
end

--- A finding's rows that have no reverse. Each is half of a link or a stray row, and nothing in the
--- files tells which.
---@param finding boardwright.Finding
---@return integer[]
local function lone_rows(finding)
  local kind = findings.kinds[finding.kind]
  return kind.lone_rows and kind.lone_rows(finding)
    or { not kind.mends_counterpart and finding.counterpart or nil }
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
      local message = ("drop %s, which has no reverse"):format(phrases:connection(row))
      chosen[row] = { action = "drop", part = "connections", row = row, message = message }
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
---@field by_finding table<string, boardwright.Mend[]> By a finding's key, those that put it right.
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
    choices(inspection, lone, options), { mends = {}, by_finding = {}, addable = {} }
  for _, row in ipairs(text.sorted_keys(lone)) do
    result.mends[#result.mends + 1] = chosen[row]
    result.addable[#result.addable + 1] = lone[row] and row or nil
  end
  for _, finding in ipairs(found) do
    local answers, rows = {}, lone_rows(finding)
    for _, row in ipairs(rows) do
      answers[#answers + 1] = chosen[row]
    end
    local mends = #answers == #rows and mends_for(finding, phrases) or nil
    mends = mends and is_accepted(mends, phrases, options) and mends or nil
    problem.append(result.mends, mends)
    if mends or #answers == #rows and findings.kinds[finding.kind].lone_rows then
      result.by_finding[plan.key_of(finding)] = problem.append(answers, mends)
    end
  end
  table.sort(result.mends, in_file_order)
  return result
end

return plan
