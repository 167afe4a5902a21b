---@meta

---@class (partial) boardwright.core
---@field scenario_files boardwright.core.scenario_files

---@class boardwright.core.Quantities
---@field line integer
---@field [integer] { piece: string|integer, count: integer, line: integer }

--- Each takes UTF-8 and gives its problems second. The result is nil if there are errors.
---@class boardwright.core.scenario_files
---@field layout fun(text: string): boardwright.Layout?, table[]
---@field quantities fun(text: string): table<string, boardwright.core.Quantities>?, table[]
