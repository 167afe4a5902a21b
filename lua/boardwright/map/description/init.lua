--- Finds the description that a map is read by, and brings it into one form.
local copy = require "boardwright.base.copy"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local schema = require "boardwright.map.description.schema"
local text = require "boardwright.text"

--- A description, and where it came from.
---@class boardwright.Described
---@field description boardwright.Description Without short forms, and with `connections`.
---@field folder? boardwright.Folder
---@field name? string The file's name in that folder.
---@field game? string The name of the bundled game, if it is one's.
---@field overruling? table What flags or options set on top of the file.
local Described = {}
Described.__index = Described

local PARTS = { "spaces", "connections" }
local LISTS = { "join", "isolated", "directional" }

--- Names as the graph holds them.
---@param given string|(string|number)[]
---@return string[]
local function names_of(given)
  local names = {}
  for index, name in ipairs(type(given) == "table" and given or { given }) do
    names[index] = type(name) == "number" and text.number(name)
      or text.compose(text.trim(tostring(name)))
  end
  return names
end

---@param given any
---@return boardwright.ColumnDescription
local function expand_column(given)
  if type(given) == "string" then
    return { kind = given }
  end
  local values = given[1] ~= nil and given or given.values
  return {
    kind = given.kind or values and (type(values[1]) == "number" and "number" or "text"),
    values = values and names_of(values),
    optional = given.optional,
  }
end

---@param given any
---@return boardwright.OneWay|boolean|nil
local function expand_one_way(given)
  if given == nil or type(given) == "boolean" then
    return given
  end
  local column, values = next(type(given) == "table" and given or {})
  return type(column) == "string" and {
    [column] = names_of(values --[[@as string[] ]]),
  } or names_of(given)
end

--- `given` in its long form, over what `base` says.
---@param base table
---@param given table
---@return table
local function merge_part(base, given)
  local part = copy(base)
  for key, value in pairs(given) do
    part[key] = value
  end
  part.columns = copy(base.columns or {})
  for name, column in pairs(given.columns or {}) do
    part.columns[name] = expand_column(column)
  end
  for _, key in ipairs(LISTS) do
    part[key] = part[key] and names_of(part[key])
  end
  part.one_way = expand_one_way(part.one_way)
  part.header = type(part.header) == "table" and names_of(part.header) or part.header
  return part
end

--- A new description in which `given` overrules `base`, key by key. It must have no fault.
---@param base boardwright.Description
---@param given boardwright.Description
---@return boardwright.Description
function Described.merge(base, given)
  local merged = copy(base)
  for key, value in pairs(given) do
    merged[key] = value
  end
  for _, part in ipairs(PARTS) do
    merged[part] = merged[part] ~= false and merge_part(base[part] or {}, given[part] or {})
  end
  return merged
end

--- The line on which a key is set, as far as the text can tell. One that a flag set has none.
---@param ... string|integer The keys that lead to it.
---@return boardwright.Place
function Described:place(...)
  local key, inner, column = ...
  local given = (self.overruling or {})[key]
  if (key == "spaces" or key == "connections") and given then
    given = given[inner]
    given = inner == "columns" and given and given[column] or inner ~= "columns" and given or nil
  end
  if not self.folder or given ~= nil then
    return {}
  end
  local source = failure.catch(self.folder.text, self.folder, self.name) or ""
  local line = require "boardwright.base.script.line_of"(source, { ... })
  return { file = self.folder:path(self.name), line = line }
end

--- Throws if the file's result is no description.
---@param result any
---@param folder boardwright.Folder
---@param name string
---@return boardwright.Described
local function from_result(result, folder, name)
  local self, problems = setmetatable({ folder = folder, name = name }, Described), {}
  for index, fault in ipairs(schema.faults(result)) do
    local place, extra = self:place(table.unpack(fault.path)), { suggestion = fault.suggestion }
    problems[index] = problem.error("bad-description", fault.message, place, extra)
  end
  if #problems > 0 then
    failure.input(problem.sort(problems))
  end
  self.description = Described.merge({}, result)
  return self
end

--- A map.lua that was found beside data, and so is confined.
---@param folder boardwright.Folder
---@return boardwright.Described
function Described.beside(folder)
  local self =
    from_result(require("boardwright.base.script").load(folder, "map.lua"), folder, "map.lua")
  if require("boardwright.base.script").is_file(self.description.reader or "") then
    local message = "a map.lua may name an installed reader, but no file; "
      .. "use --reader FILE.lua, or give the function as `read`"
    failure.input(problem.error("bad-description", message, self:place("reader")))
  end
  return self
end

--- A file that the user named, and so runs in full.
---@param file string
---@return boardwright.Described
function Described.named(file)
  local result = require("boardwright.base.script").run(file)
  return from_result(result, require("boardwright.base.folder").of_file(file))
end

--- A description that a caller gave as a table. Raises if it is wrong.
---@param given any
---@return boardwright.Described
function Described.given(given)
  local fault = schema.faults(given)[1]
  if fault then
    failure.misuse("%s", fault.message)
  end
  return setmetatable({ description = Described.merge({}, given) }, Described)
end

--- This description, overruled by another.
---@param given boardwright.Description
---@return boardwright.Described
function Described:with(given)
  local result = copy(self)
  result.description, result.overruling = Described.merge(self.description, given), given
  return setmetatable(result, Described)
end

--- Another description, overruled by this one.
---@param base boardwright.Description
---@return boardwright.Described
function Described:over(base)
  local result = copy(self)
  result.description = Described.merge(base, self.description)
  return setmetatable(result, Described)
end

return Described
