--- Opens CSV text as a sheet: its dialect, its header, and a sample of its rows.

local Sheet = require "boardwright.map.read.sheet"
local core = require "boardwright.core"
local dialect = require "boardwright.map.read.dialect"
local failure = require "boardwright.failure"
local header = require "boardwright.map.read.header"
local problem = require "boardwright.problem"

local csv = {}

local SAMPLE_ROWS = 300
local COMMENTED_HEADER_BYTES = 64 * 1024

--- How many fields a row should have: as many as most do, less any that all leave blank.
---@param rows boardwright.Row[]
---@return integer
local function width_of(rows)
  local widest, usual, rows_of_width = 0, 0, { [0] = 0 }
  for _, row in ipairs(rows) do
    rows_of_width[#row] = (rows_of_width[#row] or 0) + 1
    usual = rows_of_width[#row] > rows_of_width[usual] and #row or usual
    widest = math.max(widest, Sheet.filled(row))
  end
  return math.min(widest, math.max(usual, 2))
end

--- A header without its trailing blanks.
---@param row string[]
---@return string[]
local function names_in(row)
  local names = {}
  for field, name in ipairs(row) do
    names[field] = Sheet.clean(name)
  end
  return table.move(names, 1, Sheet.filled(names), 1, {})
end

--- The comment just above the rows, if it is their header, as in "# source target weight".
---@param content string
---@param used boardwright.Dialect
---@param rows boardwright.Row[]
---@return boardwright.Row?
local function commented_header(content, used, rows)
  local line, wanted = 0, rows[1].line - 1
  for written in content:sub(1, COMMENTED_HEADER_BYTES):gmatch("([^\r\n]*)\r?\n?") do
    line = line + 1
    if line == wanted then
      local uncommented = written:match("^[#/]+(.*)") or ""
      local row = core.csv.rows(uncommented, { separator = used.separator })[1]
      return row and header.heads(row, rows) and table.move(row, 1, #row, 1, { line = line }) or nil
    end
  end
end

--- Throws if a header is past a limit.
---@param sheet boardwright.Sheet
local function check_size(sheet)
  if sheet.width > core.limits.columns then
    failure.input(Sheet.too_wide(sheet:place()))
  end
  for _, name in ipairs(sheet.header) do
    if #name > core.limits.name_bytes then
      local message = ("a column's name may have at most %d bytes"):format(core.limits.name_bytes)
      failure.input(problem.error("too-large", message, sheet:place()))
    end
  end
end

---@param sheet boardwright.Sheet
---@param found string
local function note_header(sheet, found)
  if found == "likely header" then
    local taken = ("line %d of %s is a header"):format(sheet.line, sheet.name)
    sheet:guess("header", taken, "--no-header", true)
  elseif found == "data" then
    sheet:guess("header", sheet.name .. " has no header", "--describe PART.header=true")
  end
end

---@param sheet boardwright.Sheet
---@param skipped boardwright.Row[] The rows above the table.
local function note_title(sheet, skipped)
  local taken = ("what stands above line %d of %s is a title"):format(sheet.line, sheet.name)
  local is_doubtful = not sheet.header or width_of(skipped) >= sheet.width
  sheet:guess("first_line", taken, "--describe PART.first_line=1", is_doubtful)
  sheet.has_title = true
end

---@param content string
---@param name string
---@param file string
---@param stated boardwright.PartDescription
---@return boardwright.Sheet
function csv.open(content, name, file, stated)
  local used, rival = dialect.of(content, name, stated)
  local rows, problems = core.csv.rows(content, used, SAMPLE_ROWS)
  if #rows == 0 then
    failure.input(problem.error("empty-file", "this file has no rows", { file = file, line = 1 }))
  end
  local index, found = header.find(rows, stated)
  local commented = stated.header ~= false and commented_header(content, used, rows)
  if commented and select(2, header.find(rows, {})) ~= "header" then
    table.insert(rows, 1, commented)
    index, found = 1, "header"
  end
  local sheet = Sheet.new({
    name = name,
    file = file,
    line = rows[index].line,
    text = content,
    dialect = used,
    sample = table.move(rows, found == "data" and index or index + 1, #rows, 1, {}),
    shape = found == "matrix" and "matrix" or nil,
    is_header_likely = found == "likely header",
  })
  if found ~= "data" then
    sheet.header, used.first_line = names_in(rows[index]), sheet.line + 1
    for _, found_problem in ipairs(problem.adopt(problems, file)) do
      sheet.problems[#sheet.problems + 1] = found_problem.line == sheet.line and found_problem
        or nil
    end
  elseif index > 1 then
    used.first_line = sheet.line
  end
  if type(stated.header) == "table" then
    sheet.header = names_in(stated.header --[[@as string[] ]])
  end
  sheet.width = sheet.header and #sheet.header or width_of(sheet.sample)
  if sheet.header and found ~= "matrix" then
    check_size(sheet)
  end
  if rival then
    local taken = ("%s separates the fields of %s"):format(problem.quote(used.separator), name)
    sheet:guess("separator", taken, ("--describe 'PART.separator=%s'"):format(rival), true)
  end
  if stated.header == nil then
    note_header(sheet, found)
  end
  if index > 1 then
    note_title(sheet, table.move(rows, 1, index - 1, 1, {}))
  end
  return sheet
end

return csv
