--- Unfolds a matrix, with spaces along its top and down its side, to a row for each connection.
local problem = require "boardwright.base.problem"
local strict_key = require("boardwright.base.names").strict_key

local headed_otherwise = problem.declare({
  code = "unknown-space",
  severity = "error",
  message = "this row is headed {name:q}, but its column {suggestion:q}",
})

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
  return top[n + 1] ~= nil and strict_key(top[n + 1]) == strict_key(row[1])
end

--- The name of each column. Where the top and the side keep one order, the side spells the names,
--- so that a slip in either is one problem and not a further space.
---@param sheet boardwright.Sheet
---@param rows boardwright.Row[]
---@param problems boardwright.Problem[] Receives the slips.
---@return string[]
local function column_names(sheet, rows, problems)
  local top, side, lead = sheet.header or {}, {}, 0
  for n, row in ipairs(rows) do
    lead, side[row[1]] = lead + (is_opposite(top, n, row) and 1 or -1), true
  end
  local names = table.move(top, 1, #top, 1, {})
  for n, row in ipairs(lead > 0 and #rows == #top - 1 and rows or {}) do
    if not side[top[n + 1]] and row[1] ~= "" then
      names[n + 1] = row[1]
      if not is_opposite(top, n, row) then
        local place = { file = sheet.file, line = row.line }
        table.insert(problems, headed_otherwise(place, { name = row[1], suggestion = top[n + 1] }))
      end
    end
  end
  return names
end

--- The two ends of each connection, and its cell unless all cells are mere marks.
---@param sheet boardwright.Sheet
---@param rows boardwright.Row[] Cleaned.
---@param problems boardwright.Problem[] Receives the slips in the names.
---@return boardwright.Row[]
function matrix.rows(sheet, rows, problems)
  local names, found, is_plain = column_names(sheet, rows, problems), {}, true
  for _, row in ipairs(rows) do
    for field = 2, #row do
      local cell = row[field]:lower()
      if not NO_LINK[cell] and tonumber((cell:gsub(",", "."))) ~= 0 then
        found[#found + 1] = { row[1], names[field] or "", row[field], line = row.line }
        is_plain = is_plain and (PLAIN_LINK[cell] or tonumber(cell) == 1)
      end
    end
  end
  for _, row in ipairs(is_plain and found or {}) do
    row[3] = nil
  end
  return found
end

return matrix
