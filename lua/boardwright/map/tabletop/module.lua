--- A map as one Lua chunk for the game: the code of game/, then the data as table literals, then
--- a `return` of the two together.
local export = require "boardwright.map.export"
local failure = require "boardwright.base.failure"
local literal = require "boardwright.base.literal"
local problem = require "boardwright.base.problem"
local script = require "boardwright.base.tabletop.script"
local text = require "boardwright.text"

local module = {}

local no_such_column = problem.declare({ code = "no-such-column", severity = "error" })

local WAY_OUT = "; mend it, or leave positions out with --set x=none"

local bad_point = problem.declare({
  code = "bad-point",
  severity = "error",
  messages = {
    blank = "the {column} of {name:q} is blank" .. WAY_OUT,
    no_number = "the {column} of {name:q} is not a number but {cell:q}" .. WAY_OUT,
  },
})

local no_point = problem.declare({
  code = "no-point",
  severity = "warning",
  message = "there is no position, and so no snap point, for {names}",
})

---@param map boardwright.Map
---@param axis "x"|"y"
---@param chosen? string
---@return string?
local function column_of(map, axis, chosen)
  if not chosen then
    local described = (map.description.picture or {})[axis]
    return map:column("spaces", type(described) == "string" and described or axis)
      or map:column("spaces", "pos_" .. axis)
      or map:column("spaces", axis .. "_pos")
  end
  local column = map:column("spaces", chosen)
  if not column then
    failure.input(no_such_column(nil, { message = export.no_column(map, "spaces", chosen) }))
  end
  return column
end

--- One cell that is no number makes a whole column text, so the others are read here.
---@param space boardwright.Space
---@param column string
---@param problems boardwright.Problem[]
---@return number?
local function coordinate(space, column, problems)
  local cell = space[column]
  local number = type(cell) == "string" and cell:find("^[-+.%deE]+$") and tonumber(cell) or cell
  if type(number) == "number" and math.abs(number) < math.huge then
    return number
  end
  local wording = cell == nil and bad_point.blank or bad_point.no_number
  local fields = { column = column, name = space.name, cell = cell }
  problems[#problems + 1] = wording(problem.place_of(space, column), fields)
  return nil
end

--- No place on the user's own image can be made up for these, so the user is told.
---@param blank boardwright.Space[]
---@param column string
---@return boardwright.Problem
local function warning_for(blank, column)
  local names = text.some(blank, 5, function(space)
    return problem.quote(space.name)
  end)
  return no_point(problem.place_of(blank[1], column), { names = names })
end

--- The x and y that a map's own columns give its spaces. Throws bad input for a space with half a
--- point, or one that is not numbers.
---@param map boardwright.Map
---@param options { x?: string, y?: string }
---@param warnings boardwright.Problem[] Gains one if some spaces have no point.
---@return table<string, number[]> points By name.
local function own_points(map, options, warnings)
  local points, problems, blank = {}, {}, {}
  if options.x == "none" or options.y == "none" then
    return points
  end
  local across, down = column_of(map, "x", options.x), column_of(map, "y", options.y)
  if options.x or options.y then
    -- One axis is of no use alone, so the other's column must be there too.
    across, down = across or column_of(map, "x", "x"), down or column_of(map, "y", "y")
  end
  if not (across and down) then
    return points
  end
  for space in map:spaces() do
    if space[across] ~= nil or space[down] ~= nil then
      points[space.name] =
        { coordinate(space, across, problems), coordinate(space, down, problems) }
    else
      blank[#blank + 1] = space
    end
  end
  if #problems > 0 then
    failure.input(problems)
  end
  warnings[#warnings + 1] = blank[1] and warning_for(blank, across)
  return points
end

---@param map boardwright.Map
---@param out boardwright.Writer
---@param points table<string, number[]> The x and y of spaces, by name.
function module.with_points(map, out, points)
  out:write(script.link("map.tabletop.game.map"))
  out:write("local data = {\n  title = ", literal.string(map.title), ",\n")
  local type_column = map.description.connections.type
  if type_column then
    out:write("  type_column = ", literal.string(type_column), ",\n")
  end
  for _, part in ipairs({ "spaces", "connections" }) do
    local columns = map:columns(part)
    out:write("  ", part, " = {\n")
    for record in map[part](map) do
      out:write("    ", literal.of(record, columns), ",\n")
    end
    out:write("  },\n")
  end
  out:write("  points = {\n")
  for space in map:spaces() do
    if points[space.name] then
      out:write("    ", literal.key(space.name), " = ", literal.of(points[space.name]), ",\n")
    end
  end
  out:write("  },\n}\n\nreturn map(data)\n")
end

---@param map boardwright.Map
---@param out boardwright.Out
---@param options { x?: string, y?: string }
function module.map(map, out, options)
  module.with_points(map, out, own_points(map, options, out.problems or {}))
end

return module
