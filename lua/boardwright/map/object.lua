--- The Map: what rules, formats and callers see of a graph, with its records and filters. It never
--- changes, so no iterator over it goes stale.
local failure = require "boardwright.base.failure"
local names = require "boardwright.base.names"
local parts = require "boardwright.map.parts"
local position_of = require("boardwright.base.names").position_of
local problem = require "boardwright.base.problem"
local query = require "boardwright.map.query"
local text = require "boardwright.text"

--- Makes the records of one part of one map. A record holds its columns and nothing else; which row
--- it is, and so its file and line, is remembered beside it.
---@class boardwright.RecordMaker
---@field graph boardwright.Graph
---@field part boardwright.Part
---@field names string[] The columns.
---@field rows table<table, integer> By record.
---@field metatable metatable
---@field column fun(word: any): integer?
---@field asked? table<integer, table<any, true>> While it is set: by column, what filters ask for.
local Maker = {}
Maker.__index = Maker

---@class boardwright.Space: { [string]: any }
---@field name string

---@class boardwright.Connection: { [string]: any }
---@field from string
---@field to string

--- Finds a column by its name, loosely spelt, or by its role.
---@param columns string[]
---@param roles table<string, any> The columns that hold the `type` and the `weight`.
---@return fun(word: any): integer?
local function column_finder(columns, roles)
  local found = {}
  return function(word)
    if type(word) ~= "string" then
      return nil
    elseif found[word] == nil then
      local role = (word == "type" or word == "weight") and roles[word]
      found[word] = position_of(columns, word) or role and position_of(columns, role) or false
    end
    return found[word] or nil
  end
end

---@param graph boardwright.Graph
---@param part boardwright.Part
---@param source boardwright.PartSource
---@param roles boardwright.PartDescription
---@return boardwright.RecordMaker
local function new_maker(graph, part, source, roles)
  local columns, rows = graph:columns(part), setmetatable({}, { __mode = "k" })
  local column = column_finder(columns, roles)
  local metatable =
    { __name = part == "spaces" and "boardwright.Space" or "boardwright.Connection" }

  function metatable.__index(record, word)
    return rawget(record, columns[column(word)] or record)
  end

  function metatable.__eq(a, b)
    return rows[a] ~= nil and rows[a] == rows[b]
  end

  function metatable.__tostring(record)
    return part == "spaces" and record.name or ("%s to %s"):format(record.from, record.to)
  end

  function metatable.__place(record, word)
    local row = rows[record]
    return row and parts.place(graph, part, source, row, columns[column(word)])
      or { file = source.file }
  end

  return setmetatable({
    graph = graph,
    part = part,
    names = columns,
    rows = rows,
    metatable = metatable,
    column = column,
  }, Maker)
end

--- A new table each time, so that a script which changes one changes nothing else.
---@param row integer
---@return table
function Maker:make(row)
  local record = setmetatable(self.graph:record(self.part, row), self.metatable)
  self.rows[record] = row
  return record
end

--- By column, the value to have or a list of values to have one of; or a function of the record.
---@alias boardwright.Filter table<string, any>|fun(record: table): any

---@param value any
---@param wanted table<any, true>
---@return boolean
local function matches(value, wanted)
  if type(value) ~= "table" then
    return wanted[value == nil and "" or value] == true
  end
  for _, item in ipairs(value) do
    if wanted[item] then
      return true
    end
  end
  return false
end

---@param maker boardwright.RecordMaker
---@param given table<string, any>
---@return { column: integer, wanted: table<any, true> }[]
local function conditions_of(maker, given)
  local conditions = {}
  for index, word in ipairs(text.sorted_keys(given)) do
    local column, wanted = maker.column(word), {}
    if not column then
      local hint = text.hint(tostring(word), maker.names, "they have " .. text.list(maker.names))
      failure.misuse("the %s have no column %s%s", maker.part, problem.quote(word), hint)
    end
    for _, value in ipairs(type(given[word]) == "table" and given[word] or { given[word] }) do
      wanted[type(value) == "string" and text.compose(value) or value] = true
    end
    if column and maker.asked then
      local asked = maker.asked[column] or {}
      maker.asked[column] = asked
      for value in pairs(wanted) do
        asked[value] = true
      end
    end
    conditions[index] = { column = column, wanted = wanted }
  end
  return conditions
end

local function any_row()
  return true
end

--- A test of rows. A list column matches by any of its items, and "" matches a blank cell.
---@param maker boardwright.RecordMaker
---@param given? boardwright.Filter
---@return fun(row: integer): any
local function compile_filter(maker, given)
  if given == nil then
    return any_row
  elseif type(given) == "function" then
    return function(row)
      return given(maker:make(row))
    end
  elseif type(given) ~= "table" then
    failure.misuse("a filter is a table of columns or a function, not a %s", type(given))
  end
  local conditions, graph, part = conditions_of(maker, given), maker.graph, maker.part
  return function(row)
    for _, condition in ipairs(conditions) do
      if not matches(graph:value(part, row, condition.column), condition.wanted) then
        return false
      end
    end
    return true
  end
end

---@class boardwright.Map
---@field name string
---@field title string
---@field description boardwright.FullDescription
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
  return iterate(count, rows, compile_filter(maker, wanted), function(row)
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
  local passes = compile_filter(maker, wanted)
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
  local passes = compile_filter(makers.connections, wanted)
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
  local passes, count = compile_filter(self._makers.spaces, wanted), 0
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
  local passes, count = compile_filter(self._makers.connections, wanted), 0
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
  local columns, in_order = self._graph:columns(maker_of(self, part).part)
  local kinds = {}
  for index, name in ipairs(columns) do
    kinds[name] = in_order[index]
  end
  return columns, kinds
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
    return failure.catch(query[question], self, ...)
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

--- By the strict key of its id, each space, or false where two have the same.
---@param map boardwright.Map
---@return table<string, integer|false>
local function index_ids(map)
  local spaces, name = {}, map._sources.connections.by_id and map.description.spaces.id
  local column = name and select(2, map:column("spaces", tostring(name)))
  for space = 1, column and map._size.spaces or 0 do
    local key = names.strict_key(map._graph:text("spaces", space, column))
    spaces[key] = spaces[key] == nil and key ~= "" and space
  end
  return spaces
end

--- The one space whose id is `word`, whatever its case, accents and spacing, in a map whose
--- connections refer to spaces by id.
---@param word string
---@return integer?
function Map:_find_by_id(word)
  self._spaces_by_id = self._spaces_by_id or index_ids(self)
  return self._spaces_by_id[names.strict_key(word)] or nil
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
    makers[part] = new_maker(graph, part, source, state.description[part])
  end
  return setmetatable({
    name = name,
    title = state.description.title or name,
    description = state.description,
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
