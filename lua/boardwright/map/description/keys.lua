--- The keys of a description, which is what a map.lua returns. Each has its annotation and one
--- declaration, which says what it takes and gives its normal form. Every key is optional.
local core = require "boardwright.core"
local problem = require "boardwright.base.problem"
local schema = require "boardwright.base.schema"
local set_of = require "boardwright.base.set_of"
local text = require "boardwright.text"

local keys = {}

local either, list, one_of, refine = schema.either, schema.list, schema.one_of, schema.refine

---@param value any
---@return string
local function as_text(value)
  return type(value) == "number" and text.number(value) or tostring(value)
end

--- Names as the graph holds them.
---@param given any[]
---@return string[]
local function as_names(given)
  local names = {}
  for index, name in ipairs(given) do
    names[index] = text.compose(text.trim(as_text(name)))
  end
  return names
end

---@param pattern string
---@param wanted string
---@return boardwright.Schema
local function matching(pattern, wanted)
  return schema.where(wanted, function(value)
    return type(value) == "string" and value:find(pattern)
  end)
end

local WORD = schema.with(either(schema.text, schema.number()), { wanted = "text" })
local WORDS = list(WORD, { wanted = "a list of names" })
local NAMES, NAME_OR_NAMES =
  refine(WORDS, as_names), refine(list(WORD, { single = true }), as_names)
local ONE_OR_MORE = list(WORD, { least = 1, wanted = "a list of those" })
local VALUES = list(either(WORD, schema.boolean), { single = true, wanted = "a value or values" })
local KIND = one_of({ "text", "number", "boolean", "list" })
local LINE = schema.with(schema.integer(1, (1 << 31) - 1), { wanted = "a whole number from 1 on" })
local COLUMN = schema.with(either(schema.text, LINE), { wanted = "a column's header or number" })

---@param column table
---@return boardwright.ColumnDescription
local function column_in_full(column)
  local values = column.values
  column.kind = column.kind or values and (type(values[1]) == "number" and "number" or "text")
  column.values = values and as_names(values)
  return column
end

--- A kind alone (`"number"`) or a list of allowed values (`{ "town", "fort" }`) is short for this.
---@class boardwright.ColumnDescription
---@field kind? boardwright.Kind
---@field values? string[] The allowed values, in their proper form.
---@field optional? boolean The column may be missing from the files.

local COLUMN_DESCRIPTION = refine(
  either(
    schema.record({ kind = KIND, values = WORDS, optional = schema.boolean }, { short = "kind" }),
    refine(schema.with(WORDS, { wanted = "a list of allowed values" }), function(values)
      return { values = values }
    end)
  ),
  column_in_full
)

--- The types that have no reverse, or by the name of one column, its values that say so.
---@alias boardwright.OneWay string[]|table<string, string[]>

local ONE_WAY = schema.with(
  either(
    schema.boolean,
    NAME_OR_NAMES,
    refine(schema.map(refine(VALUES, as_names)), function(by_column)
      return not next(by_column, (next(by_column))) and by_column or nil
    end)
  ),
  { wanted = 'true, false, types, or one column with its values, such as { oneway = "yes" }' }
)

-- What a game expects can only be understood beside a map's columns. So `check` reads those keys a
-- second time, with the map and the part as the context. A wrong entry is then left out, and stops
-- neither reading nor the other checks. So is one that gives false.

---@class boardwright.ExpectedCount
---@field part boardwright.Part
---@field count integer
---@field label? string
---@field selector boardwright.Selector

---@class boardwright.Expectations: boardwright.GraphExpectations
---@field space_counts boardwright.ExpectedCount[]
---@field link_counts boardwright.ExpectedCount[]
---@field allow table<string, boolean|any[]>

--- A key from which `check` takes a field of the expectations.
---@param declared boardwright.Schema What reading takes.
---@param field string
---@param on_map boardwright.Schema What makes the field of that.
---@return boardwright.Schema
local function expects(declared, field, on_map)
  return setmetatable({ field = field, on_map = on_map }, { __index = declared })
end

