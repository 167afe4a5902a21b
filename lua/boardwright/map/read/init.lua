--- From a folder and what a description states, to the two sheets of a map and their key fields.
local Candidates = require "boardwright.map.read.candidates"
local connections = require "boardwright.map.read.connections"
local spaces = require "boardwright.map.read.spaces"
local text = require "boardwright.text"

local read = {}

--- All that building a graph needs to know about the input.
---@class boardwright.Plan
---@field connections boardwright.Sheet
---@field from integer
---@field to integer
---@field spaces? boardwright.Sheet
---@field name? integer
---@field id? integer

---@param plan boardwright.Plan
---@param candidates boardwright.Candidates
---@param description boardwright.Description
---@param report boardwright.Report
local function note_files(plan, candidates, description, report)
  local used = { [plan.connections.name] = true, [plan.spaces and plan.spaces.name or ""] = true }
  for _, name in ipairs(description.spaces and description.spaces.join or {}) do
    used[name] = true
  end
  for _, name in ipairs(candidates.names) do
    report.unread[#report.unread + 1] = not used[name] and name or nil
  end
  local sheet, others = plan.connections, report.unread
  if not description.connections.file and (#candidates.names > 1 or sheet.key) then
    local unread = #others > 0 and (", and %s nothing"):format(text.list(others)) or ""
    report:guess({
      key = "connections.file",
      text = ("%s holds the connections%s"):format(sheet:label(), unread),
      otherwise = "--connections FILE",
      doubtful = #others > 0 and not sheet.name:lower():find("^connections%."),
    }, { file = sheet.file })
  end
  if plan.spaces and plan.spaces ~= sheet.spaces and not description.spaces.file then
    local found = plan.spaces:label() .. " declares the spaces"
    report:guess({ key = "spaces.file", text = found, otherwise = "--spaces FILE|none" })
  end
end

---@param sheet boardwright.Sheet
---@param stated boardwright.ConnectionsDescription
---@param report boardwright.Report
local function note_shape(sheet, stated, report)
  local first = sheet.implies and sheet.implies.to
  if sheet.shape == "matrix" and not stated.shape then
    report:guess({
      key = "connections.shape",
      text = sheet:label() .. " is a matrix, in which a blank or 0 is no connection",
      otherwise = "--describe connections.shape=edges",
    })
  elseif first and not (stated.shape and stated.to) then
    report:guess({
      key = "connections.shape",
      text = ("each row of %s lists a space's neighbours, from column %s on"):format(
        sheet:label(),
        first
      ),
      otherwise = "--describe connections.shape=edges",
      doubtful = type(first) == "number" and not stated.shape,
    }, sheet:place())
  end
end

--- Throws where there is no good guess.
---@param target boardwright.Target
---@param description boardwright.Description
---@param report boardwright.Report
---@return boardwright.Plan
function read.plan(target, description, report)
  local candidates = Candidates.new(target.folder, target.file)
  local stated = description.connections or {}
  local sheet = connections.find(candidates, stated)
  report:adopt(sheet, "connections")
  note_shape(sheet, stated, report)
  local from, to = connections.ends(sheet, stated, report)
  local plan = { connections = sheet, from = from, to = to }

  local mentions = spaces.mentions(sheet, from, to)
  plan.spaces = description.spaces
      and spaces.find({
        candidates = candidates,
        connections = sheet,
        mentions = mentions,
        stated = description.spaces,
        report = report,
      })
    or nil
  if plan.spaces then
    report:adopt(plan.spaces, "spaces")
    plan.name, plan.id = spaces.fields(plan.spaces, mentions, description.spaces or {}, report)
  end
  note_files(plan, candidates, description, report)
  return plan
end

return read
