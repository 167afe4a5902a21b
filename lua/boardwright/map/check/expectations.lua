--- Turns what a description expects of its map into the core's terms. An entry that makes no sense
--- becomes a problem at its place in map.lua and is left out, so the other checks still run.

local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local expectations = {}

---@class boardwright.ExpectedCount
---@field part boardwright.Part
---@field count integer
---@field label? string
---@field selector boardwright.Selector

---@class boardwright.Expectations: boardwright.GraphExpectations
---@field counts boardwright.ExpectedCount[]

--- One key of a description, as it is read.
---@class boardwright.DescribedKey
---@field map boardwright.Map
---@field part boardwright.Part
---@field key string
---@field problems boardwright.Problem[]
local Key = {}
Key.__index = Key

local PARALLEL = { [false] = "never", [true] = "freely", distinct = "distinct" }

---@return nil
function Key:complain(message, suggestion)
  message = ("%s.%s %s"):format(self.part, self.key, message)
  if suggestion then
    message = ("%s; did you mean %s?"):format(message, problem.quote(suggestion))
  end
  local place = self.map:_described_at(self.part, self.key)
  table.insert(
    self.problems,
    problem.error("bad-description", message, place, { suggestion = suggestion })
  )
end

---@return table
function Key:entries()
  return self.map.description[self.part][self.key] or {}
end

--- The entries, which must not be named.
---@return any[]
function Key:list()
  local entries = self:entries()
  for name in pairs(entries) do
    if math.type(name) ~= "integer" then
      return self:complain("must be a list") or {}
    end
  end
  return entries
end

--- A value or a list of them, as the texts of cells.
---@param declared? boardwright.ColumnDescription Of the column that holds them.
---@return string[]?
function Key:texts(values, declared)
  local allowed = declared and declared.values
  local texts = {}
  for i, value in ipairs(type(values) == "table" and values or { values }) do
    if type(value) == "table" or type(value) == "function" then
      return self:complain(("holds a %s where a value belongs"):format(type(value)))
    end
    texts[i] = type(value) == "number" and text.number(value) or tostring(value)
    if allowed and not expectations.contains(allowed, value) then
      local message = ("names %s, which is not an allowed value"):format(problem.quote(texts[i]))
      return self:complain(message, text.closest(texts[i], self:texts(allowed) or {}))
    end
  end
  return texts
end

--- A column's name and number. One that is described but absent is the reader's to report.
---@param part? boardwright.Part
---@return string?, integer?
function Key:column(word, part)
  part = part or self.part
  local name, number = self.map:column(part, tostring(word))
  if not name and not self.map.description[part].columns[word] then
    local message = ("needs a column %s in the %s"):format(problem.quote(tostring(word)), part)
    self:complain(message, text.closest(tostring(word), (self.map:columns(part))))
  end
  return name, number
end

---@param part? boardwright.Part
---@param wanted? "only"|"any" Of these values a list must hold; by default any.
---@return boardwright.Term?
function Key:term(word, values, part, wanted)
  part = part or self.part
  local name, column = self:column(word, part)
  local texts = column and self:texts(values, self.map.description[part].columns[name])
  local term = texts and { column = column, texts = texts }
  if term and select(2, self.map:columns(part))[name] == "list" then
    return require("boardwright.map.check.lists").term(self.map._graph, part, term, wanted or "any")
  end
  return term
end

