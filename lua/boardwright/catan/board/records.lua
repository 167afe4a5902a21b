--- A board's pieces as records. Each holds the fields of a saved board, and works out the others.
local hex = require "boardwright.board.hex"
local terrain = require "boardwright.board.terrain"

local records = {}

---@class boardwright.Piece: boardwright.Cell
---@field q integer cube coordinates, counted from the middle of the board
---@field r integer
---@field s integer

---@class boardwright.Tile: boardwright.Piece
---@field terrain string
---@field roll? integer
---@field face_down? true
---@field resource? string nil for Desert and Ocean
---@field pips integer
---@field land boolean
---@field starting boolean whether first settlements may stand by it

---@class boardwright.Harbor: boardwright.Piece
---@field resource string "?" for any
---@field facing boardwright.Direction from the harbor to its land
---@field ratio "3:1"|"2:1"

---@class boardwright.CornerToken: boardwright.Piece
---@field corner boardwright.CornerName of the tile at `row` and `col`
---@field roll integer
---@field pips integer

---@class boardwright.Records
---@field tiles boardwright.Tile[]
---@field harbors boardwright.Harbor[]
---@field corner_tokens boardwright.CornerToken[]
---@field by_cell table<integer, boardwright.Tile> by `hex.key`

local CUBE_AXES = { q = 1, r = 2, s = 3 }

---@param piece boardwright.Tile|boardwright.CornerToken
---@return integer
local function pips(piece)
  return terrain.pips(piece.roll)
end

local DERIVED = {
  tiles = {
    pips = pips,
    resource = function(tile)
      return terrain.resource(tile.terrain)
    end,
    land = function(tile)
      return terrain.is_land(tile.terrain)
    end,
    starting = function(tile, board)
      return require("boardwright.catan.board.starting").has(board, tile)
    end,
  },
  harbors = {
    ratio = function(harbor)
      return terrain.ratio(harbor.resource)
    end,
  },
  corner_tokens = { pips = pips },
}

---@param board boardwright.Board
---@param list table[]
---@param derived table<string, fun(piece: table, board: boardwright.Board): any>
---@param origin boardwright.Cell
---@param places? boardwright.Place[]
---@return table[]
local function adopt(board, list, derived, origin, places)
  local place_by_piece = {}
  local metatable = {}
  function metatable.__index(piece, key)
    if CUBE_AXES[key] then
      return (select(CUBE_AXES[key], hex.cube(piece.row, piece.col, origin)))
    end
    return derived[key] and derived[key](piece, board)
  end
  function metatable.__place(piece)
    local place = place_by_piece[piece] or {}
    return { file = place.file, line = place.line, row = piece.row, col = piece.col }
  end
  for index, piece in ipairs(list) do
    place_by_piece[piece] = places and places[index]
    setmetatable(piece, metatable)
  end
  return list
end

---@param board boardwright.Board
---@return boardwright.Records
function records.of(board)
  local core, places = board._core, board._places or {}
  local row, col = core:center()
  local origin = { row = row, col = col }
  local result = { by_cell = {} }
  for kind, derived in pairs(DERIVED) do
    result[kind] = adopt(board, core[kind](core), derived, origin, places[kind])
  end
  for _, tile in ipairs(result.tiles) do
    result.by_cell[hex.key(tile.row, tile.col)] = tile
  end
  return result
end

return records
