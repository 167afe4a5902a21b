--- Turns a JSON list or object whose shape is known into a sheet.

local Records = require "boardwright.map.read.records"
local Sheet = require "boardwright.map.read.sheet"
local json = require "boardwright.json"
local problem = require "boardwright.problem"
local words = require "boardwright.map.read.words"

--- A decoded JSON file.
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

--- Iterates over a list or an object: each key or index, its value and its line.
---@param container table
---@return fun(): any, any, integer
function Document:members(container)
  local place, index = self.places[container], 0
  return function()
    index = index + 1
    local key = index
    if place.keys then
      key = place.keys[index]
    end
    if key ~= nil and container[key] ~= nil then
      return key, container[key], place.lines[key]
    end ---@diagnostic disable-line: missing-return
  end
end

---@private
---@param records boardwright.Records
---@param container table
---@param problems boardwright.Problem[]
---@return boardwright.Sheet
function Document:sheet(records, container, problems)
  local line = self.places[container].line
  return records:sheet({ name = self.name, file = self.file, line = line, problems = problems })
end

---@private
---@param expected string
---@param line integer
---@return boardwright.Problem
function Document:misfit(expected, line)
  local message = ("expected %s here, as in the entries round it"):format(expected)
  return problem.error("bad-shape", message, { file = self.file, line = line })
end

--- Sets an object's members as cells. Those of an inner object become columns such as "pos.x".
---@private
---@param records boardwright.Records
---@param object table
---@param except? string
---@param prefix? string
function Document:set_members(records, object, except, prefix)
  for key, value in self:members(object) do
    local name = (prefix or "") .. key
    if key ~= except and self:keys(value) then
      self:set_members(records, value, nil, name .. ".")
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
---@param records boardwright.Records
---@param entry any
---@param key_column? string
---@param except? string
function Document:set_entry(records, entry, key_column, except)
  if self:keys(entry) then
    self:set_members(records, entry, except)
    if key_column and entry[key_column] ~= nil and entry.label == nil then
      records:set("label", entry[key_column])
    end
  elseif self:is_list(entry) and #entry == 2 and type(entry[1]) == "number" then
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

--- Adds one connection. `key` is its end where neighbours are the keys of an object.
---@private
---@param records boardwright.Records
---@param key string|integer
---@param entry any
function Document:set_neighbor(records, key, entry)
  local members = self:keys(entry)
  if type(key) == "string" then
    records:set("to", key)
    if members then
      self:set_members(records, entry, "to")
    elseif entry ~= true then
      records:set(type(entry) == "number" and "weight" or "type", entry)
    end
  elseif members then
    local at = words.find(members, "to") or words.find(members, "name") or words.find(members, "id")
    records:set("to", Records.scalar(entry[members[at]]))
    self:set_members(records, entry, members[at])
  elseif self:is_list(entry) then
    records:set("to", Records.scalar(entry[1]))
    records:set(type(entry[2]) == "number" and "weight" or "type", entry[2])
  else
    records:set("to", Records.scalar(entry))
  end
end

--- Adds a space's connections.
---@private
---@param records boardwright.Records
---@param from string?
---@param neighbors table
function Document:add_neighbors(records, from, neighbors)
  for key, entry, line in self:members(neighbors) do
    records:add(line)
    records:set("from", from)
    self:set_neighbor(records, key, entry)
  end
end

--- What neighbours call an entry of a list: its id or its name, whichever they use more.
---@private
---@param list table
---@param member string
---@return string?
function Document:naming_member(list, member)
  local keys = self:keys(list[1]) or {}
  local id, name = keys[words.find(keys, "id")], keys[words.find(keys, "name")]
  if not (id and name) then
    return id or name or keys[1]
  end
  local records = Records.new({ "from", "to" }, self.file)
  for _, entry in ipairs(list) do
    if self:keys(entry) and self.places[entry[member]] then
      self:add_neighbors(records, nil, entry[member])
    end
  end
  local mentioned, lead = records:sheet({}):values(2), 0
  for _, entry in ipairs(list) do
    if self:keys(entry) then
      lead = lead + (mentioned[Records.scalar(entry[id])] and 1 or 0)
      lead = lead - (mentioned[Records.scalar(entry[name])] and 1 or 0)
    end
  end
  return lead > 0 and id or name
end

--- The connections of spaces that each list their neighbours, with those spaces as `spaces`.
---@param container table
---@param member? string Where an entry keeps its neighbours, if it is more than those.
---@return boardwright.Sheet
function Document:adjacency(container, member)
  local records, heads, problems =
    Records.new({ "from", "to" }, self.file), Records.new({ "name" }, self.file), {}
  local naming = member and self:is_list(container) and self:naming_member(container, member)
  for key, entry, line in self:members(container) do
    local neighbors = entry
    if member then
      neighbors = self:keys(entry) and entry[member]
    end
    heads:add(line)
    heads:set("name", key)
    if self.places[neighbors] then
      self:add_neighbors(records, naming and Records.scalar(entry[naming]) or key, neighbors)
    elseif neighbors ~= nil and neighbors ~= json.null then
      table.insert(problems, self:misfit("a list of neighbours", line))
    end
  end
  local sheet = self:sheet(records, container, problems)
  sheet.shape = "adjacency"
  sheet.spaces = member and self:table(container, member) or self:sheet(heads, container, {})
  return sheet
end

return Document
