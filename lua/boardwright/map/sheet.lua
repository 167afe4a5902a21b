--- A sheet is one table of a file: rows of CSV, or the entries of a list or an object. It holds a
--- sample of them by field, so that nothing after it needs to know which syntax they were in.
local Field = require "boardwright.map.field"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local names = require "boardwright.base.names"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"
local words = require "boardwright.map.words"

local empty_file = problem.declare({
  code = "empty-file",
  severity = "error",
  message = "this file has no rows",
})
local missing_column = problem.declare({
  code = "missing-column",
  severity = "error",
  message = "{sheet} has no column {column}; {columns}",
})

---@class boardwright.Sheet
---@field document? boardwright.Document
---@field name? string The file's name in its folder.
---@field file? string Its path, for messages.
---@field title string The word that it goes by: its key, or its file's name.
---@field outer? string The key of the object that holds it.
---@field line? integer Where the header is, or else the first row.
---@field count integer How many rows were sampled.
---@field is_cut? boolean There are more.
---@field layout boardwright.PartDescription The keys of a description that open it.
---@field header? string[] In CSV and in records.
---@field rows? boardwright.Row[] The sample, in CSV and in records.
---@field width integer The most fields that one of those may have.
---@field least? integer The fewest.
---@field dialect? boardwright.Dialect
---@field path? boardwright.TreePath In a tree, the way to it.
---@field is_object? boolean Its entries have keys.
---@field joins_keys? boolean It is made of the tables under all the keys of some object.
---@field groups? table<integer, integer> By row, which of several tables at that path it is in.
---@field kinds? table<integer, boardwright.Kind> In records, by field.
---@field problems boardwright.Problem[] Those of its header.
---@field find_fields fun(self: boardwright.Sheet): boardwright.MapField[]
---@field private _fields? boardwright.MapField[]
---@field private _names? table<boardwright.MapField, table<string, any>>
local Sheet = {}
Sheet.__index = Sheet

--- A headerless file's rows may lack their last fields, if at least so many have and lack them.
local SEVERAL = 3
local FEW_MEMBERS = 8

local LAYOUT_KEYS = { "separator", "comments", "first_line", "last_line", "header" }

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

---@param about table
---@return boardwright.Sheet
function Sheet.new(about)
  local document = about.document or {}
  about.name, about.file = about.name or document.name, about.file or document.file
  about.title, about.problems = about.title or document.stem or "", about.problems or {}
  return setmetatable(about, Sheet)
end

---@param sheet boardwright.Sheet
---@return boardwright.MapField[]
local function fields_of_rows(sheet)
  local fields, header = {}, sheet.header or {}
  local function field_at(number)
    local name = header[number] ~= "" and header[number] or nil
    fields[number] = fields[number]
      or Field.new({ label = name or number, words = { name }, number = number })
    return fields[number]
  end
  for number = 1, math.min(sheet.width, core.limits.columns) do
    field_at(number)
  end
  for index, row in ipairs(sheet.rows) do
    for number = 1, math.min(Sheet.filled(row), core.limits.columns) do
      field_at(number):add(index, row[number])
    end
  end
  return fields
end

