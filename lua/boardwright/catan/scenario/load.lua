--- Reads a scenario: its two plain files, its logic, and those of any scenario that it extends.
local Field = require "boardwright.catan.scenario.field"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"

---@class boardwright.Scenario
---@field name string
---@field title? string
---@field players? string such as "3-4"
---@field description? string
---@field edition? string of the game, whose set-up this is
---@field source? string where its facts were read
---@field options boardwright.Declared what --set may change
---@field _file string the file that stands for the whole
---@field _logic table<string, boardwright.Field> by key
---@field _layout? boardwright.Layout unless the logic makes it
---@field _layout_file? string
---@field _quantities? boardwright.Quantities unless the logic gives them
---@field _quantities_file? string
---@field _warnings boardwright.Problem[]
local Scenario = { __name = "boardwright.Scenario" }

---@return string
function Scenario:__tostring()
  return "scenario " .. self.name
end

-- stylua: ignore
local KEYS = {
  "extends", "title", "players", "description", "edition", "source", "options", "rules", "no_rules",
  "layout", "quantities", "regions", "fixed", "fixed_harbors", "never", "corner_tokens",
  "ocean_under", "free_harbors", "starting_land", "deal",
}

local PLAIN_FILES = {
  { key = "layout", extension = ".catanboard" },
  { key = "quantities", extension = ".catanqtys" },
}

local LONGEST_ANCESTRY = 16

--- A scenario's folder and the stem of its files.
---@class boardwright.Stem
---@field folder boardwright.Folder
---@field name string

---@param stem boardwright.Stem
---@return boardwright.Field?
local function read_logic(stem)
  local name = stem.name .. ".lua"
  if not stem.folder:has(name) then
    return nil
  end
  local value = require("boardwright.base.script").load(stem.folder, name)
  local logic = Field.new(value, { folder = stem.folder, name = name, code = "bad-scenario" })
  logic:expect(type(value) == "table", "the file to return a table")
  logic:expect_keys(KEYS)
  return logic
end

--- Parses one plain file, unless a nearer scenario has already given that part.
---@param scenario boardwright.Scenario
---@param stem boardwright.Stem
---@param key "layout"|"quantities"
---@param name string
local function read_plain(scenario, stem, key, name)
  if scenario._logic[key] or scenario["_" .. key] or not stem.folder:has(name) then
    return
  end
  local file = stem.folder:path(name)
  local parsed, warnings =
    require("boardwright.catan.board." .. key).parse(stem.folder:text(name), file)
  scenario["_" .. key], scenario["_" .. key .. "_file"] = parsed, file
  problem.append(scenario._warnings, warnings)
end

--- Takes from one stem whatever the scenario still lacks.
---@param scenario boardwright.Scenario
---@param stem boardwright.Stem
---@return boardwright.Field? extends
local function inherit(scenario, stem)
  local logic = read_logic(stem)
  for _, plain in ipairs(PLAIN_FILES) do
    local name, rival = stem.name .. plain.extension, logic and logic:get(plain.key)
    if rival and stem.folder:has(name) then
      rival:refuse("%s gives this too; keep one of the two", name)
    end
    read_plain(scenario, stem, plain.key, name)
  end
  for _, key in ipairs(logic and KEYS or {}) do
    if not scenario["_" .. key] and not scenario._logic[key] then
      scenario._logic[key] = logic and logic:get(key)
    end
  end
  return logic and logic:get("extends")
end

--- Notepad adds ".txt" to a name, and Windows then hides it.
---@param stem boardwright.Stem
---@param wanted string the name of a file that is missing
---@return string
local function renaming_hint(stem, wanted)
  for _, name in ipairs(stem.folder:names()) do
    if name:lower():sub(1, #wanted) == wanted:lower() then
      return ("; rename %s if that is it"):format(problem.quote(name))
    end
  end
  return ""
end

---@param scenario boardwright.Scenario
---@param stem boardwright.Stem
local function expect_both_parts(scenario, stem)
  for _, plain in ipairs(PLAIN_FILES) do
    if not scenario._logic[plain.key] and not scenario["_" .. plain.key] then
      local name, owner = stem.name .. plain.extension, problem.quote(stem.name)
      local message = ("is missing; scenario %s needs it for its %s"):format(owner, plain.key)
      local place = { file = stem.folder:path(name) }
      failure.input(problem.error("cannot-open", message .. renaming_hint(stem, name), place))
    end
  end
end

---@param scenario boardwright.Scenario
local function describe(scenario)
  local logic = scenario._logic
  for _, key in ipairs({ "title", "description", "edition", "source" }) do
    scenario[key] = logic[key] and logic[key]:text()
  end
  if logic.players then
    local is_count = type(logic.players.value) == "number"
    scenario.players = is_count and tostring(logic.players:integer(1, 99)) or logic.players:text()
  end
  if logic.options then
    scenario.options = require("boardwright.catan.scenario.values").options(logic.options)
  end
end

---@param stem boardwright.Stem
---@return boardwright.Scenario
return function(stem)
  local scenario = { name = stem.name, options = {}, _logic = {}, _warnings = {} }
  local has_layout = stem.folder:has(stem.name .. ".catanboard")
  scenario._file = stem.folder:path(stem.name .. (has_layout and ".catanboard" or ".lua"))
  local ancestor, extends = stem, inherit(scenario, stem)
  for generation = 1, LONGEST_ANCESTRY do
    if not extends then
      break
    elseif generation == LONGEST_ANCESTRY then
      extends:refuse("these scenarios extend each other in a circle")
    end
    ancestor = require("boardwright.catan.scenario.find").parent(ancestor, extends)
    extends = inherit(scenario, ancestor)
  end
  -- A key that is false has kept an ancestor's out, and now counts as not given.
  for key, field in pairs(scenario._logic) do
    scenario._logic[key] = field.value ~= false and field or nil
  end
  expect_both_parts(scenario, stem)
  describe(scenario)
  return setmetatable(scenario, Scenario)
end
