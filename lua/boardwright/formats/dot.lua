--- A map in Graphviz's dot language.
local format = require "boardwright.format"

--- What Graphviz acts on in a node or an edge. A user's column must not set a colour by chance,
--- still less name a file to read or an address to link to.
local GRAPHVIZ_ATTRIBUTES = {}
for name in
  ([[URL area arrowhead arrowsize arrowtail class color colorscheme comment constraint
  decorate dir distortion edgeURL edgehref edgetarget edgetooltip fillcolor fixedsize fontcolor
  fontname fontsize gradientangle group headURL head_lp headclip headhref headlabel headport
  headtarget headtooltip height href id image imagepos imagescale key label labelURL labelangle
  labeldistance labelfloat labelfontcolor labelfontname labelfontsize labelhref labelloc labeltarget
  labeltooltip layer len lhead lp ltail margin minlen nojustify ordering orientation penwidth
  peripheries pin pos radius rects regular root samehead sametail samplepoints shape shapefile
  showboxes sides skew sortv style tailURL tail_lp tailclip tailhref taillabel tailport tailtarget
  tailtooltip target tooltip vertices weight width xlabel xlp z]]):gmatch("%S+")
do
  GRAPHVIZ_ATTRIBUTES[name] = true
end

---@param column string
---@return boolean?
local function is_reserved(column)
  return GRAPHVIZ_ATTRIBUTES[column]
end

--- Graphviz stops at a quoted string of 16 kB, but joins shorter ones.
local LONGEST_PIECE = 4000

--- Backslashes are doubled, since dot has no other way to write one before a quote.
---@param value string
---@return string
local function quote(value)
  local pieces, start = {}, 1
  repeat
    local after = utf8.offset(value, LONGEST_PIECE + 1, start) or #value + 1
    pieces[#pieces + 1] = '"' .. value:sub(start, after - 1):gsub('["\\]', "\\%0") .. '"'
    start = after
  until start > #value
  return table.concat(pieces, " + ")
end

--- Graphviz renumbers a node whose id begins with a per cent sign.
---@param name string
---@return string
local function id(name)
  return (quote(name):gsub('^"%%', '"\\%%'))
end

--- A label is read for character entities.
---@param value string
---@return string
local function label(value)
  return "label=" .. quote((value:gsub("&", "&amp;")))
end

---@param record table
---@param attributes boardwright.Attribute[]
---@param shown? string The label, if the record needs one.
---@return string
local function attribute_list(record, attributes, shown)
  local items = { shown and label(shown) }
  for _, attribute in ipairs(attributes) do
    local value = rawget(record, attribute.column)
    if value ~= nil then
      items[#items + 1] = quote(attribute.name) .. "=" .. quote(format.cell(value))
    end
  end
  return #items > 0 and " [" .. table.concat(items, ", ") .. "]" or ""
end

return {
  name = "dot",
  extension = "dot",
  options = {
    directed = format.option "directed",
    label = { type = "string", help = "the column of the connections to print on the edges" },
    reveal = format.option "reveal",
  },
  map = function(map, out, options)
    local graph = format.network(map, options.directed)
    local of_nodes = graph:attributes("spaces", is_reserved)
    local of_edges = graph:attributes("connections", is_reserved)
    local labelled = options.label and format.column(map, "connections", options.label)

    out:write(graph.directed and "digraph " or "graph ", id(map.title), " {\n")
    for node in graph:nodes() do
      local shown = node.name:find("[%%&]") and node.name
      out:write("  ", id(node.name), attribute_list(node, of_nodes, shown), ";\n")
    end
    for edge in graph:edges() do
      out:write("  ", id(edge.from), graph.directed and " -> " or " -- ", id(edge.to))
      out:write(attribute_list(edge, of_edges, labelled and format.cell(edge[labelled])), ";\n")
    end
    out:write("}\n")
  end,
}
