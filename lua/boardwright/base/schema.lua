--- Checks a value that a user wrote against a declaration of what it may be.
---
---     local LINE = schema.record({
---       style = schema.required(schema.one_of({ "solid", "dashed" })),
---       width = schema.number(0, 20),
---       dash = schema.list(schema.number(0), { most = 8 }),
---       color = schema.where('a color such as "#336699"', color.hex),
---     }, { short = "style" })
---     local lines, faults = schema.check(schema.map(LINE), given, { path = { "lines" } })
---
--- `lines` is a converted copy, without the parts that are wrong. Each fault has a `message`, as in
--- "lines.ferry.width must be a number from 0 to 20, not 50", and the `path` of keys that leads to
--- it, which script/line_of.lua or a JSON file's places turn into a line. `schema.expect` raises
--- the first fault as misuse instead. What a declaration cannot say goes in `schema.refine`.
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local schema = {}

--- `read` gives the value to use. It gives nil for a value of another kind, which is then reported
--- with `wanted`, and also once it has reported a fault of its own.
---@class boardwright.Schema
---@field wanted string What it takes, in words that follow "must be".
---@field read fun(value: any, at: boardwright.SchemaPlace): any
---@field required? boolean As a field of a record.
---@field default? any As a field of a record.
---@field code? string Passed on to its faults, and to those of its parts that have none.

---@class boardwright.Fault
---@field kind "wrong"|"missing"|"unknown" A value is wrong; a key is missing or unknown.
---@field path any[] The keys that lead to it.
---@field container? table The given table in which the last of them is.
---@field message string
---@field predicate string The message without the name of the place.
---@field suggestion? string
---@field code? string

---@class boardwright.SchemaSettings
---@field subject? string What messages call the whole value, such as "a theme".
---@field path? any[] The keys that lead to the value, if it is part of a larger one.
---@field context? any For `refine` and `convert`, which find it in `at.context`.
---@field most_faults? integer No more are recorded. 50 when left out.

--- Where a check has come to.
---@class boardwright.SchemaPlace
---@field key? any
---@field container? table
---@field parent? boardwright.SchemaPlace
---@field code? string
---@field context? any
---@field settings boardwright.SchemaSettings
---@field faults boardwright.Fault[]
---@field count { faults: integer } Also those that were not recorded.
local Place = {}
Place.__index = Place

local MOST_FAULTS = 50

--- A value as a message shows it.
---@param value any
---@return string
local function show(value)
  local kind = type(value)
  if kind == "string" then
    return problem.quote(value)
  elseif kind == "table" then
    return value[1] ~= nil and "a list" or next(value) == nil and "an empty table" or "a table"
  end
  return (kind == "number" or kind == "boolean" or kind == "nil") and tostring(value)
    or "a " .. kind
end

--- A path as Lua would write it: `connections.sources[2].file`.
---@param path any[]
---@return string
function schema.name(path)
  local parts = {}
  for index, key in ipairs(path) do
    local is_word = type(key) == "string" and #key <= 80 and key:find("^[%a_][%w_-]*$")
    parts[index] = is_word and (index > 1 and "." or "") .. key or "[" .. show(key) .. "]"
  end
  return table.concat(parts)
end

---@param container table
---@param key any
---@return boardwright.SchemaPlace
function Place:child(container, key)
  return setmetatable({
    key = key,
    container = container,
    parent = self,
    code = self.code,
    context = self.context,
    settings = self.settings,
    faults = self.faults,
    count = self.count,
  }, Place)
end

