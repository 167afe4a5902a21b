--- Places for harbors along a coast: no two on one cell or at one corner.
local Grid = require "boardwright.catan.scenario.grid"
local hex = require "boardwright.board.hex"

local coast = {}

--- Draws are exact as long as one in so many fits. Long coasts with many harbors never do.
local EXACT_TRIES = 400
local PACKING_TRIES = 20
local MOVES_A_HARBOR = 200

--- A side between land and water, with the cell and the two corners that a harbor there takes.
---@class (private) boardwright.Berth: boardwright.PlanHarbor
---@field takes integer[]

---@param harbor { row: integer, col: integer, facing: boardwright.Direction }
---@return integer[] keys of corners and of the cell, which never coincide
local function taken_by(harbor)
  local row, col = harbor.row, harbor.col
  local first, second = hex.side_corners(harbor.facing)
  local cell = hex.key(row, 3 * col)
  return { hex.corner_key(row, col, first), hex.corner_key(row, col, second), cell }
end

--- Face-down tiles get no harbor, which would give away what they are.
---@param tiles boardwright.PlanTile[] each with its terrain, unless it is sure to be land
---@return boardwright.Berth[]
local function berths_of(tiles)
  local grid, berths = Grid.new(tiles), {}
  for _, tile in ipairs(tiles) do
    local is_shown_land = tile.terrain ~= "Ocean" and not tile.face_down
    for _, side in ipairs(is_shown_land and hex.directions or {}) do
      local water = grid:beside(tile, side)
      if not water or (water.terrain == "Ocean" and not water.face_down) then
        local row, col = hex.step(tile.row, tile.col, side)
        local berth = { row = row, col = col, facing = hex.opposite(side) }
        berth.takes, berths[#berths + 1] = taken_by(berth), berth
      end
    end
  end
  return berths
end

---@param taken table<integer, boolean>
---@param keys integer[]
---@param value boolean
local function mark(taken, keys, value)
  taken[keys[1]], taken[keys[2]], taken[keys[3]] = value, value, value
end

---@param taken table<integer, boolean>
---@param keys integer[]
---@return boolean
local function is_clear(taken, keys)
  return not (taken[keys[1]] or taken[keys[2]] or taken[keys[3]])
end

--- Goes through the berths in a random order and takes those that fit, until `count` are taken or
--- more than `most_misses` did not fit. With no miss allowed, every outcome is equally likely.
---@param berths boardwright.Berth[]
---@param count integer
---@param most_misses number
---@param random boardwright.Random
---@return boardwright.Berth[]? chosen
---@return table<integer, boolean> taken
local function draw(berths, count, most_misses, random)
  local chosen, taken = {}, {}
  for index = 1, #berths do
    local other = random(index, #berths)
    berths[index], berths[other] = berths[other], berths[index]
    if is_clear(taken, berths[index].takes) then
      mark(taken, berths[index].takes, true)
      chosen[#chosen + 1] = berths[index]
    end
    if #chosen == count or index - #chosen > most_misses then
      break
    end
  end
  return #chosen == count and chosen or nil, taken
end

--- Moves harbors at random to berths that are free. Each move is as likely as its reverse, so this
--- evens out the odds that packing has skewed.
---@param chosen boardwright.Berth[]
---@param taken table<integer, boolean>
---@param berths boardwright.Berth[]
---@param random boardwright.Random
local function wander(chosen, taken, berths, random)
  for _ = 1, MOVES_A_HARBOR * #chosen do
    local index, berth = random(#chosen), berths[random(#berths)]
    mark(taken, chosen[index].takes, false)
    chosen[index] = is_clear(taken, berth.takes) and berth or chosen[index]
    mark(taken, chosen[index].takes, true)
  end
end

--- Places for `count` more harbors, or nil if they were not found.
---@param tiles boardwright.PlanTile[]
---@param standing boardwright.PlanHarbor[] harbors that have their places
---@param count integer at least 1
---@param random boardwright.Random
---@return boardwright.PlanHarbor[]? places
---@return boolean? is_exact whether all ways to place them were equally likely, not just nearly so
function coast.choose(tiles, standing, count, random)
  local reserved, berths = {}, {}
  for _, harbor in ipairs(standing) do
    mark(reserved, taken_by(harbor), true)
  end
  for _, berth in ipairs(berths_of(tiles)) do
    berths[#berths + 1] = is_clear(reserved, berth.takes) and berth or nil
  end
  for try = 1, EXACT_TRIES + PACKING_TRIES do
    local is_exact = try <= EXACT_TRIES
    local chosen, taken = draw(berths, count, is_exact and 0 or math.huge, random)
    if chosen then
      if not is_exact then
        wander(chosen, taken, berths, random)
      end
      return chosen, is_exact
    end
  end
  return nil
end

--- The limit that keeps the sea off the tiles which harbors face, if it could be dealt there.
---@param plan boardwright.Plan
---@return boardwright.PlanLimit?
function coast.shore_limit(plan)
  local grid, faced = Grid.new(plan.tiles), {}
  for _, harbor in ipairs(plan.harbors) do
    local tile = grid:beside(harbor, harbor.facing)
    local bag = tile and not tile.kept_terrain and plan.pools.terrain[tile.terrain_pool]
    faced[#faced + 1] = bag and bag.Ocean and tile or nil
  end
  return faced[1] and { places = faced, terrain = { "Ocean" } }
end

return coast
