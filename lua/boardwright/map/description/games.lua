--- The bundled games, whose descriptions serve for anyone's transcription of the same board.
local Described = require "boardwright.map.description"
local bundled = require "boardwright.base.bundled"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local folder = require "boardwright.base.folder"
local keys = require "boardwright.map.description.keys"
local path = require "boardwright.base.path"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local games = {}

local unknown_game = problem.declare({ code = "bad-description", severity = "error" })
local recognized_game = problem.declare({
  code = "recognized-game",
  severity = "notice",
  message = "{found}, and is checked as one; --game none turns that off",
})

--- Each as a target that can be loaded as a map.
---@return boardwright.Target[]
function games.all()
  local data, all = bundled.directory("data"), {}
  local names = core.os.list(data) or {}
  table.sort(names, text.before)
  for _, name in ipairs(names) do
    local place = folder.on_disk(path.join(data, name))
    all[#all + 1] = place:has("map.lua")
        and { kind = "map", name = name, folder = place, bundled = true }
      or nil
  end
  return all
end

---@param game boardwright.Target
---@return boardwright.Described
local function load(game)
  local described = Described.beside(game.folder)
  described.game = game.name
  for _, key in ipairs(keys.ABOUT_FILES) do
    described.description.spaces[key], described.description.connections[key] = nil, nil
  end
  return described
end

--- The bundled game of this name, or else nil and the message to give.
---@param name string
---@return boardwright.Described?
---@return string? message
function games.named(name)
  local names = {}
  for index, game in ipairs(games.all()) do
    if game.name == name then
      return load(game)
    end
    names[index] = game.name
  end
  local hint = text.hint(name, names, "the bundled ones are " .. text.list(names))
  return nil, ("there is no game %s%s"):format(problem.quote(name), hint)
end

--- A description on top of that of the game which it names. Throws if there is no such game.
---@param described boardwright.Described
---@return boardwright.Described
function games.inherit(described)
  local game, message = games.named(described.description.game)
  if not game then
    failure.input(unknown_game(described:place("game"), { message = message }))
  end
  ---@cast game -nil
  -- Files are looked for beside the description, and the game's are not there.
  local base = game.description
  if base.picture then
    base.picture.land = nil
  end
  return described:over(base)
end

--- Whether the spaces have the column that gives a game away, mostly with its values.
---@param description boardwright.Description
---@param sheet boardwright.Sheet
---@return boolean
local function recognizes(description, sheet)
  local name = description.recognize
  local column = name and description.spaces.columns[name]
  local field = name and sheet:look_up(name)
  if not (column and field) then
    return false
  end
  local allowed, known = {}, 0
  for _, value in ipairs(column.values or {}) do
    allowed[text.fold(value)] = true
  end
  for _, value in ipairs(field.values) do
    known = known + (allowed[text.fold(value)] and 1 or 0)
  end
  return known * 2 > sheet.count
end

--- The game that a sheet of spaces belongs to, if one knows it. A notice says so.
---@param sheet? boardwright.Sheet
---@param report boardwright.ReadReport
---@return boardwright.Described?
function games.recognize(sheet, report)
  for _, game in ipairs(sheet and sheet:labels()[2] and games.all() or {}) do
    local described = load(game)
    local description = described.description
    if sheet and recognizes(description, sheet) then
      local found = ("this is a map of %s, by its %s column"):format(
        description.title or game.name,
        description.recognize
      )
      report:guess({ key = "game", text = found, otherwise = "--game none" })
      report:add(recognized_game({ file = sheet.file }, { found = found }))
      return described
    end
  end
  return nil
end

return games
