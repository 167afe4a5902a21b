--- Turns a board's fields, as a person or a script gave them, into the exact form that the core
--- takes. Every way of making a board comes through here, so they all accept the same things.
local Reader = require "boardwright.catan.board.reader"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local hex = require "boardwright.board.hex"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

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
---@return table checked
local function read_pieces(reader, fields)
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
---@param checked table
local function arrange_pieces(reader, checked)
  table.sort(checked.tiles, in_order)
  table.sort(checked.harbors, in_order)
  table.sort(checked.corner_tokens, in_order)
  check_halves(reader, checked.tiles)
  local tiles = by_place(reader, checked.tiles, "tile", tile_key)
  by_place(reader, checked.harbors, "harbor", harbor_key)
  by_place(reader, checked.corner_tokens, "corner token", corner_key)
  for _, harbor in ipairs(checked.harbors) do
    if not tiles[hex.key(hex.step(harbor.row, harbor.col, harbor.facing))] then
      local fault = ("faces %s, where there is no tile"):format(harbor.facing)
      report(reader, "harbor-faces-nothing", "harbor", harbor, fault)
    end
  end
  for _, token in ipairs(checked.corner_tokens) do
    if not tiles[tile_key(token)] then
      report(reader, "off-grid", "corner token", token, "needs the row and col of a tile")
    end
  end
end

--- Each list has a pool's number for every piece, in the pieces' order. 0 means fixed.
---@class boardwright.Pools
---@field terrain integer[]
---@field tokens integer[]
---@field harbors integer[]
---@field bags boardwright.PoolBag[] a pool without one holds just what is on the board

---@class boardwright.PoolBag
---@field kind "terrain"|"tokens"|"harbors"
---@field pool integer
---@field pieces table<string|integer, integer> counts by name or roll, spare pieces included

local KINDS = {
  terrain = { order = 1, list = "tiles", field = "terrain_pool", names = "terrain" },
  tokens = { order = 2, list = "tiles", field = "token_pool" },
  harbors = { order = 3, list = "harbors", field = "pool", names = "harbor" },
}

