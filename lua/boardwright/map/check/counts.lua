--- Compares the counts that a description expects with the map's.

local core = require "boardwright.core"
local problem = require "boardwright.base.problem"

local counts = {}

local PART_OF_VALUE = { space_value = "spaces", connection_value = "connections" }

---@alias boardwright.Forbidden table<string, string[]> By "PART COLUMN": the values not allowed.

--- Remembers a finding's forbidden value, if it has one: its rows might count or might not.
---@param map boardwright.Map
---@param finding boardwright.Finding
---@param forbidden boardwright.Forbidden
function counts.note_forbidden(map, finding, forbidden)
  local part = PART_OF_VALUE[finding.kind]
  if part then
    local key = part .. " " .. finding.column
    forbidden[key] = forbidden[key] or {}
    table.insert(forbidden[key], map._graph:text(part, finding.row, finding.column))
  end
end

--- The count if every forbidden value were meant to be one that is counted.
---@param expected boardwright.ExpectedCount
---@param forbidden boardwright.Forbidden
local function count_at_most(map, expected, forbidden)
  local widened = {}
  for i, term in ipairs(expected.selector) do
    local texts = table.move(term.texts, 1, #term.texts, 1, {})
    local more = forbidden[expected.part .. " " .. term.column] or {}
    widened[i] = { column = term.column, texts = table.move(more, 1, #more, #texts + 1, texts) }
  end
  return (core.check.count(map._graph, expected.part, widened))
end

---@param expected boardwright.ExpectedCount
local function label_of(say, expected)
  local noun = expected.part == "spaces" and "spaces" or "links"
  if expected.label or #expected.selector == 0 then
    return expected.label or noun
  end
  return ("%s with %s"):format(noun, say:selector(expected.part, expected.selector))
end

---@param expected boardwright.ExpectedCount
local function wrong_count(map, expected, found, rows)
  local say = require("boardwright.map.check.phrases").new(map)
  local label = label_of(say, expected)
  local message = ("%s: expected %d, found %d"):format(label, expected.count, found)
  local related
  if expected.part == "spaces" and rows and found > 0 then
    message = ("%s (%s)"):format(message, say:names(rows, found))
    related = say:places("spaces", rows)
  end
  local place = { file = map._sources[expected.part].file }
  return problem.warning("wrong-count", message, place, { related = related }), label
end

---@param inspection boardwright.Inspection
---@param forbidden boardwright.Forbidden
function counts.check(inspection, forbidden)
  local map, draft = inspection.map, inspection.draft
  if inspection.allowed:covers("wrong-count") then
    return
  end
  for _, expected in ipairs(inspection.expected.counts) do
    local found, rows = core.check.count(map._graph, expected.part, expected.selector)
    local too_few = found < expected.count
      and count_at_most(map, expected, forbidden) < expected.count
    if too_few or found > expected.count then
      local item, label = wrong_count(map, expected, found, rows)
      if draft and too_few then
        draft:add_shortfall(label, expected.count - found)
      else
        table.insert(inspection.problems, item)
      end
    end
  end
end

return counts
