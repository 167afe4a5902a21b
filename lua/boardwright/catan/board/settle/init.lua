--- Turns a board's fields, as a person or a script gave them, into the exact form that the core
--- takes. Every way of making a board comes through here, so they all accept the same things.
local Reader = require "boardwright.catan.board.settle.reader"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local pieces = require "boardwright.catan.board.settle.pieces"
local pools = require "boardwright.catan.board.settle.pools"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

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
---@return boardwright.core.BoardFields settled
---@return table<string, boardwright.Place[]>? places of the pieces, in their settled order
return function(fields, locate, own)
  if type(fields) ~= "table" then
    failure.misuse("a board is made from a table, not from a %s", type(fields))
  end
  local reader = Reader.new(locate)
  reader.own = own
  local settled = pieces.read(reader, fields)
  settled.scenario = fields.scenario ~= nil and reader:text(fields, "scenario") or ""
  reader:stop_on_errors()
  pools.read(reader, fields, settled)
  pieces.arrange(reader, settled)
  add_names(reader, "terrain", fields.terrains or {})
  add_names(reader, "harbor", fields.resources or {})
  settled.terrains = own_names(reader, "terrain", terrain.standard)
  settled.resources = own_names(reader, "harbor", terrain.standard_resources)
  reader:stop_on_errors()
  local places = locate
    and {
      tiles = places_of(settled.tiles),
      harbors = places_of(settled.harbors),
      corner_tokens = places_of(settled.corner_tokens),
    }
  return settled, places
end
