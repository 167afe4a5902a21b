--- A map as node-link JSON, for networkx and d3.
local json = require "boardwright.json"
local network = require "boardwright.export.network"

local NODE_KEYS = { id = true }
local EDGE_KEYS = { source = true, target = true, key = true }

---@param out boardwright.Out
---@param records fun(): table?
---@param attributes { name: string, column: string }[]
local function write_list(out, records, attributes)
  local keys, before = {}, "[\n"
  for index, attribute in ipairs(attributes) do
    keys[index] = attribute.name
  end
  for record in records do
    local values = {}
    for _, attribute in ipairs(attributes) do
      values[attribute.name] = record[attribute.column]
    end
    out:write(before, "    ", json.encode(json.object(keys, values)))
    before = ",\n"
  end
  out:write(before == "[\n" and "[]" or "\n  ]")
end

return {
  name = "node-link",
  extension = "json",
  options = network.options {
    edges = {
      default = "links",
      choices = { "links", "edges" },
      help = "the key of the edges: links for d3 and older networkx, edges from networkx 3.6 on",
    },
  },
  map = function(map, out, options)
    local graph = network.of(map, options.directed)
    local of_nodes = network.attributes(map, "spaces", NODE_KEYS)
    local of_edges = network.attributes(map, "connections", EDGE_KEYS)
    table.insert(of_nodes, 1, { name = "id", column = "name" })
    table.insert(of_edges, 1, { name = "source", column = "from" })
    table.insert(of_edges, 2, { name = "target", column = "to" })

    out:write('{\n  "directed": ', json.encode(graph.directed))
    out:write(',\n  "multigraph": ', json.encode(graph.multigraph))
    out:write(',\n  "graph": ', json.encode(json.object({ "name" }, { name = map.title })))
    out:write(',\n  "nodes": ')
    write_list(out, graph:nodes(), of_nodes)
    out:write(",\n  ", json.encode(options.edges), ": ")
    write_list(out, graph:edges(), of_edges)
    out:write("\n}\n")
  end,
}
