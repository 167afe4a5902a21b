--- The findings about names: unknown, repeated, or too much alike.
local parts = require "boardwright.map.parts"
local problem = require "boardwright.base.problem"

local NAME, FROM, TO = parts.NAME, parts.FROM, parts.TO

local function spaces_file(phrases)
  return phrases.map._sources.spaces.name or "the list of spaces"
end

--- Why a suggestion is made, where the spelling and the graph leave a doubt.
---@param finding boardwright.Finding
---@param phrases boardwright.Phrases
local function reason_for_guess(finding, phrases)
  local row = finding.counterpart
  if finding.unused then
    local reason = " No connection names that space, so the slip may be on %s of %s"
    return reason:format(phrases:line("spaces", finding.meant), spaces_file(phrases))
  elseif row and not finding.sure then
    return (" %s (%s) has no reverse"):format(
      phrases:connection(row),
      phrases:line("connections", row)
    )
  end
  return ""
end

--- The column in which a connection names a space.
local function column_naming(graph, row, space)
  return graph:ends(row) == space and FROM or TO
end

---@type table<string, boardwright.FindingKind>
local kinds = {}

kinds.unknown_space = {
  problem = problem.declare({ code = "unknown-space", severity = "error", also = "warning" }),
  part = "connections",
  describe = function(finding, phrases, inspection)
    local rows = finding.members
    local wording = { related = table.move(rows, 2, #rows, 1, {}) }
    wording.column = column_naming(phrases.graph, finding.row, finding.space)
    wording.message = "unknown space " .. phrases:name(finding.space)
    if #rows > 1 then
      wording.message = ("%s, named %d times (%s)"):format(
        wording.message,
        #rows,
        phrases:lines("connections", rows)
      )
    end
    local meant = finding.meant or phrases.map:_find_by_id(phrases.graph:name(finding.space))
    if not meant then
      wording.message = ("%s; it is not in %s"):format(wording.message, spaces_file(phrases))
      return wording
    end

    wording.suggestion = phrases:reference(meant)
    local question = ("; did you mean %s?"):format(problem.quote(wording.suggestion))
    wording.message = wording.message .. question .. reason_for_guess(finding, phrases)
    if finding.unused then
      wording.related_spaces = { finding.meant }
    elseif finding.counterpart and not finding.sure then
      table.insert(wording.related, 1, finding.counterpart)
    end
    -- In a draft the name may be right and its row still to come, unless the graph says otherwise.
    wording.severity = inspection.draft and not finding.counterpart and "warning" or nil
    return wording
  end,
  applies = function(finding, filter)
    return not filter.unread:are_broken(finding.members)
      and not filter:allows(finding, finding.space)
  end,
  doubts_guess = function(finding, filter)
    return filter.unread:are_broken(finding.members)
  end,
  to_do = function(finding, draft)
    if not finding.meant then
      table.insert(draft.undeclared, finding.space)
    end
    return not finding.meant
  end,
  mend = function(finding, map)
    local mends, graph, row = {}, map._graph, assert(finding.counterpart)
    local model = { row = row, column = column_naming(graph, row, finding.meant) }
    for index, member in ipairs(finding.members) do
      local column = column_naming(graph, member, finding.space)
      mends[index] = { action = "correct", row = member, column = column, model = model }
    end
    return mends
  end,
  mends_counterpart = true,
}

kinds.duplicate_space = {
  problem = problem.declare({ code = "duplicate-space", severity = "error" }),
  part = "spaces",
  describe = function(finding, phrases)
    local message = ("space %s is declared already, on %s"):format(
      phrases:name(finding.other),
      phrases:line("spaces", finding.other)
    )
    if not finding.identical then
      local here, there = phrases:difference("spaces", finding.row, finding.other)
      message = ("%s, with %s; here it has %s"):format(message, there, here)
    end
    return { message = message, column = NAME, related = { finding.other } }
  end,
  mend = function(finding, map)
    local differs = (map._sources.spaces.differing or {})[finding.row]
    return not differs and { { action = "drop", row = finding.row } } or nil
  end,
}

kinds.look_alike = {
  problem = problem.declare({ code = "look-alike-names", severity = "warning" }),
  part = "spaces",
  describe = function(finding, phrases)
    local message = "%s and %s (%s) differ only in case, accents or spacing; are they one space?"
    return {
      message = message:format(
        phrases:name(finding.row),
        phrases:name(finding.other),
        phrases:line("spaces", finding.other)
      ),
      suggestion = phrases.graph:name(finding.other),
      column = NAME,
      related = { finding.other },
    }
  end,
  applies = function(finding, filter)
    return not filter:allows(finding, finding.row, finding.other)
  end,
}

kinds.possible_typo = {
  problem = problem.declare({ code = "possible-typo", severity = "notice" }),
  part = "spaces",
  describe = function(finding, phrases)
    local message =
      "%s has a single link and is one letter away from %s (%s); is it a slip for that?"
    return {
      message = message:format(
        phrases:name(finding.row),
        phrases:name(finding.meant),
        phrases:line("spaces", finding.meant)
      ),
      suggestion = phrases.graph:name(finding.meant),
      related = { finding.meant },
    }
  end,
}

return kinds
