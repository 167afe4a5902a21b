--- A map's counts, and how its files were read.

---@class boardwright.PartInfo
---@field file? string
---@field key? string
---@field shape string
---@field separator? string
---@field comments? integer
---@field columns { name: string, kind: boardwright.Kind, header: string? }[]

---@class boardwright.MapInfo
---@field title string
---@field spaces integer
---@field connections integer As listed in the files.
---@field pairs integer Linked pairs of spaces.
---@field components integer
---@field listed "once"|"both"
---@field description? string The path of the description that the map was read by.
---@field read table<boardwright.Part, boardwright.PartInfo>
---@field unread string[] Data files in the folder that were left alone.
---@field guesses boardwright.Guess[]
---@field problems boardwright.Problem[] What reading found, which may skew the counts.

---@param map boardwright.Map
---@param part boardwright.Part
---@return boardwright.PartInfo
local function part_info(map, part)
  local source, columns = map._sources[part], {}
  local names, kinds = map:columns(part)
  for index, name in ipairs(names) do
    local header = source.header and source.header[source.fields[name]]
    columns[index] = { name = name, kind = kinds[name], header = header ~= "" and header or nil }
  end
  return {
    file = source.file,
    key = source.key,
    shape = source.shape,
    separator = source.dialect and source.dialect.separator,
    comments = source.comments,
    columns = columns,
  }
end

---@param map boardwright.Map
---@return boardwright.MapInfo
return function(map)
  local guesses = {}
  for index, guess in ipairs(map._report.guesses) do
    guesses[index] = { key = guess.key, text = guess.text, otherwise = guess.otherwise }
  end
  local problems = {}
  for _, found in ipairs(map._problems) do
    problems[#problems + 1] = found.severity ~= "notice" and found or nil
  end
  return {
    title = map.title,
    spaces = map._size.spaces,
    connections = map._size.listed,
    pairs = map._pairing.pairs,
    components = require("boardwright.query").count_components(map),
    listed = map.description.connections.listed,
    description = map._description_file,
    read = { spaces = part_info(map, "spaces"), connections = part_info(map, "connections") },
    unread = { table.unpack(map._report.unread) },
    guesses = guesses,
    problems = problems,
  }
end
