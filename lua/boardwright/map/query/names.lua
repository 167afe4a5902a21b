--- From the words of a question to the spaces, columns and values that they mean.
local alike_among = require("boardwright.base.names").alike_among
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local names = {}

local no_such_space = problem.declare({
  code = "no-such-space",
  severity = "error",
  message = "there is no space {word:q}{hint}",
})
local ambiguous_name = problem.declare({
  code = "ambiguous-name",
  severity = "error",
  message = "{word:q} could be {choices}; spell it exactly",
})
local no_such_column = problem.declare({
  code = "no-such-column",
  severity = "error",
  messages = {
    named = "the connections have no column {word:q}{hint}",
    of_type = "the connections have no type, so say which "
      .. "column holds {word:q}, "
      .. "as COLUMN=VALUE; they have {columns}",
  },
})
local no_such_value = problem.declare({
  code = "no-such-value",
  severity = "error",
  message = "no connection has {column} {word:q}{hint}",
})

local LONGEST_LIST = 9

--- Some words in quotes, as "a", "b" or 7 more.
---@param words string[]
---@param conjunction string
---@return string
function names.list(words, conjunction)
  return text.some(words, LONGEST_LIST, problem.quote, conjunction)
end

---@param graph boardwright.Graph
---@return string[]
local function all_names(graph)
  local all = {}
  for space = 1, graph:size().names do
    all[space] = graph:name(space)
  end
  return all
end

---@param map boardwright.Map
---@param word string
---@return integer? space
---@return boardwright.Problem? problem
local function find_space(map, word)
  local graph = map._graph
  local exact = graph:find(word) or graph:find(text.compose(text.trim(word)))
  if exact then
    return exact
  end
  local all = all_names(graph)
  local alike, longer = alike_among(word, all)
  if #alike == 1 then
    return graph:find(alike[1])
  elseif #alike > 1 then
    return nil, ambiguous_name(nil, { word = word, choices = names.list(alike, "or") })
  end
  local by_id = map:_find_by_id(word)
  if by_id then
    return by_id
  end
  local suggestion = core.search.nearest(graph, word) or longer[1]
  local offered = suggestion == longer[1] and longer or { suggestion }
  local hint = suggestion and ("; did you mean %s?"):format(names.list(offered, "or")) or ""
  if not suggestion and word:find("%a, ?%a") then
    hint = "; if these are several, give each by itself"
  end
  return nil, no_such_space(nil, { word = word, hint = hint, suggestion = suggestion })
end

