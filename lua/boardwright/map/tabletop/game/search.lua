--- Dijkstra's algorithm. It breaks ties as Boardwright's core does, so both find the same route.
local search = {}

---@class boardwright.game.Arrival
---@field id integer The space's.
---@field cost number
---@field steps integer
---@field connection? table The one that leads here.
---@field previous? boardwright.game.Arrival

---@param a boardwright.game.Arrival
---@param b boardwright.game.Arrival
---@return boolean
local function precedes(a, b)
  if a.cost ~= b.cost then
    return a.cost < b.cost
  elseif a.steps ~= b.steps then
    return a.steps < b.steps
  end
  return a.id < b.id
end

--- The frontier is a binary heap: no arrival precedes the one at half its index.
---@param frontier boardwright.game.Arrival[]
---@param arrival boardwright.game.Arrival
local function add(frontier, arrival)
  local hole = #frontier + 1
  while hole > 1 and precedes(arrival, frontier[math.floor(hole / 2)]) do
    frontier[hole] = frontier[math.floor(hole / 2)]
    hole = math.floor(hole / 2)
  end
  frontier[hole] = arrival
end

---@param frontier boardwright.game.Arrival[]
---@return boardwright.game.Arrival
local function take(frontier)
  local least, last = frontier[1], table.remove(frontier)
  local count, hole = #frontier, 1
  while 2 * hole <= count do
    local child = 2 * hole
    if child < count and precedes(frontier[child + 1], frontier[child]) then
      child = child + 1
    end
    if not precedes(frontier[child], last) then
      break
    end
    frontier[hole] = frontier[child]
    hole = child
  end
  if count > 0 then
    frontier[hole] = last
  end
  return least
end

--- The best arrival at each space that can be reached, cheapest first, as they are asked for.
---@param exits table<integer, { to: integer, connection: table }[]> By space.
---@param start integer
---@param cost_of fun(connection: table): number|false|nil A connection without one is closed.
---@return fun(): boardwright.game.Arrival?
function search.arrivals(exits, start, cost_of)
  local best, settled = { [start] = { id = start, cost = 0, steps = 0 } }, {}
  local frontier = { best[start] }

  ---@param here boardwright.game.Arrival
  local function leave(here)
    for _, exit in ipairs(exits[here.id]) do
      local cost = not settled[exit.to] and cost_of(exit.connection)
      if cost then
        local offer = { id = exit.to, cost = here.cost + cost, steps = here.steps + 1 }
        if not best[exit.to] or precedes(offer, best[exit.to]) then
          offer.connection, offer.previous = exit.connection, here
          best[exit.to] = offer
          add(frontier, offer)
        end
      end
    end
  end

  return function()
    while #frontier > 0 do
      local arrival = take(frontier)
      if not settled[arrival.id] then
        settled[arrival.id] = true
        leave(arrival)
        return arrival
      end
    end
    return nil
  end
end

return search
