---@meta

---@class (partial) boardwright.core
---@field json boardwright.core.json

---@class boardwright.core.json
---@field quote fun(text: string, ascii?: boolean): string
