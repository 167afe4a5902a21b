--- Reads single values of a board's fields. A bad one is reported and gives nil, so that one
--- reading finds every mistake.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local json = require "boardwright.json"
local problem = require "boardwright.base.problem"
local spelling = require "boardwright.catan.board.spelling"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

--- Where a table of the fields, or one key of it, stands in its file; without one, the file.
---@alias boardwright.Locate fun(container?: table, key?: any): boardwright.Place

---@class boardwright.BoardReader
---@field locate? boardwright.Locate
---@field own? table<string, true> if set, players' words other than these become standard names
---@field problems boardwright.Problem[]
---@field names table<"terrain"|"harbor", table<string, true>> every name read so far
---@field proper table<"terrain"|"harbor", table<string, string>> by what was typed
local Reader = {}
Reader.__index = Reader

local MOST_PROBLEMS = 50

local PROPER_NAME = { terrain = terrain.name, harbor = terrain.resource_name }

local COMPASS = { north = "N", south = "S", east = "E", west = "W" }

---@param locate? boardwright.Locate
---@return boardwright.BoardReader
function Reader.new(locate)
  return setmetatable({
    locate = locate,
    problems = {},
    names = { terrain = {}, harbor = {} },
    proper = { terrain = {}, harbor = {} },
  }, Reader)
end

---@param container? table
---@param key? any
---@return boardwright.Place?
function Reader:place(container, key)
  return self.locate and self.locate(container, key)
end

---@param code string
---@param container? table
---@param key? any
---@param message string
---@param related? boardwright.Place
function Reader:report(code, container, key, message, related)
  local extra = related and { related = { related } }
  table.insert(self.problems, problem.error(code, message, self:place(container, key), extra))
  if #self.problems == MOST_PROBLEMS then
    self:stop_on_errors()
  end
end

function Reader:stop_on_errors()
  if #self.problems > 0 then
    problem.sort(self.problems)
    failure.input(self.problems)
  end
end

---@param value any
---@return string
local function shown(value)
  if type(value) == "string" then
    return problem.quote(value)
  elseif type(value) == "table" and value ~= json.null then
    return value[1] == nil and "an object" or "a list"
  end
  return type(value) == "number" and ("%.14g"):format(value) or tostring(value)
end

--- Reports that a value is not what it must be.
---@param container table
---@param key any
---@param wanted string
---@param code? string
---@return nil
function Reader:refuse(container, key, wanted, code)
  local subject = math.type(key) and "entry " .. key or shown(key)
  local found = container[key] == nil and "missing" or shown(container[key])
  local message = ("%s is %s; it must be %s"):format(subject, found, wanted)
  self:report(code or "bad-board", container, key, message)
end

--- 4, 4.0 and "4" are all 4.
---@param value any
---@return integer?
function Reader.whole_number(value)
  if type(value) == "string" then
    local trimmed = text.trim(value)
    value = tonumber(trimmed:match "^%-?%d+$" or trimmed:match "^(%-?%d+)%.00?$" or "")
  end
  return type(value) == "number" and math.tointeger(value) or nil
end

---@param container table
---@param key any
---@param least integer
---@param most integer
---@return integer?
function Reader:integer(container, key, least, most)
  local number = Reader.whole_number(container[key])
  if number and number >= least and number <= most then
    return number
  end
  return self:refuse(container, key, ("a whole number from %d to %d"):format(least, most))
end

---@param container table
---@param key any
---@return integer?
function Reader:roll(container, key)
  local number = Reader.whole_number(container[key])
  if terrain.is_roll(number) then
    return number
  end
  return self:refuse(container, key, "from 2 to 12, and not 7", "bad-roll")
end

--- A missing value is false.
---@param container table
---@param key any
---@return boolean?
function Reader:boolean(container, key)
  local word = text.trim(tostring(container[key] or false)):lower()
  if word == "true" or word == "false" then
    return word == "true"
  end
  return self:refuse(container, key, "true or false")
end

---@param value any
---@return boolean
local function is_text(value)
  return type(value) == "string" and #value <= core.limits.name_bytes and utf8.len(value) ~= nil
end

local function wanted_text()
  return ("text of 1 to %d bytes"):format(core.limits.name_bytes)
end

---@param container table
---@param key any
---@return string?
function Reader:text(container, key)
  if is_text(container[key]) and container[key] ~= "" then
    return container[key]
  end
  return self:refuse(container, key, wanted_text())
end

--- A terrain or a harbor's resource in its proper form, or nil if `typed` is no name.
---@param typed any
---@param kind "terrain"|"harbor"
---@return string?
function Reader:proper_name(typed, kind)
  local proper = self.proper[kind]
  if not proper[typed] and is_text(typed) then
    local name = PROPER_NAME[kind](typed)
    if self.own and not self.own[name] then
      local noun = kind == "harbor" and "resource" or "terrain"
      name = spelling.standard(name, noun) or name
    end
    if name ~= "" and is_text(name) and not name:find("\0", 1, true) then
      proper[typed], self.names[kind][name] = name, true
    end
  end
  return proper[typed]
end

---@param container table
---@param key any
---@param kind "terrain"|"harbor"
---@return string?
function Reader:name(container, key, kind)
  return self:proper_name(container[key], kind)
    or self:refuse(container, key, wanted_text(), "bad-piece-name")
end

--- One of `choices`, which may also be typed as "ne" or "north-east".
---@param container table
---@param key any
---@param choices string[]
---@return string? choice, integer? index
function Reader:compass(container, key, choices)
  if is_text(container[key]) then
    local letters = text.fold(container[key]):gsub("^[ns]o[ru]th", COMPASS)
    letters = letters:gsub("[ew][ae]st$", COMPASS):upper()
    for index, choice in ipairs(choices) do
      if choice == letters then
        return choice, index
      end
    end
  end
  return self:refuse(container, key, "one of " .. table.concat(choices, ", "))
end

--- A missing list is an empty one.
---@param container table
---@param key any
---@param most integer
---@return any[]
function Reader:list(container, key, most)
  local list = container[key]
  if list == nil then
    return {}
  elseif type(list) ~= "table" or (list[1] == nil and next(list) ~= nil) then
    self:refuse(container, key, "a list")
    return {}
  elseif #list > most then
    local message = ("%s has %d entries; the limit is %d"):format(shown(key), #list, most)
    self:report("too-many-tiles", container, key, message)
    return {}
  end
  return list
end

---@param container table
---@param key any
---@param wanted string
---@return table?
function Reader:object(container, key, wanted)
  local value = container[key]
  if type(value) == "table" and value[1] == nil and value ~= json.null then
    return value
  end
  return self:refuse(container, key, wanted)
end

return Reader
