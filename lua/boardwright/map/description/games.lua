--- The bundled games, whose descriptions serve for anyone's transcription of the same board.
local Described = require "boardwright.map.description"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local target = require "boardwright.api.target"
local text = require "boardwright.text"

local games = {}

-- What a game's description says of its own files, which holds for no one else's.
local ABOUT_FILES =
  { "file", "key", "first_line", "last_line", "header", "separator", "comments", "join" }

---@param bundled boardwright.Target
---@return boardwright.Described
local function load(bundled)
  local described = Described.beside(bundled.folder)
  described.game = bundled.name
  for _, key in ipairs(ABOUT_FILES) do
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
  for index, bundled in ipairs(target.bundled_maps()) do
    if bundled.name == name then
      return load(bundled)
    end
    names[index] = bundled.name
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
    failure.input(problem.error("bad-description", message or "", described:place("game")))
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
  for _, bundled in ipairs(sheet and sheet:labels()[2] and target.bundled_maps() or {}) do
    local described = load(bundled)
    local description = described.description
    if sheet and recognizes(description, sheet) then
      local found = ("this is a map of %s, by its %s column"):format(
        description.title or bundled.name,
        description.recognize
      )
      report:guess({ key = "game", text = found, otherwise = "--game none" })
      local message = found .. ", and is checked as one; --game none turns that off"
      report:add(problem.notice("recognized-game", message, { file = sheet.file }))
      return described
    end
  end
  return nil
end

return games
