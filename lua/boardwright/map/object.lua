--- The Map: what rules, formats and callers see of a graph. It never changes, so no iterator over
--- it goes stale.
local Maker = require "boardwright.map.record"
local failure = require "boardwright.base.failure"
local filter = require "boardwright.map.filter"
local text = require "boardwright.text"

---@class boardwright.Map
---@field name string
---@field title string
---@field description boardwright.SettledDescription
---@field _graph boardwright.Graph
---@field _size boardwright.GraphSize
---@field _pairing boardwright.Pairing
---@field _makers table<boardwright.Part, boardwright.RecordMaker>
---@field _sources table<boardwright.Part, boardwright.PartSource>
---@field _columns table<boardwright.Part, boardwright.LoadedColumn[]>
---@field _report boardwright.ReadReport
---@field _problems boardwright.Problem[] What reading found.
---@field _described boardwright.Described
---@field _board? boardwright.Board The board that it is a view of.
---@field _view? "tiles"|"corners"
---@field _description_folder? boardwright.Folder
---@field _description_file? string
---@field _origin? boardwright.Origin
---@field _aliases? table<string, string> Other names for spaces in questions, in upper case.
---@field _spaces_by_id? table<string, integer|false> Made when it is first needed.
---@field _folder? boardwright.Folder
---@field path fun(self: self, from: string, to: string, options?: boardwright.PathOptions): any
---@field near fun(self: self, name: string, options?: boardwright.NearOptions): any
---@field components fun(self: self, options?: boardwright.ComponentsOptions): any
local Map = {}
local metatable = { __name = "boardwright.Map", __index = Map }

---@param self boardwright.Map
---@return string
function metatable.__tostring(self)
  return ("map %s (%s)"):format(self.title, text.plural(self._size.spaces, "space"))
end

---@param self any
---@param method string
local function check_self(self, method)
  if getmetatable(self) ~= metatable then
    failure.misuse("call map:%s(...) with a colon, on a map", method)
  end
end

---@param self boardwright.Map
---@param part any
---@return boardwright.RecordMaker
local function maker_of(self, part)
  return self._makers[part] or failure.misuse('expected "spaces" or "connections"')
end

--- The id of a name, whether or not it is declared.
---@param self boardwright.Map
---@param space any A name, a number that is one, or a space's record.
---@return integer?
local function find(self, space)
  local name = type(space) == "table" and space.name or space
  if type(name) ~= "string" and type(name) ~= "number" then
    failure.misuse("expected a space or its name, not %s", type(name))
  end
  name = type(name) == "number" and text.number(name) or name
  return self._graph:find(name) or self._graph:find(text.compose(text.trim(name)))
end

--- Iterates over the rows that pass a test: those of a list, or else all from 1 to `count`.
---@param count integer
---@param rows? integer[]
---@param passes fun(row: integer): any
---@param give fun(row: integer): ...
---@return function
local function iterate(count, rows, passes, give)
  local index = 0
  return function()
    while index < count do
      index = index + 1
      local row = rows and rows[index] or index
      if passes(row) then
        return give(row)
      end
    end
    return nil
  end
end

---@param maker boardwright.RecordMaker
---@param count integer
---@param rows? integer[]
---@param wanted? boardwright.Filter
---@return function
local function records(maker, count, rows, wanted)
  return iterate(count, rows, filter.compile(maker, wanted), function(row)
    return maker:make(row)
  end)
end

---@param self boardwright.Map
---@param space any
---@return integer[]
local function outgoing(self, space)
  local id = find(self, space)
  return id and self._graph:outgoing(id) or {}
end

--- The spaces in file order.
---@param wanted? boardwright.Filter
---@return fun(): boardwright.Space?
function Map:spaces(wanted)
  check_self(self, "spaces")
  return records(self._makers.spaces, self._size.spaces, nil, wanted)
end

--- The space with exactly this name, or nil.
---@param name string|number|boardwright.Space
---@return boardwright.Space?
function Map:space(name)
  check_self(self, "space")
  local id = find(self, name)
  return id and id <= self._size.spaces and self._makers.spaces:make(id) or nil
end

