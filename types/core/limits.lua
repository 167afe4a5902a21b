---@meta

---@class (partial) boardwright.core
---@field limits boardwright.core.limits

---@class boardwright.core.limits
---@field file_bytes integer
---@field nesting integer
---@field rows integer
---@field columns integer
---@field name_bytes integer
---@field tiles integer
---@field pieces integer Of one kind.
---@field picture_side integer In pixels.
---@field seed integer The largest.
