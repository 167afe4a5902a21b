-- Loads themes. A theme names only what it changes, and is laid over the one it is based on.

local failure = require "boardwright.base.failure"
local folder = require "boardwright.base.folder"
local problem = require "boardwright.base.problem"
local script = require "boardwright.base.script"
local setup_words = require("boardwright.catan.board.setup").words
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

local theme = {}

local BUNDLED = { "default", "print" }

--- The option by which a format lets its user choose a theme.
theme.option = {
  default = "default",
  type = "any",
  help = "default, print (black and white), or a theme's FILE.lua",
}

local Theme = { __name = "boardwright.Theme" }

local function is_record(value)
  return type(value) == "table" and value[1] == nil
end

local function overlay(base, changes)
  local merged = {}
  for key, value in pairs(base) do
    merged[key] = value
  end
  for key, value in pairs(changes) do
    local both = is_record(value) and is_record(base[key])
    merged[key] = both and overlay(base[key], value) or value
  end
  return merged
end

local function is_bundled(name)
  return name == BUNDLED[1] or name == BUNDLED[2]
end

local function bundled(name)
  local own = require("boardwright.themes." .. name)
  local whole = overlay(own, { map = require("boardwright.themes.map." .. name) })
  return overlay(name == "default" and { setup = setup_words } or bundled "default", whole)
end

-- A theme may say "forest" or "Sea", as the other files may.
local function by_proper_name(entries, proper_name)
  local renamed = {}
  for _, key in ipairs(text.sorted_keys(entries or renamed)) do
    renamed[key == "*" and key or proper_name(tostring(key))] = entries[key]
  end
  return renamed
end

local function faults_in(changes)
  if type(changes) ~= "table" then
    return { { keys = {}, message = "a theme's file must return a table" } }
  elseif changes.base ~= nil and not is_bundled(changes.base) then
    return { { keys = { "base" }, message = '"base" must be "default" or "print"' } }
  end
  return require "boardwright.base.drawing.theme.check"(bundled "default", changes)
end

local function read(file)
  local place, name = folder.of_file(file)
  return (place:text(name))
end

local function refuse(faults, file)
  local source, problems = file and failure.catch(read, file) or "", {}
  for index, fault in ipairs(faults) do
    local place =
      { file = file, line = require "boardwright.base.script.line_of"(source, fault.keys) }
    problems[index] = problem.error("bad-theme", fault.message, place)
  end
  failure.input(problem.sort(problems))
end

local function customised(changes, file)
  local faults = faults_in(changes)
  if faults[1] then
    refuse(faults, file)
  end
  changes = overlay(changes, {})
  changes.terrains = by_proper_name(changes.terrains, terrain.name)
  changes.resources = by_proper_name(changes.resources, terrain.resource_name)
  return overlay(bundled(changes.base or "default"), changes)
end

local function find(choice)
  if type(choice) == "table" then
    return customised(choice)
  elseif is_bundled(choice) then
    return bundled(choice)
  elseif type(choice) ~= "string" or not (choice:lower():find "%.lua$" or choice:find "/") then
    local hint = text.hint(tostring(choice), BUNDLED, "use default, print or a FILE.lua")
    failure.misuse("no theme is called %s%s", problem.quote(choice), hint)
  end
  return customised(script.run(choice), choice)
end

--- A whole theme. Treat it as read-only: it shares its unchanged parts with other themes.
---@param choice? string|table a bundled name, a Lua file, a table of changes, or a whole theme
---@return boardwright.Theme
function theme.load(choice)
  if getmetatable(choice) == Theme then
    return choice --[[@as boardwright.Theme]]
  end
  return setmetatable(find(choice or "default"), Theme)
end

return theme