--- The widths that several rows have; a lone row of another width is a slip.
---@param rows boardwright.Row[]
---@return integer least
---@return integer most
local function widths_of(rows)
  local widest, usual, rows_of_width = 0, 0, { [0] = 0 }
  for _, row in ipairs(rows) do
    rows_of_width[#row] = (rows_of_width[#row] or 0) + 1
    usual = rows_of_width[#row] > rows_of_width[usual] and #row or usual
    widest = math.max(widest, Sheet.filled(row))
  end
  local least, most = math.max(usual, 2), math.max(usual, 2)
  for width, count in pairs(rows_of_width) do
    if width >= 2 and count >= math.max(SEVERAL, #rows / 20) then
      least, most = math.min(least, width), math.max(most, width)
    end
  end
  return math.min(least, widest), math.min(most, widest)
end

--- Cleans a row in place.
---@param row string[]
---@return string[] row
function Sheet.clean(row)
  for number = 1, #row do
    row[number] = Field.clean(row[number])
  end
  return row
end

--- The text in which the rows are.
---@return string
function Sheet:text()
  local content, last, at = assert(self.document).text, self.layout.last_line, 1
  for _ = 1, last or 0 do
    local ending = content:find("[\r\n]", at)
    if not ending then
      return content
    end
    at = ending + (content:sub(ending, ending + 1) == "\r\n" and 2 or 1)
  end
  return last and content:sub(1, at - 1) or content
end

--- The rows of a file of lines. Throws if there are none.
---@param document boardwright.Document
---@param layout boardwright.PartDescription With its `separator` and `header`.
---@return boardwright.Sheet
function Sheet.of_lines(document, layout)
  local sheet, key = { document = document, layout = {}, find_fields = fields_of_rows }, ""
  for _, name in ipairs(LAYOUT_KEYS) do
    local value = layout[name]
    sheet.layout[name] = value
    key = key .. (type(value) == "table" and table.concat(value, "\n") or tostring(value)) .. "\0"
  end
  if document.sheets[key] then
    return document.sheets[key]
  end
  sheet = Sheet.new(sheet)
  local dialect = {
    separator = layout.separator,
    comments = layout.comments ~= false,
    first_line = layout.first_line or 1,
  }
  local rows, problems = core.csv.rows(sheet:text(), dialect, document.most + 1)
  if #rows == 0 then
    local place = { file = document.file, line = dialect.first_line }
    failure.input(empty_file(place))
  end
  sheet.line, sheet.is_cut = rows[1].line, #rows > document.most
  local header = layout.header == true and table.remove(rows, 1) or layout.header
  if layout.header == true then
    dialect.first_line = sheet.line + 1
    for _, found in ipairs(problem.adopt(problems, document.file)) do
      sheet.problems[#sheet.problems + 1] = found.line == sheet.line and found or nil
    end
  end
  for _, row in ipairs(rows) do
    Sheet.clean(row)
  end
  sheet.rows, sheet.count, sheet.dialect = rows, #rows, dialect
  if type(header) == "table" then
    header = Sheet.clean(table.move(header, 1, #header, 1, {}))
    sheet.header = table.move(header, 1, Sheet.filled(header), 1, {})
    sheet.least, sheet.width = #sheet.header, #sheet.header
  else
    sheet.least, sheet.width = widths_of(rows)
  end
  document.sheets[key] = sheet
  return sheet
end

--- Rows that a reader or a caller gave.
---@param found boardwright.RecordRows
---@return boardwright.Sheet
function Sheet.of_records(found)
  return Sheet.new({
    name = found.name,
    file = found.file,
    layout = {},
    header = found.header,
    kinds = found.kinds,
    rows = found.rows,
    count = #found.rows,
    width = #found.header,
    find_fields = fields_of_rows,
  })
end

---@return boardwright.MapField[]
function Sheet:fields()
  self._fields = self._fields or self:find_fields()
  return self._fields
end

--- The field whose words have a meaning best, of those with one value for each row.
---@param meaning string
---@return boardwright.MapField?
function Sheet:find(meaning)
  local best, best_rank = nil, math.huge
  for _, field in ipairs(self:fields()) do
    local word = not field:has_every() and field.words[#field.words]
    local rank = word and words.rank(word, meaning)
    -- Any member of the entry itself comes before one of an inner object.
    rank = rank and rank + 1000 * #field.words
    if rank and rank < best_rank then
      best, best_rank = field, rank
    end
  end
  return best
end

--- Whether each row has a value of its own in a field, but for a share of them.
---@param field boardwright.MapField
---@param slips? number
---@return boolean
function Sheet:is_key(field, slips)
  return not field.is_list and select(2, field:set()) >= self.count * (1 - (slips or 0))
end

--- Whether a field is one place in the lists of a few members, where places seldom mean anything.
---@param field boardwright.MapField
---@return boolean
function Sheet:is_item_of_member(field)
  return self.is_object and type(field.path[1]) == "number" and self.count <= FEW_MEMBERS or false
end

--- Every value of a field as a set, past the sample too.
---@param field boardwright.MapField
---@return table<string, any>
function Sheet:names_in(field)
  if not self.is_cut then
    return (field:set())
  end
  self._names = self._names or {}
  local graph, sampled = nil, field:set()
  self._names[field] = self._names[field]
    or setmetatable({}, {
      __index = function(_, name)
        if sampled[name] or Field.is_number(name) ~= (field:numeric() > 0.5) then
          return sampled[name]
        end
        graph = graph or self:load_names(field)
        return graph:find(name)
      end,
    })
  return self._names[field]
end

--- A graph whose spaces are the values of a field.
---@private
---@param field boardwright.MapField
---@return boardwright.Graph
function Sheet:load_names(field)
  local graph, tree = core.graph.new(), assert(self.document).tree
  if tree then
    local selection = { tables = self.path, from = field.path, left_out = { {} } }
    core.loader.add_tree(graph, "spaces", { { name = "name", field = 1 } }, tree, selection)
  else
    local layout = { { name = "name", field = field.number } }
    core.loader.add_csv(graph, "spaces", layout, self:text(), self.dialect)
  end
  return graph
end

---@return string
function Sheet:label()
  local name = self.name or "the table"
  return self.layout.key and ("%s in %s"):format(problem.quote(self.layout.key), name) or name
end

---@return boardwright.Place
function Sheet:place()
  return { file = self.file, line = self.line }
end

--- The labels of the fields that have one in words.
---@return string[]
function Sheet:labels()
  local labels = {}
  for _, field in ipairs(self:fields()) do
    labels[#labels + 1] = field.words[1] and tostring(field.label)
  end
  return labels
end

---@param column string|integer
---@return boardwright.Problem
function Sheet:missing(column)
  local labels = self:labels()
  return missing_column(self:place(), {
    sheet = self:label(),
    column = type(column) == "string" and problem.quote(column) or column,
    columns = labels[1] and "its columns are " .. text.some(labels, 30, tostring)
      or "it has no header, and " .. text.plural(#self:fields(), "column"),
    suggestion = type(column) == "string" and text.closest(column, labels) or nil,
  })
end

--- The field that a description names by its label or its number, if there is one.
---@param column string|integer
---@return boardwright.MapField?
function Sheet:look_up(column)
  local labels = {}
  for index, field in ipairs(self:fields()) do
    local is_wrapped = field.path and field.path[1] == "data" and field.label == "data." .. column
    if field.label == column or field.number == column or is_wrapped then
      return field
    end
    -- Marks count in a path, so only plain names may be spelt loosely.
    local is_plain = field.words[1] and not (field:has_every() or field.path and field.path.is_key)
    labels[index] = is_plain and tostring(field.label) or ""
  end
  return type(column) == "string"
      and not column:find("%*")
      and self:fields()[names.position_of(labels, column)]
    or nil
end

--- The same, but it throws if there is none.
---@param column string|integer|nil
---@return boardwright.MapField?
function Sheet:field(column)
  return column and (self:look_up(column) or failure.input(self:missing(column))) or nil
end

--- The field that a description gives a role, if it does. In a tree the role's own word, such as
--- `name`, also stands for an entry's key or for an item that has no word, and so leaves it open.
---@param stated table
---@param role "name"|"id"|"from"|"to"
---@return boardwright.MapField?
function Sheet:stated(stated, role)
  local is_open = self.path
    and stated[role] == role
    and (not self:look_up(role) or self.is_object and role == "name")
  return not is_open and self:field(stated[role]) or nil
end

return Sheet
