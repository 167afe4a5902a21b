--- A map as GraphML, for Gephi, yEd and networkx.
local format = require "boardwright.format"
local json = require "boardwright.json"
local xml = require("boardwright.text").xml

--- Tells the columns that a program would take for something of its own, in whatever case.
---@param words string Between commas.
---@param numbers string Those that it understands as we do, if they hold numbers.
---@return fun(column: string, kind: boardwright.Kind): any
local function reserved(words, numbers)
  return function(column, kind)
    local all = ("," .. words .. "," .. (kind == "number" and "" or numbers .. ","))
    return not column:find(",") and all:find("," .. column:lower() .. ",", 1, true)
  end
end

--- Gephi's words, and `key`, by which networkx tells parallel edges apart.
local OF_NODES = reserved("label,nodelabel,size,color,r,g,b,z,xpos,ypos,zpos", "x,y")
local OF_EDGES = reserved("label,edgelabel,color,r,g,b,edge weight,key", "weight")

--- The first and last of ranges that an NMTOKEN may use in every edition of XML: digits, some
--- punctuation, and the usual Latin, Greek, Cyrillic, Japanese, Chinese and Korean letters.
local TOKEN_RANGES =
  "-.0:AZ__azÀÖØöøıĴľŁňŊžΆΊΌΌΎΡΣώЁЌЎяёќўҁぁゔァヺ一龥가힣"

---@param character string
---@return string? replacement
local function outside_token(character)
  local code = utf8.codepoint(character)
  for first, last in TOKEN_RANGES:gmatch(("(%s)"):format(utf8.charpattern):rep(2)) do
    if code >= utf8.codepoint(first) and code <= utf8.codepoint(last) then
      return nil
    end
  end
  return "_"
end

--- GraphML's schema wants ids that are NMTOKENs. A name that is one is its own id.
---@param graph boardwright.MapNetwork
---@return table<string, string> ids By name.
local function ids_of(graph)
  local ids, taken, others, replacements = {}, {}, {}, {}
  local function replace(character)
    replacements[character] = replacements[character] or outside_token(character) or character
    return replacements[character]
  end
  for node in graph:nodes() do
    ids[node.name] = node.name:gsub(utf8.charpattern, replace)
    if ids[node.name] == node.name then
      taken[node.name] = 1
    else
      others[#others + 1] = node.name
    end
  end
  for _, name in ipairs(others) do
    local stem = ids[name]
    while taken[ids[name]] do
      taken[stem] = taken[stem] + 1
      ids[name] = stem .. "_" .. taken[stem]
    end
    taken[ids[name]] = 1
  end
  return ids
end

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
    if math.type(rawget(record, attribute.column) or 0) == "float" then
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
    out:write(' attr.type="', type_of(attribute, records()), '"')
    local notes = { attribute.kind == "list" and "list" or nil }
    notes[#notes + 1] = attribute.name ~= attribute.column and "column " .. attribute.column or nil
    out:write(
      notes[1] and "><desc>" .. xml(table.concat(notes, " ")) .. "</desc></key>\n" or "/>\n"
    )
  end
end

---@param element "node"|"edge"
---@param attributes boardwright.Attribute[]
---@param record table
---@return string
local function data_of(element, attributes, record)
  local lines = {}
  for index, attribute in ipairs(attributes) do
    local cell = rawget(record, attribute.column)
    local value = xml(type(cell) == "table" and json.encode(cell) or format.cell(cell))
    if value ~= "" then
      lines[#lines + 1] = ('      <data key="%s%d">%s</data>\n'):format(element, index, value)
    end
  end
  return table.concat(lines)
end

return {
  name = "graphml",
  extension = "graphml",
  options = {
    directed = format.option "directed",
    yed = { default = false, help = "also write the names as yEd's own labels" },
  },
  map = function(map, out, options)
    local graph = format.network(map, options.directed)
    local of_nodes = graph:attributes("spaces", OF_NODES)
    local of_edges = graph:attributes("connections", OF_EDGES)
    local ids = ids_of(graph)

    out:write('<?xml version="1.0" encoding="UTF-8"?>\n')
    out:write('<graphml xmlns="http://graphml.graphdrawing.org/xmlns"')
    out:write(options.yed and YED_NAMESPACE .. ">\n" .. YED_KEY or ">\n")
    out:write('  <key id="title" for="graph" attr.name="name" attr.type="string"/>\n')
    out:write('  <key id="name" for="node" attr.name="name" attr.type="string"/>\n')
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
      out:write('    <node id="', ids[node.name], '">\n      <data key="name">', name, "</data>\n")
      out:write('      <data key="label">', name, "</data>\n")
      out:write(options.yed and YED_LABEL:format(name) or "")
      out:write(data_of("node", of_nodes, node), "    </node>\n")
    end
    for edge, is_one_way in graph:edges() do
      local data = data_of("edge", of_edges, edge)
      out:write('    <edge source="', ids[edge.from], '" target="', ids[edge.to], '"')
      out:write(is_one_way and ' directed="true"' or "")
      out:write(data == "" and "/>\n" or ">\n" .. data .. "    </edge>\n")
    end
    out:write("  </graph>\n</graphml>\n")
  end,
}
