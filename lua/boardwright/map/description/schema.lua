--- The keys of a description and what each takes. The checks and the picture look deeper into
--- the tables that are theirs.
local core = require "boardwright.core"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local schema = {}

--- A key's `takes` says whether a value will do, and `wanted` says in words what would.
---@class (private) boardwright.Key
---@field wanted string
---@field takes? fun(value: any): any
---@field keys? table<string, boardwright.Key> For a table of known keys.
---@field each? boardwright.Key For a table of any names.
---@field items? boardwright.Key For a list.

---@param name string
---@param wanted string
---@return boardwright.Key
local function of_type(name, wanted)
  return {
    wanted = wanted,
    takes = function(value)
      return type(value) == name
    end,
  }
end

---@param ... any
---@return boardwright.Key
local function one_of(...)
  local allowed, shown = {}, {}
  for index, choice in ipairs({ ... }) do
    allowed[choice] = true
    shown[index] = type(choice) == "string" and problem.quote(choice) or tostring(choice)
  end
  return {
    wanted = text.list(shown, "or"),
    takes = function(value)
      return allowed[value]
    end,
  }
end

---@param first boardwright.Key
---@param second boardwright.Key
---@return boardwright.Key
local function either(first, second)
  return {
    wanted = first.wanted .. ", or " .. second.wanted,
    keys = second.keys,
    takes = function(value)
      return first.takes(value) or (second.takes and second.takes(value))
    end,
  }
end

local TEXT, TABLE = of_type("string", "a string"), of_type("table", "a table")
local BOOLEAN = one_of(true, false)
local KIND = one_of("text", "number", "boolean", "list")

local NAMES = {
  wanted = "a list of strings",
  takes = function(value)
    local count = 0
    for _ in pairs(type(value) == "table" and value or {}) do
      count = count + 1
      if type(value[count]) ~= "string" and type(value[count]) ~= "number" then
        return false
      end
    end
    return type(value) == "table"
  end,
}

local VALUES_OF_COLUMN = {
  wanted = 'one column with its values, such as { oneway = "yes" }',
  takes = function(value)
    local column, values = next(type(value) == "table" and value or {})
    local are_values = type(values) == "boolean" or NAMES.takes(values) or NAMES.takes({ values })
    return type(column) == "string" and next(value, column) == nil and are_values
  end,
}

local LINE = {
  wanted = "a whole number from 1 on",
  takes = function(value)
    return math.type(value) == "integer" and value >= 1 and value < 1 << 31
  end,
}

local COLUMN = { wanted = "a column's header, or its number", takes = either(TEXT, LINE).takes }

local SEPARATOR = {
  wanted = 'one character, such as ";" or "\\t"',
  takes = function(value)
    return type(value) == "string" and value:find("^[\t ,;|:~^!$%%&*+=@]$")
  end,
}

local COLUMN_DESCRIPTION =
  either(either(KIND, { wanted = "a list of allowed values", takes = NAMES.takes }), {
    wanted = "a table with `kind`, `values` and `optional`",
    keys = { kind = KIND, values = NAMES, optional = BOOLEAN },
  })

local COLUMNS = {
  wanted = "a list of those",
  takes = function(value)
    return NAMES.takes(value) and value[1] ~= nil
  end,
}

--- The keys that find a table in a file, beside some others.
---@param own table<string, boardwright.Key>
---@return table<string, boardwright.Key>
local function with_layout(own)
  own.file, own.key, own.first_line, own.last_line = own.file or TEXT, own.key or TEXT, LINE, LINE
  own.header, own.separator, own.comments = either(BOOLEAN, NAMES), SEPARATOR, BOOLEAN
  return own
end

--- The keys of one table of connections, beside some others.
---@param own table<string, boardwright.Key>
---@return table<string, boardwright.Key>
local function with_source(own)
  own.shape, own.from, own.to =
    one_of("edges", "adjacency", "matrix"), COLUMN, either(COLUMN, COLUMNS)
  own.label, own.split =
    TEXT, {
      wanted = "one character",
      takes = function(value)
        return type(value) == "string" and value:find("^[%p%s]$")
      end,
    }
  return own
