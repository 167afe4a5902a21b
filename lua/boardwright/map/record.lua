--- Spaces and connections as Lua tables. A record holds its columns and nothing else; which row it
--- is, and so its file and line, is remembered beside it.
local place = require "boardwright.map.place"
local position_of = require("boardwright.base.names").position_of

--- Makes the records of one part of one map.
---@class boardwright.RecordMaker
---@field graph boardwright.Graph
---@field part boardwright.Part
---@field names string[] The columns.
---@field rows table<table, integer> By record.
---@field metatable metatable
---@field column fun(word: any): integer?
local Maker = {}
Maker.__index = Maker

---@class boardwright.Space: { [string]: any }
---@field name string

---@class boardwright.Connection: { [string]: any }
---@field from string
---@field to string

--- Finds a column by its name, loosely spelt, or by its role.
---@param names string[]
---@param roles table<string, any> The columns that hold the `type` and the `weight`.
---@return fun(word: any): integer?
local function column_finder(names, roles)
  local found = {}
  return function(word)
    if type(word) ~= "string" then
      return nil
    elseif found[word] == nil then
      local role = (word == "type" or word == "weight") and roles[word]
      found[word] = position_of(names, word) or role and position_of(names, role) or false
    end
    return found[word] or nil
  end
end

---@param graph boardwright.Graph
---@param part boardwright.Part
---@param source boardwright.PartSource
---@param roles boardwright.PartDescription
---@return boardwright.RecordMaker
function Maker.new(graph, part, source, roles)
  local names, rows = graph:columns(part), setmetatable({}, { __mode = "k" })
  local column = column_finder(names, roles)
  local metatable =
    { __name = part == "spaces" and "boardwright.Space" or "boardwright.Connection" }

  function metatable.__index(record, word)
    return rawget(record, names[column(word)] or record)
  end

  function metatable.__eq(a, b)
    return rows[a] ~= nil and rows[a] == rows[b]
  end

  function metatable.__tostring(record)
    return part == "spaces" and record.name or ("%s to %s"):format(record.from, record.to)
  end

  function metatable.__place(record, word)
    local row = rows[record]
    return row and place(graph, part, source, row, names[column(word)]) or { file = source.file }
  end

  return setmetatable({
    graph = graph,
    part = part,
    names = names,
    rows = rows,
    metatable = metatable,
    column = column,
  }, Maker)
end

--- A new table each time, so that a script which changes one changes nothing else.
---@param row integer
---@return table
function Maker:make(row)
  local record = setmetatable(self.graph:record(self.part, row), self.metatable)
  self.rows[record] = row
  return record
end

return Maker
