--- Finds a CSV file's header among its first rows, or finds that it has none.

local Sheet = require "boardwright.map.read.sheet"
local text = require "boardwright.text"
local words = require "boardwright.map.read.words"

local header = {}

local SEARCHED_ROWS = 12

--- The words that a description expects in the header, folded.
---@param stated table
---@return table<string, true>
local function expected_words(stated)
  local expected = {}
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

--- Whether a cell of row `index` turns up in a later row, as names and values do and headers don't.
---@param rows boardwright.Row[]
---@param index integer
---@return boolean
local function recurs(rows, index)
  local cells = {}
  for _, cell in ipairs(rows[index]) do
    cells[cell] = cell ~= ""
  end
  for later = index + 1, #rows do
    for _, cell in ipairs(rows[later]) do
      if cells[cell] then
        return true
      end
    end
  end
  return false
end

--- Whether a row names two ends. Spaces may well be called A and B, or City 1 and City 2.
---@param rows boardwright.Row[]
---@param index integer
---@return boolean
local function names_ends(rows, index)
  local row = rows[index]
  local from, to = words.ends(row)
  if not from then
    return false
  elseif text.fold(row[from]) == "from" or text.fold(row[from]) == "source" then
    return true
  end
  local ends = { { row[from], row[to] } }
  for later = index + 1, #rows do
    ends[#ends + 1] = { rows[later][from] or "", rows[later][to] or "" }
  end
  return index < #rows and not recurs(ends, 1)
end

--- How much a row looks like a header; 2 or more leaves no doubt.
---@param rows boardwright.Row[]
---@param index integer
---@param expected table<string, true>
---@param is_wide boolean
---@return integer
local function evidence(rows, index, expected, is_wide)
  local row, score = rows[index], 0
  if is_wide and Sheet.filled(row) < 2 then
    return 0
  end
  for field = 1, math.min(#row, 50) do
    local cell = row[field]
    if Sheet.is_number(cell) then
      score = score - 1
    elseif expected[text.fold(cell)] or words.rank(cell, "name") == 1 then
      score = score + 2
    elseif words.is_column(cell) then
      score = score + (field == 1 and 2 or 1)
    end
  end
  return score + (#row <= 50 and names_ends(rows, index) and 2 or 0)
end

--- The first row that is wide enough not to be a title.
---@param rows boardwright.Row[]
---@param is_wide boolean
---@return integer
local function past_titles(rows, is_wide)
  local index = 1
  while is_wide and index < #rows and Sheet.filled(rows[index]) == 1 and not recurs(rows, index) do
    index = index + 1
  end
  return index
end

---@param rows boardwright.Row[]
---@param index integer
---@return boolean
local function could_be_header(rows, index)
  for _, cell in ipairs(rows[index]) do
    if Sheet.is_number(cell) or cell:find(":$") or cell:find(": ") then
      return false
    end
  end
  return index < #rows and not recurs(rows, index)
end

--- Whether a row lists, after a corner, the very names that begin the rows below it.
---@param rows boardwright.Row[]
---@param index integer
---@return boolean
function header.heads_matrix(rows, index)
  local top, names = rows[index], {}
  if Sheet.filled(top) < 3 or #rows - index < 2 then
    return false
  end
  for field = 2, #top do
    names[top[field]] = top[field] ~= ""
  end
  local names_in_cells = false
  for later = index + 1, #rows do
    if not names[rows[later][1]] then
      return false
    end
    names_in_cells = names_in_cells or names[rows[later][2]] or names[rows[later][3]] or false
  end
  return top[1] == "" or not names_in_cells
end

--- Where the table begins.
---@param rows boardwright.Row[] The first rows of the file; at least one.
---@param stated boardwright.PartDescription
---@return integer index The header, or else the first row of data.
---@return "header"|"likely header"|"data"|"matrix" found
function header.find(rows, stated)
  if stated.header == false or type(stated.header) == "table" then
    return 1, "data"
  end
  local is_wide, expected = usual_width(rows) > 1, expected_words(stated)
  local first = past_titles(rows, is_wide)
  if header.heads_matrix(rows, first) then
    return first, "matrix"
  end
  local best, best_score = nil, 1
  for index = first, math.min(#rows, SEARCHED_ROWS) do
    local score = evidence(rows, index, expected, is_wide)
    if score > best_score then
      best, best_score = index, score
    end
    if best and Sheet.filled(rows[best]) >= usual_width(rows) then
      break
    end
  end
  if best or stated.header then
    return best or first, "header"
  end
  return first, could_be_header(rows, first) and "likely header" or "data"
end

return header
