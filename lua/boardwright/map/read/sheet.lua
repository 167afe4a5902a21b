--- A sheet is rows of text with or without a header. Every kind of input becomes sheets, so that
--- the guessing and loading after that are the same for all.

local core = require "boardwright.core"
local failure = require "boardwright.failure"
local problem = require "boardwright.problem"
local text = require "boardwright.text"
local words = require "boardwright.map.read.words"

---@class boardwright.Sheet
---@field name? string The file's name in its folder.
---@field file? string Its path, for messages.
---@field key? string The member of a JSON file that holds the rows.
---@field rival_key? string Another member that looks like connections too.
---@field header? string[]
---@field is_header_likely? boolean The header was taken for one only as its words do not recur.
---@field has_title? boolean Rows above `line` were skipped as one.
---@field line? integer Where the header is, or else the first row.
---@field width integer
---@field sample boardwright.Row[] The first rows, or all of them unless `text` is set.
---@field text? string CSV, which is scanned again when every row is needed.
---@field dialect? boardwright.Dialect
---@field kinds? table<integer, boardwright.Kind> By field, where the input itself says.
---@field shape? "edges"|"adjacency"|"matrix" Set if the rows are known to be connections.
---@field spaces? boardwright.Sheet The spaces that were listed with these connections.
---@field unfolded_from? boardwright.Sheet
---@field numbered_from? integer Set if the last field only counts the rows.
---@field implies? boardwright.ConnectionsDescription What the file says of its connections.
---@field guesses boardwright.Guess[] Each with a key that lacks the part.
---@field problems boardwright.Problem[]
---@field comments? boardwright.Comments Known once every row has been scanned.
---@field _scanned? boardwright.Problem[] What the scanner found in `_rows`.
---@field _held? boardwright.Row[]
---@field _rows? boardwright.Row[]
local Sheet = {}
Sheet.__index = Sheet

local LONGEST_NUMBER = 42

-- Rows that are held as Lua tables take many times the room of their text.
local MOST_HELD_ROWS, MOST_HELD_BYTES = 1000 * 1000, 32 << 20

---@param fields table
---@return boardwright.Sheet
function Sheet.new(fields)
  fields.guesses = fields.guesses or {}
  fields.problems = fields.problems or {}
  return setmetatable(fields, Sheet)
end

--- A sheet of other rows from the same file.
---@param fields table
---@return boardwright.Sheet
function Sheet:derive(fields)
  fields.name, fields.file, fields.key, fields.line = self.name, self.file, self.key, self.line
  fields.unfolded_from = self
  return Sheet.new(fields)
end

