--- Finds the character that separates a CSV file's fields.

local Sheet = require "boardwright.map.read.sheet"
local core = require "boardwright.core"

local dialect = {}

local SAMPLE_ROWS = 50
local SAMPLE_BYTES = 64 * 1024

-- A tie goes to the earlier: commas turn up inside fields far more often than the others do.
local SEPARATORS = { "\t", ";", ",", "|" }

--- The share of rows that a separator splits, and the share that it splits alike.
---@param start string
---@param separator string
---@param comments? boolean
---@return number split
---@return number alike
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
  local count = #rows + #problems + 0.0
  return split / math.max(count, 1), alike / math.max(count, 1)
end

---@param start string
---@param name string
---@param comments? boolean
---@return string
local function guess_separator(start, name, comments)
  local best, best_score = ",", 0
  for _, separator in ipairs(SEPARATORS) do
    if start:find(separator, 1, true) then
      local split, alike = fit(start, separator, comments)
      local score = split > 0.3 and 2 * split + alike or 0
      if score > best_score then
        best, best_score = separator, score
      end
    end
  end
  -- Names hold spaces, so only a file that does not claim to be CSV is split at them.
  local extension = name:lower():match("%.(%w+)$")
  if best_score > 0 or extension == "csv" or extension == "tsv" then
    return best
  end
  return (extension == "adjlist" or fit(start, " ", comments) > 0.8) and " " or best
end

---@param content string
---@param name string
---@param stated boardwright.PartDescription
---@return boardwright.Dialect
function dialect.of(content, name, stated)
  local announced = content:match('^"?[Ss][Ee][Pp]=([\t ,;|:~^])"?[\t,;]*[\r\n]')
  return {
    separator = stated.separator
      or announced
      or guess_separator(content:sub(1, SAMPLE_BYTES), name, stated.comments),
    comments = stated.comments ~= false,
    first_line = announced and 2 or 1,
  }
end

return dialect
