--- Reads a board's fields as a person or a program gave them. Every way of typing a board comes
--- through here, so they all accept the same things.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local hex = require "boardwright.board.hex"
local json = require "boardwright.json"
local problem = require "boardwright.base.problem"
local schema = require "boardwright.base.schema"
local spelling = require "boardwright.catan.board.spelling"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

local fields = {}

--- Where a table of the fields, or one key of it, stands in its file; without one, the file.
---@alias boardwright.Locate fun(container?: table, key?: any): boardwright.Place

local PROBLEMS = {
  ["bad-board"] = problem.declare({ code = "bad-board", severity = "error" }),
  ["bad-piece-name"] = problem.declare({ code = "bad-piece-name", severity = "error" }),
  ["bad-roll"] = problem.declare({ code = "bad-roll", severity = "error" }),
  ["no-tiles"] = problem.declare({ code = "no-tiles", severity = "error" }),
  ["too-many-tiles"] = problem.declare({ code = "too-many-tiles", severity = "error" }),
}

local COMPASS = { north = "N", south = "S", east = "E", west = "W" }
local PROPER_NAME = { terrain = terrain.name, resource = terrain.resource_name }

--- 4, 4.0 and "4" are all 4.
---@param value any
---@return integer?
local function whole_number(value)
  if type(value) == "string" then
    local trimmed = text.trim(value)
    value = tonumber(trimmed:match "^%-?%d+$" or trimmed:match "^(%-?%d+)%.00?$" or "")
  end
  return type(value) == "number" and math.tointeger(value) or nil
end

---@param least integer
---@param most integer
---@return boardwright.Schema
function fields.integer(least, most)
  return schema.after(whole_number, schema.integer(least, most))
end

---@param value any
---@return boolean
local function is_name(value)
  local fits = type(value) == "string" and value ~= "" and #value <= core.limits.name_bytes
  return fits and utf8.len(value) ~= nil
end

fields.name = schema.where(("text of 1 to %d bytes"):format(core.limits.name_bytes), is_name)

