--- For a map that is half typed: gathers what is merely unfinished into one to-do list.

local phrases = require "boardwright.check.phrases"
local problem = require "boardwright.problem"
local text = require "boardwright.text"

local draft = {}

local MOST_NAMED = 8

---@class boardwright.Draft
---@field private say boardwright.Phrases
---@field private size boardwright.GraphSize
---@field private under_way boolean
---@field private undeclared integer[]
---@field private untyped table<integer, true> Declared spaces whose own rows are still to come.
---@field private reverses integer
---@field private components integer
---@field private shortfalls string[]
local Draft = {}
Draft.__index = Draft

--- Whether the typist has yet to reach some spaces' rows. If the last space has its rows and
--- hardly any lacks them, those few were skipped, and that is a slip.
---@param graph boardwright.Graph
local function is_under_way(graph)
  local count, untyped = graph:size().spaces, 0
  for space = 1, count do
    untyped = untyped + (#graph:outgoing(space) == 0 and 1 or 0)
  end
  return count == 0 or #graph:outgoing(count) == 0 or untyped * 20 > count
end

---@param map boardwright.Map
---@return boardwright.Draft
function draft.new(map)
  return setmetatable({
    say = phrases.new(map),
    size = map._graph:size(),
    under_way = is_under_way(map._graph),
    undeclared = {},
    untyped = {},
    reverses = 0,
    components = 0,
    shortfalls = {},
  }, Draft)
end

--- Takes a row whose reverse belongs with rows that are not typed yet.
---@private
---@param row integer
---@return boolean
function Draft:takes_reverse_of(row)
  local from, to = self.say.graph:ends(row)
  local undeclared = math.max(from, to) > self.size.spaces
  local untyped = self.under_way and #self.say.graph:outgoing(to) == 0
  if untyped and to <= self.size.spaces then
    self.untyped[to] = true
  end
  self.reverses = self.reverses + ((undeclared or untyped) and 1 or 0)
  return undeclared or untyped
end

--- Puts a finding on the list if it only shows that work is left, and tells whether it did.
---@param finding boardwright.Finding
---@return boolean
function Draft:takes(finding)
  local kind = finding.kind
  if kind == "unknown_space" and not finding.meant then
    table.insert(self.undeclared, finding.space)
  elseif kind == "missing_reverse" then
    return self:takes_reverse_of(finding.row)
  elseif kind == "no_reverses" then
    self.reverses = self.reverses + #finding.members
  elseif kind == "isolated" then
    self.untyped[finding.row] = true
  elseif kind == "cut_off" then
    self.components = self.components + 1
  else
    return false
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
    tasks[#tasks + 1] = spaces[1] and task:format(count, self.say:names(spaces, MOST_NAMED))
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
    tasks[#tasks + 1] = "add the missing " .. phrases.some(self.shortfalls, MOST_NAMED, tostring)
  end
  return { tasks[1] and problem.warning("to-do", "still to do: " .. table.concat(tasks, "; ")) }
end

return draft
