--- Gathers records of Lua or JSON values into a sheet, keeping their columns' order and kinds.

local Sheet = require "boardwright.map.read.sheet"
local core = require "boardwright.core"
local failure = require "boardwright.failure"
local json = require "boardwright.json"
local problem = require "boardwright.problem"
local text = require "boardwright.text"

---@class boardwright.RecordList
---@field private entries { line: integer, texts: table<string, string> }[]
---@field private file? string
---@field private order string[]
---@field private kinds table<string, boardwright.Kind|false> False until a value shows the kind.
---@field private previous? string The column last set in the current record.
local Records = {}
Records.__index = Records

local MOST_CELLS = 20 * 1000 * 1000

local KIND_OF_TYPE = { string = "text", number = "number", boolean = "boolean" }

--- A string, a finite number or a boolean as a cell's text.
---@param value any
---@return string?
function Records.scalar(value)
  if type(value) == "number" then
    return math.abs(value) < math.huge and text.number(value) or nil
  end
  return KIND_OF_TYPE[type(value)] and tostring(value) or nil
end

--- A list's items as a cell's text, unless they would not come apart again.
---@param list table
---@return string?
local function list_text(list)
  local items, count = {}, 0
  for _ in pairs(list) do
    count = count + 1
    local item = Records.scalar(list[count])
    if not item or item:find(";", 1, true) then
      return nil
    end
    items[count] = item .. ";"
  end
  return table.concat(items)
end

---@param value any
---@return string text
---@return boardwright.Kind
local function cell_of(value)
  if type(value) ~= "table" then
    return Records.scalar(value) or tostring(value), KIND_OF_TYPE[type(value)] or "text"
  end
  local list = list_text(value)
  if list then
    return list, "list"
  end
  return json.encode(value), "text"
end

---@param columns string[] Columns that come first, whether or not a record has them.
---@param file? string
---@return boardwright.RecordList
function Records.new(columns, file)
  local self = setmetatable({ entries = {}, order = {}, kinds = {}, file = file }, Records)
  for _, name in ipairs(columns) do
    if self.kinds[name] == nil then
      table.insert(self.order, name)
      self.kinds[name] = false
    end
  end
  return self
end

--- Begins a record.
---@param line? integer
function Records:add(line)
  self.entries[#self.entries + 1] = { line = line or 0, texts = {} }
  self.previous = nil
end

--- A new column goes after the one set before it, which restores the order of records that leave
--- their blank cells out.
---@private
---@param name string
function Records:insert_column(name)
  if #self.order == core.limits.columns then
    failure.input(Sheet.too_wide({ file = self.file, line = self.entries[#self.entries].line }))
  end
  local position = #self.order + 1
  for i, earlier in ipairs(self.order) do
    position = earlier == self.previous and i + 1 or position
  end
  table.insert(self.order, position, name)
  self.kinds[name] = false
end

--- Sets a cell of the current record.
---@param name string
---@param value any
function Records:set(name, value)
  if value == nil or value == json.null then
    return
  elseif self.kinds[name] == nil then
    self:insert_column(name)
  end
  self.previous = name
  if value ~= "" then
    local cell, kind = cell_of(value)
    self.entries[#self.entries].texts[name] = cell
    self.kinds[name] = (self.kinds[name] or kind) == kind and kind or "text"
  end
end

--- As `set`, for records whose keys have no order: a new column goes last.
---@param name string
---@param value any
function Records:append(name, value)
  self.previous = nil
  self:set(name, value)
end

---@param fields table The sheet's other fields.
---@return boardwright.Sheet
function Records:sheet(fields)
  if #self.entries * #self.order > MOST_CELLS then
    local message = ("a list of records may have at most %d cells, blank ones included"):format(
      MOST_CELLS
    )
    failure.input(problem.error("too-large", message, { file = self.file, line = fields.line }))
  end
  fields.header, fields.width, fields.kinds, fields.sample = self.order, #self.order, {}, {}
  for field, name in ipairs(self.order) do
    fields.kinds[field] = self.kinds[name] or nil
  end
  for i, entry in ipairs(self.entries) do
    local row = { line = entry.line }
    for field, name in ipairs(self.order) do
      row[field] = entry.texts[name] or ""
    end
    fields.sample[i] = row
  end
  return Sheet.new(fields)
end

return Records
