--- Maps: loaded from files, or made from records.
local failure = require "boardwright.failure"
local load = require "boardwright.map.load"

local map = {}

--- Reads a map, mistakes and all. Throws only if it cannot be read at all.
---@param target boardwright.Target
---@param options? boardwright.MapOptions
---@return boardwright.Map
function map.load(target, options)
  return load.target(target, options or {})
end

---@class boardwright.MapFields: boardwright.MapRecords
---@field name? string
---@field title? string
---@field description? boardwright.Description

--- A map of records. Raises if they are not records.
---@param fields boardwright.MapFields
---@return boardwright.Map
function map.new(fields)
  local assemble = require "boardwright.map.assemble"
  local records = require "boardwright.map.records"
  local fault = records.fault(fields)
  if fault then
    failure.misuse("%s", fault)
  end
  local described = require("boardwright.map.description").given(fields.description or {})
  local settled = load.unsettled(described)
  settled.title = fields.title or settled.title
  local plan, report = require("boardwright.map.read.tables").plan({
    spaces = fields.spaces and records.rows(fields, "spaces"),
    connections = records.rows(fields, "connections"),
  })
  local state = assemble.start(plan, settled, report)
  assemble.finish(state)
  return require("boardwright.map.object").wrap(state, described, fields.name or "map")
end

--- A map's counts, and how its files were read.
---@param subject boardwright.Map
---@return boardwright.MapInfo
function map.info(subject)
  return require("boardwright.map.info")(subject)
end

return map