--- A column's name and number. One that is described but absent is the reader's to report.
---@param at boardwright.SchemaPlace
---@param part boardwright.Part
---@param word string
---@return string?, integer?
local function find_column(at, part, word)
  local map = at.context.map
  local name, column = map:column(part, word)
  if not name and not map.description[part].columns[word] then
    local predicate = ("needs a column %s in the %s"):format(problem.quote(word), part)
    at:unknown(predicate, word, (map:columns(part)))
  end
  return name, column
end

--- The core compares whole cells, so in a list column a term is for the cells that hold any of its
--- items, or only those. A blank cell has the one item "".
---@param map boardwright.Map
---@param part boardwright.Part
---@param name string
---@param texts string[]
---@param wanted "any"|"only"
---@return boardwright.Term
local function new_term(map, part, name, texts, wanted)
  local column = assert(select(2, map:column(part, name)))
  if select(2, map:columns(part))[name] ~= "list" then
    return { column = column, texts = texts }
  end
  local set, cells = set_of(texts), {}
  cells[1] = set[""] and "" or nil
  for _, cell in ipairs(map._graph:values(part, column)) do
    local holds = { any = false, only = true }
    for item in cell:gmatch("[^;]*") do
      holds.any, holds.only = holds.any or set[item], holds.only and set[item]
    end
    cells[#cells + 1] = holds[wanted] and cell or nil
  end
  return { column = column, texts = cells, items = texts }
end

--- The term for the rows that have one of some values, which their column must allow.
---@param at boardwright.SchemaPlace
---@param part boardwright.Part
---@param values any[]
---@param word? string The column, if not that of the type.
---@return boardwright.Term?
local function term_for(at, part, values, word)
  local map, texts = at.context.map, {}
  local name = find_column(at, part, word or map.description[part].type or "type")
  local allowed = (map.description[part].columns[name] or {}).values
  for index, value in ipairs(values) do
    texts[index] = as_text(value)
    if allowed and not set_of(allowed)[texts[index]] then
      local predicate = "names %s, which is not an allowed value"
      return at:unknown(predicate:format(problem.quote(texts[index])), texts[index], allowed)
    end
  end
  return name and new_term(map, part, name, texts, "any")
end

--- The named keys of a table are columns.
---@param given table
---@param at boardwright.SchemaPlace
---@return boardwright.Selector|false
local function selector_for(given, at)
  local selector = {}
  for _, word in ipairs(text.sorted_keys(given)) do
    if type(word) == "string" then
      local term = term_for(at, at.context.part, given[word], word)
      if not term then
        return false
      end
      selector[#selector + 1] = term
    end
  end
  return selector
end

local ALLOWED = schema.convert("a table", function(columns, at)
  local map, part, terms = at.context.map, at.context.part, {}
  for _, name in ipairs((map:columns(part))) do
    local values = columns[name] and columns[name].values
    terms[#terms + 1] = values and new_term(map, part, name, values, "only")
  end
  return terms
end)

local A_COUNT = 'a count, as in { 6, "capitals", type = "capital" }'
local COUNT = refine(
  schema.record(
    { schema.with(schema.integer(0), { required = true, wanted = A_COUNT }), schema.text },
    { others = VALUES, wanted = A_COUNT }
  ),
  function(given, at)
    local selector = selector_for(given, at)
    return selector
      and { part = at.context.part, count = given[1], label = given[2], selector = selector }
  end
)

local SELECTOR = refine(schema.map(VALUES, { wanted = "values by column" }), function(given, at)
  if next(given) then
    return selector_for(given, at)
  end
end)

local TOGETHER = refine(
  list(
    SELECTOR,
    { least = 2, most = 2, wanted = 'a pair such as { { type = "sea" }, { owner = "nobody" } }' }
  ),
  function(pair)
    return pair[1] and pair[2] and pair
  end
)

local ENDS =
  list(VALUES, { least = 2, most = 2, wanted = 'two ends, as in port = { "town", "sea" }' })
local EITHER_ENDS = schema.record({ either = schema.required(list(ENDS)) })

local JOINS = refine(
  schema.map(schema.with(either(EITHER_ENDS, ENDS), { wanted = ENDS.wanted }), { key = WORD }),
  function(by_type, at)
    local joins = {}
    for _, name in ipairs(text.sorted_keys(by_type)) do
      for _, ends in ipairs(by_type[name].either or { by_type[name] }) do
        local link = term_for(at, "connections", { name })
        local one_end = link and term_for(at, "spaces", ends[1])
        local other_end = one_end and term_for(at, "spaces", ends[2])
        if not (link and one_end and other_end) then
          return {}
        end
        joins.column = one_end.column
        joins[#joins + 1] =
          { type = link.texts[1], one_end = one_end.texts, other_end = other_end.texts }
      end
    end
    return joins
  end
)

local CONNECTED = refine(VALUES, function(types, at)
  local term = term_for(at, "connections", types)
  return term ~= nil and { term }
end)

local DIRECTIONAL = refine(schema.text, function(word, at)
  return select(2, find_column(at, "connections", word)) or false
end)

local PARALLEL = schema.convert("a value", function(given)
  return ({ [false] = "never", [true] = "freely", distinct = "distinct" })[given] or "unknown"
end)

local ALLOW = schema.map(
  schema.with(either(schema.boolean, schema.table), { wanted = "true or a list of spaces" }),
  { key = schema.with(schema.text, { wanted = 'a code, as in ["self-loop"] = { "Maze" }' }) }
)

--- The keys of all the tables; a later one replaces an earlier of its name.
---@param ... table<string, boardwright.Schema>
---@return table<string, boardwright.Schema>
local function union(...)
  local all = {}
  for _, fields in ipairs({ ... }) do
    for key, declared in pairs(fields) do
      all[key] = declared
    end
  end
  return all
end

---@param fields table<string, boardwright.Schema>
---@return boardwright.Schema
local function record(fields)
  return schema.record(fields, { unknown = "is no key of a description" })
end

--- Where a table is in a file.
---@class boardwright.PartDescription
---@field file? string
---@field key? string The path to the list or object that holds the rows.
---@field first_line? integer Where the table begins, below any title.
---@field last_line? integer
---@field header? boolean|string[] False if there is no header, or names to use for want of one.
---@field separator? string
---@field comments? boolean
---@field type? string The column that holds the type. A source has neither this nor the next two.
---@field columns? table<string, boardwright.ColumnDescription>
---@field counts? table[] Expected counts, such as `{ 6, type = "capital" }`.

local LAYOUT = {
  file = schema.text,
  key = schema.text,
  first_line = LINE,
  last_line = LINE,
  header = either(schema.boolean, NAMES),
  separator = matching("^[\t ,;|:~^!$%%&*+=@]$", 'one character, such as ";" or "\\t"'),
  comments = schema.boolean,
}

local COLUMNS = schema.map(COLUMN_DESCRIPTION, { wanted = "a table by column name" })

---@class boardwright.SpacesDescription: boardwright.PartDescription
---@field name? string|integer The column that holds the name.
---@field id? string|integer The column by which connections refer to spaces, if not by name.
---@field numbered_from? 0|1 Connections refer to spaces by their place in the list.
---@field join? string[] Files beside the map that add columns, by name.
---@field isolated? string[] Spaces that have no connection on purpose.
---@field together? table[] Pairs of selectors, of which a space matches both or neither.

local SPACES = union(LAYOUT, {
  type = schema.text,
  columns = expects(COLUMNS, "allowed_in_spaces", ALLOWED),
  counts = expects(schema.table, "space_counts", list(COUNT)),
  name = COLUMN,
  id = COLUMN,
  numbered_from = one_of({ 0, 1 }),
  join = NAME_OR_NAMES,
  isolated = NAME_OR_NAMES,
  together = expects(schema.table, "together", list(TOGETHER)),
})

--- One table of connections.
---@class boardwright.SourceDescription: boardwright.PartDescription
---@field shape? "edges"|"adjacency"|"matrix"
---@field from? string|integer
---@field to? string|integer|(string|integer)[] In an adjacency list, its first column or all.
---@field split? string What parts the neighbours in a cell.
---@field label? string The type of its connections.

local SOURCE = union(LAYOUT, {
  shape = one_of({ "edges", "adjacency", "matrix" }),
  from = COLUMN,
  to = either(COLUMN, ONE_OR_MORE),
  split = matching("^[%p%s]$", "one character"),
  label = schema.text,
})

--- `file` and `key` may each be a list, which is short for so many sources.
---@class boardwright.ConnectionsDescription: boardwright.SourceDescription
---@field sources? boardwright.SourceDescription[] Each also has the keys that are set here.
---@field weight? string The column that holds the distance or cost.
---@field listed? "once"|"both" Whether the files list each link once, or both ways.
---@field parallel? boolean|"distinct" Whether two spaces may have several links.
---@field one_way? boardwright.OneWay|boolean True for all.
---@field directional? string[] Columns in which a link's two directions may differ.
---@field joins? table<string, table> By connection type, the space types that it may join.
---@field connected? string[][] Lists of types whose links must form one component.

local CONNECTIONS = union(SOURCE, {
  type = schema.text,
  columns = expects(COLUMNS, "allowed_in_connections", ALLOWED),
  counts = expects(schema.table, "link_counts", list(COUNT)),
  file = either(schema.text, ONE_OR_MORE),
  key = either(schema.text, ONE_OR_MORE),
  sources = list(record(SOURCE), { least = 1, wanted = "a list of tables" }),
  weight = schema.text,
  listed = one_of({ "once", "both" }),
  parallel = expects(one_of({ true, false, "distinct" }), "parallel", PARALLEL),
  one_way = ONE_WAY,
  directional = expects(NAME_OR_NAMES, "directional", list(DIRECTIONAL)),
  joins = expects(schema.table, "joins", JOINS),
  connected = expects(schema.table, "connected", list(CONNECTED)),
})

---@class boardwright.Description
---@field game? string A bundled game, whose description this one adds to.
---@field title? string
---@field encoding? string Of the map's files.
---@field recognize? string A column of the spaces whose allowed values give this game away.
---@field read? boardwright.Read
---@field reader? string A reader's name or file, or "none".
---@field allow? table<string, true|string[]> By problem code: everywhere, or for these spaces.
---@field rules? any[]
---@field picture? boardwright.MapLook
---@field spaces? boardwright.SpacesDescription|false False if no file declares the spaces.
---@field connections? boardwright.ConnectionsDescription

local TOP = {
  game = schema.text,
  title = schema.text,
  encoding = schema.where('an encoding, such as "windows-1252"', core.text.is_encoding),
  recognize = schema.text,
  read = schema.func,
  reader = schema.text,
  allow = expects(schema.table, "allow", ALLOW),
  rules = schema.table,
  picture = schema.table,
  spaces = either(one_of({ false }), record(SPACES)),
  connections = record(CONNECTIONS),
}

--- A description with its guesses filled in. `type`, `weight` and `id` name columns of the map.
---@class boardwright.FullDescription: boardwright.Description
---@field spaces boardwright.SpacesDescription
---@field connections boardwright.ConnectionsDescription

keys.DESCRIPTION = record(TOP)

--- The keys of the connections that a reader may also return.
keys.OF_READERS = schema.record({
  listed = CONNECTIONS.listed,
  one_way = ONE_WAY,
  parallel = CONNECTIONS.parallel,
  arrows = schema.table,
}, { others = schema.any })

--- The keys of a part that say where a game's own files are, and so hold for no one else's.
keys.ABOUT_FILES = text.sorted_keys(union(LAYOUT, { join = SPACES.join }))

--- What a map's description expects of it, in the core's terms.
---@param map boardwright.Map
---@return boardwright.Expectations
---@return boardwright.Fault[] faults Each has the path of its key.
function keys.expectations(map)
  local expected, all_faults = { declares_spaces = map._sources.spaces.shape ~= "implied" }, {}
  local function add(fields, given, part)
    for _, key in ipairs(text.sorted_keys(fields)) do
      local declared, path = fields[key], part and { part, key } or { key }
      if declared.on_map then
        local settings = { path = path, context = { map = map, part = part } }
        local value, faults =
          schema.check(declared.on_map, given[key] == nil and {} or given[key], settings)
        for index = type(value) == "table" and #value or 0, 1, -1 do
          if not value[index] then
            table.remove(value, index)
          end
        end
        expected[declared.field] = value or {}
        for _, fault in ipairs(faults) do
          fault.path, all_faults[#all_faults + 1] = path, fault
        end
      end
    end
  end
  add(SPACES, map.description.spaces, "spaces")
  add(CONNECTIONS, map.description.connections, "connections")
  add(TOP, map.description)
  return expected, all_faults
end

return keys
