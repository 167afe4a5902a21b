--- A value from a scenario's logic or a board's recipe, which knows where it was written. Reading
--- it as the wrong thing stops with a problem at its file and line.
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

---@class boardwright.FieldSource
---@field folder? boardwright.Folder
---@field name? string of the file in the folder
---@field code string of the problems that it causes

---@class boardwright.Field
---@field value any
---@field key? any
---@field parent? boardwright.Field
---@field source boardwright.FieldSource
local Field = {}
Field.__index = Field

---@param value any
---@param source boardwright.FieldSource
---@return boardwright.Field
function Field.new(value, source)
  return setmetatable({ value = value, source = source }, Field)
end

--- Another value that stands in this one's place, such as what a function gave.
---@param value any
---@return boardwright.Field
function Field:holding(value)
  local twin = { value = value, key = self.key, parent = self.parent, source = self.source }
  return setmetatable(twin, Field)
end

---@param key any
---@return boardwright.Field
function Field:child(key)
  local child = { value = self.value[key], key = key, parent = self, source = self.source }
  return setmetatable(child, Field)
end

--- The field under a key, if it is there.
---@param key string
---@return boardwright.Field?
function Field:get(key)
  return self.value[key] ~= nil and self:child(key) or nil
end

---@return boardwright.Place
function Field:place()
  return require("boardwright.catan.scenario.locate").place(self)
end

---@param code string
---@param message string
---@return boardwright.Problem
function Field:problem(code, message)
  local path = require("boardwright.catan.scenario.locate").path(self)
  return problem.error(code, path == "" and message or path .. ": " .. message, self:place())
end

---@param format string
---@param ... any
function Field:refuse(format, ...)
  failure.input(self:problem(self.source.code, format:format(...)))
end

--- Stops unless `holds`, saying what was wanted and what is there.
---@param holds any
---@param wanted string
function Field:expect(holds, wanted)
  if not holds then
    local kind = type(self.value)
    local shown = kind == "string" and problem.quote(self.value)
      or (kind == "table" or kind == "function") and "a " .. kind
      or tostring(self.value)
    self:refuse("expected %s, not %s", wanted, shown)
  end
end

--- The fields of a table, in the order of their keys.
---@param wanted string
---@return boardwright.Field[]
function Field:entries(wanted)
  self:expect(type(self.value) == "table", wanted)
  local entries = {}
  for index, key in ipairs(text.sorted_keys(self.value)) do
    entries[index] = self:child(key)
  end
  return entries
end

--- The fields of a list. One thing alone counts as a list of one.
---@param wanted string
---@return boardwright.Field[]
function Field:items(wanted)
  if type(self.value) ~= "table" then
    return { self }
  end
  local items = self:entries(wanted)
  for index, item in ipairs(items) do
    self:expect(item.key == index, wanted)
  end
  return items
end

--- Stops at a key that is not one of `known`.
---@param known string[]
function Field:expect_keys(known)
  local allowed = {}
  for _, key in ipairs(known) do
    allowed[key] = true
  end
  for _, entry in ipairs(self:entries("a table")) do
    if not allowed[entry.key] then
      local all = "the keys are " .. text.list(known)
      entry:refuse("there is no such key%s", text.hint(tostring(entry.key), known, all))
    end
  end
end

---@return string
function Field:text()
  self:expect(type(self.value) == "string", "text")
  return text.trim(text.compose(self.value))
end

---@return boolean
function Field:flag()
  self:expect(type(self.value) == "boolean", "true or false")
  return self.value
end

---@param least integer
---@param most integer
---@return integer
function Field:integer(least, most)
  local whole = math.tointeger(tonumber(self.value))
  local wanted = ("a whole number from %d to %d"):format(least, most)
  self:expect(whole and whole >= least and whole <= most, wanted)
  return whole --[[@as integer]]
end

--- Calls the value, which is a script's function, and gives its result in the same place.
---@param ... any
---@return boardwright.Field
function Field:call(...)
  self:expect(type(self.value) == "function", "a function")
  return self:holding((require("boardwright.base.script").must(self.value, ...)))
end

return Field
