--- Reads a board's tiles, harbors and corner tokens, and sees that they fit together.
local Reader = require "boardwright.catan.board.settle.reader"
local core = require "boardwright.core"
local hex = require "boardwright.board.hex"
local terrain = require "boardwright.board.terrain"

local pieces = {}

--- A piece while it is being read. A value that was refused is nil.
---@class (private) boardwright.ReadPiece: boardwright.Cell
---@field given table as it was typed
---@field index integer in the order given
---@field side? integer orders the pieces of one cell
---@field place? boardwright.Place
---@field [string] any the fields of its kind

--- The text picture shows 0 on a tile without a token, so people type that too.
---@param given table
---@return boolean
local function has_token(given)
  return given.roll ~= nil and given.roll ~= "" and Reader.whole_number(given.roll) ~= 0
end

---@param reader boardwright.BoardReader
---@param given table
---@param tile boardwright.ReadPiece
local function read_tile(reader, given, tile)
  tile.terrain = reader:name(given, "terrain", "terrain")
  tile.face_down = given.face_down ~= nil and reader:boolean(given, "face_down")
  if not has_token(given) then
    return
  elseif tile.terrain and not terrain.takes_token(tile.terrain) then
    reader:refuse(
      given,
      "roll",
      ("left out, as %s takes no token"):format(tile.terrain),
      "bad-roll"
    )
  else
    tile.roll = reader:roll(given, "roll")
  end
end

---@param reader boardwright.BoardReader
---@param given table
---@param harbor boardwright.ReadPiece
local function read_harbor(reader, given, harbor)
  harbor.resource = reader:name(given, "resource", "harbor")
  harbor.facing, harbor.side = reader:compass(given, "facing", hex.directions)
end

---@param reader boardwright.BoardReader
---@param given table
---@param token boardwright.ReadPiece
local function read_corner_token(reader, given, token)
  token.corner, token.side = reader:compass(given, "corner", hex.corners)
  token.roll = reader:roll(given, "roll")
end

---@param reader boardwright.BoardReader
---@param fields table
---@param key string
---@param read fun(reader: boardwright.BoardReader, given: table, piece: boardwright.ReadPiece)
---@return boardwright.ReadPiece[]
local function read_list(reader, fields, key, read)
  local list, result = reader:list(fields, key, core.limits.tiles), {}
  local limit = core.board.max_coordinate
  for index = 1, #list do
    local given = reader:object(list, index, 'an object with a "row" and a "col"')
    if given then
      local piece = { given = given, index = index, side = 0, place = reader:place(given) }
      piece.row = reader:integer(given, "row", -limit, limit)
      piece.col = reader:integer(given, "col", -limit, limit)
      read(reader, given, piece)
      result[#result + 1] = piece
    end
  end
  return result
end

--- The pieces in the order given.
---@param reader boardwright.BoardReader
---@param fields boardwright.BoardFields
---@return table settled
function pieces.read(reader, fields)
  local tiles = read_list(reader, fields, "tiles", read_tile)
  if #tiles == 0 and #reader.problems == 0 then
    reader:report("no-tiles", fields, "tiles", 'a board needs "tiles", a list of at least one')
  end
  return {
    tiles = tiles,
    harbors = read_list(reader, fields, "harbors", read_harbor),
    corner_tokens = read_list(reader, fields, "corner_tokens", read_corner_token),
  }
end

---@param a boardwright.ReadPiece
---@param b boardwright.ReadPiece
---@return boolean
local function in_order(a, b)
  if a.row ~= b.row then
    return a.row < b.row
  elseif a.col ~= b.col then
    return a.col < b.col
  elseif a.side ~= b.side then
    return a.side < b.side
  end
  return a.index < b.index
end

---@param reader boardwright.BoardReader
---@param code string
---@param noun string
---@param piece boardwright.ReadPiece
---@param fault string
---@param other? boardwright.ReadPiece
local function report(reader, code, noun, piece, fault, other)
  local message = ("the %s at %d,%d %s"):format(noun, piece.row, piece.col, fault)
  reader:report(code, piece.given, nil, message, other and other.place)
end

---@param reader boardwright.BoardReader
---@param list boardwright.ReadPiece[]
---@param noun string
---@param key_of fun(piece: boardwright.ReadPiece): integer
---@return table<integer, boardwright.ReadPiece>
local function by_place(reader, list, noun, key_of)
  local found = {}
  for _, piece in ipairs(list) do
    local key = key_of(piece)
    if found[key] then
      report(reader, "same-place", noun, piece, "is in the place of another", found[key])
    end
    found[key] = found[key] or piece
  end
  return found
end

---@param tile boardwright.ReadPiece
---@return integer
local function tile_key(tile)
  return hex.key(tile.row, tile.col)
end

---@param harbor boardwright.ReadPiece
---@return integer
local function harbor_key(harbor)
  return tile_key(harbor) * #hex.directions + harbor.side
end

---@param token boardwright.ReadPiece
---@return integer
local function corner_key(token)
  return hex.corner_key(token.row, token.col, token.corner)
end

--- Those in the minority are blamed: one slip should give one message, even on the first tile.
---@param reader boardwright.BoardReader
---@param tiles boardwright.ReadPiece[]
local function check_halves(reader, tiles)
  local odd = 0
  for _, tile in ipairs(tiles) do
    odd = odd + (tile.row + tile.col) % 2
  end
  local live = 2 * odd > #tiles and 1 or 0
  for _, tile in ipairs(tiles) do
    if (tile.row + tile.col) % 2 ~= live then
      local fault = "is off the grid: row + col is %s for the other tiles"
      report(reader, "off-grid", "tile", tile, fault:format(live == 1 and "odd" or "even"))
    end
  end
end

--- Sorts the pieces, and reports those that clash or lack their tile.
---@param reader boardwright.BoardReader
---@param settled table
function pieces.arrange(reader, settled)
  table.sort(settled.tiles, in_order)
  table.sort(settled.harbors, in_order)
  table.sort(settled.corner_tokens, in_order)
  check_halves(reader, settled.tiles)
  local tiles = by_place(reader, settled.tiles, "tile", tile_key)
  by_place(reader, settled.harbors, "harbor", harbor_key)
  by_place(reader, settled.corner_tokens, "corner token", corner_key)
  for _, harbor in ipairs(settled.harbors) do
    if not tiles[hex.key(hex.step(harbor.row, harbor.col, harbor.facing))] then
      local fault = ("faces %s, where there is no tile"):format(harbor.facing)
      report(reader, "harbor-faces-nothing", "harbor", harbor, fault)
    end
  end
  for _, token in ipairs(settled.corner_tokens) do
    if not tiles[tile_key(token)] then
      report(reader, "off-grid", "corner token", token, "needs the row and col of a tile")
    end
  end
end

return pieces
