--- A map as a Markdown table, a space a row, for proofreading against the board.
local cells = require "boardwright.map.export.cells"
local face_down = require "boardwright.catan.board.face_down"
local parts = require "boardwright.map.parts"
local text = require "boardwright.text"

local BLANKS = { ["\r\n"] = "<br>", ["\n"] = "<br>", ["\r"] = "<br>", ["\t"] = "&#9;" }

--- An underscore inside a word is plain text already, and reads better as it is.
---@param value string
---@return string
local function escape(value)
  if not value:find("[^0-9A-Za-z ]") then
    return value
  end
  local escaped = value:gsub("[\\`*%[%]<>|&~#$]", "\\%0"):gsub("\r\n", BLANKS):gsub("%c", BLANKS)
  local function underscore(at, after)
    local inside = escaped:sub(at - 1, after):find("^[0-9A-Za-z]_[0-9A-Za-z]$")
    return inside and "_" or "\\_"
  end
  return text.printable((escaped:gsub("()_()", underscore)))
end

--- Names are escaped and sorted once. A space is its number in the graph.
---@class (private) boardwright.MarkdownNames
---@field rank integer[] By space: its place in the alphabet, with accented letters among the plain.
---@field shown string[] By rank.

---@param graph boardwright.Graph
---@return boardwright.MarkdownNames
local function names_of(graph)
  local keys, rank, shown = {}, {}, {}
  for space = 1, graph:size().names do
    local name = graph:name(space)
    keys[space] = text.fold(name) .. "\0" .. name .. string.pack("xI4", space)
  end
  table.sort(keys, text.before)
  for place, key in ipairs(keys) do
    local space = string.unpack("I4", key, -4)
    rank[space], shown[place] = place, escape(graph:name(space))
  end
  return { rank = rank, shown = shown }
end

--- A way is what the columns of a connection say.
---@class (private) boardwright.MarkdownWays
---@field exits integer[] By connection: its way's place in their order, then its end's rank.
---@field shown string[] By that place.

---@param graph boardwright.Graph
---@param names boardwright.MarkdownNames
---@return boardwright.MarkdownWays
local function ways_of(graph, names)
  local exits, places, shown, width = {}, {}, {}, #graph:columns("connections")
  for row = 1, graph:size().connections do
    local way = ""
    for column = parts.FIRST_VALUE.connections, width do
      local cell = graph:text("connections", row, column)
      way = (way == "" or cell == "") and way .. cell or way .. ", " .. cell
    end
    exits[row], places[way] = way, 0
  end
  for place, way in ipairs(text.sorted_keys(places)) do
    places[way], shown[place] = place, way == "" and "" or " (" .. escape(way) .. ")"
  end
  for row, way in ipairs(exits) do
    local _, to = graph:ends(row)
    exits[row] = places[way] << 32 | names.rank[to]
  end
  return { exits = exits, shown = shown }
end

--- The neighbours of a space, a line for those that are joined to it in the same way.
---@param rows integer[] Its connections.
---@param names boardwright.MarkdownNames
---@param ways boardwright.MarkdownWays
---@return string
local function neighbors_of(rows, names, ways)
  local exits, pieces = {}, {}
  for index, row in ipairs(rows) do
    exits[index] = ways.exits[row]
  end
  table.sort(exits)
  for index, exit in ipairs(exits) do
    local way, following = exit >> 32, exits[index + 1]
    local goes_on = following and following >> 32 == way
    pieces[2 * index - 1] = names.shown[exit & 0xFFFFFFFF]
    pieces[2 * index] = goes_on and " · " or ways.shown[way] .. (following and "<br>" or "")
  end
  return table.concat(pieces)
end

---@param out boardwright.Out
---@param map boardwright.Map
---@param spaces integer[]
---@param names boardwright.MarkdownNames
---@param ways boardwright.MarkdownWays
local function write_table(out, map, spaces, names, ways)
  local graph, columns = map._graph, cells.columns(map, "spaces")
  local said, declared = cells.columns(map, "connections"), graph:size().spaces
  out:write("\n| Space |")
  for _, column in ipairs(columns) do
    out:write(" ", escape(column), " |")
  end
  local legend = #said > 0 and " (" .. escape(table.concat(said, ", ")) .. ")" or ""
  out:write(" Exits | To", legend, " |\n|", ("---|"):rep(#columns + 1), "--:|---|\n")
  local line = {}
  for _, space in ipairs(spaces) do
    local rows = graph:outgoing(space)
    line[1] = "| **" .. names.shown[names.rank[space]] .. "**"
    for column = parts.FIRST_VALUE.spaces, #columns + 1 do
      line[column] = space <= declared and escape(graph:text("spaces", space, column)) or ""
    end
    line[#columns + 2], line[#columns + 3] = #rows, neighbors_of(rows, names, ways)
    out:write(table.concat(line, " | ") .. " |\n")
  end
end

--- The spaces by their value in a column, and those values as they first appear.
---@param graph boardwright.Graph
---@param column? integer
---@return string[] headings
---@return table<string, integer[]> groups
local function group(graph, column)
  local headings, groups, size = {}, {}, graph:size()
  for space = 1, size.names do
    local heading = column and space <= size.spaces and graph:text("spaces", space, column) or ""
    if not groups[heading] then
      headings[#headings + 1], groups[heading] = heading, {}
    end
    table.insert(groups[heading], space)
  end
  return headings, groups
end

---@param graph boardwright.Graph
---@return integer
local function count_links(graph)
  local count = 0
  for row = 1, graph:size().listed do
    local _, _, reverse = graph:ends(row)
    count = count + ((reverse or row) >= row and 1 or 0)
  end
  return count
end

return {
  name = "markdown",
  extension = "md",
  options = {
    group = { type = "string", help = "a column of the spaces; each of its values gets a table" },
    reveal = face_down.option,
    sort = { default = false, help = "list the spaces by name, not in the map's order" },
  },
  map = function(map, out, options)
    local column = options.group and cells.column(map, "spaces", options.group)
    local graph = map._graph
    out:write("# ", escape(map.title), "\n\n", text.plural(map:count(), "space"))
    out:write(" and ", text.plural(count_links(graph), "link"), ".\n")

    local names = names_of(graph)
    local ways = ways_of(graph, names)
    local headings, groups = group(graph, column and select(2, map:column("spaces", column)))
    for _, heading in ipairs(headings) do
      if column then
        out:write("\n## ", escape(heading == "" and "No " .. column or heading), "\n")
      end
      if options.sort then
        table.sort(groups[heading], function(a, b)
          return names.rank[a] < names.rank[b]
        end)
      end
      write_table(out, map, groups[heading], names, ways)
    end
  end,
}
