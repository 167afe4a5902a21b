--- The words for findings about the values in a column.

local contains = require("boardwright.map.check.expectations").contains
local lists = require "boardwright.map.check.lists"
local phrases = require "boardwright.map.check.phrases"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local STEM = 4

---@type table<string, boardwright.Worder>
local worders = {}

--- Only a column that has a term can hold a forbidden value.
---@param terms boardwright.Term[]
---@return boardwright.Term
local function term_of(terms, column)
  for _, term in ipairs(terms) do
    if term.column == column then
      return term
    end
  end
  error("no term for column " .. column)
end

--- The allowed value that is closest, or else the only one that begins alike: "fort", "papal".
--- One with another number in it is another value.
---@param allowed string[]
---@return string?
local function likeliest(value, allowed)
  local stem, number = text.cut(text.fold(value), STEM), value:gsub("%D", "")
  local possible, alike = {}, {}
  for _, candidate in ipairs(allowed) do
    local other = candidate:gsub("%D", "")
    if number == "" or other == "" or number == other then
      local begins_alike = text.width(stem) == STEM and text.cut(text.fold(candidate), STEM) == stem
      possible[#possible + 1], alike[#alike + 1] = candidate, begins_alike and candidate or nil
    end
  end
  return text.closest(value, possible) or (#alike == 1 and alike[1] or nil)
end

--- The column with which a row's cell has changed places, if both would be allowed that way round.
---@param say boardwright.Phrases
---@param terms boardwright.Term[]
---@return integer?
local function swapped_with(say, part, row, column, terms)
  local value, allowed = say.graph:text(part, row, column), term_of(terms, column).texts
  for _, term in ipairs(terms) do
    local other = say.graph:text(part, row, term.column)
    if contains(term.texts, value) and contains(allowed, other) then
      return not contains(term.texts, other) and term.column or nil
    end
  end
  return nil
end

---@param finding boardwright.Finding
---@param say boardwright.Phrases
---@param part boardwright.Part
---@param subject string What the first row is about.
---@param terms boardwright.Term[] What each column allows.
---@return boardwright.Wording?
local function forbidden_value(finding, say, part, subject, terms)
  local rows, column = finding.members, finding.column --[[@as integer]]
  local term, value = term_of(terms, column), say.graph:text(part, finding.row, column)
  local allowed, name = term.items or term.texts, say.columns[part][column]
  value = term.items and lists.first_forbidden(value, allowed) or value
  local message = value == "" and ("%s has no %s"):format(subject, name)
    or ("unknown %s %s for %s"):format(name, problem.quote(value), subject)
  if #rows > 1 then
    message = ("%s, one of %d such rows (%s)"):format(message, #rows, say:lines(part, rows, column))
  end

  local swapped = swapped_with(say, part, finding.row, column, terms)
  local suggestion = finding.other and say.graph:text(part, finding.other, column)
    or likeliest(value, allowed)
  if swapped and swapped < column and #rows == 1 then
    return nil -- The other column's finding tells of both.
  elseif swapped then
    suggestion = nil
    message = ("%s; has it changed places with %s?"):format(
      message,
      say:cell(part, finding.row, swapped)
    )
  elseif suggestion and suggestion ~= "" then
    local witness = finding.other and ", as on " .. say:line(part, finding.other, column) or ""
    message = ("%s; did you mean %s%s?"):format(message, problem.quote(suggestion), witness)
  else
    suggestion, message = nil, ("%s; expected %s"):format(message, phrases.choice(allowed))
  end
  local related = table.move(rows, 2, #rows, 1, {})
  return { message = message, suggestion = suggestion, column = column, related = related }
end

function worders.space_value(finding, say, inspection)
  local terms = inspection.expected.allowed_in_spaces
  return forbidden_value(finding, say, "spaces", say:name(finding.row), terms)
end

function worders.connection_value(finding, say, inspection)
  local terms = inspection.expected.allowed_in_connections
  return forbidden_value(finding, say, "connections", say:connection(finding.row), terms)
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
  return { message = message, column = first[1].column, other_column = second[1].column }
end

return worders
