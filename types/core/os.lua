---@meta

---@class (partial) boardwright.core
---@field os boardwright.core.os

---@class boardwright.core.os
---@field examine fun(path: string): boardwright.core.PathFacts?, string?
---@field list fun(path: string): string[]?, string? In no order.
---@field make_folder fun(path: string): true?, string?
---@field resolve fun(path: string): string?, string? Absolute, with links followed.
---@field create fun(path: string, model: string): file*?, string? A new file, to replace `model`.
---@field sync fun(file: file*): true?, string?
---@field is_terminal fun(file: file*): boolean
---@field entropy fun(): integer?, string? 53 bits from the system.
---@field now fun(): number Seconds, for progress and benchmarks.

---@class boardwright.core.PathFacts
---@field kind "file"|"folder"|"device"
---@field size integer
---@field identity string The same for every path to one file.
