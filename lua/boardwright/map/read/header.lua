--- Finds a CSV file's header among its first rows, or finds that it has none.

local Sheet = require "boardwright.map.read.sheet"
local matrix = require "boardwright.map.read.matrix"
local text = require "boardwright.text"
local words = require "boardwright.map.read.words"

local header = {}

local SEARCHED_ROWS = 12
local SEARCHED_FIELDS = 50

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
    if Sheet.is_number(cell) then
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

--- Whether a row leaves no doubt that it is the header of some others.
---@param row boardwright.Row
---@param rows boardwright.Row[]
---@return boolean
function header.heads(row, rows)
  local all = table.move(rows, 1, #rows, 2, { row })
  return #row == usual_width(rows) and evidence(all, 1, expected_words({}), true) >= 2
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
  local first = stated.first_line and 1 or past_titles(rows, is_wide)
  if matrix.is_headed_by(rows, first) then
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
  if best or stated.header then
    return best or first, "header"
  end
  return first, could_be_header(rows, first) and "likely header" or "data"
end

return header
