--- A map or a board as a Lua chunk that returns plain tables.
local format = require "boardwright.format"
local json = require "boardwright.json"

local literal = format.lua_literal

--- A saved board, so that its fields are decided in one place.
---@param board boardwright.Board
---@param options table
---@return table fields
---@return table<table, boardwright.JsonPlace> places
local function saved_fields(board, options)
  local pieces, collector = {}, {}
  function collector.write(_, ...)
    pieces[#pieces + 1] = table.concat({ ... })
  end
  format.json(board, collector, options)
  return json.decode(table.concat(pieces))
end

--- A field a line, and a line for each record of a list.
---@param board boardwright.Board
---@param out boardwright.Out
---@param options table
---@param indent string
local function write_board(board, out, options, indent)
  local fields, places = saved_fields(board, options)
  out:write("{\n")
  for _, key in ipairs(places[fields].keys) do
    local value = fields[key]
    out:write(indent, "  ", key, " = ")
    if type(value) == "table" and type(value[1]) == "table" then
      out:write("{\n")
      for _, record in ipairs(value) do
        out:write(indent, "    ", literal(record, places[record].keys), ",\n")
      end
      out:write(indent, "  },\n")
    else
      out:write(literal(value), ",\n")
    end
  end
  out:write(indent, "}")
end

---@param out boardwright.Out
---@param key string
---@param records fun(): table?
---@param columns string[]
local function write_list(out, key, records, columns)
  out:write("  ", key, " = {\n")
  for record in records do
    out:write("    ", literal(record, columns), ",\n")
  end
  out:write("  },\n")
end

return {
  name = "lua",
  extension = "lua",
  options = { cube = format.option "cube" },

  map = function(map, out)
    local network = format.network(map, true)
    local columns = { spaces = map:columns("spaces"), connections = { "from", "to" } }
    for _, attribute in ipairs(network:attributes("connections")) do
      table.insert(columns.connections, attribute.name)
    end
    out:write("return {\n  title = ", literal(map.title), ",\n")
    out:write("  columns = ", literal(columns, { "spaces", "connections" }), ",\n")
    write_list(out, "spaces", map:spaces(), columns.spaces)
    write_list(out, "connections", network:edges(), columns.connections)
    out:write("}\n")
  end,

  board = function(board, out, options)
    out:write("return ")
    write_board(board, out, options, "")
    out:write("\n")
  end,

  boards = function(boards, out, options)
    out:write("return {\n")
    for board in boards do
      out:write("  ")
      write_board(board, out, options, "  ")
      out:write(",\n")
    end
    out:write("}\n")
  end,
}
