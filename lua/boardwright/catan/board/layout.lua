--- Reads a .catanboard file.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local hex = require "boardwright.board.hex"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local layout = {}

---@class boardwright.LayoutSymbol: boardwright.Cell
---@field symbol string
---@field line integer in the file
---@field column integer
---@field terrain? string of a fixed tile
---@field facing? boardwright.Direction of a harbor

--- Both lists are in order of row, then column.
---@class boardwright.Layout
---@field tiles boardwright.LayoutSymbol[]
---@field harbors boardwright.LayoutSymbol[]
---@field tops? "flat"|"pointed" as the file draws them, if it says

local rulebook_rows = problem.declare({
  code = "rulebook-rows",
  severity = "warning",
  messages = {
    flat_tops = "this looks like the rulebook's rows, but tiles have flat tops here, so it makes "
      .. 'another island; put the line "tops=pointed" above it, or "tops=flat" if it is as you '
      .. "meant{harbors}{lines}",
    spacing = "this looks like the rulebook's rows, but spaced so that it makes another island; "
      .. 'below the line "tops=pointed", put one space between tiles, no empty line between rows, '
      .. "and each row one column to the side of the last{lines}",
  },
})

local FLAT_HARBORS = { N = "N", S = "S", NE = "E", NW = "W", SE = "e", SW = "w" }
local MOST_TILES_TO_SPELL = 100
local FEWEST_TILES = 7

--- Whether more tiles would touch, were the rows those of the rulebook, which have pointed tops. A
--- strip that is nowhere three rows deep looks like none of its boards.
---@param tiles boardwright.Cell[]
---@return boolean
function layout.looks_like_rows(tiles)
  local has, gain, diamonds = {}, 0, 0
  for _, tile in ipairs(tiles) do
    has[hex.key(tile.row, tile.col)] = 1
  end
  local function count(tile, rows, cols)
    return has[hex.key(tile.row + rows, tile.col + cols)] or 0
  end
  for _, tile in ipairs(tiles) do
    gain = gain + count(tile, 0, 2) - count(tile, 2, 0)
    diamonds = diamonds + count(tile, 1, -1) * count(tile, 1, 1) * count(tile, 2, 0)
  end
  return #tiles >= FEWEST_TILES and gain > 0 and diamonds > 0
end

--- The lines of a layout with flat tops, with "_" for each space.
---@param found boardwright.Layout
---@return string[]
local function lines_of(found)
  local rows, lines = {}, {}
  for _, part in ipairs({ found.tiles, found.harbors }) do
    for _, cell in ipairs(part) do
      rows[cell.row] = rows[cell.row] or {}
      rows[cell.row][cell.col] = FLAT_HARBORS[cell.facing] or cell.symbol
    end
  end
  for _, row in ipairs(text.sorted_keys(rows)) do
    local line = ""
    for _, col in ipairs(text.sorted_keys(rows[row])) do
      line = line .. ("_"):rep(col - 1 - #line) .. rows[row][col]
    end
    for gap = #lines + 1, row do
      lines[gap] = gap == row and line or "_"
    end
  end
  return lines
end

---@param found boardwright.Layout read with flat tops
---@param source string
---@param file? string
---@return boardwright.Problem
local function warn_of_tops(found, source, file)
  -- With pointed tops no tile lies straight above or below a harbor.
  local without, dropped = source:gsub("[NS]", " ")
  local pointed = #found.tiles <= MOST_TILES_TO_SPELL
    and core.scenario_files.layout("tops=pointed\n" .. without)
  local lines = pointed and lines_of(pointed) or nil
  return rulebook_rows.flat_tops({ file = file, line = found.tiles[1].line }, {
    harbors = dropped > 0 and "; pointed tops have no N or S harbors, so use e E w W < >" or "",
    lines = lines
        and "; with flat tops the rulebook's island has the lines " .. table.concat(lines, " ")
      or "",
    suggestion = lines and table.concat(lines, "\n"),
  })
end

--- The tiles of each line that has any, as the rulebook would draw them: evenly spaced round one
--- middle, with "_" for each space. There are none unless each is a tile longer or shorter than
--- the last.
---@param source string
---@return string[]? rows
---@return integer? line of the first
local function centered_rows(source)
  local rows, widest, number, first = {}, 0, 0, nil
  for line in source:gsub("\r\n?", "\n"):gmatch("[^\n]*") do
    number = number + 1
    local tiles = line:find("^[%s_THPFfMDOGNSeEwW<>]*$") and line:gsub("[^THPFfMDOG]", "") or ""
    if tiles ~= "" then
      if number > core.limits.tiles or first and math.abs(#tiles - #rows[#rows]) ~= 1 then
        return nil
      end
      rows[#rows + 1], widest, first = tiles, math.max(widest, #tiles), first or number
    end
  end
  if widest * #rows > core.limits.tiles then
    return nil
  end
  for index, tiles in ipairs(rows) do
    rows[index] = ("_"):rep(widest - #tiles) .. tiles:gsub(".", "_%0"):sub(2)
  end
  return rows, first
end

--- Whether the spacing has lost some symbols, or left no tile touching one of the next row.
---@param found? boardwright.Layout
---@param problems boardwright.Problem[]
---@return boolean
local function is_badly_spaced(found, problems)
  for _, item in ipairs(problems) do
    if item.code == "ignored-symbol" then
      return true
    end
  end
  local has = {}
  for _, tile in ipairs(found and found.tiles or {}) do
    if has[hex.key(tile.row - 1, tile.col - 1)] or has[hex.key(tile.row - 1, tile.col + 1)] then
      return false
    end
    has[hex.key(tile.row, tile.col)] = true
  end
  return found ~= nil
end

---@param source string
---@param file? string
---@return boardwright.Problem?
local function warn_of_spacing(source, file)
  local rows, line = centered_rows(source)
  local centered = rows and core.scenario_files.layout(table.concat(rows, "\n"))
  if not (rows and centered and layout.looks_like_rows(centered.tiles)) then
    return nil
  end
  local is_short = #centered.tiles <= MOST_TILES_TO_SPELL
  return rulebook_rows.spacing({ file = file, line = line }, {
    lines = is_short and "; its tiles then have the lines " .. table.concat(rows, " ") or "",
    suggestion = is_short and "tops=pointed\n" .. table.concat(rows, "\n") or nil,
  })
end

--- Throws bad input if there are errors.
---@param source string UTF-8
---@param file? string
---@return boardwright.Layout layout
---@return boardwright.Problem[] warnings
function layout.parse(source, file)
  local found, problems = core.scenario_files.layout(source)
  problems = problem.adopt(problems, file)
  local tops = found and found.tops
  if found and not tops and layout.looks_like_rows(found.tiles) then
    problems[#problems + 1] = warn_of_tops(found, source, file)
  elseif tops ~= "flat" and is_badly_spaced(found, problems) then
    problems[#problems + 1] = warn_of_spacing(source, file)
  end
  if not found then
    error(failure.new(problems))
  end
  return found, problems
end

return layout
