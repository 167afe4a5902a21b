--- The small vocabulary of a scenario's logic: places, pieces, bags and options.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local hex = require "boardwright.board.hex"
local options = require "boardwright.base.options"
local terrain = require "boardwright.board.terrain"

local values = {}

---@alias boardwright.PieceKind "terrain"|"rolls"|"harbors"

local PLACES = 'places such as "3,5 4,4" (ROW,COL, as --set labels=true shows them)'

--- "3,5" as a cell.
---@param word string
---@return boardwright.Cell?
function values.cell(word)
  local row, col = word:match("^%s*(-?%d%d?%d?%d?%d?)%s*,%s*(-?%d%d?%d?%d?%d?)%s*$")
  return row and { row = tonumber(row), col = tonumber(col) } or nil
end

--- Cells as `values.places` reads them.
---@param cells boardwright.Cell[]
---@return string
function values.words(cells)
  local words = {}
  for index, cell in ipairs(cells) do
    words[index] = hex.place(cell)
  end
  return table.concat(words, " ")
end

---@param field boardwright.Field
---@return boardwright.Cell[]
function values.places(field)
  local cells = {}
  for _, item in ipairs(field:items(PLACES)) do
    item:expect(type(item.value) == "string" and item.value:find("%S"), PLACES)
    for word in item.value:gsub(",%s+", ","):gmatch("%S+") do
      local cell = values.cell(word)
      item:holding(word):expect(cell, PLACES)
      cells[#cells + 1] = cell
    end
  end
  return cells
end

---@param field boardwright.Field
---@return string
local function name(field)
  local typed = field:text()
  field:expect(typed ~= "" and #typed <= core.limits.name_bytes, "a name")
  return typed
end

--- A terrain, roll or harbor resource in its proper form.
---@param field boardwright.Field
---@param kind boardwright.PieceKind
---@return string|integer
function values.piece(field, kind)
  if kind == "rolls" then
    local roll = math.tointeger(tonumber(field.value))
    field:expect(terrain.is_roll(roll), "a roll (2 to 6, or 8 to 12)")
    return roll --[[@as integer]]
  end
  return (kind == "terrain" and terrain.name or terrain.resource_name)(name(field))
end

--- One piece, or a list of them.
---@param field boardwright.Field
---@param kind boardwright.PieceKind
---@return any[]
function values.pieces(field, kind)
  local pieces = {}
  for index, item in ipairs(field:items("a list of " .. kind)) do
    pieces[index] = values.piece(item, kind)
  end
  return pieces
end

--- Counts by piece, `{ Forest = 2 }`, or the pieces one by one, `{ 4, 4, 9 }`.
---@param field boardwright.Field
---@param kind boardwright.PieceKind
---@return boardwright.Bag
function values.bag(field, kind)
  local bag, entries = {}, field:entries("a list of pieces, or their counts by name")
  local is_list = field.value[1] ~= nil
  for _, entry in ipairs(is_list and field:items("a list or counts, but not both") or entries) do
    local piece = values.piece(is_list and entry or entry:holding(entry.key), kind)
    bag[piece] = (bag[piece] or 0) + (is_list and 1 or entry:integer(0, core.limits.pieces))
  end
  return bag
end

--- Quantities written in Lua, with the keys of a .catanqtys file.
---@param field boardwright.Field
---@return table<boardwright.PieceKind, boardwright.Bag>
function values.quantities(field)
  local kinds, quantities = { "terrain", "harbors", "rolls" }, {}
  field:expect_keys(kinds)
  for _, kind in ipairs(kinds) do
    quantities[kind] = field:get(kind) and values.bag(field:child(kind), kind) or {}
  end
  return quantities
end

--- An option's value is saved with each board, so it must be one that JSON can hold.
---@param field boardwright.Field
local function expect_simple(field)
  local value = field.value
  local is_finite = type(value) == "number" and math.abs(value) < math.huge
  local is_simple = value == nil or type(value) == "string" or type(value) == "boolean"
  field:expect(is_finite or is_simple, "text, a number, true or false")
end

---@param field boardwright.Field
local function expect_option(field)
  local flaw = options.flaw(field.value)
  if flaw then
    field:refuse("%s", flaw)
  end
  expect_simple(field:child("default"))
  for _, choice in ipairs(field.value.choices and field:child("choices"):items("a list") or {}) do
    expect_simple(choice)
  end
end

--- What a scenario lets --set change. Each default must be a value that its option takes.
---@param field boardwright.Field
---@return boardwright.Declared
function values.options(field)
  for _, entry in ipairs(field:entries("options by name")) do
    local key = entry.key
    entry:holding(key):expect(type(key) == "string" and key:find("^[%w_-]+$"), "an option's name")
    if type(entry.value) ~= "table" then
      expect_simple(entry)
    else
      expect_option(entry)
      local default = { [key] = entry.value.default }
      local ok, thrown = pcall(options.resolve, { [key] = entry.value }, default, "this scenario")
      if not ok then
        entry:child("default"):refuse("%s", failure.misuse_of(thrown) or error(thrown, 0))
      end
    end
  end
  return field.value
end

return values
