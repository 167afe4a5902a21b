---@meta

---@class (partial) boardwright.core
---@field text boardwright.core.text

---@class boardwright.core.text
---@field decode fun(bytes: string, name?: string): string?, any With its encoding, or problems.
---@field is_encoding fun(name: any): boolean
---@field encode fun(text: string, encoding: string): string? Nil if a character does not fit.
---@field compose fun(text: string): string
---@field fold fun(text: string): string
---@field printable fun(text: string): string
---@field trim fun(text: string): string
---@field width fun(text: string): integer
---@field cut fun(text: string, width: integer): string
---@field before fun(a: string, b: string): boolean
---@field distance fun(a: string, b: string): integer Edits between the two folded; 4 for over 3.
---@field number fun(value: number): string
