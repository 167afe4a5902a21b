--- The words for findings about the values in a column.

local phrases = require "boardwright.check.phrases"
local problem = require "boardwright.problem"
local text = require "boardwright.text"

---@type table<string, boardwright.Worder>
local worders = {}

---@param terms boardwright.Term[]
---@return string[]
local function allowed_in(terms, column)
  for _, term in ipairs(terms) do
    if term.column == column then
      return term.texts
    end
  end
  return {}
end

---@param finding boardwright.Finding
---@param say boardwright.Phrases
---@param part boardwright.Part
---@param subject string What the first row is about.
---@param allowed string[]
---@return boardwright.Wording
local function forbidden_value(finding, say, part, subject, allowed)
  local rows, column = finding.members, finding.column
  local value = say.graph:text(part, finding.row, column)
  local cell = say:cell(part, finding.row, column)
  local message = value == "" and ("%s has %s"):format(subject, cell)
    or ("unknown %s for %s"):format(cell, subject)
  if #rows > 1 then
    message = ("%s, one of %d such rows (%s)"):format(message, #rows, say:lines(part, rows))
  end

  local suggestion = finding.other and say.graph:text(part, finding.other, column)
    or text.closest(value, allowed)
  if suggestion and suggestion ~= "" then
    local witness = finding.other and ", as on " .. say:line(part, finding.other) or ""
    message = ("%s; did you mean %s%s?"):format(message, problem.quote(suggestion), witness)
  else
    suggestion, message = nil, ("%s; expected %s"):format(message, phrases.choice(allowed))
  end
  local related = table.move(rows, 2, #rows, 1, {})
  return { message = message, suggestion = suggestion, column = column, related = related }
end

function worders.space_value(finding, say, inspection)
  local allowed = allowed_in(inspection.expected.allowed_in_spaces, finding.column)
  return forbidden_value(finding, say, "spaces", say:name(finding.row), allowed)
end

function worders.connection_value(finding, say, inspection)
  local allowed = allowed_in(inspection.expected.allowed_in_connections, finding.column)
  return forbidden_value(finding, say, "connections", say:connection(finding.row), allowed)
end

function worders.not_together(finding, say, inspection)
  local first, second = table.unpack(inspection.expected.together[finding.expectation])
  local cells = {}
  for _, selector in ipairs { first, second } do
    for _, term in ipairs(selector) do
      cells[#cells + 1] = say:cell("spaces", finding.row, term.column)
    end
  end
  local message = ("%s has %s, but %s and %s only ever go together"):format(
    say:name(finding.row),
    text.list(cells),
    say:selector("spaces", first),
    say:selector("spaces", second)
  )
  return { message = message, column = first[1].column }
end

return worders
