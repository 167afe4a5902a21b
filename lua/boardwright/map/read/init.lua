--- From a folder and what a description states, to the two sheets of a map and their key fields.
local Candidates = require "boardwright.map.read.candidates"
local Report = require "boardwright.map.read.report"
local connections = require "boardwright.map.read.connections"
local ends = require "boardwright.map.read.ends"
local naming = require "boardwright.map.read.naming"
local problem = require "boardwright.problem"
local spaces = require "boardwright.map.read.spaces"
local text = require "boardwright.text"

local read = {}

--- All that building a graph needs to know about the input.
---@class boardwright.ReadPlan
---@field connections boardwright.Sheet
---@field from integer
---@field to integer
---@field spaces? boardwright.Sheet
---@field name? integer
---@field id? integer

--- Whether some CSV file looks like further connections. JSON beside CSV is mostly made from it.
---@param candidates boardwright.Candidates
---@param names string[]
---@return boolean
local function any_holds_connections(candidates, names)
  for _, name in ipairs(names) do
    local sheet = not name:lower():find("%.json$") and candidates:peek(name, {})[1]
    if sheet and connections.recognize(sheet, {}) then
      return true
    end
  end
  return false
end

--- Notes which file or member was taken for the connections, and what that leaves unread.
---@param sheet boardwright.Sheet
---@param candidates boardwright.Candidates
---@param report boardwright.ReadReport
local function note_choice(sheet, candidates, report)
  local others = { table.unpack(report.unread) }
  others[#others + 1] = sheet.rival_key and problem.quote(sheet.rival_key)
  local unread = others[1] and ", and the map needs nothing from " .. text.list(others, "or") or ""
  local is_plain = sheet.name:lower():find("^connections%.") and not sheet.rival_key
  report:guess({
    key = sheet.key and "connections.key" or "connections.file",
    text = ("%s holds the connections%s"):format(sheet:label(), unread),
    otherwise = sheet.key and "--describe connections.key=KEY" or "--connections FILE",
    doubtful = #others > 0 and (not is_plain or any_holds_connections(candidates, report.unread)),
  }, { file = sheet.file })
end

---@param plan boardwright.ReadPlan
---@param candidates boardwright.Candidates
---@param description boardwright.Description
---@param report boardwright.ReadReport
local function note_files(plan, candidates, description, report)
  local used = { [plan.connections.name] = true, [plan.spaces and plan.spaces.name or ""] = true }
  for _, name in ipairs(candidates.names) do
    report.unread[#report.unread + 1] = not used[name] and name or nil
  end
  local sheet = plan.connections
  if not description.connections.file and (#candidates.names > 1 or sheet.key) then
    note_choice(sheet, candidates, report)
  end
  if plan.spaces and plan.spaces ~= sheet.spaces and not description.spaces.file then
    local key = plan.spaces.key
    report:guess({
      key = key and "spaces.key" or "spaces.file",
      text = plan.spaces:label() .. " declares the spaces",
      otherwise = key and "--describe spaces.key=KEY" or "--spaces FILE|none",
    })
  end
end

---@param sheet boardwright.Sheet
---@param stated boardwright.ConnectionsDescription
---@param report boardwright.ReadReport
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

---@param candidates boardwright.Candidates
---@param description boardwright.Description
---@param stated boardwright.ConnectionsDescription
---@param report boardwright.ReadReport
---@return boardwright.ReadPlan
local function plan_by(candidates, description, stated, report)
  local sheet = connections.find(candidates, stated)
  report:adopt(sheet, "connections")
  note_shape(sheet, stated, report)
  local from, to = ends.find(sheet, stated, report)
  local plan = { connections = sheet, from = from, to = to }
  local mentions = spaces.mentions(sheet, from, to)
  local found = description.spaces
    and spaces.find({
      candidates = candidates,
      connections = sheet,
      mentions = mentions,
      stated = description.spaces,
      report = report,
    })
  if found then
    report:adopt(found, "spaces")
    plan.spaces, plan.name, plan.id =
      naming.settle(found, mentions, description.spaces or {}, report)
  end
  return plan
end

--- Whether what was taken for the header of the connections names two declared spaces.
---@param plan boardwright.ReadPlan
---@return boolean
local function header_is_link(plan)
  local sheet = plan.connections
  if not (sheet.is_header_likely and plan.spaces) then
    return false
  end
  local declared = plan.spaces:values(plan.id or plan.name or 1)
  return declared[sheet.header[plan.from]] or declared[sheet.header[plan.to]] or false
end

--- Throws where there is no good guess.
---@param target boardwright.Target
---@param description boardwright.Description
---@param joined table<string, true> Files that hold neither part, unless the description says so.
---@return boardwright.ReadPlan
---@return boardwright.ReadReport
function read.plan(target, description, joined)
  local candidates, report = Candidates.new(target.folder, target.file, joined), Report.new()
  local stated = description.connections or {}
  local plan = plan_by(candidates, description, stated, report)
  if header_is_link(plan) then
    report, stated = Report.new(), setmetatable({ header = false }, { __index = stated })
    plan = plan_by(candidates, description, stated, report)
  end
  note_files(plan, candidates, description, report)
  return plan, report
end

return read
