---@meta

---@class (partial) boardwright.core
---@field json boardwright.core.json

---@class boardwright.core.json
---@field decode fun(text: string, null: any): any, table The value and places, or nil and problems.
---@field quote fun(text: string, ascii?: boolean): string
