--- Warns of a user's own name that looks like a slip. Any name is allowed, so a "Dessert" would
--- otherwise be dealt a token without a word.
local problem = require "boardwright.problem"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

local spelling = {}

local function doubter(noun, standard)
  local is_standard = {}
  for _, name in ipairs(standard) do
    is_standard[name] = true
  end
  ---@param name string in its proper form
  ---@param place? boardwright.Place
  ---@return boardwright.Problem?
  return function(name, place)
    local likely = not is_standard[name] and text.closest(name, standard)
    if not likely or text.fold(likely):byte() ~= text.fold(name):byte() then
      return nil
    end
    local message = "%s is taken as a %s of your own; did you mean %s?"
    message = message:format(problem.quote(name), noun, problem.quote(likely))
    return problem.warning("unusual-name", message, place, { suggestion = likely })
  end
end

spelling.doubt_terrain = doubter("terrain", terrain.standard)
spelling.doubt_resource = doubter("resource", terrain.standard_resources)

return spelling
