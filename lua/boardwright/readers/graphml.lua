--- GraphML, as networkx, Gephi, yEd and our own format write it.
local json = require "boardwright.json"
local text = require "boardwright.text"

local MOST_CELLS = 20 * 1000 * 1000

local KINDS = { boolean = "boolean", string = "text" }
for _, type in ipairs({ "int", "integer", "long", "float", "double" }) do
  KINDS[type] = "number"
end

--- The column that a <key> declares.
---@class (private) boardwright.GraphmlKey
---@field column string
---@field kind? boardwright.Kind
---@field default? string
---@field word? string Its name in small letters, unless a <desc> gives it another.

--- A node or an edge.
---@class (private) boardwright.GraphmlItem
---@field element table
---@field values table<boardwright.GraphmlKey, string>
---@field drawn table The <data> in which yEd keeps how it looks.
---@field is_directed? boolean
---@field group? boardwright.GraphmlItem The node whose own graph holds it.
---@field is_space? boolean
---@field name? string

--- An element's children of one name. One with no attributes is a table too.
---@param element any
---@param name string
---@return table[]
local function children(element, name)
  local found, inner = {}, type(element) == "table" and element[name] or nil
  for index, child in ipairs(type(inner) == "table" and inner[1] ~= nil and inner or { inner }) do
    found[index] = child == json.null and {} or type(child) == "table" and child or { text = child }
  end
  return found
end

--- An attribute, or the text of a child. Nil if it is blank.
---@param element? table
---@param name string
---@return string?
local function word_of(element, name)
  local written = element and element[name]
  written = type(written) == "table" and children(element, name)[1].text or written
  written = type(written) == "string" and text.trim(written)
  return written ~= "" and written or nil
end

--- The first element of a name, at any depth.
---@param element any
---@param name string
---@return table?
local function descendant(element, name)
  if type(element) ~= "table" or next(element) == nil then
    return nil
  end
  local found = children(element, name)[1]
  for _, key in ipairs(text.sorted_keys(element)) do
    found = found or descendant(element[key], name)
  end
  return found
end

