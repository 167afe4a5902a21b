--- Decides what `fix` does: the mends for those findings that take no judgement.

local findings = require "boardwright.check.findings"
local phrases = require "boardwright.check.phrases"
local problem = require "boardwright.problem"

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

---@param say boardwright.Phrases
---@return boardwright.Mend
local function add(say, row)
  local from, to = say.graph:ends(row)
  local message = ("add %s, the reverse of this row"):format(say:route(to, from))
  return { action = "add", part = "connections", row = row, message = message }
end

---@param say boardwright.Phrases
---@return boardwright.Mend
local function drop(say, part, row, subject)
  local message = ("drop %s, which is listed already"):format(subject or say:connection(row))
  return { action = "drop", part = part, row = row, message = message }
end

---@param say boardwright.Phrases
---@return boardwright.Mend
local function correct(say, row, column, model)
  local message = ("correct %s to %s"):format(
    problem.quote(say.graph:text("connections", row, column)),
    problem.quote(say.graph:text("connections", model.row, model.column))
  )
  local mend = { action = "correct", part = "connections", row = row, message = message }
  mend.column, mend.model = column, model
  return mend
end

--- The column in which a row names a space.
local function column_naming(say, row, space)
  return say.graph:ends(row) == space and FROM or TO
end

local function for_members(finding, make)
  local mends = {}
  for i, row in ipairs(finding.members) do
    mends[i] = make(row)
  end
  return mends
end

---@alias boardwright.Mender fun(finding: boardwright.Finding, say: boardwright.Phrases): table[]?

--- By the kind of a sure finding.
---@type table<string, boardwright.Mender>
local MENDERS = {}

function MENDERS.missing_reverse(finding, say)
  return { add(say, finding.row) }
end

function MENDERS.no_reverses(finding, say)
  return for_members(finding, function(row)
    return add(say, row)
  end)
end

function MENDERS.duplicate(finding, say)
  local mends = { drop(say, "connections", finding.row) }
  mends[#mends + 1] = finding.members[1] and drop(say, "connections", finding.members[1])
  mends[#mends + 1] = finding.counterpart and add(say, finding.counterpart)
  return mends
end

function MENDERS.duplicate_space(finding, say)
  local differs = (say.map._sources.spaces.differing or {})[finding.row]
  return not differs and { drop(say, "spaces", finding.row, say:name(finding.other)) } or nil
end

function MENDERS.unknown_space(finding, say)
  local model = { row = finding.counterpart }
  model.column = column_naming(say, finding.counterpart, finding.meant)
  return for_members(finding, function(row)
    return correct(say, row, column_naming(say, row, finding.space), model)
  end)
end

function MENDERS.connection_value(finding, say)
  local model = { row = finding.other, column = finding.column }
  return for_members(finding, function(row)
    return correct(say, row, finding.column, model)
  end)
end

--- The mends for one finding, or nil if it is left to the user.
---@param inspection boardwright.Inspection
---@param finding boardwright.Finding
---@param say boardwright.Phrases
---@return boardwright.Mend[]?
function plan.mends_for(inspection, finding, say)
  local mends = finding.sure and MENDERS[finding.kind](finding, say) or nil
  -- A column that differs by direction has a value in the reverse row that nobody can guess.
  if mends and mends[#mends].action == "add" and #inspection.expected.directional > 0 then
    return nil
  end
  return mends
end

--- Every mend, in the order of the files.
---@param inspection boardwright.Inspection
---@return boardwright.Mend[]
function plan.of(inspection)
  local say, mends = phrases.new(inspection.map), {}
  findings.each(inspection, function(finding)
    problem.append(mends, plan.mends_for(inspection, finding, say))
  end)
  table.sort(mends, function(a, b)
    if a.part ~= b.part then
      return a.part == "spaces"
    elseif a.row ~= b.row then
      return a.row < b.row
    end
    return (a.column or 0) < (b.column or 0)
  end)
  return mends
end

return plan
