--- A Lua file that returns a table or assigns globals, as a tree. It runs confined.
---
--- A table keeps neither its lines nor the order of its keys. So the text is scanned for both, and
--- each constructor `{...}` is run as `(__made(N, {...}))`, which notes where its table came from.
local blame = require "boardwright.base.script.blame"
local budget = require "boardwright.base.script.budget"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local sandbox = require "boardwright.base.script.sandbox"
local set_of = require "boardwright.base.set_of"
local text = require "boardwright.text"

local duplicate_key = problem.declare({
  code = "duplicate-key",
  severity = "error",
  message = "the key {key:q} is given twice, first on line {first}",
})
local no_table = problem.declare({
  code = "bad-lua",
  severity = "error",
  message = "this file must return a table, or assign one as in `cities = { ... }`",
})

local OPENS, CLOSES = set_of("( [ do function if repeat"), set_of(") ] end until")
local MAY_GO_ON = set_of([[ " ' [ - = ~ < > ]])

--- Where the string, comment or operator at `at` ends. The source has compiled, so it does.
---@param source string
---@param at integer
---@param first string Its first character.
---@return integer after
local function token_end(source, at, first)
  if first == '"' or first == "'" then
    local stop = first == '"' and '(["\\])()' or "(['\\])()"
    local after = at
    repeat
      local found
      found, after = source:match(stop, after + 1)
    until found == first
    return after
  elseif first ~= "[" and first ~= "-" then
    return source:match("^.=()", at) or at + 1
  end
  local level, inside = source:match("^%[(=*)%[()", source:match("^%-%-()", at) or at)
  if level then
    return select(2, source:find("]" .. level .. "]", inside, true)) + 1
  end
  return source:match("^%-%-[^\n]*()", at) or at + 1
end

--- Each token that is no comment, with its position and its line.
---@param source string
---@return fun(): string?, integer, integer
local function tokens(source)
  local after, line, line_end = 1, 1, source:find("\n", 1, true)
  local function next_token()
    local at, token
    at, token, after = source:match("^%s*()([%w_]*)()", after)
    if token == "" then
      token, after = source:sub(at, at), at + 1
      if MAY_GO_ON[token] then
        local first = token
        after = token_end(source, at, first)
        token = source:sub(at, after - 1)
        if first == "-" and token ~= "-" then
          return next_token()
        end
      end
    end
    while line_end and line_end < at do
      line, line_end = line + 1, source:find("\n", line_end + 1, true)
    end
    return token ~= "" and token or nil, at, line
  end
  return next_token
end

--- The key that is written as these three tokens before an "=", or false if it is computed.
---@param first string
---@param second string
---@param third string
---@return string|number|false
local function written_key(first, second, third)
  if third ~= "]" then
    return third
  end
  local is_literal = first == "[" and second:find("^[%d\"'[]")
  return is_literal and assert(load("return " .. second, "=key", "t", {}))() or false
end

--- A file's constructors and their fields, numbered together in the order in which they begin.
---@class (private) boardwright.Constructors
---@field file string
---@field line integer[]
---@field next table<integer, integer> A constructor's first field, or a field's next one.
---@field key table<integer, string|number|false> Nil for a field that has only a value.

---@param source string
---@param file string
---@return string marked The source, with a call round each constructor.
---@return boardwright.Constructors
local function scan(source, file)
  local lines, nexts, keys = {}, {}, {}
  local pieces, copied = { "local __made = ...; " }, 1
  local open = {} -- For each constructor its latest field, and false for other brackets and blocks.
  local first, second, third = "", "", ""
  for token, at, line in tokens(source) do
    local field = open[#open]
    if field and token ~= "}" and (third == "{" or third == "," or third == ";") then
      lines[#lines + 1] = line
      nexts[field], open[#open] = #lines, #lines
    end
    if token == "{" then
      lines[#lines + 1] = line
      open[#open + 1] = #lines
      pieces[#pieces + 1], copied = ("%s(__made(%d,"):format(source:sub(copied, at - 1), #lines), at
    elseif token == "}" then
      open[#open] = nil
      pieces[#pieces + 1], copied = source:sub(copied, at) .. "))", at + 1
    elseif token == "=" and field then
      keys[field] = written_key(first, second, third)
    elseif OPENS[token] then
      open[#open + 1] = false
    elseif CLOSES[token] then
      open[#open] = nil
    end
    first, second, third = second, third, token
  end
  pieces[#pieces + 1] = source:sub(copied)
  return table.concat(pieces), { file = file, line = lines, next = nexts, key = keys }
end

--- The field that gives each key of a constructor. Throws if two give the same, of which Lua would
--- silently keep the last.
---@param constructor? integer
---@param written boardwright.Constructors
---@return table<any, integer>
local function fields_by_key(constructor, written)
  local fields, position = {}, 0
  local field = written.next[constructor]
  while field do
    local key = written.key[field]
    position = position + (key == nil and 1 or 0)
    key = key == nil and position or key
    if key and fields[key] then
      local line, first = written.line[field], written.line[fields[key]]
      local related = { { file = written.file, line = first } }
      local place = { file = written.file, line = line }
      failure.input(duplicate_key(place, { key = key, first = first, related = related }))
    elseif key then
      fields[key] = field
    end
    field = written.next[field]
  end
  return fields
end

--- A table's keys, their lines and whether it is a list. Numbers come first, in order. Other keys
--- go by where they are written, or else by where their table is, or else by name.
---@param values table
---@param made table<table, integer> The constructor of each table.
---@param written boardwright.Constructors
---@return any[] keys
---@return table<integer, integer> lines
---@return boolean is_list
local function entries(values, made, written)
  local keys, fields = {}, fields_by_key(made[values], written)
  local last_rank, ranks, lines, is_list = math.maxinteger, {}, {}, true
  for key, value in next, values do
    keys[#keys + 1] = key
    ranks[key] = fields[key] and fields[key] - last_rank or made[value] or last_rank
  end
  table.sort(keys, function(a, b)
    if math.type(a) or math.type(b) then
      return not math.type(b) or (math.type(a) ~= nil and a < b)
    end
    return ranks[a] < ranks[b] or (ranks[a] == ranks[b] and text.before(tostring(a), tostring(b)))
  end)
  for index, key in ipairs(keys) do
    -- An item of a list may have been moved, but a table knows where it was made.
    local own, field = made[rawget(values, key)], fields[key]
    lines[index] = written.line[math.type(key) and own or field or own]
    is_list = is_list and key == index
  end
  return keys, lines, is_list
end

---@param source string
---@param file string
---@param globals table
---@return function
local function compile(source, file, globals)
  local chunk, message = load(source, "@" .. file, "t", globals)
  return chunk or failure.input(blame.syntax(message or "", file, source))
end

--- Throws if the script fails.
---@param source string
---@param file string
---@return boardwright.core.Tree?
---@return boardwright.core.Problem[]
return function(source, file)
  source = source:gsub("^#[^\r\n]*", "", 1):gsub("\r\n?", "\n")
  local given = sandbox.environment()
  local globals = setmetatable({}, { __index = given })
  given._G = globals
  compile(source, file, globals)
  local marked, written = scan(source, file)
  local chunk, made = compile(marked, file, globals), setmetatable({}, { __mode = "k" })
  local root = budget.call(chunk, chunk, function(constructor, values)
    made[values] = constructor
    return values
  end)
  root = root == nil and next(globals) and globals or root
  if type(root) ~= "table" then
    failure.input(no_table({ file = file, line = 1 }))
  end
  local known = {} -- Only what is asked for a second time is kept.
  return core.tree.of_table(root, written.line[made[root]] or 1, function(values)
    local answer = known[values] or { entries(values, made, written) }
    known[values] = known[values] ~= nil and answer
    return table.unpack(answer)
  end)
end
