--- networkx's edge list: two names on a line, and their attributes as a Python dict.
local text = require "boardwright.text"

local NOTHING = {}
local CONSTANTS = { True = true, False = false, None = NOTHING, nan = NOTHING }
local ESCAPES = { n = "\n", r = "\r", t = "\t" }
local HEX_DIGITS = { x = 2, u = 4, U = 8 }

--- Each of the next three gives a value and the position after it, or nothing.
---@param source string
---@param at integer At the opening quote.
---@return string?, integer?
local function quoted(source, at)
  local quote, pieces = source:sub(at, at), {}
  while true do
    local plain, mark, after = source:match("^([^\\" .. quote .. "]*)(.)()", at + 1)
    pieces[#pieces + 1] = plain
    if mark ~= "\\" then
      return mark and table.concat(pieces), after
    end
    local letter = source:sub(after, after)
    at = after + (HEX_DIGITS[letter] or 0)
    local code = tonumber(source:sub(after + 1, at):match("^%x+$") or "", 16)
    pieces[#pieces + 1] = code and code <= 0x10FFFF and utf8.char(code) or ESCAPES[letter] or letter
  end
end

--- NumPy's numbers are written as `np.float64(2.5)`.
---@param source string
---@param at integer
---@return any, integer?
local function scalar(source, at)
  at = source:match("^%s*()", at)
  if source:find("^['\"]", at) then
    return quoted(source, at)
  end
  local word, after = source:match("^np%.%w+%(([%w.+-]+)%)()", at)
  if not word then
    word, after = source:match("^([%w.+-]+)()", at)
  end
  local number = tonumber(word)
  if number and math.abs(number) < math.huge then
    return number, after
  end
  return CONSTANTS[word], CONSTANTS[word] ~= nil and after or nil
end

--- A scalar, or a list or tuple of them.
---@param source string
---@param at integer
---@return any, integer?
local function value(source, at)
  local items, after = {}, source:match("^%s*[%[(]()", at)
  if not after then
    return scalar(source, at)
  end
  while after and not source:find("^%s*[%])]", after) do
    local item, past = scalar(source, after --[[@as integer]])
    items[#items + 1] = item == NOTHING and "" or item
    after = past and source:match("^%s*,?()", past)
  end
  return items, after and source:match("^%s*.()", after)
end

--- Adds a dict's entries to a record, and its keys to the columns.
---@param dict string
---@param record table
---@param columns string[]
---@return boolean is_read
local function add_attributes(dict, record, columns)
  local at = 2 ---@type integer?
  while at and not dict:find("^%s*}$", at) do
    local key, cell
    key, at = scalar(dict, at)
    at = type(key) == "string" and dict:match("^%s*:()", at) or nil
    if at then
      cell, at = value(dict, at)
      key = (key == "from" or key == "to") and key .. "_2" or key
      if cell ~= NOTHING then
        record[key], columns[#columns + 1] = cell, key
      end
    end
    at = at and dict:match("^%s*,?()", at)
  end
  return at ~= nil
end

--- What stands before the dict separates the names too.
---@param written string
---@return string[] names
---@return string dict
local function split(written)
  local at = written:find("[ \t,;]{") or #written + 1
  local separator, names = written:match("^.", at) or " \t", {}
  for name in written:sub(1, at - 1):gmatch("[^" .. separator .. "]+") do
    names[#names + 1] = name
  end
  return names, at > #written and "{}" or written:sub(at + 1)
end

---@type boardwright.Read
local function read(files, texts, report)
  local connections, columns = {}, {}
  for line, whole in text.lines(texts[files[1]]) do
    local written = text.trim(whole)
    if written:find("^[^#]") then
      local names, dict = split(written)
      local record = { line, from = names[1], to = names[2] }
      if #names ~= 2 then
        report(line, "expected two names; if names have spaces, write with delimiter=';'")
      elseif add_attributes(dict, record, columns) then
        table.insert(connections, record)
      else
        report(line, "expected a dict of strings, numbers, booleans or lists of those")
      end
    end
  end
  return connections[1] and { connections = connections, columns = { connections = columns } }
end

return {
  name = "edgelist",
  extensions = { "edgelist", "edges", "txt" },
  recognize = function(source)
    for _, written in text.lines(source) do
      if written:find("^%s*[^#%s]") then
        return written:find("^[^{%[]+[^{:=%s][ \t,;]{['}]")
      end
    end
  end,
  read = read,
}
