--- A layout that a scenario's logic gives: as text, as a list of cells, or by a function.
local board_layout = require "boardwright.catan.board.layout"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local random = require "boardwright.catan.scenario.random"

local WANTED = "the text of a layout, or a list of cells with `row` and `col`"

--- How far from 0 a cell may lie. It bounds the text that the cells are drawn into.
local FARTHEST = 1000

---@param item boardwright.Field
---@return integer row, integer col, string symbol
local function read_cell(item)
  item:expect_keys({ "row", "col", "symbol" })
  local symbol = item.value.symbol or "T"
  local is_letter = type(symbol) == "string" and symbol:find("^%a$")
  item:child("symbol"):expect(is_letter, "one letter of a layout")
  local row = item:child("row"):integer(-FARTHEST, FARTHEST)
  return row, item:child("col"):integer(-FARTHEST, FARTHEST), symbol
end

--- Cells are drawn as text so that one parser judges every layout.
---@param field boardwright.Field
---@return string
local function draw(field)
  local items = field:items(WANTED)
  if #items == 0 or #items > 2 * core.limits.tiles then
    field:refuse("a layout has from 1 to %d tiles, not %d", core.limits.tiles, #items)
  end
  local rows, top, bottom, left, half = {}, FARTHEST, -FARTHEST, FARTHEST, nil
  for _, item in ipairs(items) do
    local row, col, symbol = read_cell(item)
    half, rows[row] = half or (row + col) % 2, rows[row] or { last = col }
    if rows[row][col] then
      item:refuse("there are two cells at %d,%d", row, col)
    elseif (row + col) % 2 ~= half then
      item:refuse("%d,%d is on the other half of the checkerboard from the first cell", row, col)
    end
    rows[row][col], rows[row].last = symbol, math.max(rows[row].last, col)
    top, bottom, left = math.min(top, row), math.max(bottom, row), math.min(left, col)
  end
  local lines = {}
  for row = top, bottom do
    local symbols = {}
    for col = left, rows[row] and rows[row].last or left - 1 do
      symbols[#symbols + 1] = rows[row][col] or " "
    end
    lines[#lines + 1] = table.concat(symbols)
  end
  return table.concat(lines, "\n")
end

---@param field boardwright.Field
---@param options table<string, any>
---@param seed integer
---@return boardwright.Layout
---@return boardwright.Problem? doubt of text that looks typed in the rulebook's rows
return function(field, options, seed)
  local is_typed = type(field.value) == "string"
  if type(field.value) == "function" then
    field = field:call(random.new(seed, "layout"), options)
  end
  field:expect(type(field.value) == "string" or type(field.value) == "table", WANTED)
  local source = type(field.value) == "string" and field.value or draw(field)
  local layout, warnings, errors = failure.catch(board_layout.parse, source)
  -- A symbol that would be ignored is a mistake in code, not something to warn of at each deal.
  local problems = errors or warnings or {}
  local first, last = problems[1], problems[#problems]
  if first and first.code == "rulebook-rows" then
    local extra = { suggestion = first.suggestion }
    return layout,
      is_typed and problem.warning(first.code, first.message, field:place(), extra) or nil
  elseif first then
    first = last.code == "rulebook-rows" and last or first
    local spot = problem.location({ line = first.line })
    field:refuse("%s%s", first.message, spot == "" and "" or " (" .. spot .. " of the layout)")
  end
  return layout
end
