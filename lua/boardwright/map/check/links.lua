--- The findings about connections, their reverses, and how the map hangs together.
local parts = require "boardwright.map.parts"
local problem = require "boardwright.base.problem"
local set_of = require "boardwright.base.set_of"
local text = require "boardwright.text"

local PART = "connections"
local NAME, FROM, TO = parts.NAME, parts.FROM, parts.TO
local MOST_NAMED = 6
local PARALLEL_ADVICE = "if the game has double links, set connections.parallel = true in map.lua; "
  .. "if not, false lets `fix` drop the repeats"

local duplicate =
  problem.declare({ code = "duplicate-connection", severity = "error", also = "warning" })
local missing_reverse = problem.declare({ code = "missing-reverse", severity = "error" })

--- `"Paris" to "Rouen" (line 81)`
---@param phrases boardwright.Phrases
local function cited(phrases, row)
  return ("%s (%s)"):format(phrases:connection(row), phrases:line(PART, row))
end

--- The route that a row was meant to be, which is the reverse of its counterpart.
---@param finding boardwright.Finding
---@param phrases boardwright.Phrases
local function meant_route(finding, phrases)
  local from, to = phrases.graph:ends(finding.counterpart)
  return phrases:route(to, from)
end

--- Adds the guess that a wrong row was meant to be the reverse of another, if there is one.
---@param wording boardwright.FindingWording
---@param finding boardwright.Finding
---@param phrases boardwright.Phrases
local function with_guess(wording, finding, phrases)
  if finding.meant then
    wording.message = ("%s, while %s has no reverse"):format(
      wording.message,
      cited(phrases, finding.counterpart)
    )
    wording.suggestion, wording.column = phrases:reference(finding.meant), finding.column
    table.insert(wording.related, finding.counterpart)
  end
  if finding.counterpart then
    wording.message = ("%s; did you mean %s?"):format(
      wording.message,
      meant_route(finding, phrases)
    )
  end
  return wording
end

--- For a type of which no row has its reverse.
---@param finding boardwright.Finding
---@param phrases boardwright.Phrases
local function one_way_advice(finding, phrases)
  return ("if %s runs one way, list it under connections.one_way in map.lua"):format(
    phrases:cell(PART, finding.row, finding.column)
  )
end

---@param finding boardwright.Finding
---@return integer[]
local function own_and_counterpart(finding)
  return { finding.row, finding.counterpart }
end

---@type table<string, boardwright.FindingKind>
local kinds = {}

kinds.self_loop = {
  problem = problem.declare({ code = "self-loop", severity = "error" }),
  part = "connections",
  describe = function(finding, phrases)
    local message = ("%s is connected to itself"):format(
      phrases:name((phrases.graph:ends(finding.row)))
    )
    return with_guess({ message = message, column = TO, related = {} }, finding, phrases)
  end,
}

kinds.duplicate = {
  problem = duplicate,
  part = "connections",
  describe = function(finding, phrases, inspection)
    local row, other = finding.row, assert(finding.other)
    local from, _, reverse = phrases.graph:ends(row)
    local turned = phrases.graph:ends(other) ~= from and ", the other way round" or ""
    local message = ("%s is listed already, on %s%s"):format(
      phrases:connection(row),
      phrases:line(PART, other),
      turned
    )
    if not finding.identical then
      local here, there = phrases:difference(PART, row, other)
      message = ("%s, with %s; here it has %s"):format(message, there, here)
    end
    if finding.members[1] then
      message = ("%s; %s repeats its reverse"):format(
        message,
        phrases:line(PART, finding.members[1])
      )
    elseif finding.counterpart == other then
      message = message .. ", and has no reverse"
    end

    local wording = { message = message, column = FROM, related = { other, finding.members[1] } }
    if inspection.expected.parallel == "unknown" and not finding.counterpart then
      wording.message = ("%s; %s"):format(message, PARALLEL_ADVICE)
      wording.severity = reverse and "warning" or nil
    end
    return with_guess(wording, finding, phrases)
  end,
  mend = function(finding)
    local reverse = finding.members[1] and { action = "drop", row = finding.members[1] }
    return { { action = "drop", row = finding.row }, reverse }
  end,
}

--- Made in Lua.
kinds.other_weight = {
  problem = duplicate,
  part = "connections",
  describe = function(finding, phrases)
    local here, there, column = phrases:difference(PART, finding.row, finding.other)
    local message = "%s is listed already, on %s, with %s; here it has %s; if the game has double "
      .. 'links, set connections.parallel = "distinct" in map.lua'
    return {
      message = message:format(
        phrases:connection(finding.row),
        phrases:line(PART, finding.other),
        there,
        here
      ),
      severity = "warning",
      column = column,
      related = { finding.other },
    }
  end,
  compares_cells = true,
}

