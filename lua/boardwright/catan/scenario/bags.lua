--- A plan's pools seen as bags: who draws from each, and how many pieces the draws may need.
local plans = require "boardwright.catan.scenario.plan"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

local bags = {}

---@type boardwright.PieceKind[]
bags.KINDS = { "terrain", "rolls", "harbors" }

--- For each kind of piece, the plan's list of slots that take it, and their keys for it.
bags.SLOTS = {
  terrain = { list = "tiles", fixed = "terrain", pool = "terrain_pool", kept = "kept_terrain" },
  rolls = { list = "tiles", fixed = "roll", pool = "roll_pool", kept = "kept_roll" },
  harbors = { list = "harbors", fixed = "resource", pool = "pool", kept = "kept_resource" },
}

--- What a board's `pools` call each kind.
bags.RECORDED_AS = { terrain = "terrain", rolls = "tokens", harbors = "harbors" }

---@class boardwright.Pool
---@field name string
---@field bag boardwright.Bag
---@field pieces integer in the bag
---@field slots table[] the tiles or harbors that draw from it
---@field fewest integer pieces that a deal may need
---@field most integer pieces that a deal may need

---@param bag boardwright.Bag
---@return integer
local function size(bag)
  local pieces = 0
  for _, count in pairs(bag) do
    pieces = pieces + count
  end
  return pieces
end

--- How many tokens a pool needs depends on where the deserts and the sea fall.
---@param plan boardwright.Plan
---@param pool boardwright.Pool
local function count_tokens(plan, pool)
  local drawing = {}
  pool.fewest, pool.most = 0, 0
  for _, tile in ipairs(pool.slots) do
    if tile.terrain_pool then
      drawing[tile.terrain_pool] = (drawing[tile.terrain_pool] or 0) + 1
    elseif terrain.takes_token(tile.terrain) then
      pool.fewest, pool.most = pool.fewest + 1, pool.most + 1
    end
  end
  for name, tiles in pairs(drawing) do
    local bag = plan.pools.terrain[name]
    local barren = (bag.Desert or 0) + (bag.Ocean or 0)
    local fertile = size(bag) - barren
    for _, tile in ipairs(plan.tiles) do
      fertile = fertile - (tile.terrain_pool == name and tile.roll and 1 or 0)
    end
    local fewest = math.max(tiles - barren, 0)
    pool.fewest = pool.fewest + fewest
    pool.most = pool.most + math.max(math.min(tiles, fertile), fewest)
  end
end

--- The pools of one kind, the main one first and the others by name.
---@param plan boardwright.ScenarioPlan
---@param kind boardwright.PieceKind
---@return boardwright.Pool[]
function bags.pools(plan, kind)
  local keys, pools, by_name = bags.SLOTS[kind], {}, {}
  for _, name in ipairs(text.sorted_keys(plan.pools[kind])) do
    local bag = plan.pools[kind][name]
    by_name[name] = { name = name, bag = bag, pieces = size(bag), slots = {} }
    table.insert(pools, name == plans.MAIN and 1 or #pools + 1, by_name[name])
  end
  for _, slot in ipairs(plan[keys.list]) do
    if slot[keys.pool] then
      table.insert(by_name[slot[keys.pool]].slots, slot)
    end
  end
  for index, pool in ipairs(pools) do
    local unplaced = kind == "harbors" and index == 1 and plan.free_harbors or 0
    pool.fewest, pool.most = #pool.slots + unplaced, #pool.slots + unplaced
    if kind == "rolls" then
      count_tokens(plan, pool)
    end
  end
  return pools
end

--- What is still in a pool's bag once its kept pieces are out, and how many slots wait for one.
---@param pool boardwright.Pool
---@param kind boardwright.PieceKind
---@return boardwright.Bag left
---@return integer waiting
function bags.remaining(pool, kind)
  local left, waiting = {}, 0
  for piece, count in pairs(pool.bag) do
    left[piece] = count
  end
  for _, slot in ipairs(pool.slots) do
    local kept, under = slot[bags.SLOTS[kind].kept], slot.terrain or slot.kept_terrain
    if kept then
      left[kept] = (left[kept] or 0) - 1
    elseif kind ~= "rolls" or not under or terrain.takes_token(under) then
      waiting = waiting + 1
    end
  end
  return left, waiting
end

--- Whether two deals could differ in this kind of piece.
---@param plan boardwright.ScenarioPlan
---@param kind boardwright.PieceKind
---@return boolean
function bags.can_move(plan, kind)
  for _, pool in ipairs(bags.pools(plan, kind)) do
    local left, waiting = bags.remaining(pool, kind)
    local sorts = 0
    for _, count in pairs(left) do
      sorts = sorts + (count > 0 and 1 or 0)
    end
    if waiting > 0 and sorts > 1 then
      return true
    end
  end
  return kind == "harbors" and (plan.free_harbors or 0) > 0
end

--- The pools as a board records them: a number for each slot, and each bag that has spare pieces.
---@param plan boardwright.ScenarioPlan
---@return boardwright.Pools
function bags.record(plan)
  local record = { bags = {} }
  for _, kind in ipairs(bags.KINDS) do
    local keys, part = bags.SLOTS[kind], bags.RECORDED_AS[kind]
    local numbers, count = {}, 0
    for _, pool in ipairs(bags.pools(plan, kind)) do
      if #pool.slots > 0 then
        count = count + 1
        numbers[pool.name] = count
        if pool.pieces > pool.fewest then
          table.insert(record.bags, { kind = part, pool = count, pieces = pool.bag })
        end
      end
    end
    record[part] = {}
    for index, slot in ipairs(plan[keys.list]) do
      record[part][index] = numbers[slot[keys.pool]] or 0
    end
  end
  return record
end

return bags