---@param root table
---@param domain "node"|"edge"
---@return boardwright.GraphmlKey[] keys
---@return table<string, boardwright.GraphmlKey> by_id
local function keys_of(root, domain)
  local keys, by_id = {}, {}
  for _, element in ipairs(children(root, "key")) do
    local id, used_for = word_of(element, "id"), word_of(element, "for") or "all"
    if id and not element["yfiles.type"] and (used_for == domain or used_for == "all") then
      local desc, name = word_of(element, "desc") or "", word_of(element, "attr.name") or id
      local own = desc:match("^column (.+)") or desc:match("^list column (.+)")
      local is_list = desc == "list" or desc:find("^list column ")
      by_id[id] = {
        column = own or (name == "from" or name == "to") and name .. "_2" or name,
        word = not own and name:lower() or nil,
        kind = is_list and "list" or KINDS[word_of(element, "attr.type")],
        default = word_of(element, "default"),
      }
      keys[#keys + 1] = by_id[id]
    end
  end
  return keys, by_id
end

---@param element table
---@param by_id table<string, boardwright.GraphmlKey>
---@return boardwright.GraphmlItem
local function item_of(element, by_id)
  local item = { element = element, values = {}, drawn = {} }
  for _, data in ipairs(children(element, "data")) do
    local key = by_id[word_of(data, "key")]
    if key then
      item.values[key] = word_of(data, "text") or ""
    else
      table.insert(item.drawn, data)
    end
  end
  return item
end

--- Gathers the nodes and edges of a graph, and of those inside its nodes.
---@param graph table
---@param file { nodes: table, edges: table, of_nodes: table, of_edges: table, report: function }
---@param group? boardwright.GraphmlItem
local function gather(graph, file, group)
  for _, element in ipairs(children(graph, "node")) do
    local node, inner = item_of(element, file.of_nodes), children(element, "graph")
    node.group, node.is_space = group, inner[1] == nil
    table.insert(file.nodes, node)
    for _, subgraph in ipairs(inner) do
      gather(subgraph, file, node)
    end
  end
  local default = word_of(graph, "edgedefault") == "directed" and "true" or "false"
  for _, element in ipairs(children(graph, "edge")) do
    local edge, directed = item_of(element, file.of_edges), word_of(element, "directed") or default
    edge.is_directed = directed == "true" or directed == "1"
    table.insert(file.edges, edge)
  end
  for _, element in ipairs(children(graph, "hyperedge")) do
    file.report(element, "a hyperedge is no connection between two spaces")
  end
end

--- Names each node by the first of `name`, `label` and yEd's label that it has. If that gives two
--- the same name, all go by their ids.
---@param nodes boardwright.GraphmlItem[]
---@param keys boardwright.GraphmlKey[]
---@return boardwright.GraphmlKey[] columns The keys that say more than the names do.
local function name_nodes(nodes, keys)
  local naming, taken, are_distinct, columns = {}, {}, true, {}
  for _, key in ipairs(keys) do
    naming[key.word or ""] = naming[key.word or ""] or key
  end
  for _, node in ipairs(nodes) do
    local given = { name = node.values[naming.name], label = node.values[naming.label] }
    local drawn = word_of(descendant(node.drawn, "NodeLabel"), "text")
    node.name = word_of(given, "name")
      or word_of(given, "label")
      or drawn and drawn:gsub("%s+", " ")
      or word_of(node.element, "id")
      or ""
    are_distinct = are_distinct and not (node.is_space and taken[node.name])
    taken[node.name] = taken[node.name] or node.is_space
  end
  local says_more = {}
  for _, node in ipairs(nodes) do
    node.name = (are_distinct or not node.is_space) and node.name or word_of(node.element, "id")
    for key, value in pairs(node.values) do
      says_more[key] = says_more[key] or value ~= node.name and value ~= ""
    end
  end
  for _, key in ipairs(keys) do
    key.column = key.column == "name" and "name_2" or key.column
    local only_names = (key == naming.name or key == naming.label) and not says_more[key]
    columns[#columns + 1] = not only_names and key or nil
  end
  return columns
end

---@param item boardwright.GraphmlItem
---@param keys boardwright.GraphmlKey[]
---@param record table
---@param report boardwright.ReportLine
---@return table record
local function with_values(item, keys, record, report)
  for _, key in ipairs(keys) do
    local value = item.values[key] or key.default ---@type any
    if key.kind == "list" and value and value ~= "" then
      local is_json, items = pcall(json.decode, value)
      value = is_json and value:find("^%[") and items
        or report(item.element, ("%s must be a JSON array"):format(key.column))
    end
    local is_missing = value == nil or key.kind == "number" and value:lower() == "nan"
    record[key.column] = not is_missing and value or record[key.column]
  end
  return record
end

---@param keys boardwright.GraphmlKey[]
---@return string[] columns
---@return table<string, boardwright.Kind> kinds
local function columns_of(keys)
  local columns, kinds = {}, {}
  for index, key in ipairs(keys) do
    columns[index] = key.column
    kinds[key.column] = (kinds[key.column] or key.kind) == key.kind and key.kind or nil
  end
  return columns, kinds
end

---@param node boardwright.GraphmlItem
---@return table
local function space_of(node)
  local space = { node.element, name = node.name or "", group = node.group and node.group.name }
  local box = descendant(node.drawn, "Geometry")
  for axis, size in pairs({ x = "width", y = "height" }) do
    local start, length = tonumber(word_of(box, axis)), tonumber(word_of(box, size))
    space[axis] = start and length and text.number(start + length / 2)
  end
  return space
end

--- Where an edge points: 1 at its target, -1 at its source, and 0 at both or neither. yEd calls
--- every edge directed, so its arrowheads decide.
---@param edge boardwright.GraphmlItem
---@return integer
local function way_of(edge)
  local arrows = descendant(edge.drawn, "Arrows")
  if arrows then
    return (arrows.target == "none" and 0 or 1) - (arrows.source == "none" and 0 or 1)
  end
  return edge.is_directed and 1 or 0
end

--- A node that holds others is a space only if an edge ends at it.
---@param file { nodes: table, edges: table, report: function }
---@return { edge: boardwright.GraphmlItem, from: table, to: table, way: integer }[]
local function join_ends(file)
  local by_id, links = {}, {}
  for _, node in ipairs(file.nodes) do
    local id = word_of(node.element, "id")
    if not id or by_id[id] then
      file.report(node.element, "a node needs an id of its own")
    end
    by_id[id or ""] = by_id[id] or node
  end
  for _, edge in ipairs(file.edges) do
    local from, to = by_id[word_of(edge.element, "source")], by_id[word_of(edge.element, "target")]
    if from and to then
      local way = way_of(edge)
      from.is_space, to.is_space = true, true
      links[#links + 1] =
        { edge = edge, from = way < 0 and to or from, to = way < 0 and from or to, way = way }
    else
      file.report(edge.element, "an edge's source and target must be the ids of nodes")
    end
  end
  return links
end

---@type boardwright.Read
local function read(files, _, report)
  local root = children(files[files[1]], "graphml")[1]
  local graphs = children(root, "graph")
  if #graphs ~= 1 then
    return report(graphs[2] or 1, "expected <graphml> with one <graph> in it")
  end
  local node_keys, of_nodes = keys_of(root, "node")
  local edge_keys, of_edges = keys_of(root, "edge")
  local file = { nodes = {}, edges = {}, of_nodes = of_nodes, of_edges = of_edges, report = report }
  gather(graphs[1], file)
  if #node_keys * #file.nodes + #edge_keys * #file.edges > MOST_CELLS then
    return report(root, ("a graph may have at most %d cells"):format(MOST_CELLS), "too-large")
  end
  local links = join_ends(file)
  node_keys = name_nodes(file.nodes, node_keys)

  local map = { spaces = {}, connections = {}, columns = {}, kinds = {}, arrows = {} }
  map.columns.spaces, map.kinds.spaces = columns_of(node_keys)
  map.columns.connections, map.kinds.connections = columns_of(edge_keys)
  for _, node in ipairs(file.nodes) do
    map.spaces[#map.spaces + 1] = node.is_space
        and with_values(node, node_keys, space_of(node), report)
      or nil
  end
  for index, link in ipairs(links) do
    local record = { link.edge.element, from = link.from.name or "", to = link.to.name or "" }
    record.label = word_of(descendant(link.edge.drawn, "EdgeLabel"), "text")
    map.connections[index] = with_values(link.edge, edge_keys, record, report)
    map.arrows[index] = link.way ~= 0
  end
  map.listed = "once"
  return map
end

--- The name of a document's first element, if it is near the start.
---@param source string
---@return string?
local function root_of(source)
  return (source:sub(1, 1 << 16) .. "-->"):gsub("<!%-%-.-%-%->", ""):match("<([%a_][^%s/>]*)")
end

return {
  name = "graphml",
  extensions = { "graphml", "xml" },
  recognize = function(source, name)
    local root = root_of(source)
    return root == "graphml" or not root and name:lower():find("%.graphml$")
  end,
  read = read,
}
