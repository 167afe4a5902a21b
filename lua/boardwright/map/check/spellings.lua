--- Finds the values that look like slips for others, in columns with no list of allowed values.
local Phrases = require "boardwright.map.check.phrases"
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
    local rows = meant and rows_with(inspection, part, column, value) or {}
    if meant and rows[1] and not inspection.allowed:covers(kind.code) then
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

return spellings
