--- A map as a Markdown table, a space a row, for proofreading against the board.
local format = require "boardwright.format"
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

---@class (private) boardwright.MarkdownSpace
---@field cells string[] Its name, and its other cells if it is declared.
---@field rank integer Its place in the alphabet, with accented letters among the plain.
---@field ends boardwright.MarkdownSpace[] Where its connections lead.
---@field ways string[] What the columns of each of those say.

--- The spaces in the map's order, with the undeclared last, and how many links they have.
---@param map boardwright.Map
---@return boardwright.MarkdownSpace[] spaces
---@return integer links
local function spaces_of(map)
  local spaces, by_name, links = {}, {}, 0
  local function add(cells)
    spaces[#spaces + 1] = { cells = cells, ends = {}, ways = {} }
    by_name[cells[1]] = spaces[#spaces]
    return spaces[#spaces]
  end
  for cells in format.rows(map, "spaces") do
    add(cells)
  end
  for cells, is_reverse in format.rows(map, "connections") do
    local from, way = by_name[cells[1]] or add({ cells[1] }), ""
    for column = 3, #cells do
      local cell = cells[column]
      way = (way == "" or cell == "") and way .. cell or way .. ", " .. cell
    end
    local exit = #from.ends + 1
    from.ends[exit], from.ways[exit] = by_name[cells[2]] or add({ cells[2] }), way
    links = links + (is_reverse and 0 or 1)
  end
  return spaces, links
end

--- Names and ways are sorted and escaped once, so that an exit sorts as one integer.
---@class (private) boardwright.MarkdownOrder
---@field names string[] Escaped, by rank.
---@field ways string[] Escaped, by rank.
---@field rank_of_way table<string, integer>

--- Also gives each space its rank.
---@param spaces boardwright.MarkdownSpace[]
---@return boardwright.MarkdownOrder
local function order_of(spaces)
  local keys, by_key, order = {}, {}, { names = {}, ways = {}, rank_of_way = {} }
  for index, space in ipairs(spaces) do
    keys[index] = text.fold(space.cells[1]) .. "\0" .. space.cells[1]
    by_key[keys[index]] = space
    for _, way in ipairs(space.ways) do
      order.rank_of_way[way] = 0
    end
  end
  table.sort(keys, text.before)
  for rank, key in ipairs(keys) do
    by_key[key].rank, order.names[rank] = rank, escape(by_key[key].cells[1])
  end
  for rank, way in ipairs(text.sorted_keys(order.rank_of_way)) do
    order.rank_of_way[way], order.ways[rank] = rank, way == "" and "" or " (" .. escape(way) .. ")"
  end
  return order
end

--- The neighbours of a space, a line for those that are joined to it in the same way.
---@param space boardwright.MarkdownSpace
---@param order boardwright.MarkdownOrder
---@return string
local function neighbors_of(space, order)
  local exits, pieces = {}, {}
  for index, neighbor in ipairs(space.ends) do
    exits[index] = order.rank_of_way[space.ways[index]] << 32 | neighbor.rank
  end
  table.sort(exits)
  for index, exit in ipairs(exits) do
    local way, following = exit >> 32, exits[index + 1]
    local goes_on = following and following >> 32 == way
    pieces[2 * index - 1] = order.names[exit & 0xFFFFFFFF]
    pieces[2 * index] = goes_on and " · " or order.ways[way] .. (following and "<br>" or "")
  end
  return table.concat(pieces)
end

---@param out boardwright.Out
---@param map boardwright.Map
---@param spaces boardwright.MarkdownSpace[]
---@param order boardwright.MarkdownOrder
local function write_table(out, map, spaces, order)
  local columns, of_ways = format.columns(map, "spaces"), format.columns(map, "connections")
  out:write("\n| Space |")
  for _, column in ipairs(columns) do
    out:write(" ", escape(column), " |")
  end
  local legend = #of_ways > 0 and " (" .. escape(table.concat(of_ways, ", ")) .. ")" or ""
  out:write(" Exits | To", legend, " |\n|", ("---|"):rep(#columns + 1), "--:|---|\n")
  local line = {}
  for _, space in ipairs(spaces) do
    line[1] = "| **" .. order.names[space.rank] .. "**"
    for column = 2, #columns + 1 do
      line[column] = escape(space.cells[column] or "")
    end
    line[#columns + 2], line[#columns + 3] = #space.ends, neighbors_of(space, order)
    out:write(table.concat(line, " | ") .. " |\n")
  end
end

--- The spaces by their value in a column, and those values as they first appear.
---@param spaces boardwright.MarkdownSpace[]
---@param column? integer
---@return string[] headings
---@return table<string, boardwright.MarkdownSpace[]> groups
local function group(spaces, column)
  local headings, groups = {}, {}
  for _, space in ipairs(spaces) do
    local heading = space.cells[column] or ""
    if not groups[heading] then
      headings[#headings + 1], groups[heading] = heading, {}
    end
    table.insert(groups[heading], space)
  end
  return headings, groups
end

return {
  name = "markdown",
  extension = "md",
  options = {
    group = { type = "string", help = "a column of the spaces; each of its values gets a table" },
    reveal = format.option "reveal",
    sort = { default = false, help = "list the spaces by name, not in the map's order" },
  },
  map = function(map, out, options)
    local column, index
    if options.group then
      column, index = format.column(map, "spaces", options.group)
    end
    local spaces, links = spaces_of(map)
    out:write("# ", escape(map.title), "\n\n", text.plural(map:count(), "space"))
    out:write(" and ", text.plural(links, "link"), ".\n")

    local order = order_of(spaces)
    local headings, groups = group(spaces, index)
    for _, heading in ipairs(headings) do
      if column then
        out:write("\n## ", escape(heading == "" and "No " .. column or heading), "\n")
      end
      if options.sort then
        table.sort(groups[heading], function(a, b)
          return a.rank < b.rank
        end)
      end
      write_table(out, map, groups[heading], order)
    end
  end,
}
