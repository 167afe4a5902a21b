--- A map or a board as a Lua chunk that returns plain tables.
local json = require "boardwright.json"
local literal = require "boardwright.base.literal"
local one_way = require "boardwright.map.export.one_way"
local saved = require("boardwright.catan.export").json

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
  saved.board(board, collector, options)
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
    out:write(indent, "  ", literal.key(key), " = ")
    if type(value) == "table" and type(value[1]) == "table" then
      out:write("{\n")
      for _, record in ipairs(value) do
        out:write(indent, "    ", literal.of(record, places[record].keys), ",\n")
      end
      out:write(indent, "  },\n")
    else
      out:write(literal.of(value), ",\n")
    end
  end
  out:write(indent, "}")
end

return {
  name = "lua",
  extension = "lua",
  options = saved.options,

  map = function(map, out)
    local mark = one_way.column(map)
    local columns = { spaces = map:columns("spaces"), connections = (map:columns("connections")) }
    columns.connections[#columns.connections + 1] = mark
    out:write("return {\n  title = ", literal.string(map.title), ",\n")
    out:write("  columns = ", literal.of(columns, { "spaces", "connections" }), ",\n")
    literal.write_list(out, "spaces", map:spaces(), columns.spaces)
    literal.write_list(out, "connections", one_way.connections(map, mark), columns.connections)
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
