--- For a map that is half typed: gathers what is merely unfinished into one to-do list.
local Phrases = require "boardwright.map.check.phrases"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local draft = {}

local to_do =
  problem.declare({ code = "to-do", severity = "warning", message = "still to do: {tasks}" })

local MOST_NAMED = 8

--- Nobody skips the rows of more than one space in so many by accident.
local SPACES_PER_SKIPPED = 20

---@class boardwright.Draft
---@field private phrases boardwright.Phrases
---@field private size boardwright.GraphSize
---@field private rowless table<integer, true>
---@field private current? integer
---@field undeclared integer[]
---@field untyped table<integer, true> Declared spaces whose own rows are still to come.
---@field reverses integer
---@field components integer
---@field private shortfalls string[]
local Draft = {}
Draft.__index = Draft

--- The names, declared or not, that no row leaves.
---@param graph boardwright.Graph
---@return table<integer, true>
local function find_rowless(graph)
  local rowless = {}
  for space = 1, graph:size().names do
    rowless[space] = #graph:outgoing(space) == 0 or nil
  end
  return rowless
end

--- The space whose rows were being typed when the file ended; nil if the typist got to the end.
--- A few spaces without rows, all declared before that one, were skipped, and that is a slip.
---@param graph boardwright.Graph
---@param rowless table<integer, true>
---@return integer? space 0 if there is no row yet.
local function current_space(graph, rowless)
  local size, count, last_rowless = graph:size(), 0, 0
  for space = 1, size.spaces do
    if rowless[space] then
      count, last_rowless = count + 1, space
    end
  end
  local last = size.listed > 0 and graph:ends(size.listed) or 0
  return (last_rowless > last or count * SPACES_PER_SKIPPED > size.spaces) and last or nil
end

---@param map boardwright.Map
---@return boardwright.Draft
function draft.new(map)
  local rowless = find_rowless(map._graph)
  return setmetatable({
    phrases = Phrases.new(map),
    size = map._graph:size(),
    rowless = rowless,
    current = current_space(map._graph, rowless),
    undeclared = {},
    untyped = {},
    reverses = 0,
    components = 0,
    shortfalls = {},
  }, Draft)
end

--- Whether a row's reverse belongs with rows that are not typed yet.
---@param row integer
---@return boolean
function Draft:awaits_reverse(row)
  local _, to = self.phrases.graph:ends(row)
  local expected = self.current ~= nil or to > self.size.spaces
  return to == self.current or (expected and self.rowless[to] == true)
end

--- Puts a row's reverse on the list if it is merely still to come, and tells whether it did.
---@param row integer
---@return boolean
function Draft:takes_reverse_of(row)
  local from, to = self.phrases.graph:ends(row)
  if not self:awaits_reverse(row) and math.max(from, to) <= self.size.spaces then
    return false
  end
  self.reverses = self.reverses + 1
  if self:awaits_reverse(row) and to <= self.size.spaces then
    self.untyped[to] = true
  end
  return true
end

---@param label string
---@param missing integer
function Draft:add_shortfall(label, missing)
  table.insert(self.shortfalls, ("%s (%d)"):format(label, missing))
end

---@return boardwright.Problem[] list One warning, or none if nothing is left to do.
function Draft:to_do()
  local tasks = {}
  local function add_spaces(task, spaces)
    local count = text.plural(#spaces, "space")
    tasks[#tasks + 1] = spaces[1] and task:format(count, self.phrases:names(spaces, MOST_NAMED))
  end
  add_spaces("declare %s (%s)", self.undeclared)
  add_spaces("list the connections of %s (%s)", text.sorted_keys(self.untyped))
  if self.reverses > 0 then
    tasks[#tasks + 1] = "add " .. text.plural(self.reverses, "reverse row")
  end
  if self.components > 0 then
    tasks[#tasks + 1] = ("join %s to the rest"):format(text.plural(self.components, "component"))
  end
  if self.shortfalls[1] then
    tasks[#tasks + 1] = "add the missing " .. text.some(self.shortfalls, MOST_NAMED, tostring)
  end
  return { tasks[1] and to_do(nil, { tasks = table.concat(tasks, "; ") }) }
end

return draft
