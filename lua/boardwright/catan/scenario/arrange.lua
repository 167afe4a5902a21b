--- Applies a scenario's logic to its plan: regions, fixed pieces, limits, starting land and so on.
--- As at the table, whatever is set aside or laid down comes out of the quantities.
local Grid = require "boardwright.catan.scenario.grid"
local bags = require "boardwright.catan.scenario.bags"
local core = require "boardwright.core"
local hex = require "boardwright.board.hex"
local plans = require "boardwright.catan.scenario.plan"
local problem = require "boardwright.base.problem"
local select_tiles = require "boardwright.catan.scenario.select"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"
local values = require "boardwright.catan.scenario.values"

local MAIN = plans.MAIN

---@param field boardwright.Field who asks
---@param bag boardwright.Bag
---@param piece string|integer
---@param count integer
local function take(field, bag, piece, count)
  local left = bag[piece] or 0
  if left < count then
    local is_unknown = type(piece) == "string" and not bag[piece]
    local hint = is_unknown and text.hint(tostring(piece), text.sorted_keys(bag)) or ""
    local message = "takes %d of %s from the quantities, which have %d left%s"
    field:refuse(message, count, problem.quote(piece), left, hint)
  end
  bag[piece] = left - count
end

--- Moves a region's pieces of one kind into a pool of its own, from which its tiles then draw.
---@param plan boardwright.ScenarioPlan
---@param region boardwright.Field
---@param tiles boardwright.PlanTile[]
---@param kind "terrain"|"rolls"
local function set_aside(plan, region, tiles, kind)
  local field, pool_key = region:child(kind), bags.SLOTS[kind].pool
  local has_none = kind == "rolls" and field.value == false
  if not has_none then
    local bag = values.bag(field, kind)
    for _, piece in ipairs(text.sorted_keys(bag)) do
      take(field, plan.pools[kind][MAIN], piece, bag[piece])
    end
    plan.pools[kind][region.key] = bag
  end
  for _, tile in ipairs(tiles) do
    if tile[pool_key] and tile[pool_key] ~= MAIN then
      local other = problem.quote(tile[pool_key])
      field:refuse("the tile at %d,%d has its %s from %s", tile.row, tile.col, kind, other)
    end
    tile[pool_key] = not has_none and tile[pool_key] and region.key or nil
  end
end

---@param plan boardwright.ScenarioPlan
---@param regions boardwright.Field
---@param choose boardwright.TileChooser
local function add_regions(plan, regions, choose)
  for _, region in ipairs(regions:entries("regions by name")) do
    local is_named = type(region.key) == "string" and region.key ~= MAIN
    region:holding(region.key):expect(is_named, 'a name for the region other than "main"')
    region:expect_keys({ "at", "terrain", "rolls", "face_down" })
    local tiles = choose(region:child("at"))
    for _, kind in ipairs({ "terrain", "rolls" }) do
      if region:get(kind) then
        set_aside(plan, region, tiles, kind)
      end
    end
    local face_down = region:get("face_down") and region:child("face_down"):flag()
    for _, tile in ipairs(face_down and tiles or {}) do
      tile.face_down = true
    end
  end
  local place_of_main = plan.place_of --[[@as function]]
  function plan.place_of(kind, pool)
    return pool == MAIN and place_of_main(kind) or regions:child(pool):child(kind):place()
  end
end

---@param plan boardwright.ScenarioPlan
---@param field boardwright.Field
---@param slot table a tile or a harbor of the plan
---@param kind boardwright.PieceKind
local function fix(plan, field, slot, kind)
  local keys, piece = bags.SLOTS[kind], values.piece(field, kind)
  if slot[keys.fixed] then
    field:refuse("%d,%d is already fixed as %s", slot.row, slot.col, slot[keys.fixed])
  elseif not slot[keys.pool] then
    field:refuse("the tile at %d,%d takes no token", slot.row, slot.col)
  end
  take(field, plan.pools[kind][slot[keys.pool]], piece, 1)
  slot[keys.fixed], slot[keys.pool] = piece, nil
  if slot.terrain and not terrain.takes_token(slot.terrain) then
    field:expect(not slot.roll, ("terrain that can bear the %s there"):format(slot.roll))
    slot.roll_pool = nil
  end
end

---@param plan boardwright.ScenarioPlan
---@param fixed boardwright.Field
local function expect_land_before_harbors(plan, fixed)
  local grid = Grid.new(plan.tiles)
  for _, harbor in ipairs(plan.harbors) do
    if grid:beside(harbor, harbor.facing).terrain == "Ocean" then
      fixed:refuse("this puts the sea in front of the harbor at %d,%d", harbor.row, harbor.col)
    end
  end
end

--- "Hills", "6", "Hills 6" or "6 Hills".
---@param typed string
---@return string? name
---@return string? roll
local function split_pieces(typed)
  if tonumber(typed) then
    return nil, typed
  end
  local name, roll = typed:match("^(.*%S)%s+(%d+)$")
  if not name then
    roll, name = typed:match("^(%d+)%s+(.*)$")
  end
  return name or typed, roll
end

---@param plan boardwright.ScenarioPlan
---@param fixed boardwright.Field
---@param choose boardwright.TileChooser
local function fix_tiles(plan, fixed, choose)
  for _, entry in ipairs(fixed:entries("pieces by place")) do
    local is_piece = type(entry.value) == "string" or type(entry.value) == "number"
    entry:expect(is_piece, 'a terrain, a roll or both, such as "Hills 6"')
    local name, roll = split_pieces(text.trim(tostring(entry.value)))
    for _, tile in ipairs(choose(entry:holding(entry.key))) do
      if name then
        fix(plan, entry:holding(name), tile, "terrain")
      end
      if roll then
        fix(plan, entry:holding(tonumber(roll)), tile, "rolls")
      end
    end
  end
