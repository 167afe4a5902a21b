--- Warns of a user's own name that looks like a slip. Any name is allowed, so a "Dessert" would
--- otherwise be dealt a token without a word.
local problem = require "boardwright.problem"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

local spelling = {}

--- What players call some of the game's own pieces, folded.
local NICKNAMES = {
  terrain = { water = "Ocean" },
  resource = { wood = "Lumber", clay = "Brick", sheep = "Wool", wheat = "Grain", any = "?" },
}

local STANDARD = { terrain = terrain.standard, resource = terrain.standard_resources }

--- A slip seldom touches the first letter, and a name of one's own mostly differs there.
---@param name string
---@param noun "terrain"|"resource"
---@return string?
local function likely_meant(name, noun)
  local folded, closest = text.fold(name), text.closest(name, STANDARD[noun])
  local is_slip = closest and closest ~= name and text.fold(closest):byte() == folded:byte()
  return NICKNAMES[noun][folded] or is_slip and closest or nil
end

---@param name string
---@param noun "terrain"|"resource"
---@param place? boardwright.Place
---@return boardwright.Problem?
local function doubt(name, noun, place)
  local likely = likely_meant(name, noun)
  if not likely then
    return nil
  end
  local message = "%s is taken as a %s of your own; did you mean %s?"
  message = message:format(problem.quote(name), noun, problem.quote(likely))
  return problem.warning("unusual-name", message, place, { suggestion = likely })
end

--- A terrain or a harbor's resource in its proper form, and where it was typed.
---@alias boardwright.TypedName { name: string, place?: boardwright.Place }

--- A warning for each doubtful name, at its first use. A harbor that is named after one of the
--- terrains is meant for it.
---@param terrains boardwright.TypedName[]
---@param resources boardwright.TypedName[]
---@return boardwright.Problem[]
function spelling.doubts(terrains, resources)
  local warnings, seen = {}, {}
  local function add(typed_names, noun)
    for _, typed in ipairs(typed_names) do
      warnings[#warnings + 1] = not seen[typed.name] and doubt(typed.name, noun, typed.place) or nil
      seen[typed.name] = true
    end
  end
  add(terrains, "terrain")
  add(resources, "resource")
  return warnings
end

return spelling
