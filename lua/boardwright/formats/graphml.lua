--- A map as GraphML, for Gephi, yEd and networkx.
local cells = require "boardwright.export.cells"
local network = require "boardwright.export.network"
local xml = require("boardwright.text").xml

--- Gephi shows a node's label, and networkx tells parallel edges apart by their key.
local NODE_KEYS = { label = true }
local EDGE_KEYS = { key = true }

local YED_NAMESPACE = ' xmlns:y="http://www.yworks.com/xml/graphml"'
local YED_KEY = '  <key id="yed" for="node" yfiles.type="nodegraphics"/>\n'
local YED_LABEL =
  '      <data key="yed"><y:ShapeNode><y:NodeLabel>%s</y:NodeLabel></y:ShapeNode></data>\n'

---@param attribute boardwright.Attribute
---@param records fun(): table?
---@return string
local function type_of(attribute, records)
  if attribute.kind ~= "number" then
    return attribute.kind == "boolean" and "boolean" or "string"
  end
  for record in records do
    if math.type(record[attribute.column] or 0) == "float" then
      return "double"
    end
  end
  return "long"
end

---@param out boardwright.Out
---@param element "node"|"edge"
---@param attributes boardwright.Attribute[]
---@param records fun(): fun(): table?
local function write_keys(out, element, attributes, records)
  for index, attribute in ipairs(attributes) do
    out:write(('  <key id="%s%d" for="%s"'):format(element, index, element))
    out:write(' attr.name="', xml(attribute.name), '"')
    out:write(' attr.type="', type_of(attribute, records()), '"/>\n')
  end
end

---@param element "node"|"edge"
---@param attributes boardwright.Attribute[]
---@param record table
---@return string
local function data_of(element, attributes, record)
  local lines = {}
  for index, attribute in ipairs(attributes) do
    local value = xml(cells.text(record[attribute.column]))
    if value ~= "" then
      lines[#lines + 1] = ('      <data key="%s%d">%s</data>\n'):format(element, index, value)
    end
  end
  return table.concat(lines)
end

return {
  name = "graphml",
  extension = "graphml",
  options = network.options {
    yed = { default = false, help = "also write the names as yEd's own labels" },
  },
  map = function(map, out, options)
    local graph = network.of(map, options.directed)
    local of_nodes = network.attributes(map, "spaces", NODE_KEYS)
    local of_edges = network.attributes(map, "connections", EDGE_KEYS)

    out:write('<?xml version="1.0" encoding="UTF-8"?>\n')
    out:write('<graphml xmlns="http://graphml.graphdrawing.org/xmlns"')
    out:write(options.yed and YED_NAMESPACE .. ">\n" .. YED_KEY or ">\n")
    out:write('  <key id="title" for="graph" attr.name="name" attr.type="string"/>\n')
    out:write('  <key id="label" for="node" attr.name="label" attr.type="string"/>\n')
    write_keys(out, "node", of_nodes, function()
      return graph:nodes()
    end)
    write_keys(out, "edge", of_edges, function()
      return graph:edges()
    end)

    out:write('  <graph edgedefault="', graph.directed and "directed" or "undirected", '">\n')
    out:write('    <data key="title">', xml(map.title), "</data>\n")
    for node in graph:nodes() do
      local name = xml(node.name)
      out:write('    <node id="', name, '">\n      <data key="label">', name, "</data>\n")
      out:write(options.yed and YED_LABEL:format(name) or "")
      out:write(data_of("node", of_nodes, node), "    </node>\n")
    end
    for edge in graph:edges() do
      local data = data_of("edge", of_edges, edge)
      out:write('    <edge source="', xml(edge.from), '" target="', xml(edge.to), '"')
      out:write(data == "" and "/>\n" or ">\n" .. data .. "    </edge>\n")
    end
    out:write("  </graph>\n</graphml>\n")
  end,
}