--- All that is wrong with the text, for a sheet that is made of its rows and never loads it.
---@return boardwright.Problem[]
function Sheet:text_problems()
  self:rows()
  local problems = table.move(self.problems, 1, #self.problems, 1, {})
  return problem.append(problems, problem.adopt(self._scanned or {}, self.file))
end

--- The rows without some of their fields.
---@param first integer
---@param last number
---@return boardwright.Sheet
function Sheet:without(first, last)
  local function rest_of(row)
    local kept = { line = row.line }
    for field = 1, math.max(self.width, first - 1) do
      kept[#kept + 1] = (field < first or field > last) and (row[field] or "") or nil
    end
    return kept
  end
  local rows = {}
  for i, row in ipairs(self:rows()) do
    rows[i] = rest_of(row)
  end
  local header = self.header and rest_of(self.header)
  return self:derive({ header = header, width = #rest_of({}), sample = rows })
end

--- Notes a guess, for when the sheet's part is known. "PART" in `otherwise` stands for that.
---@param key string
---@param taken string
---@param otherwise string
---@param doubtful? boolean
function Sheet:guess(key, taken, otherwise, doubtful)
  table.insert(
    self.guesses,
    { key = key, text = taken, otherwise = otherwise, doubtful = doubtful }
  )
end

--- How many fields a row has, up to its last that is not blank.
---@param row string[]
---@return integer
function Sheet.filled(row)
  local count = #row
  while count > 0 and row[count] == "" do
    count = count - 1
  end
  return count
end

---@param field string?
---@return boolean
function Sheet.is_number(field)
  return field ~= nil and #field <= LONGEST_NUMBER and field:find("^[-+]?%d*[.,]?%d+$") ~= nil
end

--- A name and its weight, if they are written as "Chur: 74" or "Chur (74)".
---@param written string
---@return string name
---@return string? weight
function Sheet.split_weight(written)
  local name, weight = written:match("^([^:]+): *(%S+)$")
  if not name then
    name, weight = written:match("^([^(]+)%((%S+)%)$")
  end
  if Sheet.is_number(weight) then
    return Sheet.clean(name), weight
  end
  return written
end

--- Whether every row can be held at once. If so, they are.
---@return boolean
function Sheet:can_hold_rows()
  if self.text and not self._held and #self.text <= MOST_HELD_BYTES then
    self._held, self._scanned, self.comments =
      core.csv.rows(self.text, self.dialect, MOST_HELD_ROWS + 1)
  end
  return not self.text or (self._held ~= nil and #self._held <= MOST_HELD_ROWS)
end

--- Every row, with its fields trimmed and composed as the graph will hold them. Throws if they are
--- too many.
---@return boardwright.Row[]
function Sheet:rows()
  if not self._rows then
    if not self:can_hold_rows() then
      local message = "an adjacency list, a matrix or a file of ids may have at most "
        .. ("%d rows and %d MiB"):format(MOST_HELD_ROWS, MOST_HELD_BYTES >> 20)
      failure.input(problem.error("too-large", message, self:place()))
    end
    local rows = self._held or self.sample
    for _, row in ipairs(rows) do
      for i = 1, #row do
        row[i] = Sheet.clean(row[i])
      end
    end
    self._rows = rows
  end
  return self._rows
end

---@param field string
---@return string
function Sheet.clean(field)
  return text.compose(text.trim(field))
end

--- The distinct texts of a field, as a set, and whether no row leaves it blank or repeats one.
---@param field integer
---@param rows? boardwright.Row[] All of them unless given.
---@return table<string, true> set
---@return boolean unique
function Sheet:values(field, rows)
  local set, unique = {}, true
  for _, row in ipairs(rows or self:rows()) do
    local value = row[field] or ""
    unique = unique and value ~= "" and not set[value]
    set[value] = true
  end
  set[""] = nil
  return set, unique
end

--- Whether the sampled rows hold numbers in a field, and nothing else.
---@param field integer
---@return boolean
function Sheet:is_numeric(field)
  local values = self:values(field, self.sample)
  for value in pairs(values) do
    if not Sheet.is_number(value) then
      return false
    end
  end
  return next(values) ~= nil
end

--- What a field of connections with no header holds. A few other cells among numbers are slips.
---@param field integer
---@return "weight"|"type"
function Sheet:role_of(field)
  local lead = 0
  for value in pairs(self:values(field, self.sample)) do
    lead = lead + ((Sheet.is_number(value) or tonumber(value)) and 1 or -1)
  end
  return lead > 0 and "weight" or "type"
end

---@return string
function Sheet:label()
  local name = self.name or "the table"
  return self.key and ("%s in %s"):format(problem.quote(self.key), name) or name
end

---@return boardwright.Place
function Sheet:place()
  return { file = self.file, line = self.line }
end

--- A field as a description would name it.
---@param field integer
---@return string|integer
function Sheet:column(field)
  local name = self.header and self.header[field]
  return name ~= "" and name or field
end

--- A field as a message would name it.
---@param field integer
---@return string
function Sheet:describe(field)
  local column = self:column(field)
  return type(column) == "string" and problem.quote(column) or "column " .. column
end

---@param place boardwright.Place
---@return boardwright.Problem
function Sheet.too_wide(place)
  local message = ("a table may have at most %d columns"):format(core.limits.columns)
  return problem.error("too-large", message, place)
end

---@param column string|integer
---@return boardwright.Problem
function Sheet:missing(column)
  local header = self.header
  local suggestion = header and type(column) == "string" and text.closest(column, header) or nil
  local message = ("%s has no column %s; %s"):format(
    self:label(),
    type(column) == "string" and problem.quote(column) or column,
    header and "its columns are " .. text.list(header)
      or ("it has no header, and %s"):format(text.plural(self.width, "column"))
  )
  return problem.error("missing-column", message, self:place(), { suggestion = suggestion })
end

--- The field that a description names by header or by number. Throws if there is none.
---@param column string|integer|nil
---@return integer?
function Sheet:field(column)
  if column == nil then
    return nil
  elseif type(column) == "number" then
    return column <= self.width and column or failure.input(self:missing(column))
  end
  ---@cast column string
  return self.header and words.position(self.header, column) or failure.input(self:missing(column))
end

--- Loads the rows into a part of a graph. Throws if a limit cuts that short.
---@param graph boardwright.Graph
---@param part boardwright.Part
---@param layout boardwright.ColumnLayout
---@return boardwright.Problem[]
function Sheet:load(graph, part, layout)
  local complete, problems
  if self.text then
    complete, problems, self.comments =
      core.loader.add_csv(graph, part, layout, self.text, self.dialect)
  else
    complete, problems = core.loader.add_rows(graph, part, layout, self.sample)
  end
  problems = problem.adopt(problems, self.file)
  if not complete then
    failure.input({ problems[1], #problems > 1 and problems[#problems] or nil })
  end
  return problems
end

return Sheet
