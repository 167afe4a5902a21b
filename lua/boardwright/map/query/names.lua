--- From the words of a question to the spaces and columns that they mean.
local alike_among = require("boardwright.base.names").alike_among
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local ids = require "boardwright.map.ids"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local names = {}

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
  local all, quoted = all_names(graph), problem.quote(word)
  local alike, longer = alike_among(word, all)
  if #alike == 1 then
    return graph:find(alike[1])
  elseif #alike > 1 then
    local message = ("%s could be %s; spell it exactly"):format(quoted, names.list(alike, "or"))
    return nil, problem.error("ambiguous-name", message)
  end
  local by_id = ids.find(map, word)
  if by_id then
    return by_id
  end
  local suggestion = core.search.nearest(graph, word) or longer[1]
  local offered = suggestion == longer[1] and longer or { suggestion }
  local hint = suggestion and ("; did you mean %s?"):format(names.list(offered, "or")) or ""
  if not suggestion and word:find("%a, ?%a") then
    hint = "; if these are several, give each by itself"
  end
  local message = ("there is no space %s%s"):format(quoted, hint)
  return nil, problem.error("no-such-space", message, nil, { suggestion = suggestion })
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
    local message = ("the connections have no column %s%s"):format(problem.quote(word), hint)
    local extra = { suggestion = text.closest(word, columns) }
    failure.input(problem.error("no-such-column", message, nil, extra))
  end
  return assert(name), (assert(column))
end

return names
