--- The one use of a clock in dealing. Steps cannot see how slow a `board` function is, so the hunt
--- for a first legal board also ends after so many seconds. That may cost a slow machine a board,
--- but never gives it another one.
local failure = require "boardwright.base.failure"

---@class boardwright.Patience
---@field is_lost boolean
---@field package deadline number
local Patience = {}
Patience.__index = Patience

--- Of processor time. The rest of ten seconds is left for the proofs that call no Lua.
local SECONDS = 6.5

--- A host may leave out the `os` library, and then only steps count.
---@return number
local function now()
  return os and os.clock() or 0
end

---@return boardwright.Patience
function Patience.new()
  return setmetatable({ is_lost = false, deadline = now() + SECONDS }, Patience)
end

--- For other work that must end at the same time, whatever becomes of this.
---@return boardwright.Patience
function Patience:share()
  return setmetatable({ is_lost = false, deadline = self.deadline }, Patience)
end

--- A legal board has been met, so the work will not be in vain.
function Patience:reward()
  self.deadline = math.huge
end

--- Leaves the work that `bear` is running, once the time is up.
function Patience:test()
  self.is_lost = now() > self.deadline
  if self.is_lost then
    error(self)
  end
end

--- Gives the result of `work`, or nil if patience is lost.
---@generic T
---@param work fun(...): T
---@param ... any
---@return T?
function Patience:bear(work, ...)
  local ok, result = xpcall(work, failure.trace, ...)
  if not ok and result ~= self then
    error(result, 0)
  end
  return ok and result or nil
end

return Patience
