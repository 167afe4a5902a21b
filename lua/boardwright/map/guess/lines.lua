--- Guesses how a file of lines is laid out: its separator, any title, and its header.
local Field = require "boardwright.map.field"
local Sheet = require "boardwright.map.sheet"
local core = require "boardwright.core"
local header = require "boardwright.map.guess.header"
local words = require "boardwright.map.words"

local lines = {}

local SAMPLE_ROWS, SAMPLE_BYTES = 50, 64 * 1024

-- A tie goes to the earlier: commas turn up inside fields far more often than the others do.
local SEPARATORS = { "\t", ";", ",", "|" }

--- Whether splitting gave words that make sense: a header of ours, or names that are used again.
---@param rows boardwright.Row[]
---@return boolean
local function makes_sense(rows)
  local heads = {}
  for index, row in ipairs(rows) do
    if index == 1 and #row > 1 and (words.ends(row) or words.is_column(row[1])) then
      return true
    end
    heads[row[1]] = row[1] ~= "" and not Field.is_number(row[1])
  end
  for _, row in ipairs(rows) do
    if row[2] and heads[row[2]:match("^[^,;|]*")] then
      return true
    end
  end
  return false
end

--- The share of rows that a separator splits, the share that it splits alike, and the rows.
---@param start string
---@param separator string
---@param stated boardwright.PartDescription
---@return number split
---@return number alike
---@return boardwright.Row[]
local function fit(start, separator, stated)
  local dialect =
    { separator = separator, comments = stated.comments, first_line = stated.first_line }
  local most = stated.last_line and stated.last_line - (stated.first_line or 1) + 1 or SAMPLE_ROWS
  local rows, problems = core.csv.rows(start, dialect, math.min(most, SAMPLE_ROWS))
  local split, alike, rows_of_width = 0, 0, {}
  for _, row in ipairs(rows) do
    if #row > 1 then
      split = split + (Sheet.filled(row) > 1 and 1 or 0.5)
      rows_of_width[#row] = (rows_of_width[#row] or 0) + 1
      alike = math.max(alike, rows_of_width[#row])
    end
  end
  local count = math.max(#rows + #problems, 1)
  return split / count, alike / count, rows
end

--- Whether the lines are such as "Bern: Chur, Zug", with a colon before any other separator.
---@param start string
---@param stated boardwright.PartDescription
---@return boolean
local function has_colons(start, stated)
  local rows, lead = select(3, fit(start, ":", stated)), 0
  for _, row in ipairs(rows) do
    lead = lead + (#row == 2 and not row[1]:find("[,;|\t]") and 1 or -2)
  end
  return lead > 0
end

---@param document boardwright.Document
---@param stated boardwright.PartDescription
---@param names table<string, any>
---@return string separator
---@return string? rival Another that does just as well.
local function guess_separator(document, stated, names)
  local start = document.text:sub(1, SAMPLE_BYTES)
  local best, best_score, rival = ",", 0, nil
  for _, separator in ipairs(SEPARATORS) do
    if start:find(separator, 1, true) then
      local split, alike, rows = fit(start, separator, stated)
      local score = split > 0.3 and 2 * split + alike + (makes_sense(rows) and 1 or 0) or 0
      if score > best_score then
        best, best_score, rival = separator, score, nil
      elseif score > 0 and score == best_score then
        rival = separator
      end
    end
  end
  if best_score > 0 or document.extension == "csv" or document.extension == "tsv" then
    return best, rival
  end
  -- Names hold spaces, so only a file that does not claim to be CSV is split at them.
  local split, _, rows = fit(start, " ", stated)
  for _, row in ipairs(rows) do
    split = #row > 1 and names[table.concat(row, " ")] and 0 or split
  end
  return (document.extension == "adjlist" or split > 0.8) and " " or best
end

--- The separator of a file's fields, and the line of its first row.
---@param document boardwright.Document
---@param stated boardwright.PartDescription
---@param names? table<string, any> Those of the spaces, as far as they are known.
---@return boardwright.Dialect
---@return string? rival A separator that would have done as well as the one that was guessed.
function lines.dialect(document, stated, names)
  local announced = document.text:match('^"?[Ss][Ee][Pp]=([\t ,;|:~^])"?[\t,;]*[\r\n]')
  local separator, rival = stated.separator or announced, nil
  if not separator then
    separator, rival = guess_separator(document, stated, names or {})
  end
  local first_line = stated.first_line or announced and 2 or 1
  return { separator = separator, comments = stated.comments ~= false, first_line = first_line },
    rival
end

--- The comment just above the rows, if it is their header, as in "# source target weight".
---@param content string
---@param separator string
---@param rows boardwright.Row[]
---@return string[]?
local function commented_header(content, separator, rows)
  local line, wanted = 0, rows[1].line - 1
  for written in content:sub(1, wanted > 0 and SAMPLE_BYTES or 0):gmatch("([^\r\n]*)\r?\n?") do
    line = line + 1
    if line == wanted then
      local row = core.csv.rows(written:match("^[#/]+(.*)") or "", { separator = separator })[1]
      return row and header.heads(row, rows) and { table.unpack(row) } or nil
    end
  end
end

--- A sheet of lines, and what was taken for granted in opening it.
---@class boardwright.GuessedSheet: boardwright.Sheet
---@field rival_separator? string One that would have done as well.
---@field titles? boardwright.Row[] The rows above the table.
---@field is_matrix? boolean
---@field is_header_likely? boolean It was taken for one only as its words do not recur.

--- Opens a file of lines. Throws if it has no rows.
---@param document boardwright.Document
---@param stated boardwright.PartDescription
---@param names? table<string, any> Those of the spaces, as far as they are known.
---@return boardwright.GuessedSheet
function lines.open(document, stated, names)
  local dialect, rival = lines.dialect(document, stated, names)
  -- Whatever else separates such a line parts its neighbours.
  if not stated.header and has_colons(document.text:sub(1, SAMPLE_BYTES), stated) then
    dialect.separator, rival = ":", nil
  end
  local layout = {
    separator = dialect.separator,
    comments = stated.comments,
    first_line = dialect.first_line > 1 and dialect.first_line or nil,
    last_line = stated.last_line,
    header = false,
  }
  local sheet = Sheet.of_lines(document, layout) ---@cast sheet boardwright.GuessedSheet
  local rows = assert(sheet.rows)
  local index, found = header.find(sheet, stated, names or {})
  layout.header = type(stated.header) == "table" and stated.header or found ~= "data"
  local commented = (stated.header == nil or stated.header == true)
    and commented_header(document.text, dialect.separator, rows)
  if commented and select(2, header.find(sheet, {}, {})) ~= "header" then
    index, found, layout.header = 1, "header", commented
  end
  layout.first_line = index > 1 and rows[index].line or layout.first_line
  if index > 1 or layout.header then
    sheet = Sheet.of_lines(document, layout) --[[@as boardwright.GuessedSheet]]
  end
  sheet.rival_separator, sheet.titles = rival, table.move(rows, 1, index - 1, 1, {})
  sheet.is_matrix, sheet.is_header_likely = found == "matrix", found == "likely header"
  return sheet
end

return lines
