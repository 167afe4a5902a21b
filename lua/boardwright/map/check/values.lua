--- The findings about values that the description does not allow, alone or together.
local Phrases = require "boardwright.map.check.phrases"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local STEM = 4

local unknown_value = problem.declare({ code = "unknown-value", severity = "error" })

---@param list any[]
---@return boolean
local function contains(list, wanted)
  for _, value in ipairs(list) do
    if value == wanted then
      return true
    end
  end
  return false
end

--- The first item of a list's cell that is not allowed. A blank cell has the one item "".
---@param cell string
---@param allowed string[]
---@return string?
local function first_forbidden(cell, allowed)
  for item in cell:gmatch("[^;]*") do
    if not contains(allowed, item) then
      return item
    end
  end
end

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
---@param phrases boardwright.Phrases
---@param terms boardwright.Term[]
---@return integer?
local function swapped_with(phrases, part, row, column, terms)
  local value, allowed = phrases.graph:text(part, row, column), term_of(terms, column).texts
  for _, term in ipairs(terms) do
    local other = phrases.graph:text(part, row, term.column)
    if contains(term.texts, value) and contains(allowed, other) then
      return not contains(term.texts, other) and term.column or nil
    end
  end
  return nil
end

---@param finding boardwright.Finding
---@param phrases boardwright.Phrases
---@param part boardwright.Part
---@param subject string What the first row is about.
---@param terms boardwright.Term[] What each column allows.
---@return boardwright.FindingWording?
local function forbidden_value(finding, phrases, part, subject, terms)
  local rows, column = finding.members, finding.column --[[@as integer]]
  local term, value = term_of(terms, column), phrases.graph:text(part, finding.row, column)
  local allowed, name = term.items or term.texts, phrases.columns[part][column]
  value = term.items and first_forbidden(value, allowed) or value
  local message = value == "" and ("%s has no %s"):format(subject, name)
    or ("unknown %s %s for %s"):format(name, problem.quote(value), subject)
  if #rows > 1 then
    message = ("%s, one of %d such rows (%s)"):format(
      message,
      #rows,
      phrases:lines(part, rows, column)
    )
  end

  local swapped = swapped_with(phrases, part, finding.row, column, terms)
  local suggestion = finding.other and phrases.graph:text(part, finding.other, column)
    or likeliest(value, allowed)
  if swapped and swapped < column and #rows == 1 then
    return nil -- The other column's finding tells of both.
  elseif swapped then
    suggestion = nil
    message = ("%s; has it changed places with %s?"):format(
      message,
      phrases:cell(part, finding.row, swapped)
    )
  elseif suggestion and suggestion ~= "" then
    local witness = finding.other and ", as on " .. phrases:line(part, finding.other, column) or ""
    message = ("%s; did you mean %s%s?"):format(message, problem.quote(suggestion), witness)
  else
    suggestion, message = nil, ("%s; expected %s"):format(message, Phrases.choice(allowed))
  end
  local related = table.move(rows, 2, #rows, 1, {})
  return { message = message, suggestion = suggestion, column = column, related = related }
end

--- The connection types that may join two space types.
---@param joins boardwright.Joins
---@return string[]
local function types_joining(joins, a, b)
  local types = {}
  for _, join in ipairs(joins) do
    local fits = (contains(join.one_end, a) and contains(join.other_end, b))
      or (contains(join.one_end, b) and contains(join.other_end, a))
    types[#types + 1] = fits and types[#types] ~= join.type and join.type or nil
  end
  return types
end

---@type table<string, boardwright.FindingKind>
local kinds = {}

kinds.space_value = {
  problem = unknown_value,
  part = "spaces",
  describe = function(finding, phrases, inspection)
    local terms = inspection.expected.allowed_in_spaces
    return forbidden_value(finding, phrases, "spaces", phrases:name(finding.row), terms)
  end,
  is_row_by_row = true,
  forbids_value = true,
}

kinds.connection_value = {
  problem = unknown_value,
  part = "connections",
  describe = function(finding, phrases, inspection)
    local terms = inspection.expected.allowed_in_connections
    return forbidden_value(finding, phrases, "connections", phrases:connection(finding.row), terms)
  end,
  is_row_by_row = true,
  forbids_value = true,
  mend = function(finding)
    local mends, model = {}, { row = finding.other, column = finding.column }
    for index, row in ipairs(finding.members) do
      mends[index] = { action = "correct", row = row, column = finding.column, model = model }
    end
    return mends
  end,
}

kinds.not_together = {
  problem = problem.declare({ code = "conflicting-values", severity = "error" }),
  part = "spaces",
  describe = function(finding, phrases, inspection)
    local first, second = table.unpack(inspection.expected.together[finding.expectation])
    local cells = {}
    for _, selector in ipairs { first, second } do
      for _, term in ipairs(selector) do
        cells[#cells + 1] = phrases:cell("spaces", finding.row, term.column)
      end
    end
    local message = ("%s has %s, but %s and %s only ever go together"):format(
      phrases:name(finding.row),
      text.list(cells),
      phrases:selector("spaces", first),
      phrases:selector("spaces", second)
    )
    return { message = message, column = first[1].column, other_column = second[1].column }
  end,
  compares_cells = true,
}

kinds.wrong_join = {
  problem = problem.declare({ code = "wrong-connection-type", severity = "error" }),
  part = "connections",
  describe = function(finding, phrases, inspection)
    local graph, joins = phrases.graph, inspection.expected.joins
    local column =
      assert(select(2, phrases.map:column("connections", phrases.map.description.connections.type)))
    local from, to = graph:ends(finding.row)
    local from_type, to_type =
      graph:text("spaces", from, joins.column), graph:text("spaces", to, joins.column)
    local message = ("%s has %s, which cannot join spaces of type %s and %s"):format(
      phrases:connection(finding.row),
      phrases:cell("connections", finding.row, column),
      problem.quote(from_type),
      problem.quote(to_type)
    )

    local reverse = finding.other and finding.other <= graph:size().listed and finding.other or nil
    local reverse_type = reverse and graph:text("connections", reverse, column)
    local fitting, witness = types_joining(joins, from_type, to_type), ""
    if reverse and contains(fitting, reverse_type) then
      fitting, witness = { reverse_type }, ", as on " .. phrases:line("connections", reverse)
    end
    if #fitting > 0 then
      message = ("%s; did you mean %s%s?"):format(message, Phrases.choice(fitting), witness)
    end
    local suggestion = #fitting == 1 and fitting[1] or nil
    return { message = message, suggestion = suggestion, column = column, related = { reverse } }
  end,
}

kinds.wrong_space_type = {
  problem = problem.declare({ code = "wrong-space-type", severity = "error" }),
  part = "spaces",
  describe = function(finding, phrases, inspection)
    local column = inspection.expected.joins.column
    local message = ("%s has %s, which suits none of its %d links (%s of %s)"):format(
      phrases:name(finding.row),
      phrases:cell("spaces", finding.row, column),
      #finding.members,
      phrases:lines("connections", finding.members),
      phrases.map._sources.connections.name or "the connections"
    )
    return { message = message, column = column }
  end,
}

return kinds
