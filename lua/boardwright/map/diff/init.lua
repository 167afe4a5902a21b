--- Compares two maps by meaning: their spaces, their links, and the columns that both have.
local failure = require "boardwright.base.failure"
local links = require "boardwright.map.diff.links"
local matching = require "boardwright.map.diff.matching"
local problem = require "boardwright.base.problem"
local side = require "boardwright.map.diff.side"
local text = require "boardwright.text"

local diff = {}

---@class boardwright.Difference
---@field change "added"|"removed"|"changed"
---@field kind "space"|"link"
---@field name? string Of a space, as the old map spells it if it has it.
---@field from? string Of a link.
---@field to? string
---@field one_way? true Only the connection from `from` to `to` differs.
---@field column? string Of a change; there is one difference for each column.
---@field old? boardwright.Value Nil for a blank cell.
---@field new? boardwright.Value
---@field values? table<string, boardwright.Value> The columns of what was added or removed.
---@field old_place? boardwright.Place
---@field new_place? boardwright.Place

--- The differences in one space, given its row in each map that declares it.
---@param old boardwright.Side
---@param new boardwright.Side
---@param old_row? integer
---@param new_row? integer
---@return boardwright.Difference[]
local function compare_space(old, new, old_row, new_row)
  local name = old_row and old.names[old_row] or new.names[new_row]
  local is_kept = name == new.names[new_row]
  if old_row and new_row and is_kept then
    if old:content("spaces", old_row) == new:content("spaces", new_row) then
      return {}
    end
  end
  local before = old_row and old:row("spaces", old_row)
  local after = new_row and new:row("spaces", new_row)
  local found = side.differences(before, after)
  if before and after and not is_kept then
    table.insert(found, 1, side.change(before, after, { name = "name", old = 1, new = 1 }))
  end
  for _, difference in ipairs(found) do
    difference.kind, difference.name = "space", name
  end
  return found
end

--- Spaces and then links, by name, so that the order of the rows does not show.
---@param differences boardwright.Difference[]
local function sort(differences)
  local keys, by_key = {}, {}
  for index, difference in ipairs(differences) do
    local names = difference.name and "1" .. difference.name
      or "2" .. difference.from .. "\0" .. difference.to
    keys[index] = names .. string.pack(">xI4", index)
    by_key[keys[index]] = difference
  end
  table.sort(keys, text.before)
  for index, key in ipairs(keys) do
    differences[index] = by_key[key]
  end
end

--- A row or a cell that could not be read would pass for a difference. A missing column is just not
--- compared.
---@param problems boardwright.Problem[] What reading the maps found.
local function refuse_unread(problems)
  for _, item in ipairs(problems) do
    if item.severity == "error" and item.code ~= "missing-column" then
      failure.input(problems)
    end
  end
end

--- Names that differ only in case, accents, spacing or punctuation are one space whose name has
--- changed, and its links are not reported with it. Mistakes are compared like anything else.
--- Throws bad input if a map was not read whole.
---@param old_map boardwright.Map
---@param new_map boardwright.Map
---@return boardwright.Difference[] differences Spaces first, then links.
---@return string[] left_out The columns that only one of the maps has.
function diff.maps(old_map, new_map)
  refuse_unread(problem.append(problem.append({}, old_map._problems), new_map._problems))
  local columns, left_out = matching.columns(old_map, new_map)
  local old, new = side.new(old_map, "old", columns), side.new(new_map, "new", columns)
  local spaces = side.align(old, new)

  local differences = links.compare(old, new, spaces)
  for _, space in ipairs(spaces) do
    local found = compare_space(old, new, old:declared(space.old), new:declared(space.new))
    table.move(found, 1, #found, #differences + 1, differences)
  end
  sort(differences)
  return differences, left_out
end

return diff
