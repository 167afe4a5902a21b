--- Why a sheet is no table of connections. Each function throws if it finds the cause.
local Field = require "boardwright.map.field"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local refuse = require "boardwright.map.guess.refuse"
local text = require "boardwright.text"

local explain = {}

local WRITE_A_READER = "write a reader, which `new reader NAME` starts"
--- So many lines of one form in a row are a section.
local SECTION = 4

---@param sheet boardwright.Sheet
---@param cause string
local function refuse_plainly(sheet, cause)
  local message = ("%s does not hold connections: %s"):format(sheet:label(), cause)
  failure.input(problem.error("no-connections", message, sheet:place()))
end

--- Whether a sheet is a square of numbers with zeros down its diagonal.
---@param sheet boardwright.Sheet
---@return boolean
local function is_bare_matrix(sheet)
  local width = 0
  for _, field in ipairs(sheet.header and {} or sheet:fields()) do
    local is_full = field.number and #field.values == sheet.count and field:numeric() == 1
    width = width + (is_full and tonumber(field.values[field.number]) == 0 and 1 or 0)
  end
  return width > 2 and width == sheet.count
end

--- Whether a field's cells are two names with a dash between, whose names turn up on either side.
---@param field boardwright.Field
---@return boolean
local function holds_both_ends(field)
  local lefts, lead = {}, 0
  for _, value in ipairs(field.values) do
    lefts[value:match("^([^-]+)%-") or ""] = true
  end
  for _, value in ipairs(field.values) do
    lead = lead + (lefts[value:match("^[^-]+%-(.+)$")] and 1 or -1)
  end
  return lead > 0 and not field:has_every()
end

--- Forms that no description reads, although two of their columns may well share some values.
---@param sheet boardwright.Sheet
function explain.form(sheet)
  local first = sheet:look_up(1)
  if is_bare_matrix(sheet) then
    refuse_plainly(
      sheet,
      "it looks like a matrix without names; put the "
        .. "spaces' names along its top and down its side, "
        .. "with a blank corner"
    )
  elseif first and first:numeric() == 0 and holds_both_ends(first) then
    local cause = "both ends are in one cell, as in %s; give each a column, or " .. WRITE_A_READER
    refuse_plainly(sheet, cause:format(problem.quote(first.values[1])))
  end
end

--- A line's form: whether it has several words, and its numbers, words and marks without repeats.
---@param line string
---@return string
local function form_of(line)
  local form, last, count = "", nil, 0
  for word, mark in line:gmatch("([^%s,;|:]+)%s*([,;|:]?)") do
    local kind = (Field.is_number(word) and "9" or "a") .. mark
    form, last, count = kind == last and form or form .. kind, kind, count + 1
  end
  return form == "9" and count > 1 and "99" or (form:gsub("aa,", "a,"))
end

--- The runs of lines of one form.
---@param sheet boardwright.Sheet
---@return { first: integer, last: integer, example: string }[]
local function sections_of(sheet)
  local sections, run, number = {}, {}, 0
  for line in sheet:text():sub(1, 1 << 18):gmatch("([^\r\n]*)\r?\n?") do
    number = number + 1
    local form = not line:find("^%s*[#/]") and form_of(line) or nil
    if form ~= "" and number >= (sheet.layout.first_line or 1) then
      run = form and form == run.form and run
        or { form = form, first = number, example = text.trim(line), count = 0 }
      run.last, run.count = number, run.count + 1
      sections[#sections + 1] = form and run.count == SECTION and run or nil
    end
  end
  return sections
end

--- A file of lines that is several tables, one after another.
---@param sheet boardwright.Sheet
---@param source? boardwright.MapSource A reading of it that has failed for being so.
function explain.sections(sheet, source)
  local sections = sections_of(sheet)
  if not (source or sections[2] and sections[1].form ~= sections[#sections].form) then
    return
  end
  local shown = text.some(sections, 4, function(section)
    return ("lines %d-%d such as %s"):format(
      section.first,
      section.last,
      problem.quote(section.example)
    )
  end)
  local longest = { first = sheet.line, last = sheet.rows[sheet.count].line, count = 0 }
  for _, section in ipairs(sections) do
    longest = section.count > longest.count and section or longest
  end
  local cause = ("%s is not one table, but has lines of several kinds%s"):format(
    sheet.name,
    sections[2] and ": " .. shown or ""
  )
  local keys = { file = sheet.name, first_line = longest.first, last_line = longest.last }
  refuse("unclear-reading", cause, { file = sheet.file, line = (sections[2] or longest).first }, {
    {
      ("with the lines that hold the connections (or else %s)"):format(WRITE_A_READER),
      connections = keys,
    },
  })
end

--- A sheet in which nothing was found. It always throws.
---@param sheet boardwright.Sheet
function explain.nothing_found(sheet)
  explain.form(sheet)
  local fields = sheet:fields()
  if sheet.rows and not sheet:find("name") then
    explain.sections(sheet)
  end
  if sheet.rows and #fields < 2 then
    local cell = sheet.count > 0 and sheet.rows[sheet.count][1] or ""
    local why = cell:find("[,;\t]")
        and "; each whole row is in quotes, as when a spreadsheet has it in a single cell"
      or cell:find(" ") and "; if spaces or arrows part the names, rename it to end in .txt"
    refuse_plainly(sheet, "it has one column, and a connection needs two" .. (why or ""))
  elseif sheet:find("name") or sheet:find("id") then
    refuse_plainly(
      sheet,
      "it looks like a list of spaces; name a folder that also has a connections.csv"
    )
  end
  local labels = sheet.path and sheet:labels() or {}
  local keys =
    { file = sheet.name, key = sheet.layout.key, from = labels[1] or 1, to = labels[2] or 2 }
  local cause = (
    "no two columns of %s hold the same "
    .. "names, as the two ends of connections "
    .. "would"
  ):format(sheet:label())
  refuse("no-connections", cause, sheet:place(), {
    {
      ("with the right columns (or use --from and --to, or %s)"):format(WRITE_A_READER),
      connections = keys,
    },
  })
end

return explain
