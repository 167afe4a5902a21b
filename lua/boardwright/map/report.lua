--- What reading a map found: its problems, and the guesses that it took.
local problem = require "boardwright.base.problem"

local doubtful_guess = problem.declare({
  code = "guess",
  severity = "notice",
  message = "taking it that {text}; if not, use {otherwise} or set {key} in map.lua",
})

---@class boardwright.Guess
---@field key string The key of a description that would settle it.
---@field text string What was taken.
---@field otherwise string The flag that overrules it.
---@field doubtful? boolean It could be wrong without any other sign, so a notice says so.

---@class boardwright.ReadReport
---@field problems boardwright.Problem[]
---@field guesses boardwright.Guess[]
---@field unread string[] Data files in the folder that were left alone.
---@field private told table<string, true>
local Report = {}
Report.__index = Report

---@return boardwright.ReadReport
function Report.new()
  return setmetatable({ problems = {}, guesses = {}, unread = {}, told = {} }, Report)
end

--- A file that holds both parts is gone through twice, but each of its problems is told once.
---@param problems boardwright.Problem|boardwright.Problem[]
function Report:add(problems)
  local earlier = self.told
  for _, found in ipairs(problems.code and { problems } or problems) do
    local key = tostring(found)
    self.problems[#self.problems + 1] = not earlier[key] and found or nil
    earlier[key] = true
  end
end

---@param guess boardwright.Guess
---@param place? boardwright.Place
function Report:guess(guess, place)
  table.insert(self.guesses, guess)
  if guess.doubtful then
    self:add(doubtful_guess(place, guess))
  end
end

return Report
