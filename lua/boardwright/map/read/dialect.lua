--- Finds the character that separates a CSV file's fields.

local Sheet = require "boardwright.map.read.sheet"
local core = require "boardwright.core"
local words = require "boardwright.map.read.words"

local dialect = {}

local SAMPLE_ROWS = 50
local SAMPLE_BYTES = 64 * 1024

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
    heads[row[1]] = row[1] ~= "" and not Sheet.is_number(row[1])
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
---@param comments? boolean
---@return number split
---@return number alike
---@return boardwright.Row[]
local function fit(start, separator, comments)
  local rows, problems =
    core.csv.rows(start, { separator = separator, comments = comments }, SAMPLE_ROWS)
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

---@param start string
---@param name string
---@param comments? boolean
---@return string separator
---@return string? rival Another that does just as well.
local function guess_separator(start, name, comments)
  local best, best_score, rival = ",", 0, nil
  for _, separator in ipairs(SEPARATORS) do
    if start:find(separator, 1, true) then
      local split, alike, rows = fit(start, separator, comments)
      local score = split > 0.3 and 2 * split + alike + (makes_sense(rows) and 1 or 0) or 0
      if score > best_score then
        best, best_score, rival = separator, score, nil
      elseif score > 0 and score == best_score then
        rival = separator
      end
    end
  end
  local extension = name:lower():match("%.(%w+)$")
  if best_score > 0 or extension == "csv" or extension == "tsv" then
    return best, rival
  end
  -- Names hold spaces, so only a file that does not claim to be CSV is split at them.
  return (extension == "adjlist" or fit(start, " ", comments) > 0.8) and " " or best
end

---@param content string
---@param name string
---@param stated boardwright.PartDescription
---@return boardwright.Dialect
---@return string? rival A separator that would have done as well as the one that was guessed.
function dialect.of(content, name, stated)
  local announced = content:match('^"?[Ss][Ee][Pp]=([\t ,;|:~^])"?[\t,;]*[\r\n]')
  local separator, rival = stated.separator or announced, nil
  if not separator then
    separator, rival = guess_separator(content:sub(1, SAMPLE_BYTES), name, stated.comments)
  end
  local first_line = stated.first_line or announced and 2 or 1
  return { separator = separator, comments = stated.comments ~= false, first_line = first_line },
    rival
end

return dialect
