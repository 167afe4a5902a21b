--- Reads the pools of a board: which of its places were dealt together, and from what.
local Reader = require "boardwright.catan.board.settle.reader"
local core = require "boardwright.core"
local terrain = require "boardwright.board.terrain"

local pools = {}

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
---@param settled table
local function read_numbers(reader, given, kind, settled)
  local list, field = settled[KINDS[kind].list], KINDS[kind].field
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
local function in_order(a, b)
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
---@param settled table
function pools.read(reader, fields, settled)
  local given = fields.pools ~= nil and reader:object(fields, "pools", "an object") or {}
  read_numbers(reader, given, "terrain", settled)
  read_numbers(reader, given, "tokens", settled)
  read_numbers(reader, given, "harbors", settled)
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
  table.sort(stock, in_order)
  settled.stock = stock
end

return pools