---@return any[]
function Place:path()
  if not self.parent then
    return { table.unpack(self.settings.path or {}) }
  end
  local path = self.parent:path()
  path[#path + 1] = self.key
  return path
end

--- Reports a fault here. The message is this place's name and then `predicate`.
---@param predicate string Such as "names no column".
---@param details? { kind?: string, suggestion?: string, code?: string }
---@return nil
function Place:fault(predicate, details)
  self.count.faults = self.count.faults + 1
  if #self.faults < (self.settings.most_faults or MOST_FAULTS) then
    details = details or {}
    local path = self:path()
    local name = path[1] ~= nil and schema.name(path) or self.settings.subject or "the value"
    table.insert(self.faults, {
      kind = details.kind or "wrong",
      path = path,
      container = self.container,
      message = name .. " " .. predicate,
      predicate = predicate,
      suggestion = details.suggestion,
      code = details.code or self.code,
    })
  end
end

--- Reports that `word` is none of `known`, and suggests the nearest.
---@param predicate string
---@param word any
---@param known string[]
---@param details? { kind?: string, code?: string, otherwise?: string } `otherwise` ends the
---message when nothing is near.
---@return nil
function Place:unknown(predicate, word, known, details)
  details = details or {}
  local is_recorded = #self.faults < (self.settings.most_faults or MOST_FAULTS)
  local suggestion = is_recorded and text.closest(tostring(word), known) or nil
  local ending = suggestion and ('did you mean "%s"?'):format(suggestion) or details.otherwise
  self:fault(
    ending and predicate .. "; " .. ending or predicate,
    { kind = details.kind, code = details.code, suggestion = suggestion }
  )
end

--- The value to use here, or nil once what is wrong with it is reported.
---@param declared boardwright.Schema
---@param value any
---@return any
function Place:read(declared, value)
  self.code = declared.code or self.code
  local before = self.count.faults
  local result = declared.read(value, self)
  if result == nil and self.count.faults == before then
    self:fault(("must be %s, not %s"):format(declared.wanted, show(value)))
  end
  return result
end

--- The same declaration with another `wanted`, `code`, `required` or `default`.
---@param declared boardwright.Schema
---@param changes { wanted?: string, code?: string, required?: boolean, default?: any }
---@return boardwright.Schema
function schema.with(declared, changes)
  return setmetatable(changes, { __index = declared }) --[[@as boardwright.Schema]]
end

---@param declared boardwright.Schema
---@return boardwright.Schema
function schema.required(declared)
  return schema.with(declared, { required = true })
end

--- What `convert` makes of a value. It gives nil for one that will not do.
---@param wanted string
---@param convert fun(value: any, at: boardwright.SchemaPlace): any
---@return boardwright.Schema
function schema.convert(wanted, convert)
  return { wanted = wanted, read = convert }
end

--- Any value that passes a test.
---@param wanted string
---@param test fun(value: any): any
---@return boardwright.Schema
function schema.where(wanted, test)
  return schema.convert(wanted, function(value)
    if test(value) then
      return value
    end
  end)
end

--- A further step for a value in which `declared` found no fault. It gives the value to use, or
--- nil: after `at:fault` or `at:unknown`, or else to have `wanted` reported.
---@param declared boardwright.Schema
---@param step fun(value: any, at: boardwright.SchemaPlace): any
---@return boardwright.Schema
function schema.refine(declared, step)
  local refined = schema.with(declared, {})
  function refined.read(value, at)
    local before = at.count.faults
    local result = declared.read(value, at)
    if result ~= nil and at.count.faults == before then
      return step(result, at)
    end
  end
  return refined
end

---@param name type
---@param wanted string
---@return boardwright.Schema
local function of_type(name, wanted)
  return schema.where(wanted, function(value)
    return type(value) == name
  end)
end

schema.text = of_type("string", "text")
schema.boolean = of_type("boolean", "true or false")
schema.func = of_type("function", "a function")
--- Any table, as it is.
schema.table = of_type("table", "a table")
schema.any = schema.convert("a value", function(value)
  return value
end)

---@param noun string
---@param least? number
---@param most? number
---@param convert fun(value: number): number?
---@return boardwright.Schema
local function range(noun, least, most, convert)
  local from = least and " from " .. least or ""
  local to = most and (least and " to " or " up to ") .. most or least and " on" or ""
  return schema.convert(noun .. from .. to, function(value)
    local number = type(value) == "number" and math.abs(value) < math.huge and convert(value)
    return number and number >= (least or number) and number <= (most or number) and number or nil
  end)
end

--- A finite number.
---@param least? number
---@param most? number
---@return boardwright.Schema
function schema.number(least, most)
  return range("a number", least, most, tonumber)
end

--- 4.0 becomes 4.
---@param least? number
---@param most? number
---@return boardwright.Schema
function schema.integer(least, most)
  return range("a whole number", least, most, math.tointeger)
end

--- `declared`, for a value that `prepare` has turned into its terms, as `tonumber` does "4".
---@param prepare fun(value: any): any Nil leaves the value as it is.
---@param declared boardwright.Schema
---@return boardwright.Schema
function schema.after(prepare, declared)
  local lenient = schema.with(declared, {})
  function lenient.read(value, at)
    local prepared = prepare(value)
    if prepared == nil then
      prepared = value
    end
    return declared.read(prepared, at)
  end
  return lenient
end

---@param choices any[]
---@return boardwright.Schema
function schema.one_of(choices)
  local allowed, shown = {}, {}
  for index, choice in ipairs(choices) do
    allowed[choice], shown[index] = choice, show(choice)
  end
  return schema.convert(text.list(shown, "or"), function(value)
    return allowed[value]
  end)
end

--- The first that takes the value's kind. A list and a record are of different kinds.
---@param ... boardwright.Schema
---@return boardwright.Schema
function schema.either(...)
  local alternatives, wanted = { ... }, {}
  for index, alternative in ipairs(alternatives) do
    wanted[index] = alternative.wanted
  end
  return schema.convert(table.concat(wanted, ", or "), function(value, at)
    local before = at.count.faults
    for _, alternative in ipairs(alternatives) do
      local result = alternative.read(value, at)
      if result ~= nil or at.count.faults > before then
        return result
      end
    end
  end)
end

--- Whether it is a table whose keys are 1, 2, 3 and so on. An empty one is.
---@param value any
---@return boolean
function schema.is_list(value)
  local count = 0
  for _ in pairs(type(value) == "table" and value or {}) do
    count = count + 1
    if value[count] == nil then
      return false
    end
  end
  return type(value) == "table"
end

---@class boardwright.ListSettings
---@field wanted? string
---@field least? integer
---@field most? integer
---@field single? boolean One item alone stands for a list of one.

--- The items that are right, in order.
---@param item boardwright.Schema
---@param settings? boardwright.ListSettings
---@return boardwright.Schema
function schema.list(item, settings)
  settings = settings or {}
  local wanted = settings.single and item.wanted .. ", or a list of those" or "a list"
  return schema.convert(settings.wanted or wanted, function(value, at)
    if not schema.is_list(value) then
      local only = nil
      if settings.single then
        only = item.read(value, at)
      end
      return only ~= nil and { only } or nil
    elseif #value < (settings.least or 0) then
      return at:fault("must have at least " .. text.plural(settings.least, "entry", "entries"))
    elseif #value > (settings.most or #value) then
      return at:fault(("has %d entries; the limit is %d"):format(#value, settings.most))
    end
    local items = {}
    for index = 1, #value do
      items[#items + 1] = at:child(value, index):read(item, value[index])
    end
    return items
  end)
end

--- A table with keys of the user's choosing. They are text, unless `key` says what they are.
---@param entry boardwright.Schema
---@param settings? { wanted?: string, key?: boardwright.Schema }
---@return boardwright.Schema
function schema.map(entry, settings)
  settings = settings or {}
  local keys = settings.key or schema.text
  return schema.convert(settings.wanted or "a table with named keys", function(value, at)
    if type(value) ~= "table" or (value[1] ~= nil and not settings.key) then
      return nil
    end
    local entries = {}
    for _, given in ipairs(text.sorted_keys(value)) do
      local inner = at:child(value, given)
      local key = keys.read(given, inner)
      if key == nil then
        inner:fault("cannot be a key here; a key must be " .. keys.wanted)
      else
        entries[key] = inner:read(entry, value[given])
      end
    end
    return entries
  end)
end

---@class boardwright.RecordSettings
---@field wanted? string
---@field short? string A value that is no table stands for a table with it under this key.
---@field unknown? string Said of a key that is not declared, in place of "is not a known key".
---@field others? boardwright.Schema Takes such keys instead.
---@field open? boolean Such keys are kept as they are, unless one is near a declared key.

--- A table with known keys. They may be left out, unless `schema.required` says not. Numbers as
--- keys declare the entries of a list, as in `{ schema.integer(0), schema.text }`.
---@param fields table<string|integer, boardwright.Schema>
---@param settings? boardwright.RecordSettings
---@return boardwright.Schema
function schema.record(fields, settings)
  settings = settings or {}

  ---@param at boardwright.SchemaPlace
  ---@param value any
  ---@return any
  local function read_other(at, value)
    if settings.others then
      return at:read(settings.others, value)
    end
    local names = {}
    for _, key in ipairs(text.sorted_keys(fields)) do
      names[#names + 1] = type(key) == "string" and key or nil
    end
    if settings.open and not text.closest(tostring(at.key), names) then
      return value
    end
    local all = names[1] and "the choices are " .. text.list(names) or "there are none"
    local predicate = settings.unknown or "is not a known key"
    return at:unknown(predicate, at.key, names, { kind = "unknown", otherwise = all })
  end

  local needed = {}
  for key, field in pairs(fields) do
    needed[key] = (field.required or field.default ~= nil) and field or nil
  end
  local needed_keys = text.sorted_keys(needed)

  local wanted = settings.short and fields[settings.short].wanted .. ", or a table"
  return schema.convert(settings.wanted or wanted or "a table with named keys", function(value, at)
    local record = {}
    if type(value) ~= "table" and settings.short then
      record[settings.short] = fields[settings.short].read(value, at)
      if record[settings.short] == nil then
        return nil
      end
      value = record
    elseif type(value) ~= "table" or (value[1] ~= nil and not fields[1]) then
      return nil
    else
      for _, key in ipairs(text.sorted_keys(value)) do
        local inner = at:child(value, key)
        if fields[key] then
          record[key] = inner:read(fields[key], value[key])
        else
          record[key] = read_other(inner, value[key])
        end
      end
    end
    for _, key in ipairs(needed_keys) do
      local field = fields[key]
      if value[key] == nil and field.required then
        local details = { kind = "missing", code = field.code }
        at:child(value, key):fault("is missing; it must be " .. field.wanted, details)
      elseif value[key] == nil then
        record[key] = field.default
      end
    end
    return record
  end)
end

---@param declared boardwright.Schema
---@param value any
---@param settings? boardwright.SchemaSettings
---@return any value Converted, and without the parts that are wrong.
---@return boardwright.Fault[] faults In the order of the keys.
function schema.check(declared, value, settings)
  settings = settings or {}
  local at =
    { settings = settings, context = settings.context, faults = {}, count = { faults = 0 } }
  return setmetatable(at, Place):read(declared, value), at.faults
end

--- The converted value. A fault is the caller's mistake, and raises.
---@param declared boardwright.Schema
---@param value any
---@param settings? boardwright.SchemaSettings
---@return any
function schema.expect(declared, value, settings)
  local result, faults = schema.check(declared, value, settings)
  if faults[1] then
    failure.misuse("%s", faults[1].message)
  end
  return result
end

return schema
