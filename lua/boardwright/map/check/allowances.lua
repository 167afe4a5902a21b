--- The problems that a description allows: whole codes, or codes at named spaces.

local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local allowances = {}

---@class boardwright.Allowances
---@field package by_code table<string, true|table<integer, true>> Everywhere, or by space.
local Allowances = {}
Allowances.__index = Allowances

--- Whether `code` is off, or is allowed at either of the spaces.
---@param code string
---@param space? integer
---@param other_space? integer
---@return boolean
function Allowances:covers(code, space, other_space)
  local allowed = self.by_code[code]
  return allowed == true or (allowed ~= nil and (allowed[space] or allowed[other_space]) == true)
end

---@param code string
function Allowances:turn_off(code)
  self.by_code[code] = true
end

--- The spaces that a row of a map is about.
---@param map boardwright.Map
---@param part boardwright.Part
---@param row integer
---@return integer?, integer?
function allowances.spaces_of(map, part, row)
  local graph = map._graph
  if part == "spaces" then
    return graph:find(graph:text("spaces", row, 1))
  end
  local from, to = graph:ends(row)
  return from, to
end

--- An allowance that matches nothing hides nothing, so it is only a warning.
local function idle(map, keys, message, suggestion)
  if suggestion then
    message = ("%s; did you mean %s?"):format(message, problem.quote(suggestion))
  end
  local place = map:_described_at(table.unpack(keys))
  return problem.warning("idle-allowance", message, place, { suggestion = suggestion })
end

local function idle_name(map, keys, name)
  local MOST_COMPARED, names = 2000, {}
  for space = 1, math.min(map._graph:size().spaces, MOST_COMPARED) do
    names[space] = map._graph:name(space)
  end
  local message = ("%s names %s, which is no space"):format(
    table.concat(keys, "."),
    problem.quote(name)
  )
  return idle(map, keys, message, text.closest(name, names))
end

--- Rules have codes of their own, so only a near miss of one of ours is taken for a slip.
local function idle_code(map, code)
  local codes = { "wrong-count", "look-alike-values" }
  local kinds = require "boardwright.map.check.kinds"
  for _, name in ipairs(text.sorted_keys(kinds)) do
    codes[#codes + 1] = kinds[name].code
  end
  local closest = text.closest(code, codes)
  if closest and closest ~= code then
    return idle(map, { "allow", code }, "allow names the code " .. problem.quote(code), closest)
  end
  return nil
end

---@param self boardwright.Allowances
local function allow_spaces(self, map, code, names, keys, problems)
  local spaces = self.by_code[code] or {}
  for _, given in ipairs(names) do
    local name = text.compose(tostring(given))
    local space = map._graph:find(name)
    if not space then
      problems[#problems + 1] = idle_name(map, keys, name)
    elseif spaces ~= true then
      spaces[space] = true
    end
  end
  self.by_code[code] = spaces
end

---@param map boardwright.Map
---@param problems boardwright.Problem[] Receives what is wrong with the allowances.
---@return boardwright.Allowances
function allowances.of(map, problems)
  local self = setmetatable({ by_code = {} }, Allowances)
  local description = map.description
  for _, code in ipairs(text.sorted_keys(description.allow or {})) do
    local where = description.allow[code]
    if type(code) ~= "string" or (type(where) ~= "boolean" and type(where) ~= "table") then
      local message =
        'allow must give each code true or a list of spaces: ["self-loop"] = { "Maze" }'
      problems[#problems + 1] =
        problem.error("bad-description", message, map:_described_at("allow"))
    else
      problems[#problems + 1] = idle_code(map, code)
      if where == true then
        self:turn_off(code)
      elseif where then
        allow_spaces(self, map, code, where, { "allow", code }, problems)
      end
    end
  end
  local isolated = description.spaces and description.spaces.isolated or {}
  allow_spaces(self, map, "isolated-space", isolated, { "spaces", "isolated" }, problems)
  return self
end

return allowances
