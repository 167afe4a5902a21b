--- A map as spaces.csv and connections.csv in a folder, or boards as a table with a row each.
local board_half = require "boardwright.board.csv"
local cells = require "boardwright.export.cells"
local core = require "boardwright.core"
local network = require "boardwright.export.network"

--- UTF-8 never has this byte.
local APART = "\255"

--- Writes the header, and gives a function that writes a record.
---@param out boardwright.Out
---@param columns string[]
---@return fun(record: table)
local function start_table(out, columns)
  -- Names and types come up again and again, so each is quoted once.
  local fields, header, quoted = {}, {}, {}
  local function write_row(record)
    for index, column in ipairs(columns) do
      local cell = cells.text(record[column])
      quoted[cell] = quoted[cell] or core.csv.field(cell)
      fields[index] = quoted[cell]
    end
    out:write(table.concat(fields, ","), "\n")
  end
  for _, column in ipairs(columns) do
    header[column] = column
  end
  write_row(header)
  return write_row
end

--- Parallel links all run the same way, or two of them would read back as the halves of one.
---@param map boardwright.Map
---@param write fun(connection: table)
local function write_links(map, write)
  local written = {}
  for link, reverse in map:links() do
    local connection = written[link.to .. APART .. link.from] and reverse or link
    written[connection.from .. APART .. connection.to] = true
    write(connection)
  end
end

---@param map boardwright.Map
---@param out boardwright.Out
---@param options table
local function write_map(map, out, options)
  local write_space = start_table(out:file("spaces.csv"), (map:columns("spaces")))
  for space in map:spaces() do
    write_space(space)
  end

  local write_connection = start_table(out:file("connections.csv"), (map:columns("connections")))
  local graph = network.of(map)
  if options.listed == "once" and not graph.directed then
    return write_links(map, write_connection)
  end
  for space in graph:nodes() do
    for connection in map:connections(space.name) do
      write_connection(connection)
    end
  end
end

return {
  name = "csv",
  extension = "csv",
  folder = { map = true },
  options = {
    listed = {
      default = "both",
      choices = { "both", "once" },
      help = "list a map's links both ways, or once if all of them are the same both ways",
    },
  },
  map = write_map,
  board = board_half.board,
  boards = board_half.boards,
}
