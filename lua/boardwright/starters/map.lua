--- A small map to type over; or, for a folder that has files already, a map.lua that pins how they
--- are read.
local core = require "boardwright.core"
local literal = require "boardwright.base.literal"
local path = require "boardwright.base.path"

local SPACES = [[
name,type
Harbor,town
Market,town
Castle,fort
Bay,sea
]]

local CONNECTIONS = [[
from,to,type,miles
Harbor,Market,road,2
Market,Castle,road,5
Harbor,Bay,port,1
]]

local DESCRIPTION = [[
-- What a right map of this game is like. Every key is optional.
return {
  title = %s,

  spaces = {
    file = "spaces.csv",
    columns = { type = { "town", "fort", "sea" } },
    counts = { { 1, "forts", type = "fort" } },
  },

  connections = {
    file = "connections.csv",
    listed = "once", -- Or "both", to type each link from both ends and have the two compared.
    parallel = false,
    columns = { type = { "road", "port" }, miles = "number" },
    joins = {
      road = { { "town", "fort" }, { "town", "fort" } },
      port = { "town", "sea" },
    },
  },
}
]]

---@param directory string
---@return boolean
local function has_map_files(directory)
  local facts = core.os.examine(directory)
  local folder = facts
    and facts.kind == "folder"
    and require("boardwright.base.folder").on_disk(directory)
  if not folder then
    return false
  end
  local nothing_said = require("boardwright.map.description").given({})
  return #require("boardwright.map.documents").new(folder).names > 0
    or require("boardwright.map.reader").choose(folder, folder:names(), nothing_said) ~= nil
end

---@param name string
---@param options boardwright.MapOptions|{ encoding: string? }
---@return { path: string, bytes: string }[]
return function(name, options)
  local pin = require "boardwright.map.description.pin"
  local shelved = path.join("data", name)
  local directory = not name:find("/") and has_map_files(shelved) and shelved or name
  local description = path.join(directory, "map.lua")
  local reader = options.reader or (options.describe or {}).reader
  if reader and require("boardwright.base.script.word").is_file(reader) then
    local advice = "a map.lua cannot name a reader's file; give its function there as `read`"
    require("boardwright.base.failure").misuse("%s", advice)
  elseif reader or has_map_files(directory) then
    local target = require("boardwright.api.target").find(path.join(directory, "."))
    target.folder.encoding = options.encoding
    local map = require("boardwright.map").load(target, options)
    local given = require "boardwright.base.copy"(options.describe or {})
    given.encoding = target.folder.encoding
    return { { path = description, bytes = pin.source(map, given) } }
  end
  local _, title = path.split((name:gsub("/+$", "")))
  return {
    { path = path.join(directory, "spaces.csv"), bytes = SPACES },
    { path = path.join(directory, "connections.csv"), bytes = CONNECTIONS },
    { path = description, bytes = DESCRIPTION:format(literal.of(title)) },
  }
end
