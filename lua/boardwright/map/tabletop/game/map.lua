--- A map in the game: its spaces, the routes between them, and where they lie on the table.
local frame = require "boardwright.base.tabletop.game.frame"
local methods = require "boardwright.base.tabletop.game.methods"
local search = require "boardwright.map.tabletop.game.search"
local terms = require "boardwright.map.tabletop.game.terms"

---@class boardwright.game.MapData
---@field title string
---@field type_column? string Of the connections.
---@field spaces table[]
---@field connections table[]
---@field points table<string, number[]> The x and y of each space that has them, by name.

--- So that costs of 0.1 and 0.2 make 0.3.
---@param cost number
---@return number
local function without_noise(cost)
  return cost % 1 == 0 and cost or math.floor(cost * 1e9 + 0.5) / 1e9
end

---@param name any
---@return string
local function no_space(name)
  return 'there is no space "' .. terms.name_of(name) .. '"'
end

--- Numbers the names, the spaces' first: a map may allow connections to names that are no space.
---@param data boardwright.game.MapData
---@return table<string, integer> ids
---@return table[] exits By id.
local function index(data)
  local ids, exits = {}, {}
  local function id_of(name)
    if not ids[name] then
      exits[#exits + 1] = {}
      ids[name] = #exits
    end
    return ids[name]
  end
  for _, space in ipairs(data.spaces) do
    id_of(space.name)
  end
  for _, connection in ipairs(data.connections) do
    local leaving = exits[id_of(connection.from)]
    leaving[#leaving + 1] = { to = id_of(connection.to), connection = connection }
  end
  return ids, exits
end

---@param start string
---@param goal boardwright.game.Arrival
---@return { path: string[], cost: number, connections: table[] }
local function route_to(start, goal)
  local route = { path = { start }, cost = without_noise(goal.cost), connections = {} }
  local arrival = goal
  for _ = 1, goal.steps do
    table.insert(route.path, 2, arrival.connection.to)
    table.insert(route.connections, 1, arrival.connection)
    arrival = assert(arrival.previous)
  end
  return route
end

---@param map table
---@param data boardwright.game.MapData
local function add_questions(map, data)
  local ids, exits = index(data)

  local function id_of(space)
    return ids[terms.name_of(space)]
  end

  local function record_of(name)
    return map.space(name) or { name = name }
  end

  local function costs(options)
    return terms.costs(options, data.type_column, record_of)
  end

  --- The message for the first of a question's spaces that the map lacks.
  local function missing(options, ...)
    for number = 1, select("#", ...) do
      local space = select(number, ...)
      if not map.space(space) then
        return no_space(space)
      end
    end
    for _, name in ipairs(terms.avoided(options)) do
      if not ids[name] then
        return no_space(name)
      end
    end
    return nil
  end

  --- The space with exactly this name, or nil.
  function map.space(name)
    return data.spaces[id_of(name) or 0]
  end

  --- Each space that a connection from this one leads to, once.
  function map.neighbors(name, options)
    options = terms.options(options)
    local message = missing(options, name)
    if message then
      return nil, message
    end
    local cost_of, neighbors, seen = costs(options), {}, {}
    for _, exit in ipairs(exits[id_of(name)]) do
      if not seen[exit.to] and cost_of(exit.connection) then
        neighbors[#neighbors + 1] = data.spaces[exit.to]
        seen[exit.to] = true
      end
    end
    return neighbors
  end

  --- The cheapest route. Of those that cost the same, it has the fewest steps.
  function map.path(from, to, options)
    options = terms.options(options)
    local message = missing(options, from, to)
    if message then
      return nil, message
    end
    local start, goal, within = map.space(from), map.space(to), options.within or math.huge
    for arrival in search.arrivals(exits, id_of(start), costs(options)) do
      if without_noise(arrival.cost) > within then
        break
      elseif data.spaces[arrival.id] == goal then
        return route_to(start.name, arrival)
      end
    end
    return nil, 'there is no route from "' .. start.name .. '" to "' .. goal.name .. '"'
  end

  --- The other spaces within reach, cheapest first.
  function map.near(name, options)
    options = terms.options(options)
    local message = missing(options, name)
    if message then
      return nil, message
    end
    local within = options.within or (options.weight or options.cost) and math.huge or 1
    local found = {}
    for arrival in search.arrivals(exits, id_of(name), costs(options)) do
      if without_noise(arrival.cost) > within then
        break
      elseif arrival.previous then
        found[#found + 1] = { name = arrival.connection.to, cost = without_noise(arrival.cost) }
      end
    end
    return found
  end
end

---@param map table
---@param data boardwright.game.MapData
local function add_positions(map, data)
  local current = nil ---@type boardwright.game.Frame?

  --- Says where the point 0, 0 is on the table, and how the map is turned and scaled.
  function map.place(placement)
    current = frame.placed(frame.placement(placement))
  end

  --- Places the map by the table positions of three or more spaces, which are given by name.
  function map.fit(positions)
    if type(positions) ~= "table" or type(positions[1]) == "table" and not map.space(1) then
      error("fit takes positions by name, as in { NAME = { 1, 2, 3 } }", 0)
    end
    local anchors = {}
    for name, position in pairs(positions) do
      local point = data.points[(map.space(name) or error(no_space(name), 0)).name]
      if not point then
        error('"' .. terms.name_of(name) .. '" has no x and y; add them with --join', 0)
      end
      anchors[#anchors + 1] = { x = point[1], y = point[2], position = frame.position(position) }
    end
    current = frame.fitted(anchors) or error("fit needs three spaces that are not in a line", 0)
  end

  --- Where a space is on the table, or nil if it has no x and y.
  function map.position(name)
    if not current then
      error("call fit or place first, to say where the map lies", 0)
    end
    local space = map.space(name)
    local point = space and data.points[space.name]
    return point and current(point[1], point[2])
  end

  local function placed_spaces()
    local placed = {}
    for _, space in ipairs(data.spaces) do
      local position = map.position(space)
      placed[#placed + 1] = position and { space = space, position = position }
    end
    return placed
  end

  --- The space nearest to a position on the table, and its distance.
  function map.nearest(position, within)
    local nearest, distance = frame.nearest(placed_spaces(), position, within)
    return nearest and nearest.space, distance
  end

  --- For Global.setSnapPoints. With tags, only objects that have one of them snap.
  function map.snap_points(tags)
    if not next(data.points) then
      error("the spaces have no x and y; add them with --join", 0)
    end
    local points = {}
    tags = type(tags) == "string" and { tags } or tags
    for number, placed in ipairs(placed_spaces()) do
      points[number] = { position = placed.position, tags = tags }
    end
    return points
  end
end

---@param data boardwright.game.MapData
---@return table
return function(data)
  local map = { title = data.title, spaces = data.spaces, connections = data.connections }
  add_questions(map, data)
  add_positions(map, data)
  return methods(map)
end