end

---@param plan boardwright.ScenarioPlan
---@param field boardwright.Field
---@return boardwright.PlanHarbor[]
local function harbors_at(plan, field)
  local grid, harbors = Grid.new(plan.harbors), {}
  for index, cell in ipairs(values.places(field)) do
    harbors[index] = grid:at(cell.row, cell.col)
      or field:refuse("there is no harbor at %d,%d", cell.row, cell.col)
  end
  return harbors
end

---@param plan boardwright.ScenarioPlan
---@param fixed boardwright.Field
local function fix_harbors(plan, fixed)
  for _, entry in ipairs(fixed:entries("resources by place")) do
    for _, harbor in ipairs(harbors_at(plan, entry:holding(entry.key))) do
      fix(plan, entry, harbor, "harbors")
    end
  end
end

--- A layout has one symbol a cell, so it cannot say that a harbor lies on a sea tile.
---@param plan boardwright.ScenarioPlan
---@param field boardwright.Field
local function add_ocean_under(plan, field)
  local seen = {}
  for _, harbor in ipairs(harbors_at(plan, field)) do
    if not seen[harbor] then
      plan.tiles[#plan.tiles + 1] = { row = harbor.row, col = harbor.col, terrain = "Ocean" }
    end
    seen[harbor] = true
  end
  table.sort(plan.tiles, Grid.before)
end

--- Each key is a tile's place and one of its corners: "5,5 W", or "5,5,W" as a board names them.
---@param field boardwright.Field
---@param choose boardwright.TileChooser
---@return table[]
local function corner_tokens(field, choose)
  local tokens, taken, is_corner = {}, {}, {}
  for _, corner in ipairs(hex.corners) do
    is_corner[corner] = true
  end
  for index, entry in ipairs(field:entries("rolls by corner")) do
    local place, corner = tostring(entry.key):upper():match("^%s*([^,]+,%s*[^,%s]+)[,%s]+(%a+)%s*$")
    local wanted = 'a place and a corner (NE, E, SE, SW, W or NW), such as "5,5 W"'
    entry:holding(entry.key):expect(is_corner[corner], wanted)
    local tile = choose(entry:holding(place))[1]
    local key = hex.corner_key(tile.row, tile.col, corner)
    if taken[key] then
      entry:refuse("this is the same corner as %s", problem.quote(taken[key]))
    end
    taken[key] = entry.key
    local roll = values.piece(entry, "rolls")
    tokens[index] = { row = tile.row, col = tile.col, corner = corner, roll = roll }
  end
  return tokens
end

--- `true` places every harbor that the layout leaves in the bag.
---@param plan boardwright.ScenarioPlan
---@param field boardwright.Field
---@return integer?
local function free_harbors(plan, field)
  if type(field.value) ~= "boolean" then
    field:expect(type(field.value) == "number", "true, or a number of harbors")
    return field:integer(0, core.limits.tiles)
  end
  local pool = bags.pools(plan, "harbors")[1]
  return field.value and math.max(pool.pieces - #pool.slots, 0) or nil
end

--- A limit on a terrain that the scenario lacks is most likely a slip.
---@param plan boardwright.ScenarioPlan
---@param never boardwright.Field
local function expect_known_terrain(plan, never)
  local known = {}
  for _, bag in pairs(plan.pools.terrain) do
    for name in pairs(bag) do
      known[name] = true
    end
  end
  for _, tile in ipairs(plan.tiles) do
    known[tile.terrain or "Ocean"] = true
  end
  for index, entry in ipairs(select_tiles.entries(never)) do
    for _, name in ipairs(plan.limits[index].terrain or {}) do
      if not known[name] then
        local hint = text.hint(name, text.sorted_keys(known))
        entry:child("terrain"):refuse("there is no %s%s", problem.quote(name), hint)
      end
    end
  end
end

--- Nobody starts on a face-down tile, whatever the scenario says of the others.
---@param plan boardwright.ScenarioPlan
---@param at? boardwright.Field
---@param choose boardwright.TileChooser
---@return boardwright.PlanTile[]?
local function starting_land(plan, at, choose)
  local tiles, face_up = at and choose(at) or plan.tiles, {}
  local hides_any = false
  for _, tile in ipairs(tiles) do
    face_up[#face_up + 1] = not tile.face_down and tile.terrain ~= "Ocean" and tile or nil
    hides_any = hides_any or tile.face_down == true
  end
  if at and not face_up[1] then
    at:refuse("there is no face-up land here to start on")
  end
  return (at or hides_any) and face_up[1] and face_up or nil
end

---@param plan boardwright.ScenarioPlan
---@param fields table<string, boardwright.Field>
return function(plan, fields)
  local choose = select_tiles.chooser(plan.tiles)
  if fields.regions then
    add_regions(plan, fields.regions, choose)
  end
  if fields.never then
    plan.limits = select_tiles.limits(fields.never, choose)
    expect_known_terrain(plan, fields.never)
  end
  plan.starting_land = starting_land(plan, fields.starting_land, choose)
  if fields.fixed then
    fix_tiles(plan, fields.fixed, choose)
    expect_land_before_harbors(plan, fields.fixed)
  end
  if fields.fixed_harbors then
    fix_harbors(plan, fields.fixed_harbors)
  end
  if fields.ocean_under then
    add_ocean_under(plan, fields.ocean_under)
  end
  plan.corner_tokens = fields.corner_tokens and corner_tokens(fields.corner_tokens, choose)
  plan.free_harbors = fields.free_harbors and free_harbors(plan, fields.free_harbors)
end