--- The space that each word means. Throws bad input with every miss.
---@param map boardwright.Map
---@param words any[] Names, numbers that are names, or the spaces' records.
---@return integer[]
function names.spaces(map, words)
  local spaces, problems = {}, {}
  for index, given in ipairs(words) do
    local word = type(given) == "table" and given.name or given
    if type(word) ~= "string" and type(word) ~= "number" then
      failure.misuse("expected the name of a space, not a %s value", type(word or nil))
    end
    local name = type(word) == "number" and text.number(word) or word
    name = map._aliases and map._aliases[name:upper()] or name
    spaces[index], problems[#problems + 1] = find_space(map, name)
  end
  if #problems > 0 then
    failure.input(problems)
  end
  return spaces
end

--- The column of the connections that a word means. Throws bad input.
---@param map boardwright.Map
---@param word string
---@return string name
---@return integer column
function names.column(map, word)
  local name, column = map:column("connections", word)
  if not name then
    local columns = map:columns("connections")
    local hint = text.hint(word, columns, "they have " .. names.list(columns, "and"))
    local fields = { word = word, hint = hint, suggestion = text.closest(word, columns) }
    failure.input(no_such_column.named(nil, fields))
  end
  return assert(name), (assert(column))
end

--- `"[COLUMN=]VALUE,..."`, a list of those, or values by column: `{ type = { "road", "pass" } }`.
--- A connection needs one of the values of every column that is named.
---@alias boardwright.Via string|string[]|table<string, any>

--- The words that one column is asked for.
---@class (private) boardwright.Request
---@field name string
---@field column integer
---@field words string[]

---@param value any
---@return string
local function as_word(value)
  if type(value) == "number" then
    return text.number(value)
  elseif type(value) ~= "string" and type(value) ~= "boolean" then
    failure.misuse("via takes values, or values by column, not a %s", type(value))
  end
  return text.compose(tostring(value))
end

---@param map boardwright.Map
---@param word string
---@return string
local function type_column(map, word)
  local name = map.description.connections.type
  if not name then
    local columns = names.list(map:columns("connections"), "and")
    failure.input(no_such_column.of_type(nil, { word = word, columns = columns }))
  end
  return name --[[@as string]]
end

---@param map boardwright.Map
---@param given table
---@return table<integer, boardwright.Request> requests By column.
local function gather(map, given)
  local requests = {}
  local function words_for(column_word)
    local name, column = names.column(map, column_word)
    requests[column] = requests[column] or { name = name, column = column, words = {} }
    return requests[column].words
  end
  for _, key in ipairs(text.sorted_keys(given)) do
    if type(key) == "string" then
      local words = words_for(key)
      for _, value in ipairs(type(given[key]) == "table" and given[key] or { given[key] }) do
        words[#words + 1] = as_word(value)
      end
    else
      local word = as_word(given[key])
      local column_word, values = word:match("^([^=]+)=(.*)$")
      table.insert(words_for(column_word or type_column(map, word)), values or word)
    end
  end
  return requests
end

---@param map boardwright.Map
---@param request boardwright.Request
---@return string[]? values Nil if the description allows any.
local function allowed(map, request)
  local described = map.description.connections.columns[request.name]
  return described and described.values
end

--- Every value that the column has or may have, with the ids of the cells that hold it. A list
--- holds each of its items.
---@param map boardwright.Map
---@param request boardwright.Request
---@return string[] values
---@return table<string, integer[]> ids By value.
local function values_of(map, request)
  local values, ids = {}, { [""] = { 0 } }
  local function add(value, id)
    if not ids[value] then
      values[#values + 1], ids[value] = value, {}
    end
    ids[value][#ids[value] + 1] = id
  end
  local is_list = select(2, map:columns("connections"))[request.name] == "list"
  local cells, counts = map._graph:values("connections", request.column)
  for id, cell in ipairs(cells) do
    for value in (counts[id] > 0 and cell or ""):gmatch(is_list and "[^;]+" or ".+") do
      add(value, id)
    end
  end
  for _, value in ipairs(allowed(map, request) or {}) do
    add(value, nil)
  end
  return values, ids
end

---@param request boardwright.Request
---@param word string
---@param values string[]
local function refuse(request, word, values)
  local hint =
    text.hint(word, values, values[1] and "the choices are " .. names.list(values, "and"))
  local suggestion = text.closest(word, values)
  failure.input(
    no_such_value(nil, { column = request.name, word = word, hint = hint, suggestion = suggestion })
  )
end

--- The values that a word stands for. "Road" in one row and "road" in the next are one type, unless
--- the description tells them apart; leaving one out would lengthen a route without a word.
---@param word string
---@param values string[]
---@param ids table<string, integer[]>
---@param is_described boolean
---@return string[]
local function meanings(word, values, ids, is_described)
  local number = word:find("^[-+.%d]+$") and tonumber(word)
  local exact = ids[word] and word or number and text.number(number)
  if not exact or not ids[exact] then
    return (alike_among(word, values))
  end
  local meant = { exact }
  for _, value in ipairs(is_described and {} or values) do
    meant[#meant + 1] = value ~= exact and value:lower() == exact:lower() and value or nil
  end
  return meant
end

---@param map boardwright.Map
---@param request boardwright.Request
---@return boardwright.Choice
local function choose(map, request)
  local values, ids = values_of(map, request)
  local choice, is_described = { column = request.column }, allowed(map, request) ~= nil
  local function add(word)
    local meant = meanings(word, values, ids, is_described)
    if #meant == 0 then
      refuse(request, word, values)
    end
    for _, value in ipairs(meant) do
      table.move(ids[value], 1, #ids[value], #choice + 1, choice)
    end
  end
  for _, words in ipairs(request.words) do
    -- A value may have commas of its own.
    local is_one = ids[words] or not words:find("[^,]")
    for word in words:gmatch(is_one and ".*" or "[^,]+") do
      add(text.trim(word))
    end
  end
  return choice
end

--- Throws bad input for a column or a value that the map does not have.
---@param map boardwright.Map
---@param given? boardwright.Via
---@return boardwright.Choice[]
function names.choices(map, given)
  local requests, choices = gather(map, type(given) == "table" and given or { given }), {}
  for index, column in ipairs(text.sorted_keys(requests)) do
    choices[index] = choose(map, requests[column])
  end
  return choices
end

return names
