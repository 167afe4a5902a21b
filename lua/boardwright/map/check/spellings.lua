--- Finds the values that look like slips for others: in columns with no list of allowed values, and
--- in the filters of rules.
local Phrases = require "boardwright.map.check.phrases"
local allowances = require "boardwright.map.check.allowances"
local names = require "boardwright.base.names"
local parts = require "boardwright.map.parts"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local spellings = {}

local look_alike = problem.declare({
  code = "look-alike-values",
  severity = "warning",
  message = "{cell} differs from {suggestion:q} only in case, accents or spacing; "
    .. "is it a slip for that?",
})

local possible_typo = problem.declare({
  code = "possible-typo",
  severity = "notice",
  message = "{cell} is rare, and one letter away from {suggestion:q}; is it a slip for that?",
})

local misspelt_filter = problem.declare({
  code = "misspelt-name",
  severity = "warning",
  message = "rule {rule:q} asks for {part} with {column} {value:q}, which none has{hint}",
})

spellings.CODES = { look_alike.code, possible_typo.code, misspelt_filter.code }

--- A rule may ask for a million names. Only so many pairs of values are compared.
local MOST_COMPARED = 100000

--- A column with more values than this holds notes or names.
local MOST_CATEGORIES = 32

--- A value is rare if it is on one link at most, and another is this many times as common.
local MOST_RARE_ROWS, TIMES_AS_COMMON = 2, 3

--- Shorter values, and those with digits, are often codes: one letter apart by design.
local SHORTEST_WORD = 4

--- "fort" is no slip for "port": people seldom mistype a first letter.
---@param rare string
---@param common string
---@return boolean
local function is_misspelling(rare, common)
  return text.width(common) >= SHORTEST_WORD
    and text.fold(rare):match(utf8.charpattern) == text.fold(common):match(utf8.charpattern)
    and not rare:find("%d")
    and names.distance(rare, common) == 1
end

--- The commoner value that a value was probably meant to be.
---@param values string[]
---@param counts integer[]
---@param id integer
---@return string? meant
---@return boolean? is_alike The two differ only in case, accents or spacing.
local function meant_by(values, counts, id)
  local value, count = values[id], counts[id]
  local is_code = utf8.len(value) == 1 -- "r" and "R" may well be two things.
  for other, candidate in ipairs(values) do
    local is_commoner = counts[other] > count or (counts[other] == count and other < id)
    if is_commoner and not is_code and names.strict_key(candidate) == names.strict_key(value) then
      return candidate, true
    end
  end
  for other, candidate in ipairs(count <= MOST_RARE_ROWS and values or {}) do
    if counts[other] >= count * TIMES_AS_COMMON and is_misspelling(value, candidate) then
      return candidate, false
    end
  end
end