end

---@param own table<string, boardwright.Key>
---@return boardwright.Key
local function part(own)
  own.type, own.counts = TEXT, TABLE
  own.columns = { wanted = "a table by column name", each = COLUMN_DESCRIPTION }
  return { wanted = "a table", keys = with_layout(own) }
end

local SOURCES = {
  wanted = "a list of tables",
  items = { wanted = "a table", keys = with_layout(with_source({})) },
}

local DESCRIPTION = {
  wanted = "a table",
  keys = {
    game = TEXT,
    title = TEXT,
    encoding = { wanted = 'an encoding, such as "windows-1252"', takes = core.text.is_encoding },
    recognize = TEXT,
    read = of_type("function", "a function"),
    reader = TEXT,
    allow = TABLE,
    rules = TABLE,
    picture = TABLE,
    spaces = either(
      one_of(false),
      part({
        name = COLUMN,
        id = COLUMN,
        numbered_from = one_of(0, 1),
        join = either(TEXT, NAMES),
        isolated = either(TEXT, NAMES),
        together = TABLE,
      })
    ),
    connections = part(with_source({
      file = either(TEXT, COLUMNS),
      key = either(TEXT, COLUMNS),
      sources = SOURCES,
      weight = TEXT,
      listed = one_of("once", "both"),
      parallel = one_of(true, false, "distinct"),
      one_way = either(BOOLEAN, either(TEXT, either(NAMES, VALUES_OF_COLUMN))),
      directional = either(TEXT, NAMES),
      joins = TABLE,
      connected = TABLE,
    })),
  },
}

---@class boardwright.Fault
---@field path string[] The keys that lead to it.
---@field message string
---@field suggestion? string

---@param known table<string, boardwright.Key>
---@param name any
---@param path string[]
---@return boardwright.Fault
local function unknown_key(known, name, path)
  local names = text.sorted_keys(known)
  local hint = text.hint(tostring(name), names, "the keys here are " .. text.list(names))
  local message = ("%s is no key of a description%s"):format(table.concat(path, "."), hint)
  return { path = path, message = message, suggestion = text.closest(tostring(name), names) }
end

---@param key boardwright.Key
---@param value any
---@param path string[]
---@param faults boardwright.Fault[]
local function inspect(key, value, path, faults)
  if key.takes and key.takes(value) then
    return
  elseif key.items and type(value) == "table" and value[1] then
    for index, item in ipairs(value) do
      inspect(
        key.items,
        item,
        table.move({ tostring(index) }, 1, 1, #path + 1, { table.unpack(path) }),
        faults
      )
    end
    return
  elseif type(value) ~= "table" or not (key.keys or key.each) then
    local shown = type(value) == "string" and problem.quote(value)
      or (type(value) == "table" or type(value) == "function") and "a " .. type(value)
      or tostring(value)
    local subject = #path > 0 and table.concat(path, ".") or "what a description returns"
    local message = ("%s must be %s, not %s"):format(subject, key.wanted, shown)
    table.insert(faults, { path = path, message = message })
    return
  end
  for _, name in ipairs(text.sorted_keys(value)) do
    local inner, inner_path = key.each or key.keys[name], { table.unpack(path) }
    table.insert(inner_path, tostring(name))
    if type(name) ~= "string" then
      local message = ("%s must be %s, not a list"):format(table.concat(path, "."), key.wanted)
      table.insert(faults, { path = path, message = #path > 0 and message or "a key has no name" })
      return
    elseif inner then
      inspect(inner, value[name], inner_path, faults)
    else
      table.insert(faults, unknown_key(key.keys, name, inner_path))
    end
  end
end

--- Everything that is wrong with a description.
---@param description any
---@return boardwright.Fault[]
function schema.faults(description)
  local faults = {}
  inspect(DESCRIPTION, description, {}, faults)
  return faults
end

return schema
