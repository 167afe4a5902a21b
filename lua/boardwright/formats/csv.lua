--- A map as spaces.csv and connections.csv in a folder, or boards as a table with a row each.
local format = require "boardwright.format"
local text = require "boardwright.text"

--- UTF-8 never has this byte.
local APART = "\255"

--- Boards come without end, and their few names show early.
local BOARD_ROWS_HELD = 200

--- Excel reads a file as UTF-8 only if it has a byte order mark, which other programs may take for
--- text. So a file gets one only if it is not all ASCII, and rows are held until that is known.
---@param out boardwright.Out
---@param most_held number
---@param write fun(out: boardwright.Writer)
local function write_marked(out, most_held, write)
  local held, writer = {}, {}
  local function release(mark)
    out:write(mark, table.concat(held))
    held = {}
    function writer.write(_, ...)
      out:write(...)
    end
  end
  function writer.write(_, ...)
    held[#held + 1] = table.concat({ ... })
    if utf8.len(held[#held]) ~= #held[#held] then
      release("\u{FEFF}")
    elseif #held > most_held then
      release("")
    end
  end
  write(writer)
  release("")
end

--- A list with no semicolon would be split at its commas or bars.
---@param value? boardwright.Value
---@return string
local function cell_of(value)
  local is_lone_item = type(value) == "table" and #value == 1 and value[1]:find("[,|]")
  return format.cell(value) .. (is_lone_item and ";" or "")
end

--- Whether a reader that sees only this cell takes it for its kind.
---@param cell string
---@param kind boardwright.Kind
---@return boolean
local function shows_kind(cell, kind)
  if kind == "text" then
    local word = cell:lower()
    return not word:find("^[-+.,%d][-+.,%de]*$") and word ~= "true" and word ~= "false"
  end
  return kind == "boolean" or (kind == "number" and #cell <= 10 and not cell:find("e"))
end

---@param out boardwright.Out
---@param map boardwright.Map
---@param part boardwright.Part
---@param records fun(): table?
---@return boolean kinds_show Whether the cells alone tell the kind of every column.
local function write_part(out, map, part, records)
  local columns, kinds = map:columns(part)
  -- Names and types come up again and again, so each is quoted once.
  local fields, quoted, shows = {}, {}, {}
  for index, column in ipairs(columns) do
    fields[index], quoted[index] = format.csv_field(column), { [""] = "" }
  end
  write_marked(out:file(part .. ".csv"), math.huge, function(file)
    file:write(table.concat(fields, ","), "\n")
    for record in records do
      for index, column in ipairs(columns) do
        local cell = cell_of(rawget(record, column))
        if not quoted[index][cell] then
          quoted[index][cell] = format.csv_field(cell)
          shows[column] = shows[column] ~= false and shows_kind(cell, kinds[column])
        end
        fields[index] = quoted[index][cell]
      end
      file:write(table.concat(fields, ","), "\n")
    end
  end)
  for _, column in ipairs((format.columns(map, part))) do
    if shows[column] == false or (shows[column] == nil and kinds[column] ~= "text") then
      return false
    end
  end
  return true
end

--- Parallel links all run the same way, or two of them would read back as the halves of one.
---@param map boardwright.Map
---@return fun(): table?
local function links_of(map)
  local next_link, written = map:links(), {}
  return function()
    local link, reverse = next_link()
    if link then
      link = written[link.to .. APART .. link.from] and reverse or link
      written[link.from .. APART .. link.to] = true
    end
    return link
  end
end

---@param map boardwright.Map
---@param graph boardwright.MapNetwork
---@return fun(): table?
local function connections_by_space(map, graph)
  return coroutine.wrap(function()
    for space in graph:nodes() do
      for connection in map:connections(space.name) do
        coroutine.yield(connection)
      end
    end
  end)
end

--- Whoever wrote it, it would be read with files that it does not describe.
---@param out boardwright.Out
---@return boolean
local function has_old_description(out)
  local file <close> = out.directory and io.open(out.directory .. "/map.lua", "rb")
  return file ~= nil
end

---@param out boardwright.Out
---@param map boardwright.Map
---@param listed "once"|"both"
local function write_description(out, map, listed)
  out:write("-- Made by Boardwright: how to read the two files beside it.\n")
  out:write("return {\n  title = ", format.lua_literal(map.title), ",\n")
  for _, part in ipairs({ "spaces", "connections" }) do
    local columns, kinds = format.columns(map, part)
    local keys = part == "spaces" and { name = "name" }
      or { from = "from", to = "to", listed = listed }
    keys.file, keys.header, keys.columns = part .. ".csv", true, {}
    for _, column in ipairs(columns) do
      keys.columns[column] = kinds[column]
    end
    for _, key in ipairs({ "type", "weight", "one_way", "directional", "parallel" }) do
      keys[key] = (map.description[part] or {})[key]
    end
    out:write("  ", part, " = {\n")
    for _, key in ipairs(text.sorted_keys(keys)) do
      out:write("    ", key, " = ", format.lua_literal(keys[key]), ",\n")
    end
    out:write("  },\n")
  end
  out:write("}\n")
end

---@param map boardwright.Map
---@param out boardwright.Out
---@param options table
local function write_map(map, out, options)
  local graph = format.network(map)
  local listed = graph.directed and "both" or options.listed
  local connections = listed == "once" and links_of(map) or connections_by_space(map, graph)
  local spaces_show = write_part(out, map, "spaces", map:spaces())
  local connections_show = write_part(out, map, "connections", connections)
  local is_plain = spaces_show and connections_show and listed == "both" and not graph.directed
  if not is_plain or has_old_description(out) then
    write_description(out:file("map.lua"), map, listed)
  end
end

---@param subject boardwright.Board|boardwright.Boards
---@param out boardwright.Out
local function write_boards(subject, out)
  write_marked(out, BOARD_ROWS_HELD, function(writer)
    format.csv(subject, writer)
  end)
end

return {
  name = "csv",
  extension = "csv",
  folder = { map = true },
  options = {
    listed = {
      default = "both",
      only = { "map", "view" },
      choices = { "both", "once" },
      help = "list a map's links both ways, or once if all of them are the same both ways",
    },
  },
  map = write_map,
  board = write_boards,
  boards = write_boards,
}
