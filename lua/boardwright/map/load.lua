--- Loads a map from its files: description, plan, graph, joined columns.
local Described = require "boardwright.map.description"
local assemble = require "boardwright.map.assemble"
local core = require "boardwright.core"
local failure = require "boardwright.failure"
local folder = require "boardwright.folder"
local object = require "boardwright.map.object"
local reader = require "boardwright.map.reader"

local load = {}

---@class boardwright.MapOptions
---@field game? string A bundled game's name, a description's path, or "none".
---@field reader? string A reader's name, its file, or "none".
---@field describe? boardwright.Description Overrules the description, key by key.
---@field join? (string|boardwright.Strings)[]

--- A map.lua speaks for its folder. One file of that folder, named alone, is read alone unless the
--- description is about that very file.
---@param target boardwright.Target
---@param game? string
---@return boardwright.Described?
local function stated_description(target, game)
  if game == "none" then
    return Described.given({})
  elseif game and game:find("%.lua$") then
    return Described.named(game)
  elseif game then
    local described, message = require("boardwright.map.description.games").named(game)
    return described or failure.misuse("%s", message)
  elseif target.folder:has("map.lua") then
    local described = Described.beside(target.folder)
    if not target.file or described.description.connections.file == target.file then
      return described
    end
  end
  return nil
end

---@alias boardwright.FileToJoin { folder: boardwright.Folder, name: string }

---@param given any The option `join`.
---@return boardwright.FileToJoin[]
local function files_to_join(given)
  local files = {}
  for _, file in ipairs(given or {}) do
    if type(file) == "string" then
      local place, name = folder.of_file(file)
      table.insert(files, { folder = place, name = name })
    elseif type(file) == "table" and type(file.text) == "string" then
      local name = tostring(file.name or "joined")
      table.insert(files, { folder = folder.in_memory({ [name] = file.text }), name = name })
    elseif type(file) == "table" and type(file.files) == "table" then
      local place = folder.in_memory(file.files)
      for _, name in ipairs(place:names()) do
        table.insert(files, { folder = place, name = name })
      end
    else
      failure.misuse("option join takes a path, strings in memory, or a list of those")
    end
  end
  return files
end

--- A copy of the description for building to complete.
---@param described boardwright.Described
---@return boardwright.SettledDescription
function load.unsettled(described)
  local description = described.description
  local settled = Described.merge(description, { spaces = not description.spaces and {} or nil })
  return settled --[[@as boardwright.SettledDescription]]
end

--- All that a map is loaded from, which is kept so that it can be loaded again.
---@class boardwright.Origin
---@field target boardwright.Target
---@field described? boardwright.Described
---@field describe boardwright.Description
---@field join boardwright.FileToJoin[] Besides those of the description.

--- The files of the map's folder that are only there to be joined.
---@param origin boardwright.Origin
---@param description boardwright.Description
---@return table<string, true>
local function joined_names(origin, description)
  local names, here = {}, origin.target.folder.directory
  for _, name in ipairs(description.spaces and description.spaces.join or {}) do
    names[name] = true
  end
  for _, file in ipairs(origin.join) do
    local there = file.folder.directory
    if here and there and core.os.resolve(here) == core.os.resolve(there) then
      names[file.name] = true
    end
  end
  return names
end

---@param origin boardwright.Origin
---@return boardwright.Map
local function from_origin(origin)
  local target = origin.target
  local described = (origin.described or Described.given({})):with(origin.describe)
  local own = described.game and origin.describe or described.description
  if described.description.game then
    described = require("boardwright.map.description.games").inherit(described)
  end
  -- Before any data is read: the option `encoding` is on the folder already, else the description
  -- says. Files to join are in the same encoding.
  target.folder.encoding = target.folder.encoding or described.description.encoding
  for _, file in ipairs(origin.join) do
    file.folder.encoding = target.folder.encoding
  end
  local plan, report
  local names = target.file and { target.file }
    or require("boardwright.map.read.candidates").new(target.folder).names
  if not described.description.read and not target.file then
    local has_tables = names[1] and not described.description.reader and not names[1]:find("%.txt$")
    names = has_tables and names or target.folder:names()
  end
  local chosen = reader.choose(target.folder, names, described)
  -- Arrows may have their spaces in another file, which only the plan finds.
  if chosen and (chosen.name ~= "arrows" or #names == 1 or described.description.reader) then
    local result = reader.run(chosen, target.folder, names, described)
    plan, report = require("boardwright.map.read.tables").plan(result)
  else
    local joined = joined_names(origin, described.description)
    plan, report = require("boardwright.map.read").plan(target, described.description, joined)
  end
  if not origin.described and not described.description.game then
    local game = require("boardwright.map.description.games").recognize(plan.spaces, report)
    described = game and game:with(origin.describe) or described
  end
  local settled = load.unsettled(described)
  -- A file knows better than its game how often it lists a link.
  settled.connections.listed = (own.connections or {}).listed
    or (plan.connections.implies or {}).listed
    or settled.connections.listed
  local state = assemble.start(plan, settled, report)
  for _, name in ipairs(state.settled.spaces.join or {}) do
    require("boardwright.map.assemble.join").apply(state, target.folder, name)
  end
  for _, file in ipairs(origin.join) do
    require("boardwright.map.assemble.join").apply(state, file.folder, file.name)
  end
  assemble.finish(state)
  return object.wrap(state, described, target.name, origin)
end

---@param target boardwright.Target
---@param options boardwright.MapOptions
---@return boardwright.Map
function load.target(target, options)
  local describe = options.describe or {}
  Described.given(describe) -- Raises if it is wrong, before any file is read.
  if options.reader then
    describe = require "boardwright.copy"(describe)
    describe.reader = options.reader
  end
  local described = stated_description(target, options.game)
  return from_origin({
    target = target,
    described = described,
    describe = describe,
    join = files_to_join(options.join),
  })
end

--- The map as it would be if some of its files held other bytes.
---@param origin boardwright.Origin
---@param replaced table<string, string> Bytes by file name.
---@return boardwright.Map
function load.again(origin, replaced)
  local real = origin.target.folder
  local overlay = setmetatable({
    bytes = function(_, name)
      return replaced[name] or real:bytes(name)
    end,
  }, { __index = real })
  local target = setmetatable({ folder = overlay }, { __index = origin.target })
  return from_origin(setmetatable({ target = target }, { __index = origin }))
end

return load