---@param reader boardwright.BoardReader
---@param given table
---@param kind "terrain"|"tokens"|"harbors"
---@param checked table
local function read_numbers(reader, given, kind, checked)
  local list, field = checked[KINDS[kind].list], KINDS[kind].field
  local numbers = reader:list(given, kind, core.limits.tiles)
  local complete = #numbers == #list
  if given[kind] ~= nil and not complete then
    local message = '"%s" in "pools" has %d numbers for %d %s; mend it, or remove "pools"'
    reader:report("bad-board", given, kind, message:format(kind, #numbers, #list, KINDS[kind].list))
  end
  for index, piece in ipairs(list) do
    piece[field] = complete and reader:integer(numbers, index, 0, core.board.max_pool) or 1
  end
end

---@param reader boardwright.BoardReader
---@param kind "terrain"|"tokens"|"harbors"
---@param key any
---@return string|integer|nil
local function piece_of(reader, kind, key)
  if KINDS[kind].names then
    return reader:proper_name(key, KINDS[kind].names)
  end
  local roll = Reader.whole_number(key)
  return terrain.is_roll(roll) and roll or nil
end

---@param reader boardwright.BoardReader
---@param bag table
---@param stock table[]
local function read_bag(reader, bag, stock)
  if not KINDS[bag.kind] then
    return reader:refuse(bag, "kind", '"terrain", "tokens" or "harbors"')
  end
  local pool = reader:integer(bag, "pool", 1, core.board.max_pool)
  local counts = reader:object(bag, "pieces", "an object of counts") or {}
  for key in pairs(counts) do
    local piece, count = piece_of(reader, bag.kind, key), Reader.whole_number(counts[key])
    if not (piece and count and count >= 0 and count <= core.limits.pieces) then
      local message = "a bag holds names or rolls, each with a count from 0 to %d"
      return reader:report("bad-board", bag, "pieces", message:format(core.limits.pieces))
    end
    stock[#stock + 1] = { kind = bag.kind, pool = pool or 1, piece = piece, count = count }
  end
end

---@param a table
---@param b table
---@return boolean
local function stock_order(a, b)
  if a.kind ~= b.kind then
    return KINDS[a.kind].order < KINDS[b.kind].order
  elseif a.pool ~= b.pool then
    return a.pool < b.pool
  elseif a.piece == b.piece then
    return a.count < b.count
  elseif a.kind == "tokens" then
    return a.piece < b.piece
  end
  return core.text.before(a.piece, b.piece)
end

--- Marks each piece with its pool, and sets the stock. The pieces are still in the order given.
---@param reader boardwright.BoardReader
---@param fields boardwright.BoardFields
---@param checked table
local function read_pools(reader, fields, checked)
  local given = fields.pools ~= nil and reader:object(fields, "pools", "an object") or {}
  read_numbers(reader, given, "terrain", checked)
  read_numbers(reader, given, "tokens", checked)
  read_numbers(reader, given, "harbors", checked)
  local bags, stock = reader:list(given, "bags", core.limits.tiles), {}
  for index = 1, #bags do
    local bag = reader:object(bags, index, 'an object with "kind", "pool" and "pieces"')
    if bag then
      read_bag(reader, bag, stock)
    end
  end
  if #stock > core.board.max_stock then
    local message = "the bags hold %d kinds of piece; the limit is %d"
    reader:report("too-many-names", given, "bags", message:format(#stock, core.board.max_stock))
  end
  table.sort(stock, stock_order)
  checked.stock = stock
end

---@param reader boardwright.BoardReader
---@param kind "terrain"|"harbor"
---@param standard string[]
---@return string[]
local function own_names(reader, kind, standard)
  local names = reader.names[kind]
  for _, name in ipairs(standard) do
    names[name] = nil
  end
  local own = text.sorted_keys(names)
  if #own > core.board.max_own_names then
    local message = "the board has %d %s names of its own; the limit is %d"
    reader:report("too-many-names", nil, nil, message:format(#own, kind, core.board.max_own_names))
  end
  return own
end

---@param reader boardwright.BoardReader
---@param kind "terrain"|"harbor"
---@param list string[]
local function add_names(reader, kind, list)
  for index in ipairs(list) do
    reader:name(list, index, kind)
  end
end

---@param list table[]
---@return boardwright.Place[]
local function places_of(list)
  local places = {}
  for index, piece in ipairs(list) do
    places[index] = piece.place
  end
  return places
end

---@param fields boardwright.BoardFields
---@param locate? boardwright.Locate for fields that come from a file
---@param own? table<string, true> if given, players' words other than these become standard names
---@return boardwright.core.BoardFields checked
---@return table<string, boardwright.Place[]>? places of the pieces, in the core's order
return function(fields, locate, own)
  if type(fields) ~= "table" then
    failure.misuse("a board is made from a table, not from a %s", type(fields))
  end
  local reader = Reader.new(locate)
  reader.own = own
  local checked = read_pieces(reader, fields)
  checked.scenario = fields.scenario ~= nil and reader:text(fields, "scenario") or ""
  reader:stop_on_errors()
  read_pools(reader, fields, checked)
  arrange_pieces(reader, checked)
  add_names(reader, "terrain", fields.terrains or {})
  add_names(reader, "harbor", fields.resources or {})
  checked.terrains = own_names(reader, "terrain", terrain.standard)
  checked.resources = own_names(reader, "harbor", terrain.standard_resources)
  reader:stop_on_errors()
  local places = locate
    and {
      tiles = places_of(checked.tiles),
      harbors = places_of(checked.harbors),
      corner_tokens = places_of(checked.corner_tokens),
    }
  return checked, places
end
