--- Maps: loaded from files or made from records, and what `info` tells of one.
local Described = require "boardwright.map.description"
local copy = require "boardwright.base.copy"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local read = require "boardwright.map.read"
local records = require "boardwright.map.records"

local maps = {}

--- Reads a map, mistakes and all. Throws only if it cannot be read at all.
---@param target boardwright.Target
---@param options? boardwright.MapOptions
---@return boardwright.Map
function maps.load(target, options)
  return read.target(target, options or {})
end

---@class boardwright.MapFields: boardwright.MapRecords
---@field name? string
---@field title? string
---@field description? boardwright.Description

--- A map of records. Raises if they are not records.
---@param fields boardwright.MapFields
---@return boardwright.Map
function maps.new(fields)
  local fault = records.fault(fields)
  if fault then
    failure.misuse("%s", fault)
  end
  local described = Described.given(fields.description or {})
  described.description.title = fields.title or described.description.title
  local given = {
    spaces = fields.spaces and records.rows(fields, "spaces"),
    connections = records.rows(fields, "connections"),
  }
  return read.records(given, described, fields.name or "map")
end

---@class boardwright.PartInfo
---@field file? string
---@field key? string
---@field shape string
---@field separator? string
---@field comments? integer
---@field sources? boardwright.PartInfo[] Each table, where there are several.
---@field columns { name: string, kind: boardwright.Kind, header: string? }[]

---@class boardwright.MapInfo
---@field title string
---@field spaces integer
---@field connections integer As listed in the files.
---@field pairs integer Linked pairs of spaces.
---@field components integer
---@field listed "once"|"both"
---@field description? string The path of the description that the map was read by.
---@field reader? string The name of the reader that read it.
---@field read table<boardwright.Part, boardwright.PartInfo>
---@field unread string[] Data files in the folder that were left alone.
---@field guesses boardwright.Guess[]
---@field problems boardwright.Problem[] What reading found, which may skew the counts.

---@param map boardwright.Map
---@param part boardwright.Part
---@return boardwright.PartInfo
local function part_info(map, part)
  local source, columns, headers, tables = map._sources[part], {}, {}, {}
  for _, column in ipairs(map._columns[part]) do
    headers[column.name] = column.header
  end
  local names, kinds = map:columns(part)
  for index, name in ipairs(names) do
    columns[index] = { name = name, kind = kinds[name], header = headers[name] }
  end
  for index, piece in ipairs(source.pieces) do
    local separator = piece.is_row_each and piece.dialect.separator
    tables[index] = {
      file = piece.file,
      key = piece.key,
      shape = piece.shape,
      separator = separator,
      comments = piece.comments,
    }
  end
  local info = copy(tables[1] or { file = source.file, shape = source.shape })
  info.columns, info.sources = columns, tables[2] and tables
  return info
end

--- A map's counts, and how its files were read.
---@param map boardwright.Map
---@return boardwright.MapInfo
function maps.info(map)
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
    components = core.search.count_components(map._graph, {}),
    listed = map.description.connections.listed,
    description = map._description_file,
    reader = map.description.reader,
    read = { spaces = part_info(map, "spaces"), connections = part_info(map, "connections") },
    unread = { table.unpack(map._report.unread) },
    guesses = guesses,
    problems = problems,
  }
end

return maps
