--- Where a field was written. A Lua table keeps no lines, so its keys are looked for in the text.
local problem = require "boardwright.base.problem"

local locate = {}

---@param field boardwright.Field
---@return boardwright.Field[] chain from the outermost key to the field's own
local function chain_of(field)
  if not field.parent then
    return {}
  end
  local chain = chain_of(field.parent)
  chain[#chain + 1] = field
  return chain
end

--- The keys that lead to a field, as Lua would write them: `regions["far coast"].at`.
---@param field boardwright.Field
---@return string
function locate.path(field)
  local parts = {}
  for index, link in ipairs(chain_of(field)) do
    if type(link.key) == "string" and link.key:find("^[%a_][%w_]*$") then
      parts[index] = (index > 1 and "." or "") .. link.key
    else
      parts[index] = ("[%s]"):format(math.type(link.key) and link.key or problem.quote(link.key))
    end
  end
  return table.concat(parts)
end

--- Where `key` is next given a value, as `key =`, `["key"] =` or JSON's `"key":`.
---@param source string
---@param key string
---@param from integer
---@return integer?
local function find_key(source, key, from)
  local first, last = source:find(key, from, true)
  while first and last and key ~= "" do
    local starts_word = not source:find("^[%w_]", math.max(first - 1, 1)) or first == 1
    if starts_word and source:find("^[\"']?%]?[ \t]*[=:][^=]", last + 1) then
      return first
    end
    first, last = source:find(key, last + 1, true)
  end
  return nil
end

--- Where the n-th table of the list that follows `from` opens.
---@param source string
---@param position integer
---@param from integer
---@return integer?
local function find_item(source, position, from)
  local at = source:find("{", from, true)
  local first
  for _ = 1, math.min(position, #source) do
    if not at then
      return nil
    end
    first, at = source:match("^[%s,;]*()%b{}()", at + 1)
    at = at and at - 1
  end
  return first
end

--- The field's file and, as far as its keys are written out there, its line.
---@param field boardwright.Field
---@return boardwright.Place
function locate.place(field)
  local folder, name = field.source.folder, field.source.name
  if not (folder and name) then
    return {}
  end
  local source = folder:text(name):gsub("\r\n?", "\n"):gsub("%-%-[^\n]*", "")
  local at = (name:find("%.lua$") and ("\n" .. source):find("\nreturn%f[%W]")) or nil
  for _, link in ipairs(chain_of(field)) do
    if math.type(link.key) == "integer" then
      at = find_item(source, link.key, at or 1) or at
    elseif type(link.key) == "string" then
      at = find_key(source, link.key, at or 1) or find_key(source, link.key, 1) or at
    end
  end
  local line = at and select(2, source:sub(1, at):gsub("\n", "")) + 1
  return { file = folder:path(name), line = line }
end

return locate
