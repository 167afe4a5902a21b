--- Everything that has a name, with a line about each.
local bundled = require "boardwright.base.bundled"
local failure = require "boardwright.base.failure"
local format = require "boardwright.base.output.format"
local options = require "boardwright.base.options"
local scenarios = require "boardwright.catan.scenario"
local script = require "boardwright.base.script"
local target = require "boardwright.api.target"
local text = require "boardwright.text"

---@class boardwright.Entry
---@field name string
---@field summary? string
---@field players? string Of a scenario, as are the next five.
---@field box? string
---@field rules? string[] Those that it is dealt under unless others are asked for.
---@field description? string
---@field edition? string
---@field source? string
---@field house? boolean Of a rule, as are the next three: it is for boards.
---@field title? string In players' words.
---@field values? string[] Some that it takes, the usual one first.
---@field members? string[] The rules of a set.
---@field extension? string Of a format.
---@field options? table<string, boardwright.Option> What `set` takes, for a scenario or a format.

---@class boardwright.Catalog
---@field scenarios boardwright.Entry[]
---@field maps boardwright.Entry[]
---@field rules boardwright.Entry[]
---@field formats boardwright.Entry[]
---@field readers boardwright.Entry[]

---@param declared? boardwright.Declared
---@return table<string, boardwright.Option>?
local function expanded(declared)
  local all = {}
  for key, option in pairs(declared or {}) do
    all[key] = options.expand(option)
  end
  return next(all) and all or nil
end

--- A module's file starts with "--- One sentence.", and may go on with lines of "--- Key: text".
---@param kind string
---@param name string
---@return boardwright.Entry
---@return table<string, string> keys
local function module_entry(kind, name)
  local file <close> = io.open(assert(bundled.file(kind, name)))
  local function comment()
    local words = (file and file:read("l") or ""):gsub("^\u{FEFF}", ""):match("^%-%-%-? *(.*)")
    return words and text.trim(words)
  end
  local entry, keys = { name = name, summary = comment() }, {}
  for line in comment do
    local key, value = line:match("^(%a+): *(.+)")
    keys[key or ""] = value
  end
  return entry, keys
end

---@param name string
---@return boardwright.Entry
local function rule_entry(name)
  local entry, keys = module_entry("rules", name)
  local rule = failure.catch(bundled.find, "rules", name)
  for value in (keys.Values or ""):gmatch("%S+") do
    entry.values = entry.values or {}
    table.insert(entry.values, value)
  end
  for _, member in ipairs(type(rule) == "table" and rule or {}) do
    entry.members = entry.members or {}
    entry.members[#entry.members + 1] = type(member) == "string" and member or nil
  end
  entry.title = keys.Title
  entry.house = entry.title ~= nil or entry.values ~= nil or type(rule) == "table" and not rule.map
  return entry
end

---@param name string
---@return boardwright.Entry
local function format_entry(name)
  local found = failure.catch(format.find, name)
  if not found then
    return { name = name, summary = "(has errors; using it shows them)" }
  end
  local entry = module_entry("formats", name)
  entry.extension, entry.options = found.extension, expanded(found.options)
  return entry
end

--- A folder under ./data may hold anything, so a map is listed by its map.lua, unread.
---@param found boardwright.Target
---@return boardwright.Entry
local function map_entry(found)
  local description = found.folder:has("map.lua")
    and failure.catch(script.load, found.folder, "map.lua")
  local title = type(description) == "table" and description.title
  return { name = found.name, summary = type(title) == "string" and title or nil }
end

---@param found boardwright.Target
---@return boardwright.Entry
local function scenario_entry(found)
  local scenario = failure.catch(scenarios.load, found)
  if not scenario then
    return { name = found.name, summary = "(has errors; `check` shows them)" }
  end
  return {
    name = found.name,
    summary = scenario.title,
    players = scenario.players,
    box = scenario.box,
    rules = failure.catch(scenarios.own_rules, scenario),
    description = scenario.description,
    edition = scenario.edition,
    source = scenario.source,
    options = expanded(scenario.options),
  }
end

---@return boardwright.Catalog
return function()
  local catalog = { scenarios = {}, maps = {}, rules = {}, formats = {}, readers = {} }
  for _, found in ipairs(target.named()) do
    if found.kind == "map" then
      table.insert(catalog.maps, map_entry(found))
    else
      table.insert(catalog.scenarios, scenario_entry(found))
    end
  end
  for index, name in ipairs(bundled.names("rules")) do
    catalog.rules[index] = rule_entry(name)
  end
  for index, name in ipairs(bundled.names("formats")) do
    catalog.formats[index] = format_entry(name)
  end
  for index, name in ipairs(bundled.names("readers")) do
    catalog.readers[index] = module_entry("readers", name)
  end
  return catalog
end
