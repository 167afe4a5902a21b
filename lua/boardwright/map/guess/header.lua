--- Finds a CSV file's header among its first rows, or finds that it has none.
local Field = require "boardwright.map.field"
local Sheet = require "boardwright.map.sheet"
local position_of = require("boardwright.base.names").position_of
local strict_key = require("boardwright.base.names").strict_key
local text = require "boardwright.text"
local words = require "boardwright.map.words"

local header = {}

local SEARCHED_ROWS = 12
local SEARCHED_FIELDS = 50
local COMPARED_ROWS = 300

--- The words that give a header away, folded: ours, and those that a description expects.
---@param stated table
---@return table<string, true>
local function expected_words(stated)
  local expected = { name = true, from = true }
  for name in pairs(stated.columns or {}) do
    expected[text.fold(name)] = true
  end
  for _, role in ipairs({ "name", "id", "from", "to", "type", "weight" }) do
    if type(stated[role]) == "string" then
      expected[text.fold(stated[role])] = true
    end
  end
  return expected
end

--- The number of filled fields that most rows have.
---@param rows boardwright.Row[]
---@return integer
local function usual_width(rows)
  local usual, rows_of_width = 0, { [0] = 0 }
  for _, row in ipairs(rows) do
    local width = Sheet.filled(row)
    rows_of_width[width] = (rows_of_width[width] or 0) + 1
    if rows_of_width[width] >= rows_of_width[usual] then
      usual = width
    end
  end
  return usual
end

--- Whether a cell of row `index` turns up in another row, as names and values do and headers don't.
---@param rows boardwright.Row[]
---@param index integer
---@return boolean at_all
---@return boolean as_name It moves into or out of the first column, as only a space's name does.
local function recurs(rows, index)
  local field_of, at_all = {}, false
  for field, cell in ipairs(rows[index]) do
    field_of[cell] = cell ~= "" and field or nil
  end
  for other, row in ipairs(rows) do
    for field, cell in ipairs(other ~= index and row or {}) do
      if field_of[cell] and (field_of[cell] == 1) ~= (field == 1) then
        return true, true
      end
      at_all = at_all or field_of[cell] ~= nil or field_of[cell:match("^[^,;|]*")] == 1
    end
  end
  return at_all, false
end

--- Whether a row names two ends. Spaces may well be called A and B, or City 1 and City 2.
---@param rows boardwright.Row[]
---@param index integer
---@return boolean
local function names_ends(rows, index)
  local from, to = words.ends(rows[index])
  if not from then
    return false
  elseif text.fold(rows[index][from]) == "source" then
    return true
  end
  local ends = {}
  for other, row in ipairs(rows) do
    ends[other] = { row[from] or "", row[to] or "" }
  end
  return index < #rows and not recurs(ends, index)
end

--- Whether a row could open the table: none as wide is above it, and it holds no space's name.
---@param rows boardwright.Row[]
---@param index integer
---@return boolean
local function could_open(rows, index)
  local is_first = index == 1 or Sheet.filled(rows[index - 1]) < Sheet.filled(rows[index])
  return is_first and not select(2, recurs(rows, index))
end

