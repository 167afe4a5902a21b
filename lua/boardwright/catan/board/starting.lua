--- Which of a board's tiles are starting land: the face-up land on which first settlements may go.
local hex = require "boardwright.board.hex"

local starting = {}

--- The places that a scenario sets apart, or false. The boards of one deal share their original.
---@type table<boardwright.core.Board, table<integer, true>|false>
local known = setmetatable({}, { __mode = "k" })

--- Whether a place belongs to the starting land, whatever is dealt there.
---@param board boardwright.Board
---@param cell boardwright.Cell
---@return boolean
function starting.covers(board, cell)
  local places = known[board._original]
  if places == nil then
    local may_say = board.scenario or board.recipe
    local cells = may_say and require("boardwright.catan.scenario.origin").starting_land(board)
    places = cells and {} or false
    for _, each in ipairs(cells or {}) do
      places[hex.key(each.row, each.col)] = true
    end
    known[board._original] = places
  end
  return not places or places[hex.key(cell.row, cell.col)] == true
end

---@param board boardwright.Board
---@param tile boardwright.Tile
---@return boolean
function starting.has(board, tile)
  return tile.land and not tile.face_down and starting.covers(board, tile)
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
