--- A map as a Markdown table, a space a row, for proofreading against the board.
local cells = require "boardwright.export.cells"
local network = require "boardwright.export.network"
local text = require "boardwright.text"

--- An underscore inside a word is plain text already, and reads better as it is.
---@param value string
---@return string
local function escape(value)
  local escaped = text.printable(value):gsub("[\\`*%[%]<>|&~#$]", "\\%0")
  return (
    escaped:gsub("()_()", function(at, after)
      local inside = escaped:sub(at - 1, after):find("^[0-9A-Za-z]_[0-9A-Za-z]$")
      return inside and "_" or "\\_"
    end)
  )
end

--- Alphabetical, with accented letters among the plain ones.
---@param words string[]
local function sort(words)
  local folded = {}
  for _, word in ipairs(words) do
    folded[word] = text.fold(word) .. "\0" .. word
  end
  table.sort(words, function(a, b)
    return text.before(folded[a], folded[b])
  end)
end

--- The neighbours of a space, a line for those that are joined to it in the same way.
---@param map boardwright.Map
---@param name string
---@param columns string[]
---@return string neighbors
---@return integer count
local function neighbors_of(map, name, columns)
  local by_way, count = {}, 0
  for connection in map:connections(name) do
    local values = {}
    for _, column in ipairs(columns) do
      values[#values + 1] = connection[column] ~= nil and cells.text(connection[column]) or nil
    end
    local way = table.concat(values, ", ")
    by_way[way], count = by_way[way] or {}, count + 1
    table.insert(by_way[way], connection.to)
  end
  local lines = {}
  for index, way in ipairs(text.sorted_keys(by_way)) do
    sort(by_way[way])
    local list = escape(table.concat(by_way[way], " · "))
    lines[index] = way == "" and list or ("%s (%s)"):format(list, escape(way))
  end
  return table.concat(lines, "<br>"), count
end

---@param out boardwright.Out
---@param map boardwright.Map
---@param names string[]
---@param columns string[] Of the spaces.
local function write_table(out, map, names, columns)
  local ways = cells.columns(map, "connections")
  out:write("\n| Space |")
  for _, column in ipairs(columns) do
    out:write(" ", escape(column), " |")
  end
  local legend = #ways > 0 and " (" .. escape(table.concat(ways, ", ")) .. ")" or ""
  out:write(" Exits | To", legend, " |\n|", ("---|"):rep(#columns + 1), "--:|---|\n")
  for _, name in ipairs(names) do
    local space, neighbors, count = map:space(name) or {}, neighbors_of(map, name, ways)
    out:write("| **", escape(name), "** |")
    for _, column in ipairs(columns) do
      out:write(" ", escape(cells.text(space[column])), " |")
    end
    out:write(" ", count, " | ", neighbors, " |\n")
  end
end

--- The names of the spaces by their value in a column, and those values as they first appear.
---@param map boardwright.Map
---@param column? string
---@return string[] headings
---@return table<string, string[]> groups
local function group(map, column)
  local headings, groups = {}, {}
  for space in network.of(map):nodes() do
    local heading = column and cells.text(space[column]) or ""
    if not groups[heading] then
      headings[#headings + 1], groups[heading] = heading, {}
    end
    table.insert(groups[heading], space.name)
  end
  return headings, groups
end

return {
  name = "markdown",
  extension = "md",
  options = {
    group = { type = "string", help = "a column of the spaces; each of its values gets a table" },
    sort = { default = false, help = "list the spaces by name, not in the map's order" },
  },
  map = function(map, out, options)
    local column = options.group and cells.column(map, "spaces", options.group)
    local link_count = 0
    for _ in map:links() do
      link_count = link_count + 1
    end
    out:write("# ", escape(map.title), "\n\n")
    out:write(text.plural(map:count(), "space"), " and ", text.plural(link_count, "link"), ".\n")

    local headings, groups = group(map, column)
    for _, heading in ipairs(headings) do
      if column then
        out:write("\n## ", escape(heading == "" and "No " .. column or heading), "\n")
      end
      if options.sort then
        sort(groups[heading])
      end
      write_table(out, map, groups[heading], (cells.columns(map, "spaces")))
    end
  end,
}
