--- What reading a map found: its problems, and the guesses that it took.
local problem = require "boardwright.problem"

---@class boardwright.Guess
---@field key string The key of a description that would settle it.
---@field text string What was taken.
---@field otherwise string The flag that overrules it.
---@field doubtful? boolean It could be wrong without any other sign, so a notice says so.

---@class boardwright.ReadReport
---@field problems boardwright.Problem[]
---@field guesses boardwright.Guess[]
---@field unread string[] Data files in the folder that were left alone.
local Report = {}
Report.__index = Report

---@return boardwright.ReadReport
function Report.new()
  return setmetatable({ problems = {}, guesses = {}, unread = {} }, Report)
end

---@param problems boardwright.Problem|boardwright.Problem[]
function Report:add(problems)
  problem.append(self.problems, problems.code and { problems } or problems)
end

---@param guess boardwright.Guess
---@param place? boardwright.Place
function Report:guess(guess, place)
  table.insert(self.guesses, guess)
  if guess.doubtful then
    local message = ("taking it that %s; if not, use %s or set %s in map.lua"):format(
      guess.text,
      guess.otherwise,
      guess.key
    )
    self:add(problem.notice("guess", message, place))
  end
end

--- Takes over what opening a sheet found, now that its part is known.
---@param sheet boardwright.Sheet
---@param part boardwright.Part
function Report:adopt(sheet, part)
  self:add(sheet.problems)
  for _, guess in ipairs(sheet.guesses) do
    self:guess({
      key = part .. "." .. guess.key,
      text = guess.text,
      otherwise = guess.otherwise:gsub("PART", part),
      doubtful = guess.doubtful,
    }, sheet:place())
  end
end

return Report
