---@meta

---@class (partial) boardwright.core
---@field budget boardwright.core.budget

---@class boardwright.core.budget
local budget = {}

--- As xpcall, within limits. A call inside another shares the outer one's.
---@param steps integer
---@param bytes integer
---@param seconds number
---@param methods table Those that strings have during the call.
---@param handler function
---@param work function
---@param ... any
---@return boolean ok
---@return any ...
function budget.call(steps, bytes, seconds, methods, handler, work, ...) end

--- Spends steps of the running budget, if there is one, and raises when it is gone.
---@param steps number
function budget.charge(steps) end
