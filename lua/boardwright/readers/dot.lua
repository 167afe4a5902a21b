--- Graphviz's dot language: nodes, edges, their attributes, and clusters.
local text = require "boardwright.text"

local DEEPEST = 100

--- `{a b} -- {c d}` and default attributes multiply, so the nodes, edges and cells are counted.
local MOST_MADE = 5 * 1000 * 1000

local KEYWORDS = { strict = 1, graph = 1, digraph = 1, subgraph = 1, node = 1, edge = 1 }
local ENTITIES = { amp = "&", lt = "<", gt = ">", quot = '"', apos = "'" }

---@class (private) boardwright.DotToken
---@field kind string "id", "end", a keyword or a mark.
---@field text string
---@field line integer
---@field is_html? boolean

--- A graph or a subgraph.
---@class (private) boardwright.DotScope
---@field parent? boardwright.DotScope
---@field depth integer
---@field id? string
---@field graph table<string, string> Its attributes.
---@field node table<string, string> The defaults.
---@field edge table<string, string>
---@field members table[] Its nodes, each once.
---@field holds table<table, true>
---@field subgraphs table<string, boardwright.DotScope>

---@class (private) boardwright.DotParser
---@field source string
---@field at integer
---@field line integer
---@field token boardwright.DotToken The next one.
---@field made integer
---@field nodes table[]
---@field by_id table<string, table>
---@field edges table[]
---@field by_ends? table<string, table> In a strict graph, which has one edge for each.
---@field arrow? "--"|"->"
local Parser = {}
Parser.__index = Parser

---@param message string
---@return any never
function Parser:fail(message)
  error({ line = self.token.line, message = message })
end

---@param count integer
function Parser:spend(count)
  self.made = self.made + count
  if self.made > MOST_MADE then
    self:fail(("a graph may have at most %d nodes, edges and attributes"):format(MOST_MADE))
  end
end

--- Moves on to a position, and gives the text that was passed.
---@param after integer
---@return string
function Parser:pass(after)
  local passed = self.source:sub(self.at, after - 1)
  self.at = after
  self.line = passed:find("\n", 1, true) and self.line + select(2, passed:gsub("\n", ""))
    or self.line
  return passed
end

function Parser:skip_comments()
  while self.source:find("^[%s/#]", self.at) do
    local after = self.source:match("^%s+()", self.at)
      or self.source:match("^//[^\n]*()", self.at)
      or self.source:match("^#[^\n]*()", self.at)
      or self.source:match("^/%*.-%*/()", self.at)
    if not after then
      return
    end
    self:pass(after)
  end
end

--- The position after the quoted or HTML string that begins here.
---@return integer?
function Parser:string_end()
  if self.source:find("^<", self.at) then
    return self.source:match("^%b<>()", self.at)
  end
  local at, mark = self.at + 1, nil
  repeat
    mark, at = self.source:match('^[^"\\]*(.)()', mark and at + 1 or at)
  until mark ~= "\\"
  return at
end

--- Gives the next token, and scans the one after it.
---@return boardwright.DotToken
function Parser:take()
  self:skip_comments()
  local taken, source, at = self.token, self.source, self.at
  local token = { kind = "id", text = "", line = self.line }
  local word_end = source:match("^[%a_\128-\255][%w_\128-\255]*()", at)
    or source:match("^%-?%d+%.?%d*()", at)
    or source:match("^%-?%.%d+()", at)
  self.token = token
  if word_end then
    token.text = self:pass(word_end)
    token.kind = KEYWORDS[token.text:lower()] and token.text:lower() or "id"
    if source:find("^[%a_.\128-\255]", word_end) then
      self:fail("a name that begins with a digit or has a point needs quotes")
    end
  elseif source:find('^["<]', at) then
    local written = self:pass(self:string_end() or self:fail("this string has no end"))
    token.text = written:sub(2, -2):gsub("\\(.)", { ['"'] = '"', ["\n"] = "" })
    token.is_html = written:find("^<") ~= nil
  else
    token.text = self:pass(source:match("^%-[->]()", at) or source:match("^.?()", at))
    token.kind = token.text == "" and "end" or token.text
  end
  return taken
end

---@param kind string
---@return boardwright.DotToken?
function Parser:accept(kind)
  return self.token.kind == kind and self:take() or nil
end

---@param kind string
---@param wanted string
---@return boardwright.DotToken
function Parser:expect(kind, wanted)
  local found = self.token.kind == "end" and "the end"
    or ('"%s"'):format(self.token.text:sub(1, 40))
  return self:accept(kind) or self:fail(("expected %s, not %s"):format(wanted, found))
end

