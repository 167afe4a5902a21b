--- A decoded JSON file, whose lists and objects of records become sheets.

local Records = require "boardwright.map.read.records"
local Sheet = require "boardwright.map.read.sheet"
local json = require "boardwright.json"
local problem = require "boardwright.problem"
local words = require "boardwright.map.read.words"

---@class boardwright.Document
---@field name string
---@field file string
---@field places table<table, { line: integer, lines: table, keys: string[]? }>
local Document = {}
Document.__index = Document

---@param name string
---@param file string
---@param places table
---@return boardwright.Document
function Document.new(name, file, places)
  return setmetatable({ name = name, file = file, places = places }, Document)
end

--- An object's keys in file order; nil for any other value.
---@param value any
---@return string[]?
function Document:keys(value)
  return self.places[value] and self.places[value].keys
end

---@param value any
---@return boolean
function Document:is_list(value)
  return self.places[value] ~= nil and not self.places[value].keys
end

---@param value any
---@return boolean
function Document:is_pair(value)
  return self:is_list(value)
    and #value == 2
    and not (self.places[value[1]] or self.places[value[2]])
end

--- Iterates over a list or an object: each key or index, its value and its line.
---@param container table
---@return fun(): any, any, integer
function Document:members(container)
  local place, index = self.places[container], 0
  return function()
    index = index + 1
    local key = index ---@type integer|string
    if place.keys then
      key = place.keys[index]
    end
    if key ~= nil and container[key] ~= nil then
      return key, container[key], place.lines[key]
    end ---@diagnostic disable-line: missing-return
  end
end

---@param records boardwright.RecordList
---@param container table
---@param problems boardwright.Problem[]
---@return boardwright.Sheet
function Document:sheet(records, container, problems)
  local line = self.places[container].line
  return records:sheet({ name = self.name, file = self.file, line = line, problems = problems })
end

---@param expected string
---@param line integer
---@return boardwright.Problem
function Document:misfit(expected, line)
  local message = ("expected %s here, as in the entries round it"):format(expected)
  return problem.error("bad-shape", message, { file = self.file, line = line })
end

--- Sets an object's members as cells. Those of an inner object become columns such as "pos.x".
---@param records boardwright.RecordList
---@param object table
---@param except? string
---@param prefix? string
function Document:set_members(records, object, except, prefix)
  for key, value in self:members(object) do
    local name = (prefix or "") .. key
    local is_point = self.places[value] and not prefix and words.rank(key, "point")
    if key ~= except and self:keys(value) then
      -- Cytoscape wraps every record in "data".
      self:set_members(records, value, nil, not (is_point or name == "data") and name .. "." or nil)
    elseif is_point and self:is_pair(value) and type(value[1]) == "number" then
      records:set("x", value[1])
      records:set("y", value[2])
    elseif key ~= except then
      records:set(name, value)
    end
  end
end

--- The column that an object's keys go into. They are names, unless they are all numbers.
---@private
---@param container table
---@return string? column Nil for a list.
function Document:key_column(container)
  local keys = self:keys(container)
  for _, key in ipairs(keys or {}) do
    if not Sheet.is_number(key) then
      return "name"
    end
  end
  return keys and "id"
end

--- Sets the cells that one entry of a table gives: an object, a position, or a single value.
---@private
---@param records boardwright.RecordList
---@param entry any
---@param key_column? string
---@param except? string
function Document:set_entry(records, entry, key_column, except)
  if self:keys(entry) then
    self:set_members(records, entry, except)
    if key_column and entry[key_column] ~= nil and entry.label == nil then
      records:set("label", entry[key_column])
    end
  elseif self:is_pair(entry) and type(entry[1]) == "number" then
    records:set("x", entry[1])
    records:set("y", entry[2])
  else
    records:set(key_column == "name" and "label" or "name", entry)
  end
end

--- A row for each entry of a list, or for each member of an object under its key.
---@param container table
---@param except? string A member of the entries to leave out.
---@return boardwright.Sheet
function Document:table(container, except)
  local key_column = self:key_column(container)
  local records = Records.new({ key_column }, self.file)
  for key, entry, line in self:members(container) do
    records:add(line)
    if key_column then
      records:set(key_column, key)
    end
    self:set_entry(records, entry, key_column, except)
    if key_column then
      records:set(key_column, key)
    end
  end
  return self:sheet(records, container, {})
end

--- A row for each entry of a list, whose two ends are the two items of one member.
---@param list table
---@param member string
---@return boardwright.Sheet
function Document:links(list, member)
  local records = Records.new({ "from", "to" }, self.file)
  for _, entry, line in self:members(list) do
    records:add(line)
    records:set("from", entry[member][1])
    records:set("to", entry[member][2])
    self:set_members(records, entry, member)
  end
  return self:sheet(records, list, {})
end

--- A list of lists, as a sheet with no header.
---@param list table
---@return boardwright.Sheet
function Document:grid(list)
  local records, problems = Records.new({}, self.file), {}
  for _, entry, line in self:members(list) do
    if self:is_list(entry) then
      records:add(line)
      for field, value in ipairs(entry) do
        records:set(tostring(field), value == json.null and "" or value)
      end
    else
      table.insert(problems, self:misfit("a list", line))
    end
  end
  local sheet = self:sheet(records, list, problems)
  sheet.header = nil
  return sheet
end

return Document
