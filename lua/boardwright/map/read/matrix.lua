--- Recognises a matrix, with spaces along its top and down its side, and unfolds it to a row for
--- each connection.
local Sheet = require "boardwright.map.read.sheet"

local matrix = {}

local NO_LINK = { [""] = true, ["-"] = true, ["false"] = true, no = true }
local PLAIN_LINK = { x = true, ["true"] = true, yes = true }

--- Whether a row lists, after a corner, the very names that begin the rows below it.
---@param rows boardwright.Row[]
---@param index integer
---@return boolean
function matrix.is_headed_by(rows, index)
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
  local names_in_cells, has_full_row = false, false
  for later = index + 1, #rows do
    local row = rows[later]
    if not names[row[1]] then
      return false
    end
    names_in_cells = names_in_cells or names[row[2]] or names[row[3]] or row[2] == top[1]
    has_full_row = has_full_row or #row >= Sheet.filled(top)
  end
  return top[1] == "" or (has_full_row and not names_in_cells)
end

--- Whether a sheet is a square of zeros and ones, with nothing to say which space is which.
---@param sheet boardwright.Sheet
---@return boolean
function matrix.lacks_names(sheet)
  for _, row in ipairs(sheet.sample) do
    if sheet.header or #row < 3 or table.concat(row):find("[^01]") then
      return false
    end
  end
  return #sheet.sample > 2 and sheet.width >= #sheet.sample and #sheet:rows() == sheet.width
end

---@param sheet boardwright.Sheet
---@return boardwright.Sheet
function matrix.unfold(sheet)
  local names, rows, is_plain = sheet.header or {}, {}, true
  for _, row in ipairs(sheet:rows()) do
    for field = 2, #row do
      local cell = row[field]:lower()
      if not NO_LINK[cell] and tonumber(cell) ~= 0 then
        rows[#rows + 1] = { row[1], names[field] or "", row[field], line = row.line }
        is_plain = is_plain and (PLAIN_LINK[cell] or tonumber(cell) == 1)
      end
    end
  end
  local unfolded = sheet:derive({
    shape = "matrix",
    width = is_plain and 2 or 3,
    sample = rows,
    spaces = sheet:without(2, math.huge),
    problems = sheet:text_problems(),
  })
  local value = unfolded:is_numeric(3) and "weight" or "type"
  unfolded.header = { "from", "to", not is_plain and value or nil }
  unfolded.spaces.header = { "name" }
  return unfolded
end

return matrix
