--- The words for findings about how spaces are joined to the rest of the map.

local text = require "boardwright.text"

local NAME = 1
local MOST_NAMED = 6

---@type table<string, boardwright.Worder>
local worders = {}

function worders.isolated(finding, say)
  local message = "%s has no connection; if that is right, list it under spaces.isolated in map.lua"
  return { message = message:format(say:name(finding.row)), column = NAME }
end

function worders.cut_off(finding, say, inspection)
  local others = {}
  for _, space in ipairs(finding.members) do
    others[#others + 1] = space ~= finding.row and space or nil
  end
  local spaces = table.move(others, 1, #others, 2, { finding.row })
  local subject = say:names(spaces, MOST_NAMED) .. (#spaces == 1 and " is" or " are")

  local message = subject .. " cut off from the rest of the map"
  if finding.expectation then
    local types = text.list(inspection.expected.connected[finding.expectation][1].texts)
    message = ("%s cut off from the rest of the %s links"):format(subject, types)
  end
  return { message = message .. "; is a link missing?", column = NAME, related = others }
end

function worders.wrong_space_type(finding, say, inspection)
  local column = inspection.expected.joins.column
  local message = ("%s has %s, which suits none of its %d links (%s of %s)"):format(
    say:name(finding.row),
    say:cell("spaces", finding.row, column),
    #finding.members,
    say:lines("connections", finding.members),
    say.map._sources.connections.name or "the connections"
  )
  return { message = message, column = column }
end

return worders
