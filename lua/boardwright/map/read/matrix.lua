--- Recognises a matrix, with spaces along its top and down its side, and unfolds it to a row for
--- each connection.
local Sheet = require "boardwright.map.read.sheet"
local likeness = require "boardwright.map.likeness"
local problem = require "boardwright.problem"

local matrix = {}

local NO_LINK =
  { [""] = true, ["-"] = true, ["false"] = true, no = true, inf = true, ["∞"] = true }
local PLAIN_LINK = { x = true, ["true"] = true, yes = true }

--- Whether the n-th row below the top begins with the n-th name, case and accents aside.
---@param top string[]
---@param n integer
---@param row string[]
---@return boolean
local function is_opposite(top, n, row)
  return top[n + 1] ~= nil and likeness.essence(top[n + 1]) == likeness.essence(row[1])
end

--- Whether a row lists, after a corner, the names that begin the rows below it, slips aside.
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
  local names_in_cells, has_full_row, lead = false, false, 0
  for later = index + 1, #rows do
    local row = rows[later]
    lead = lead + ((names[row[1]] or is_opposite(top, later - index, row)) and 1 or -1)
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

--- The name of each column. Where the top and the side keep one order, the side spells the names,
--- so that a slip in either is one problem and not a further space.
---@param sheet boardwright.Sheet
---@param problems boardwright.Problem[] Receives the slips.
---@return string[]
local function column_names(sheet, problems)
  local top, rows, lead = sheet.header or {}, sheet:rows(), 0
  for n, row in ipairs(rows) do
    lead = lead + (is_opposite(top, n, row) and 1 or -1)
  end
  local names, side = table.move(top, 1, #top, 1, {}), sheet:values(1)
  for n, row in ipairs(lead > 0 and #rows == #top - 1 and rows or {}) do
    if not side[top[n + 1]] and row[1] ~= "" then
      names[n + 1] = row[1]
      if not is_opposite(top, n, row) then
        local message = ("this row is headed %s, but its column %s"):format(
          problem.quote(row[1]),
          problem.quote(top[n + 1])
        )
        local place = { file = sheet.file, line = row.line }
        table.insert(
          problems,
          problem.error("unknown-space", message, place, { suggestion = top[n + 1] })
        )
      end
    end
  end
  return names
end

---@param sheet boardwright.Sheet
---@return boardwright.Sheet
function matrix.unfold(sheet)
  local problems, rows, is_plain = sheet:text_problems(), {}, true
  local names = column_names(sheet, problems)
  for _, row in ipairs(sheet:rows()) do
    for field = 2, #row do
      local cell = row[field]:lower()
      local number = tonumber((cell:gsub(",", ".")))
      if not NO_LINK[cell] and number ~= 0 then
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
    problems = problems,
  })
  local value = unfolded:role_of(3)
  unfolded.header = { "from", "to", not is_plain and value or nil }
  unfolded.spaces.header = { "name" }
  return unfolded
end

return matrix