--- Made in Lua, of many repeats in a game that may well have parallel links.
kinds.parallel_links = {
  problem = problem.declare({ code = "parallel-links", severity = "warning" }),
  part = "connections",
  describe = function(finding, phrases)
    local rows = finding.members
    local message = "%s and %d other links are listed more than once (%s); " .. PARALLEL_ADVICE
    return {
      message = message:format(
        phrases:connection(finding.row),
        #rows - 1,
        phrases:lines(PART, rows)
      ),
      column = FROM,
      related = table.move(rows, 2, #rows, 1, {}),
    }
  end,
}

kinds.mismatch = {
  problem = problem.declare({ code = "reverse-mismatch", severity = "error" }),
  part = "connections",
  describe = function(finding, phrases, inspection)
    local ignored = set_of(inspection.expected.directional)
    local here, there, column = phrases:difference(PART, finding.row, finding.other, ignored)
    local message = ("%s has %s, but its reverse on %s has %s"):format(
      phrases:connection(finding.row),
      here,
      phrases:line(PART, finding.other),
      there
    )
    return { message = message, column = column, related = { finding.other } }
  end,
  compares_cells = true,
}

kinds.missing_reverse = {
  problem = missing_reverse,
  part = "connections",
  describe = function(finding, phrases)
    local from, to = phrases.graph:ends(finding.row)
    local message = ("%s has no reverse; add %s"):format(
      phrases:route(from, to),
      phrases:route(to, from)
    )
    if finding.other then
      message = ("%s, unless %s was meant for that"):format(message, cited(phrases, finding.other))
    elseif finding.column then
      message = ("%s, or %s"):format(message, one_way_advice(finding, phrases))
    end
    return { message = message, column = FROM, related = { finding.other } }
  end,
  applies = function(finding, filter)
    return not filter.unread:may_reverse(finding.row) and filter:applies_to_row(finding)
  end,
  to_do = function(finding, draft)
    return draft:takes_reverse_of(finding.row)
  end,
  lone_rows = own_and_counterpart,
}

kinds.no_reverses = {
  problem = missing_reverse,
  part = "connections",
  describe = function(finding, phrases)
    local rows = finding.members
    if finding.column then
      table.sort(rows)
      local message = "%s has no reverse, and nor has any row of its type (%s); add them, or %s"
      return {
        message = message:format(
          phrases:connection(finding.row),
          phrases:lines(PART, rows),
          one_way_advice(finding, phrases)
        ),
        column = finding.column,
        related = table.move(rows, 2, #rows, 1, {}),
      }
    end
    local message = "%s has no reverse, and nor has any other row (%d in all); add them, or say "
      .. 'connections.listed = "once" in map.lua'
    return {
      message = message:format(phrases:connection(finding.row), #rows),
      column = FROM,
    }
  end,
  is_row_by_row = true,
  to_do = function(finding, draft)
    draft.reverses = draft.reverses + #finding.members
    return true
  end,
  lone_rows = function(finding)
    return finding.members
  end,
}

kinds.wrong_destination = {
  problem = problem.declare({ code = "wrong-destination", severity = "error" }),
  part = "connections",
  describe = function(finding, phrases)
    local message = ("%s has no reverse, and nor has %s; did you mean %s?"):format(
      phrases:connection(finding.row),
      cited(phrases, finding.counterpart),
      meant_route(finding, phrases)
    )
    return {
      message = message,
      suggestion = phrases:reference(finding.meant),
      column = finding.column,
      related = { finding.counterpart },
    }
  end,
  without_guess = "missing_reverse",
  lone_rows = own_and_counterpart,
}

kinds.isolated = {
  problem = problem.declare({ code = "isolated-space", severity = "warning" }),
  part = "spaces",
  describe = function(finding, phrases)
    local message =
      "%s has no connection; if that is right, list it under spaces.isolated in map.lua"
    return { message = message:format(phrases:name(finding.row)), column = NAME }
  end,
  to_do = function(finding, draft)
    draft.untyped[finding.row] = true
    return true
  end,
}

kinds.cut_off = {
  problem = problem.declare({ code = "disconnected", severity = "warning" }),
  part = "spaces",
  describe = function(finding, phrases, inspection)
    local others = {}
    for _, space in ipairs(finding.members) do
      others[#others + 1] = space ~= finding.row and space or nil
    end
    local spaces = table.move(others, 1, #others, 2, { finding.row })
    local subject = phrases:names(spaces, MOST_NAMED) .. (#spaces == 1 and " is" or " are")

    local message = subject .. " cut off from the rest of the map"
    if finding.expectation then
      local types = text.list(inspection.expected.connected[finding.expectation][1].texts)
      message = ("%s cut off from the rest of the %s links"):format(subject, types)
    end
    return { message = message .. "; is a link missing?", column = NAME, related = others }
  end,
  applies = function(finding, filter)
    for _, space in ipairs(finding.members) do
      if filter:allows(finding, space) then
        return false
      end
    end
    return true
  end,
  to_do = function(_, draft)
    draft.components = draft.components + 1
    return true
  end,
}

return kinds
