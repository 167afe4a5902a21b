--- JSON in, with a line for every value, and out, with keys in a stated order.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local json = {}

--- Stands for JSON's null, which a table could not hold as nil.
json.null = setmetatable({}, {
  __name = "boardwright.null",
  __tostring = function()
    return "null"
  end,
})

--- Where a decoded array or object was written.
---@class boardwright.JsonPlace
---@field line integer
---@field count? integer Its number of members or elements.
---@field lines table<string|integer, integer> The line of each member or element.
---@field keys? string[] An object's keys in file order; nil for an array.

--- Whole numbers become integers. Throws bad input.
---@param source string UTF-8, as `folder:text` gives it.
---@param file? string For problems.
---@return any value
---@return table<table, boardwright.JsonPlace> places
function json.decode(source, file)
  local parsed, found = core.tree.json(source)
  local tree <close> = parsed or failure.input(problem.adopt(found, file))
  return tree:value(json.null)
end

local Object = { __name = "boardwright.JsonObject" }

--- An object that `encode` writes with just these keys, in this order. Nil values are left out.
---@param keys string[]
---@param values table
---@return table
function json.object(keys, values)
  return setmetatable({ keys = keys, values = values }, Object)
end

---@class boardwright.JsonOptions
---@field indent? integer Spaces a level. Without it, all is on one line with no spaces.
---@field ascii? boolean Write other characters as \u escapes.

---@param value any
---@param options boardwright.JsonOptions
---@return string
local function encode_scalar(value, options)
  if type(value) == "string" then
    return core.json.quote(value, options.ascii)
  elseif type(value) == "number" then
    return math.abs(value) < math.huge and text.number(value) or "null"
  elseif type(value) == "boolean" or value == nil or value == json.null then
    return tostring(value or value == nil and json.null)
  end
  return failure.misuse("JSON cannot hold a %s", type(value))
end

---@param value any
---@param options boardwright.JsonOptions
---@param depth integer
---@return string
local function encode(value, options, depth)
  if type(value) ~= "table" or value == json.null then
    return encode_scalar(value, options)
  elseif depth >= core.limits.nesting then
    failure.misuse("JSON may nest %d levels deep; does a table hold itself?", core.limits.nesting)
  end

  local items, open, close = {}, "[", "]"
  local ordered = getmetatable(value) == Object
  local keys = ordered and value.keys or #value == 0 and text.sorted_keys(value) or {}
  if ordered or #keys > 0 then
    local values, colon = ordered and value.values or value, options.indent and ": " or ":"
    open, close = "{", "}"
    for _, key in ipairs(keys) do
      if values[key] ~= nil then
        local name = core.json.quote(tostring(key), options.ascii)
        items[#items + 1] = name .. colon .. encode(values[key], options, depth + 1)
      end
    end
  else
    for index = 1, #value do
      items[index] = encode(value[index], options, depth + 1)
    end
  end

  if not options.indent or #items == 0 then
    return open .. table.concat(items, ",") .. close
  end
  local outer = "\n" .. (" "):rep(options.indent * depth)
  local inner = outer .. (" "):rep(options.indent)
  return open .. inner .. table.concat(items, "," .. inner) .. outer .. close
end

--- A list, or an empty table, becomes an array; any other table an object with sorted keys.
---@param value any
---@param options? boardwright.JsonOptions
---@return string
function json.encode(value, options)
  return encode(value, options or {}, 0)
end

return json