--- The connections that leave a space, or all of them. Both directions of a link are there,
--- however the files list it.
---@param space? string|number|boardwright.Space|boardwright.Filter
---@param wanted? boardwright.Filter
---@return fun(): boardwright.Connection?
function Map:connections(space, wanted)
  check_self(self, "connections")
  local is_filter = type(space) == "function"
    or (type(space) == "table" and not getmetatable(space))
  if space == nil or (is_filter and wanted == nil) then
    wanted = space --[[@as boardwright.Filter?]] or wanted
    return records(self._makers.connections, self._size.connections, nil, wanted)
  end
  local rows = outgoing(self, space)
  return records(self._makers.connections, #rows, rows, wanted)
end

--- Each link once: a connection, and its reverse if it has one.
---@param wanted? boardwright.Filter
---@return fun(): boardwright.Connection?, boardwright.Connection?
function Map:links(wanted)
  check_self(self, "links")
  local graph, maker = self._graph, self._makers.connections
  local passes = filter.compile(maker, wanted)
  return iterate(self._size.listed, nil, function(row)
    local _, _, reverse = graph:ends(row)
    return (reverse or row) >= row and passes(row)
  end, function(row)
    local _, _, reverse = graph:ends(row)
    return maker:make(row), reverse and maker:make(reverse)
  end)
end

--- Each space that a connection from this one leads to, once, with the first such connection.
---@param space string|number|boardwright.Space
---@param wanted? boardwright.Filter On the connections.
---@return fun(): boardwright.Space?, boardwright.Connection?
function Map:neighbors(space, wanted)
  check_self(self, "neighbors")
  local graph, makers, rows, seen = self._graph, self._makers, outgoing(self, space), {}
  local passes = filter.compile(makers.connections, wanted)
  return iterate(#rows, rows, function(row)
    local _, to = graph:ends(row)
    return to <= self._size.spaces and not seen[to] and passes(row)
  end, function(row)
    local _, to = graph:ends(row)
    seen[to] = true
    return makers.spaces:make(to), makers.connections:make(row)
  end)
end

--- How many spaces there are.
---@param wanted? boardwright.Filter
---@return integer
function Map:count(wanted)
  check_self(self, "count")
  local passes, count = filter.compile(self._makers.spaces, wanted), 0
  for row = 1, self._size.spaces do
    count = count + (passes(row) and 1 or 0)
  end
  return count
end

--- How many connections leave a space.
---@param space string|number|boardwright.Space
---@param wanted? boardwright.Filter On the connections.
---@return integer
function Map:degree(space, wanted)
  check_self(self, "degree")
  local passes, count = filter.compile(self._makers.connections, wanted), 0
  for _, row in ipairs(outgoing(self, space)) do
    count = count + (passes(row) and 1 or 0)
  end
  return count
end

--- The columns in file order, after `name` or after `from` and `to`.
---@param part boardwright.Part
---@return string[] names
---@return table<string, boardwright.Kind> kinds By name.
function Map:columns(part)
  check_self(self, "columns")
  local names, in_order = self._graph:columns(maker_of(self, part).part)
  local kinds = {}
  for index, name in ipairs(names) do
    kinds[name] = in_order[index]
  end
  return names, kinds
end

--- The column that a word means, whatever its case or spacing, or nil.
---@param part boardwright.Part
---@param word string
---@return string? name
---@return integer? index
function Map:column(part, word)
  check_self(self, "column")
  local maker = maker_of(self, part)
  local index = maker.column(word)
  return maker.names[index], index
end

for _, question in ipairs({ "path", "near", "components" }) do
  Map[question] = function(self, ...)
    check_self(self, question)
    return failure.catch(require("boardwright.map.query")[question], self, ...)
  end
end

---@param part boardwright.Part
---@param row integer
---@return table
function Map:_record(part, row)
  return maker_of(self, part):make(row)
end

--- Which row a record is, if it is one of this map's.
---@param record any
---@return boardwright.Part?
---@return integer?
function Map:_locate(record)
  local row = self._makers.spaces.rows[record]
  if row then
    return "spaces", row
  end
  row = self._makers.connections.rows[record]
  return row and "connections", row
end

--- Where the description sets a key.
---@param ... string The keys that lead to it.
---@return boardwright.Place
function Map:_described_at(...)
  return self._described:place(...)
end

--- The map as it would be if some of its files held other bytes.
---@param replaced table<string, string> Bytes by file name.
---@return boardwright.Map
function Map:_reload(replaced)
  return require("boardwright.map.read").again(self._origin, replaced)
end

--- The map of a finished graph.
---@param state boardwright.Assembly
---@param described boardwright.Described
---@param name string
---@param origin? boardwright.Origin
---@return boardwright.Map
local function wrap(state, described, name, origin)
  local graph, makers = state.graph, {}
  for part, source in pairs(state.sources) do
    makers[part] = Maker.new(graph, part, source, state.settled[part])
  end
  return setmetatable({
    name = name,
    title = state.settled.title or name,
    description = state.settled,
    _graph = graph,
    _size = graph:size(),
    _pairing = state.pairing,
    _makers = makers,
    _sources = state.sources,
    _columns = state.columns,
    _report = state.report,
    _problems = state.report.problems,
    _described = described,
    _description_folder = described.folder,
    _description_file = described.folder and described.folder:path(described.name),
    _origin = origin,
    _folder = origin and origin.target.folder,
  }, metatable)
end

return { wrap = wrap }
