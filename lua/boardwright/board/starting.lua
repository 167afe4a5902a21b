--- Which of a board's tiles are starting land: the face-up land on which first settlements may go.
local hex = require "boardwright.board.hex"

local starting = {}

--- The places that a scenario sets apart, or false. The boards of one deal share their original.
---@type table<boardwright.core.Board, table<integer, true>|false>
local known = setmetatable({}, { __mode = "k" })

---@param board boardwright.Board
---@return table<integer, true>|false
local function places_of(board)
  local may_say = board.scenario or board.recipe
  local cells = may_say and require("boardwright.scenario.origin").starting_land(board)
  local places = cells and {} or false
  for _, cell in ipairs(cells or {}) do
    places[hex.key(cell.row, cell.col)] = true
  end
  return places
end

---@param board boardwright.Board
---@param tile boardwright.Tile
---@return boolean
function starting.has(board, tile)
  if known[board._original] == nil then
    known[board._original] = places_of(board)
  end
  local places = known[board._original]
  return tile.land
    and not tile.face_down
    and (not places or places[hex.key(tile.row, tile.col)] == true)
end

--- For each tile in order, as the core's score takes it.
---@param board boardwright.Board
---@return boolean[]
function starting.flags(board)
  local flags = {}
  for tile in board:tiles() do
    flags[#flags + 1] = starting.has(board, tile)
  end
  return flags
end

return starting
