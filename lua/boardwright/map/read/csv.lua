--- Opens CSV text as a sheet: its dialect, its header, and a sample of its rows.

local Sheet = require "boardwright.map.read.sheet"
local core = require "boardwright.core"
local dialect = require "boardwright.map.read.dialect"
local failure = require "boardwright.failure"
local header = require "boardwright.map.read.header"
local problem = require "boardwright.problem"

local csv = {}

local SAMPLE_ROWS = 300

---@param rows boardwright.Row[]
---@return integer
local function widest(rows)
  local width = 0
  for _, row in ipairs(rows) do
    width = math.max(width, Sheet.filled(row))
  end
  return width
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

---@param sheet boardwright.Sheet
---@param found string
---@param skipped boardwright.Row[] The rows above the table.
local function note_guesses(sheet, found, skipped)
  local guesses = sheet.guesses
  if found == "likely header" then
    guesses[#guesses + 1] = {
      key = "header",
      text = ("line %d of %s is a header"):format(sheet.line, sheet.name),
      otherwise = "--no-header",
      doubtful = true,
    }
  elseif found == "data" then
    guesses[#guesses + 1] = {
      key = "header",
      text = sheet.name .. " has no header",
      otherwise = "--describe PART.header=true",
    }
  end
  if #skipped > 0 then
    guesses[#guesses + 1] = {
      key = "header",
      text = ("what stands above line %d of %s is a title"):format(sheet.line, sheet.name),
      otherwise = "--no-header",
      doubtful = found == "data" or widest(skipped) >= sheet.width,
    }
  end
end

---@param content string
---@param name string
---@param file string
---@param stated boardwright.PartDescription
---@return boardwright.Sheet
function csv.open(content, name, file, stated)
  local used = dialect.of(content, name, stated)
  local rows, problems = core.csv.rows(content, used, SAMPLE_ROWS)
  if #rows == 0 then
    failure.input(problem.error("empty-file", "this file has no rows", { file = file, line = 1 }))
  end
  local index, found = header.find(rows, stated)
  local first = found == "data" and index or index + 1
  local sheet = Sheet.new({
    name = name,
    file = file,
    line = rows[index].line,
    text = content,
    dialect = used,
    sample = table.move(rows, first, #rows, 1, {}),
    shape = found == "matrix" and "matrix" or nil,
  })
  if found ~= "data" then
    sheet.header = names_in(rows[index])
  elseif type(stated.header) == "table" then
    sheet.header = names_in(stated.header --[[@as string[] ]])
  end
  sheet.width = sheet.header and #sheet.header or widest(sheet.sample)
  used.first_line = found == "data" and sheet.line or sheet.line + 1
  for _, found_problem in ipairs(problem.adopt(problems, file)) do
    if found_problem.line == sheet.line and found ~= "data" then
      table.insert(sheet.problems, found_problem)
    end
  end
  if stated.header == nil then
    note_guesses(sheet, found, table.move(rows, 1, index - 1, 1, {}))
  end
  return sheet
end

return csv