--- A name or a value. One in HTML is marked by a zero byte at its start.
---@return string
function Parser:id()
  local first = self:expect("id", "a name")
  local pieces = { (first.is_html and "\0" or "") .. first.text }
  while self:accept("+") do
    pieces[#pieces + 1] = self:expect("id", "a string").text
  end
  return table.concat(pieces)
end

--- Any lists in brackets that come next.
---@return table<string, string>
function Parser:attributes()
  local attributes = {}
  while self:accept("[") do
    while not self:accept("]") do
      local key = self:id()
      attributes[key] = self:accept("=") and self:id() or "true"
      local _ = self:accept(",") or self:accept(";")
    end
  end
  return attributes
end

---@param target table
---@param values table
---@return table target
function Parser:add_to(target, values)
  self:spend(1)
  for key, value in pairs(values) do
    self:spend(1)
    target[key] = value
  end
  return target
end

---@param parent? boardwright.DotScope
---@param id? string
---@return boardwright.DotScope
function Parser:scope(parent, id)
  return {
    parent = parent,
    depth = parent and parent.depth + 1 or 0,
    id = id,
    graph = {},
    node = self:add_to({}, parent and parent.node or {}),
    edge = self:add_to({}, parent and parent.edge or {}),
    members = {},
    holds = {},
    subgraphs = {},
  }
end

--- A node is in the first cluster that names it, or in one inside that.
---@param scope boardwright.DotScope
---@param id string
---@param line integer
---@return table
function Parser:node(scope, id, line)
  local node = self.by_id[id] or { id = id, line = line, attributes = self:add_to({}, scope.node) }
  self.nodes[#self.nodes + 1] = not self.by_id[id] and node or nil
  self.by_id[id] = node
  local cluster, is_inside = nil, not node.cluster
  local outer = scope ---@type boardwright.DotScope?
  while outer do
    self:spend(outer.holds[node] and 0 or 1)
    outer.members[#outer.members + 1] = not outer.holds[node] and node or nil
    outer.holds[node] = true
    cluster = cluster or outer.id and outer.id:lower():find("^cluster") and outer
    is_inside, outer = is_inside or outer == node.cluster, outer.parent
  end
  node.cluster = is_inside and cluster or node.cluster
  while self:accept(":") do -- A port is a place on the node's outline.
    self:id()
  end
  return node
end

--- The nodes at one end of an edge: a subgraph's, or some with commas between.
---@param scope boardwright.DotScope
---@param id? string The first, if it is taken already.
---@param line integer
---@return table[] nodes
---@return boolean is_subgraph
function Parser:ends(scope, id, line)
  if id or self.token.kind == "id" then
    local nodes = { self:node(scope, id or self:id(), line) }
    while self:accept(",") do
      nodes[#nodes + 1] = self:node(scope, self:id(), line)
    end
    return nodes, false
  end
  local name = self:accept("subgraph") and self.token.kind == "id" and self:id() or nil
  local inner = scope.subgraphs[name] or self:scope(scope, name)
  if name then
    scope.subgraphs[name] = inner
  end
  self:expect("{", "a name or a subgraph")
  self:statements(inner)
  return inner.members, true
end

---@param from table
---@param to table
---@param scope boardwright.DotScope
---@param line integer
---@return table edge
function Parser:edge(from, to, scope, line)
  local by_ends = self.by_ends or {}
  local edge = by_ends[from.id .. "\0" .. to.id]
    or self.arrow == "--" and by_ends[to.id .. "\0" .. from.id]
  if not edge then
    edge = { from = from, to = to, line = line, attributes = self:add_to({}, scope.edge) }
    self.edges[#self.edges + 1], by_ends[from.id .. "\0" .. to.id] = edge, edge
  end
  return edge
end

--- Nodes, a subgraph, or a chain of edges between such.
---@param scope boardwright.DotScope
---@param id? string
---@param line integer
function Parser:chain(scope, id, line)
  local tails, is_subgraph = self:ends(scope, id, line)
  local subjects = is_subgraph and {} or tails
  local edges = {}
  while self.token.kind == "--" or self.token.kind == "->" do
    line = self:expect(self.arrow, ('"%s" in this kind of graph'):format(self.arrow)).line
    local heads = self:ends(scope, nil, line)
    self:spend(#tails * math.max(#heads, 1))
    for _, tail in ipairs(tails) do
      for _, head in ipairs(heads) do
        edges[#edges + 1] = self:edge(tail, head, scope, line)
      end
    end
    tails, subjects = heads, edges
  end
  local attributes = self:attributes()
  for _, subject in ipairs(subjects) do
    self:add_to(subject.attributes, attributes)
  end
end

--- Up to and with the closing brace.
---@param scope boardwright.DotScope
function Parser:statements(scope)
  if scope.depth > DEEPEST then
    self:fail(("subgraphs may nest %d deep"):format(DEEPEST))
  end
  while not self:accept("}") do
    local line = self.token.line
    local keyword = self:accept("graph") or self:accept("node") or self:accept("edge")
    local id = not keyword and self.token.kind == "id" and self:id() or nil
    if keyword then
      self:add_to(scope[keyword.kind], self:attributes())
    elseif id and self:accept("=") then
      scope.graph[id] = self:id()
    else
      self:chain(scope, id, line)
    end
    self:accept(";")
  end
end

---@param source string
---@return boardwright.DotParser
local function parse(source)
  local self = { source = source, at = 1, line = 1, made = 0, nodes = {}, by_id = {}, edges = {} }
  setmetatable(self, Parser):take()
  self.by_ends = self:accept("strict") and {}
  self.arrow = self:accept("digraph") and "->" or self:expect("graph", "graph or digraph") and "--"
  local _ = self.token.kind == "id" and self:id()
  self:expect("{", '"{"')
  self:statements(self:scope())
  self:accept(";")
  self:expect("end", "one graph only")
  return self
end

--- A label as Graphviz shows it, on one line. Nil for one in HTML.
---@param label string
---@param id string
---@return string?
local function shown(label, id)
  local plain = label:gsub("\\(.)", { N = id }):gsub("\\(.)", function(letter)
    return letter:find("[nlr]") and " " or letter
  end)
  return not label:find("^\0") and text.trim((plain:gsub("&(%a+);", ENTITIES):gsub("\n", " ")))
    or nil
end

--- Labels are the names, unless two are the same.
---@param nodes table[]
local function name_nodes(nodes)
  local taken, are_distinct = {}, true
  for _, node in ipairs(nodes) do
    local label = not (node.attributes.shape or ""):find("record") and node.attributes.label
    node.plain = node.id:gsub("^\0", ""):gsub("\\([\\%%])", "%1")
    node.name = label and label ~= "\\N" and shown(label, node.id)
    node.is_labelled = node.name and node.name ~= "" or label == "\\N"
    node.name = node.name ~= "" and node.name or node.plain
    are_distinct, taken[node.name] = are_distinct and not taken[node.name], true
  end
  for _, node in ipairs(nodes) do
    node.name = are_distinct and node.name or node.plain
    node.attributes.label = not (are_distinct and node.is_labelled) and node.attributes.label or nil
  end
end

--- Attributes as columns. The format `dot` adds "_" to a column that Graphviz would act on.
---@param subject table A node or an edge.
---@param record table Its own keys stay.
---@return table record
local function with_attributes(subject, record)
  for _, key in ipairs(text.sorted_keys(subject.attributes)) do
    local column = key:match("^(.+)_$") or key
    column = record[column] ~= nil and key or column
    column = record[column] ~= nil and column .. "_2" or column
    record[column] = subject.attributes[key]:gsub("^\0", ""):gsub("\\\\", "\\")
  end
  return record
end

--- Where an edge is drawn to point: 1 at its head, -1 at its tail, and 0 at both or neither.
---@param attributes table<string, string>
---@param arrow string
---@return integer
local function take_direction(attributes, arrow)
  local dir = attributes.dir or arrow == "->" and "forward"
  local head = (dir == "forward" or dir == "both") and attributes.arrowhead ~= "none"
  local tail = (dir == "back" or dir == "both") and attributes.arrowtail ~= "none"
  attributes.dir, attributes.arrowhead, attributes.arrowtail = nil, nil, nil
  return (head and 1 or 0) - (tail and 1 or 0)
end

--- An invisible edge only steers the drawing.
---@param graph boardwright.DotParser
---@return table[] connections
---@return boolean[] arrows
local function connections_of(graph)
  local connections, arrows = {}, {}
  for _, edge in ipairs(graph.edges) do
    if not (edge.attributes.style or ""):find("invis") then
      local way, from, to = take_direction(edge.attributes, graph.arrow), edge.from, edge.to
      if way < 0 then
        from, to = to, from
      end
      local record = with_attributes(edge, { edge.line, from = from.name, to = to.name })
      connections[#connections + 1], arrows[#arrows + 1] = record, way ~= 0
    end
  end
  return connections, arrows
end

---@type boardwright.Read
local function read(files, texts, report)
  local is_parsed, graph = pcall(parse, texts[files[1]])
  if not is_parsed then
    local fault = graph --[[@as any]]
    return report((type(fault) == "table" and fault or error(fault, 0)).line, fault.message)
  end
  name_nodes(graph.nodes)
  local spaces = {}
  for index, node in ipairs(graph.nodes) do
    local cluster = node.cluster
      and (
        shown(node.cluster.graph.label or "\0", "") or node.cluster.id:match("^.......[_ ]?(.*)")
      )
    spaces[index] = with_attributes(node, { node.line, name = node.name, cluster = cluster })
  end
  local connections, arrows = connections_of(graph)
  return { spaces = spaces, connections = connections, arrows = arrows, listed = "once" }
end

return {
  name = "dot",
  extensions = { "dot", "gv", "txt" },
  recognize = function(source, name)
    local start = "\n" .. source:sub(1, 4096):lower():gsub("%*/", "\n"):gsub("strict%s", "")
    local has_head = start:find("\n[ \t]*graph%f[%A][^\n{]*%s*{")
      or start:find("\n[ \t]*digraph%f[%A][^\n{]*%s*{")
    return has_head or name:lower():find("%.dot$") or name:lower():find("%.gv$")
  end,
  read = read,
}
