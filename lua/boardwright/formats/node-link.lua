--- A map as node-link JSON, for networkx and d3.
local format = require "boardwright.format"
local json = require "boardwright.json"

--- networkx reads `edges` from 3.6 on. Before that it read `links`, as d3's examples do.
local LISTS = { both = { "edges", "links" }, edges = { "edges" }, links = { "links" } }

---@param records fun(): table?
---@param attributes { name: string, column: string }[]
---@return string
local function list_of(records, attributes)
  local keys, lines = {}, {}
  for index, attribute in ipairs(attributes) do
    keys[index] = attribute.name
  end
  for record in records do
    local values = {}
    for _, attribute in ipairs(attributes) do
      values[attribute.name] = rawget(record, attribute.column)
    end
    lines[#lines + 1] = json.encode(json.object(keys, values))
  end
  return #lines == 0 and "[]" or "[\n    " .. table.concat(lines, ",\n    ") .. "\n  ]"
end

--- The columns that attributes of another name hold, if there are any.
---@param attributes boardwright.Attribute[]
---@return table<string, string>?
local function renamed(attributes)
  local columns = {}
  for _, attribute in ipairs(attributes) do
    columns[attribute.name] = attribute.name ~= attribute.column and attribute.column or nil
  end
  return next(columns) and columns
end

return {
  name = "node-link",
  extension = "json",
  options = {
    directed = format.option "directed",
    edges = {
      default = "both",
      choices = { "both", "edges", "links" },
      help = "the key of the edges: edges from networkx 3.6 on, links for d3 and older networkx",
    },
  },
  map = function(map, out, options)
    local graph = format.network(map, options.directed)
    local of_nodes = graph:attributes("spaces", function(column)
      return column == "id"
    end)
    local of_edges = graph:attributes("connections", function(column)
      return column == "source" or column == "target" or column == "key"
    end)
    local columns = { nodes = renamed(of_nodes), edges = renamed(of_edges) }
    table.insert(of_nodes, 1, { name = "id", column = "name" })
    table.insert(of_edges, 1, { name = "source", column = "from" })
    table.insert(of_edges, 2, { name = "target", column = "to" })

    out:write('{\n  "directed": ', json.encode(graph.directed))
    out:write(',\n  "multigraph": ', json.encode(graph.multigraph))
    local about = { name = map.title, renamed = next(columns) and columns }
    out:write(',\n  "graph": ', json.encode(about))
    out:write(',\n  "nodes": ', list_of(graph:nodes(), of_nodes))
    local edges = list_of(graph:edges(), of_edges)
    for _, key in ipairs(LISTS[options.edges]) do
      out:write(',\n  "', key, '": ', edges)
    end
    out:write("\n}\n")
  end,
}