--- The table's named keys are columns; its list part is left to the caller.
---@return boardwright.Selector?
function Key:selector(given)
  local words, selector = {}, {}
  for word in pairs(given) do
    words[#words + 1] = type(word) == "string" and word or nil
  end
  table.sort(words)
  for i, word in ipairs(words) do
    selector[i] = self:term(word, given[word])
    if not selector[i] then
      return nil
    end
  end
  return selector
end

---@param part boardwright.Part
---@return boardwright.Term?
function Key:types(part, values)
  return self:term(self.map.description[part].type or "type", values, part)
end

---@param list any[]
---@return boolean
function expectations.contains(list, wanted)
  for _, value in ipairs(list) do
    if value == wanted then
      return true
    end
  end
  return false
end

---@param key boardwright.DescribedKey
local function read_allowed(key)
  local terms = {}
  for _, name in ipairs((key.map:columns(key.part))) do
    local declared = key:entries()[name]
    terms[#terms + 1] = declared
      and declared.values
      and key:term(name, declared.values, nil, "only")
  end
  return terms
end

---@param key boardwright.DescribedKey
local function read_directional(key)
  local columns = {}
  for _, word in ipairs(key:list()) do
    columns[#columns + 1] = select(2, key:column(word))
  end
  return columns
end

local function is_pair(value)
  return type(value) == "table" and #value == 2
end

---@param key boardwright.DescribedKey
local function read_joins(key)
  local joins = {}
  for _, name in ipairs(text.sorted_keys(key:entries())) do
    local given = key:entries()[name]
    local either = type(given) == "table" and given.either
    for _, ends in ipairs(type(either) == "table" and either or { given }) do
      if not is_pair(ends) then
        key:complain('must give each type two ends, as in port = { "town", "sea" }')
        return {}
      end
      local link = key:types("connections", name)
      local one_end = link and key:types("spaces", ends[1])
      local other_end = one_end and key:types("spaces", ends[2])
      if not (link and one_end and other_end) then
        return {}
      end
      joins.column = one_end.column
      joins[#joins + 1] =
        { type = link.texts[1], one_end = one_end.texts, other_end = other_end.texts }
    end
  end
  return joins
end

---@param key boardwright.DescribedKey
local function read_together(key)
  local together = {}
  for _, given in ipairs(key:list()) do
    local selectors = is_pair(given) and type(given[1]) == "table" and type(given[2]) == "table"
    local first = selectors and key:selector(given[1])
    local second = first and key:selector(given[2])
    if second and #first > 0 and #second > 0 then
      together[#together + 1] = { first, second }
    elseif second or not selectors then
      key:complain('must list pairs such as { { type = "sea" }, { owner = "nobody" } }')
    end
  end
  return together
end

---@param key boardwright.DescribedKey
local function read_connected(key)
  local connected = {}
  for _, types in ipairs(key:list()) do
    local term = key:types("connections", types)
    connected[#connected + 1] = term and { term }
  end
  return connected
end

---@param key boardwright.DescribedKey
---@param counts boardwright.ExpectedCount[] Added to.
local function read_counts(key, counts)
  for _, given in ipairs(key:list()) do
    local count = type(given) == "table" and math.type(given[1]) == "integer" and given[1]
    if not count or count < 0 or type(given[2] or "") ~= "string" then
      key:complain('must list entries such as { 6, "capitals", type = "capital" }')
    else
      local selector = key:selector(given)
      counts[#counts + 1] = selector
        and { part = key.part, count = count, label = given[2], selector = selector }
    end
  end
  return counts
end

---@param map boardwright.Map
---@return boardwright.Expectations
---@return boardwright.Problem[] problems In the description.
function expectations.of(map)
  local problems = {}
  local function at(part, key)
    return setmetatable({ map = map, part = part, key = key, problems = problems }, Key)
  end
  return {
    declares_spaces = map._sources.spaces.shape ~= "implied",
    parallel = PARALLEL[map.description.connections.parallel] or "unknown",
    allowed_in_spaces = read_allowed(at("spaces", "columns")),
    allowed_in_connections = read_allowed(at("connections", "columns")),
    directional = read_directional(at("connections", "directional")),
    joins = read_joins(at("connections", "joins")),
    together = read_together(at("spaces", "together")),
    connected = read_connected(at("connections", "connected")),
    counts = read_counts(at("connections", "counts"), read_counts(at("spaces", "counts"), {})),
  },
    problems
end

return expectations
