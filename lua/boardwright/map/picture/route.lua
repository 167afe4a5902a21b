-- Marks a route on the scene.

local core = require "boardwright.core"
local counted = require("boardwright.map.picture.scene").counted
local failure = require "boardwright.base.failure"
local phrase = require "boardwright.base.drawing.phrase"
local query = require "boardwright.map.query"
local text = require "boardwright.text"

local route = {}

-- Text is read as one row of CSV, so that a name with a comma can be quoted.
---@return string[]
local function stops_of(given)
  local stops = given
  if type(given) == "string" then
    local rows, problems = core.csv.rows(given, { comments = false })
    stops = rows and #rows == 1 and not problems[1] and rows[1]
  end
  if type(stops) ~= "table" or #stops < 2 then
    failure.misuse "option path takes two or more spaces, as in path=London,Paris,Rome"
  end
  return stops --[[@as string[] ]]
end

local function find(map, options)
  local stops, whole = stops_of(options.path), { cost = 0, connections = {} }
  for index = 2, #stops do
    local way = { via = options.via, weight = options.weight }
    local leg = query.path(map, stops[index - 1], stops[index], way)
    whole.path = whole.path or { leg.path[1] }
    table.move(leg.path, 2, #leg.path, #whole.path + 1, whole.path)
    table.move(leg.connections, 1, #leg.connections, #whole.connections + 1, whole.connections)
    whole.cost = whole.cost + leg.cost
  end
  return whole
end

local function row_of(map, record)
  return select(2, map:_locate(record))
end

local function mark_links(scene, connections)
  local travelled = {}
  for _, connection in ipairs(connections) do
    local row = row_of(scene.map, connection)
    travelled[row or failure.misuse "option path is a route of another map"] = true
  end
  for _, link in ipairs(scene.links) do
    if travelled[row_of(scene.map, link.record)] or travelled[row_of(scene.map, link.reverse)] then
      link.on_route, link.from.on_route, link.to.on_route = true, true, true
    end
  end
end

local function in_words(scene, found, weight)
  local cost = counted(scene, #found.path - 1, "step")
  if weight then
    cost = ("%s, %s %s"):format(cost, weight, text.number(found.cost))
  end
  local ends = { from = found.path[1], to = found.path[#found.path], cost = cost }
  return phrase(scene.theme.map.words.route, ends)
end

--- `options.path` is the stops to pass, as a list or as text, or a route that was found before.
---@param scene boardwright.Scene
---@param options { path?: string|table, via?: string, weight?: string }
function route.mark(scene, options)
  local given = options.path
  if given == nil then
    return
  end
  local is_found = type(given) == "table" and given.connections and given.path
  local found = is_found and given or find(scene.map, options)
  mark_links(scene, found.connections)
  scene.route = in_words(scene, found, options.weight)
end

return route
