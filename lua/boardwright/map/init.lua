--- Maps: loaded from files, or made from records.
local failure = require "boardwright.base.failure"
local read = require "boardwright.map.read"

local map = {}

--- Reads a map, mistakes and all. Throws only if it cannot be read at all.
---@param target boardwright.Target
---@param options? boardwright.MapOptions
---@return boardwright.Map
function map.load(target, options)
  return read.target(target, options or {})
end

---@class boardwright.MapFields: boardwright.MapRecords
---@field name? string
---@field title? string
---@field description? boardwright.Description

--- A map of records. Raises if they are not records.
---@param fields boardwright.MapFields
---@return boardwright.Map
function map.new(fields)
  local records = require "boardwright.map.records"
  local fault = records.fault(fields)
  if fault then
    failure.misuse("%s", fault)
  end
  local described = require("boardwright.map.description").given(fields.description or {})
  described.description.title = fields.title or described.description.title
  local given = {
    spaces = fields.spaces and records.rows(fields, "spaces"),
    connections = records.rows(fields, "connections"),
  }
  return read.records(given, described, fields.name or "map")
end

--- A map's counts, and how its files were read.
---@param subject boardwright.Map
---@return boardwright.MapInfo
function map.info(subject)
  return require("boardwright.map.info")(subject)
end

return map