--- The rows that hold a value, less those whose reverse has another: that is a problem already.
---@param inspection boardwright.Inspection
---@param part boardwright.Part
---@param column integer
---@param value string
---@return integer[]
local function rows_with(inspection, part, column, value)
  local graph, rows = inspection.map._graph, {}
  for row = 1, graph:size()[part == "spaces" and "spaces" or "listed"] do
    if graph:text(part, row, column) == value then
      local reverse = part == "connections" and select(3, graph:ends(row))
      rows[#rows + 1] = (not reverse or graph:text(part, reverse, column) == value) and row or nil
    end
  end
  return rows
end

---@param inspection boardwright.Inspection
---@param part boardwright.Part
---@param column integer
---@param values string[]
---@param counts integer[]
local function check_column(inspection, part, column, values, counts)
  local phrases = Phrases.new(inspection.map)
  for id, value in ipairs(values) do
    local meant, is_alike = meant_by(values, counts, id)
    local kind = is_alike and look_alike or possible_typo
    local rows = {}
    for _, row in ipairs(meant and rows_with(inspection, part, column, value) or {}) do
      local space, other = allowances.spaces_of(inspection.map, part, row)
      rows[#rows + 1] = not inspection.allowed:covers(kind.code, space, other) and row or nil
    end
    if rows[1] then
      local found = kind(phrases:place(part, rows[1], column), {
        cell = phrases:cell(part, rows[1], column),
        suggestion = meant,
        related = phrases:places(part, table.move(rows, 2, #rows, 1, {}), column),
      })
      table.insert(inspection.problems, found)
    end
  end
end

--- Looks at each column of a few words for which the description allows any.
---@param inspection boardwright.Inspection
---@param part boardwright.Part
function spellings.check(inspection, part)
  local graph, stated = inspection.map._graph, inspection.map.description[part]
  local columns, kinds = graph:columns(part)
  for column = parts.FIRST_VALUE[part], #columns do
    local described = stated and stated.columns[columns[column]]
    if kinds[column] == "text" and not (described and described.values) then
      local values, totals = graph:values(part, column, MOST_CATEGORIES)
      if values[2] then
        check_column(inspection, part, column, values, totals)
      end
    end
  end
end

--- The values that a column has or is declared to have. A key column may have any space's name.
---@param map boardwright.Map
---@param part boardwright.Part
---@param column integer
---@return table<string, true> known
---@return string[]? declared
local function known_values(map, part, column)
  local graph, known = map._graph, {}
  if column < parts.FIRST_VALUE[part] then
    for space = 1, map._size.names do
      known[graph:name(space)] = true
    end
    return known, nil
  end
  local columns, kinds = graph:columns(part)
  for _, cell in ipairs(graph:values(part, column)) do
    for value in cell:gmatch(kinds[column] == "list" and "[^;]+" or ".+") do
      known[value] = true
    end
  end
  local declared = (map.description[part].columns[columns[column]] or {}).values
  for _, value in ipairs(declared or {}) do
    known[value] = true
  end
  return known, declared
end

--- The first of `values` for which a word looks like a slip.
---@param word string
---@param values string[]
---@return string?
local function slip_for(word, values)
  for _, value in ipairs(utf8.len(word) == 1 and {} or values) do
    if names.strict_key(value) == names.strict_key(word) or is_misspelling(word, value) then
      return value
    end
  end
end

--- A filter with a misspelt value finds nothing, so its rule would pass unnoticed. A value that
--- merely does not occur is a fair thing to ask for, unless the description rules it out.
---@param inspection boardwright.Inspection
---@param rule boardwright.Rule
---@param part boardwright.Part
---@param asked table<integer, table<any, true>> By column, the values that its filters asked for.
---@return boardwright.Problem[]
function spellings.check_filters(inspection, rule, part, asked)
  local map, problems = inspection.map, {}
  for _, column in
    ipairs(inspection.allowed:covers(misspelt_filter.code) and {} or text.sorted_keys(asked))
  do
    local known, declared = known_values(map, part, column)
    local unknown = {}
    for value in pairs(asked[column]) do
      local word = type(value) == "number" and text.number(value) or value
      unknown[#unknown + 1] = type(word) == "string" and word ~= "" and not known[word] and word
        or nil
    end
    table.sort(unknown, text.before)
    local values = unknown[1] and (declared or text.sorted_keys(known)) or {}
    for index = 1, math.min(#unknown, MOST_COMPARED // math.max(#values, 1)) do
      local word = unknown[index]
      local meant = slip_for(word, values) or declared and text.closest(word, declared)
      if meant or declared then
        local question = meant and ("; did you mean %s? The"):format(problem.quote(meant))
          or "; the"
        problems[#problems + 1] = misspelt_filter(rule.place, {
          rule = rule.name,
          part = part,
          column = map:columns(part)[column],
          value = word,
          hint = ("%s choices are %s"):format(question, Phrases.choice(values)),
          suggestion = meant,
        })
      end
    end
  end
  return problems
end

return spellings