---@param item boardwright.Schema
---@return boardwright.Schema
function fields.list(item)
  local list, most = schema.list(item), core.limits.tiles
  return schema.convert(list.wanted, function(value, at)
    if type(value) == "table" and #value > most then
      local excess = ("has %d entries; the limit is %d"):format(#value, most)
      return at:fault(excess, { code = "too-many-tiles" })
    end
    return list.read(value, at)
  end)
end

--- An object of which only the declared keys are read, so that a board's own records serve too.
---@param declared table<string, boardwright.Schema>
---@return boardwright.Schema
function fields.object(declared)
  local record = schema.record(declared)
  return schema.convert("an object", function(value, at)
    if value == json.null then
      return at:fault("must be an object, not null")
    elseif type(value) ~= "table" or value[1] ~= nil then
      return nil
    end
    local known = {}
    for key in pairs(declared) do
      known[key] = value[key]
    end
    return record.read(known, at)
  end)
end

--- A terrain or a harbor's resource, in its proper form.
---@param noun "terrain"|"resource"
---@return boardwright.Schema
local function piece_name(noun)
  local name = schema.convert(fields.name.wanted, function(typed, at)
    local proper, own = is_name(typed) and PROPER_NAME[noun](typed) or "", at.context
    proper = own and not own[proper] and spelling.standard(proper, noun) or proper
    return is_name(proper) and not proper:find("\0", 1, true) and proper or nil
  end)
  return schema.with(name, { code = "bad-piece-name", required = true })
end

--- One of `choices`, which may also be typed as "ne" or "north-east".
---@param choices string[]
---@return boardwright.Schema
local function compass(choices)
  local function letters(typed)
    local folded = is_name(typed) and text.fold(typed):gsub("^[ns]o[ru]th", COMPASS)
    return folded and folded:gsub("[ew][ae]st$", COMPASS):upper() or nil
  end
  return schema.required(schema.after(letters, schema.one_of(choices)))
end

local BOOLEANS = { ["true"] = true, ["false"] = false }
local BOOLEAN = schema.after(function(value)
  return BOOLEANS[text.trim(tostring(value)):lower()]
end, schema.boolean)

local ROLL = schema.with(
  schema.after(whole_number, schema.where("from 2 to 6 or from 8 to 12", terrain.is_roll)),
  { code = "bad-roll" }
)

--- The text picture shows 0 on a tile without a token, so people type that too.
local ROLL_OR_NONE = schema.with(ROLL, {
  read = function(value, at)
    return value ~= "" and whole_number(value) ~= 0 and ROLL.read(value, at)
  end,
})

local TERRAIN, RESOURCE = piece_name("terrain"), piece_name("resource")
local COORDINATE =
  schema.required(fields.integer(-core.board.max_coordinate, core.board.max_coordinate))

local TILE = schema.refine(
  fields.object({
    row = COORDINATE,
    col = COORDINATE,
    terrain = TERRAIN,
    roll = ROLL_OR_NONE,
    face_down = BOOLEAN,
  }),
  function(tile, at)
    if tile.roll and not terrain.takes_token(tile.terrain) then
      local fault = ("must be left out, as %s takes no token"):format(tile.terrain)
      return at:child(tile, "roll"):fault(fault, { code = "bad-roll" })
    end
    return tile
  end
)

local COUNT = fields.integer(0, core.limits.pieces)
local BAG_CONTENTS = {
  terrain = schema.map(COUNT, { key = TERRAIN }),
  tokens = schema.map(COUNT, { key = ROLL }),
  harbors = schema.map(COUNT, { key = RESOURCE }),
}

local BAG = schema.refine(
  fields.object({
    kind = schema.required(schema.one_of({ "terrain", "tokens", "harbors" })),
    pool = schema.required(fields.integer(1, core.board.max_pool)),
    pieces = schema.required(schema.table),
  }),
  function(bag, at)
    bag.pieces = at:child(bag, "pieces"):read(BAG_CONTENTS[bag.kind], bag.pieces)
    return bag
  end
)

local POOL_NUMBERS = fields.list(fields.integer(0, core.board.max_pool))

--- Which pieces each list of pools has a number for.
local POOLED = { terrain = "tiles", tokens = "tiles", harbors = "harbors" }

---@param board table
---@param at boardwright.SchemaPlace
---@return table?
local function check_counts(board, at)
  if not (board.tiles and board.tiles[1]) then
    return at:child(board, "tiles"):fault("must be a list of at least one", { code = "no-tiles" })
  end
  for _, kind in ipairs(board.pools and text.sorted_keys(POOLED) or {}) do
    local numbers, pieces = board.pools[kind], board[POOLED[kind]] or {}
    if numbers and #numbers ~= #pieces then
      local fault = 'has %d numbers for %d %s; mend it, or remove "pools"'
      local place = at:child(board, "pools"):child(board.pools, kind)
      place:fault(fault:format(#numbers, #pieces, POOLED[kind]))
    end
  end
  return board
end

local BOARD = schema.refine(
  fields.object({
    scenario = fields.name,
    tiles = fields.list(TILE),
    harbors = fields.list(fields.object({
      row = COORDINATE,
      col = COORDINATE,
      resource = RESOURCE,
      facing = compass(hex.directions),
    })),
    corner_tokens = fields.list(fields.object({
      row = COORDINATE,
      col = COORDINATE,
      corner = compass(hex.corners),
      roll = schema.required(ROLL),
    })),
    pools = fields.object({
      terrain = POOL_NUMBERS,
      tokens = POOL_NUMBERS,
      harbors = POOL_NUMBERS,
      bags = fields.list(BAG),
    }),
    terrains = schema.list(TERRAIN),
    resources = schema.list(RESOURCE),
  }),
  check_counts
)

---@param given table
---@param path any[]
---@param locate boardwright.Locate
---@return boardwright.Place
local function place_of(given, path, locate)
  for depth = 1, #path - 1 do
    given = given[path[depth]]
  end
  return locate(given, path[#path])
end

--- What `declared` makes of a table. Throws every mistake in it as bad input.
---@param declared boardwright.Schema
---@param given table
---@param locate? boardwright.Locate for fields that come from a file
---@param own? table<string, true> if given, players' words other than these become standard names
---@return table
function fields.check(declared, given, locate, own)
  local checked, faults = schema.check(declared, given, { subject = "a board", context = own })
  local problems = {}
  for index, fault in ipairs(faults) do
    local place = locate and place_of(given, fault.path, locate)
    problems[index] = PROBLEMS[fault.code or "bad-board"](place, fault)
  end
  if problems[1] then
    failure.input(problem.sort(problems))
  end
  return checked
end

--- The pieces, pools and names, each in its one proper form. A piece from a file has its `place`.
---@param given boardwright.BoardFields
---@param locate? boardwright.Locate
---@param own? table<string, true> as for `check`
---@return boardwright.BoardFields
function fields.read(given, locate, own)
  if type(given) ~= "table" then
    failure.misuse("a board is made from a table, not from a %s", type(given))
  end
  local board = fields.check(BOARD, given, locate, own)
  if locate then
    for _, kind in ipairs({ "tiles", "harbors", "corner_tokens" }) do
      for index, piece in ipairs(board[kind] or {}) do
        piece.place = locate(given[kind][index])
      end
    end
  end
  return board
end

return fields
