--- Values as Lua source, which Lua 5.1 to 5.4 and MoonSharp all read alike.
local text = require "boardwright.text"

local literal = {}

local KEYWORDS = {}
for word in
  ([[and break do else elseif end false for function global goto if in local nil not or
  repeat return then true until while]]):gmatch("%S+")
do
  KEYWORDS[word] = true
end

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\t"] = "\\t" }

--- Three digits always, or a digit that follows would join the escape.
---@param byte string
---@return string
local function escape(byte)
  return ESCAPES[byte] or ("\\%03d"):format(byte:byte())
end

---@param value string
---@return string
function literal.string(value)
  return '"' .. value:gsub('[\0-\31\127"\\]', escape) .. '"'
end

--- What comes before the `=` of a field.
---@param key string|number
---@return string
function literal.key(key)
  local is_name = type(key) == "string" and key:find("^[A-Za-z_][A-Za-z0-9_]*$")
  return is_name and not KEYWORDS[key] and tostring(key) or "[" .. literal.of(key) .. "]"
end

--- A value on one line.
---@param value any
---@param keys? string[] The fields of a table to write, in order; by default all, sorted.
---@return string
function literal.of(value, keys)
  if type(value) == "string" then
    return literal.string(value)
  elseif type(value) ~= "table" then
    return type(value) == "number" and text.number(value) or tostring(value)
  end
  local items = {}
  for index, key in ipairs(keys or text.sorted_keys(value)) do
    if rawget(value, key) ~= nil then
      local start = key == index and "" or literal.key(key) .. " = "
      items[#items + 1] = start .. literal.of(value[key])
    end
  end
  return #items > 0 and "{ " .. table.concat(items, ", ") .. " }" or "{}"
end

return literal
