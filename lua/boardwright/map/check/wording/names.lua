--- The words for findings about names: unknown, repeated, or too much alike.

local problem = require "boardwright.base.problem"

local NAME, FROM, TO = 1, 1, 2

---@type table<string, boardwright.Worder>
local worders = {}

local function spaces_file(say)
  return say.map._sources.spaces.name or "the list of spaces"
end

--- Why a suggestion is made, where the spelling and the graph do not settle it between them.
---@param finding boardwright.Finding
---@param say boardwright.Phrases
local function grounds(finding, say)
  local row = finding.counterpart
  if finding.unused then
    local grounds_for_unused = " No connection names that space, so the slip may be on %s of %s"
    return grounds_for_unused:format(say:line("spaces", finding.meant), spaces_file(say))
  elseif row and not finding.sure then
    return (" %s (%s) has no reverse"):format(say:connection(row), say:line("connections", row))
  end
  return ""
end

function worders.unknown_space(finding, say, inspection)
  local rows = finding.members
  local wording = { related = table.move(rows, 2, #rows, 1, {}) }
  wording.column = say.graph:ends(finding.row) == finding.space and FROM or TO
  wording.message = "unknown space " .. say:name(finding.space)
  if #rows > 1 then
    wording.message = ("%s, named %d times (%s)"):format(
      wording.message,
      #rows,
      say:lines("connections", rows)
    )
  end
  local meant = finding.meant or say.map:_find_by_id(say.graph:name(finding.space))
  if not meant then
    wording.message = ("%s; it is not in %s"):format(wording.message, spaces_file(say))
    return wording
  end

  wording.suggestion = say:reference(meant)
  local question = ("; did you mean %s?"):format(problem.quote(wording.suggestion))
  wording.message = wording.message .. question .. grounds(finding, say)
  if finding.unused then
    wording.related_spaces = { finding.meant }
  elseif finding.counterpart and not finding.sure then
    table.insert(wording.related, 1, finding.counterpart)
  end
  -- In a draft the name may be right and its row still to come, unless the graph says otherwise.
  wording.severity = inspection.draft and not finding.counterpart and "warning" or nil
  return wording
end

function worders.duplicate_space(finding, say)
  local message = ("space %s is declared already, on %s"):format(
    say:name(finding.other),
    say:line("spaces", finding.other)
  )
  if not finding.identical then
    local here, there = say:difference("spaces", finding.row, finding.other)
    message = ("%s, with %s; here it has %s"):format(message, there, here)
  end
  return { message = message, column = NAME, related = { finding.other } }
end

function worders.look_alike(finding, say)
  local message = "%s and %s (%s) differ only in case, accents or spacing; are they one space?"
  return {
    message = message:format(
      say:name(finding.row),
      say:name(finding.other),
      say:line("spaces", finding.other)
    ),
    suggestion = say.graph:name(finding.other),
    column = NAME,
    related = { finding.other },
  }
end

function worders.possible_typo(finding, say)
  local message = "%s has a single link and is one letter away from %s (%s); is it a slip for that?"
  return {
    message = message:format(
      say:name(finding.row),
      say:name(finding.meant),
      say:line("spaces", finding.meant)
    ),
    suggestion = say.graph:name(finding.meant),
    related = { finding.meant },
  }
end

return worders