--- How much a row looks like a header; 2 or more leaves no doubt.
---@param rows boardwright.Row[]
---@param index integer
---@param expected table<string, true>
---@param is_wide boolean
---@return integer
local function evidence(rows, index, expected, is_wide)
  local row, sure, likely = rows[index], 0, 0
  if is_wide and Sheet.filled(row) < 2 then
    return 0
  end
  for field = 1, math.min(#row, SEARCHED_FIELDS) do
    local cell = row[field]
    if Field.is_number(cell) then
      likely = likely - 1
    elseif expected[text.fold(cell)] then
      sure = sure + 2
    elseif words.is_column(cell) then
      likely = likely + (field == 1 and 2 or 1)
    end
  end
  -- A map may well have spaces called Station and Town.
  likely = likely > 0 and could_open(rows, index) and likely or 0
  return sure + likely + (#row <= SEARCHED_FIELDS and names_ends(rows, index) and 2 or 0)
end

--- The first row that is wide enough not to be a title.
---@param rows boardwright.Row[]
---@param is_wide boolean
---@param names table<string, any>
---@return integer
local function past_titles(rows, is_wide, names)
  local index = 1
  while is_wide and index < math.min(#rows, SEARCHED_ROWS) and Sheet.filled(rows[index]) == 1 do
    if names[rows[index][1]] or recurs(rows, index) then
      break
    end
    index = index + 1
  end
  return index
end

--- Whether a row of unknown words is a header: none is a number or turns up again. One word alone
--- is more likely the first of a list of names.
---@param sheet boardwright.Sheet
---@param index integer
---@return boolean
local function could_be_header(sheet, index)
  local rows = assert(sheet.rows)
  local beyond = sheet.is_cut and assert(sheet.document).text or ""
  for _, cell in ipairs(rows[index]) do
    local _, first = beyond:find(cell, 1, true)
    if Field.is_number(cell) or cell ~= "" and first and beyond:find(cell, first + 1, true) then
      return false
    end
  end
  local is_wide = Sheet.filled(rows[index]) > 1 and sheet.layout.separator ~= ":"
  return is_wide and index < #rows and not recurs(rows, index)
end

--- Whether a row holds the name of a space that no row below has, as a header would not.
---@param rows boardwright.Row[]
---@param index integer
---@param names table<string, any>
---@return boolean
local function declares(rows, index, names)
  for _, cell in ipairs(rows[index]) do
    local is_declared = not names[cell]
    for later = index + 1, is_declared and 0 or #rows do
      is_declared = is_declared or position_of(rows[later], cell) ~= nil
    end
    if not is_declared then
      return true
    end
  end
  return false
end

--- Whether a row lists, after a corner, the names that begin the rows below it, slips aside.
---@param rows boardwright.Row[]
---@param index integer
---@return boolean
local function heads_matrix(rows, index)
  local top, names = rows[index], {}
  if Sheet.filled(top) < 3 or #rows - index < 2 then
    return false
  end
  for field = 2, Sheet.filled(top) do
    if names[top[field]] then
      return false
    end
    names[top[field]] = top[field] ~= ""
  end
  local names_in_cells, has_full_row, lead, side = false, false, 0, {}
  for later = index + 1, #rows do
    local row, opposite = rows[later], top[later - index + 1]
    local is_named = names[row[1]] or opposite and strict_key(opposite) == strict_key(row[1])
    lead, side[row[1]] = lead + (is_named and not side[row[1]] and 1 or -1), true
    names_in_cells = names_in_cells or names[row[2]] or names[row[3]] or row[2] == top[1]
    has_full_row = has_full_row or #row >= Sheet.filled(top)
  end
  if top[1] == "" then
    return lead > 0
  end
  -- In an edge list with no header, too, the names of the first row may begin the next ones.
  local is_square = #rows - index == Sheet.filled(top) - 1
  return (lead == #rows - index or (lead > 0 and is_square)) and has_full_row and not names_in_cells
end

--- Whether a row leaves no doubt that it is the header of some others.
---@param row boardwright.Row
---@param rows boardwright.Row[]
---@return boolean
function header.heads(row, rows)
  local all = table.move(rows, 1, #rows, 2, { row })
  return #row == usual_width(rows) and evidence(all, 1, expected_words({}), true) >= 2
end

--- Where the table begins.
---@param sheet boardwright.Sheet The file's rows, read with no header.
---@param stated boardwright.PartDescription
---@param names table<string, any> Those of the spaces, as far as they are known.
---@return integer index The header, or else the first row of data.
---@return "header"|"likely header"|"data"|"matrix" found
function header.find(sheet, stated, names)
  if stated.header == false or type(stated.header) == "table" then
    return 1, "data"
  end
  local all = assert(sheet.rows)
  local rows = table.move(all, 1, math.min(#all, COMPARED_ROWS), 1, {})
  local is_wide, expected = usual_width(rows) > 1, expected_words(stated)
  local first = stated.first_line and 1 or past_titles(all, is_wide, names)
  if heads_matrix(rows, first) then
    return first, "matrix"
  end
  local best, best_score = nil, 1
  for index = first, stated.first_line and 1 or math.min(#rows, SEARCHED_ROWS) do
    local score = evidence(rows, index, expected, is_wide)
    if score > best_score then
      best, best_score = index, score
    end
    if best and Sheet.filled(rows[best]) >= usual_width(rows) then
      break
    end
  end
  if stated.header or best and not declares(rows, best, names) then
    return best or first, "header"
  end
  local is_likely = could_be_header(sheet, first) and not declares(rows, first, names)
  return first, is_likely and "likely header" or "data"
end

return header
