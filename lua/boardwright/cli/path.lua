--- The command `path`.
local bw = require "boardwright"
local cell_text = require("boardwright.format").cell
local exit = require "boardwright.cli.frame.exit"
local json = require "boardwright.json"
local options = require "boardwright.base.options"
local question = require "boardwright.cli.frame.question"
local text = require "boardwright.text"

--- A space a line, with the type and the weight of the connection that led there.
---@param map boardwright.Map
---@param route boardwright.Route
---@param weight? string
---@return string[]
local function lines_of(map, route, weight)
  local type_column = map.description.connections.type
  local rows = { { route.path[1] } }
  for step, connection in ipairs(route.connections) do
    local row = { connection.to }
    row[#row + 1] = type_column and cell_text(connection[type_column])
    row[#row + 1] = weight and cell_text(connection[weight])
    rows[step + 1] = row
  end
  local lines, total = question.line_up(rows), text.plural(#route.connections, "step")
  lines[#lines + 1] = weight and ("%s, %s %s"):format(total, weight, text.number(route.cost))
    or total
  return lines
end

---@type boardwright.Command
return {
  summary = "the route with the fewest steps or the least weight",
  usage = "MAP FROM TO",
  arguments = { 3, 3 },
  flags = { "via", "weight", "avoid", "set", "as", "map" },
  run = function(call)
    local form, settings = call:form("svg", "png", "pdf", "html"), call:settings()
    local map, asked = question.read(call, { reveal = settings.reveal })
    local route = call:must(bw.path(map, call.arguments[2], call.arguments[3], asked))
    local weight = asked.weight and map:column("connections", asked.weight)
    if form ~= "text" and form ~= "json" then
      ---@cast settings table<string, any>
      settings.path, settings.weight = route, weight
      return call:export(map, { format = form, set = settings })
    end
    options.refuse_unknown(settings, { reveal = true }, "a route as " .. form)
    call:result(json.object({ "path", "cost" }, route), function()
      return lines_of(map, route, weight)
    end)
    return exit.SUCCESS
  end,
}
