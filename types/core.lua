---@meta boardwright.core

--- The C core. Each file in core/ adds one library to it.
---@class boardwright.core
local core = {}

--- A problem as C reports it, before `problem.adopt` gives it a file.
---@class boardwright.core.Problem
---@field item? integer The row of a table that it is about.
---@field severity boardwright.Severity
---@field code string
---@field message string
---@field line? integer
---@field column? integer
---@field suggestion? string
---@field related_line? integer

return core
