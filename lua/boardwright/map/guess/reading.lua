--- The best reading of one sheet as connections: as an edge list, an adjacency list or a matrix.
local Field = require "boardwright.map.field"
local Source = require "boardwright.map.guess.source"
local edges = require "boardwright.map.guess.edges"
local lists = require "boardwright.map.guess.lists"
local matrix = require "boardwright.map.load.matrix"

local reading = {}

---@param sheet boardwright.Sheet
---@return boardwright.MapSource
local function as_matrix(sheet)
  local source = { sheet = sheet, shape = "matrix", from = sheet:field(1), strength = Source.NAMED }
  source.to = { Field.new({ label = 2, words = {} }) }
  local row_of = source.from:set()
  for _, row in ipairs(matrix.rows(sheet, assert(sheet.rows), {})) do
    source.to[1]:add(row_of[row[1]] or 0, row[2])
  end
  return Source.new(source)
end

--- Whether some row has several neighbours.
---@param source boardwright.MapSource
---@return boolean
local function has_several(source)
  return #source.to > 1 or source.to[1].is_list or source.to[1]:has_every()
end

--- Whether the header names both ends, with one name in each cell and no more neighbours by them.
---@param source? boardwright.MapSource
---@return boolean
local function is_plain(source)
  if not source or source.strength < Source.NAMED or source:split_end() then
    return false
  end
  for _, field in ipairs(source.sheet:fields()) do
    if field:rank("neighbors") and field ~= source.to[1] and field ~= source.from then
      return false
    end
  end
  return not source.to[1]:has_every() and not source.to[1]:rank("neighbors")
end

--- Tables side by side are one map only if something joins them. Lists of links under several keys
--- may be of any kind, so each is judged alone.
---@param source boardwright.MapSource
---@return boolean
local function is_one_map(source)
  local sheet = source.sheet
  if sheet.joins_keys and (source.shape == "edges" or not sheet:is_key(source.from)) then
    return false
  end
  local groups, row_of, is_joined = sheet.groups, source.from:set(), false
  Source.each(source.from, groups and source.to or {}, function(_, to, row)
    is_joined = is_joined or row_of[to] and assert(groups)[row_of[to]] ~= assert(groups)[row]
  end)
  return not groups or is_joined or false
end

---@param sheet boardwright.GuessedSheet
---@param stated boardwright.SourceDescription
---@return boardwright.MapSource?
local function best_shape(sheet, stated)
  local shape = stated.shape
    or type(stated.to) == "table" and "adjacency"
    or sheet.is_matrix and "matrix"
  if not sheet.document then
    return edges.find(sheet, { from = 1, to = 2 })
  elseif shape == "matrix" then
    return as_matrix(sheet)
  end
  local listed = sheet.path and stated.to and not shape and sheet:look_up(stated.to .. ".*")
  local by_edges = shape ~= "adjacency" and not listed and edges.find(sheet, stated) or nil
  if shape == "edges" or is_plain(by_edges) and not (stated.to and not sheet.header) then
    return by_edges
  end
  if shape or not by_edges or by_edges.to[1]:has_every() then
    return lists.find(sheet, stated)
  end
  local by_lists = lists.find(sheet, { from = stated.from, split = stated.split })
  if not by_lists or stated.to and by_lists.to[1].label ~= by_edges.to[1].label then
    return by_edges
  end
  local is_named = by_lists.strength == Source.NAMED
    and not by_edges.from:rank("from")
    and sheet:is_key(by_lists.from, 0.2)
  local is_backed = by_lists.strength > Source.OVERLAP
    or by_lists.from:numeric() < 0.5
    or not by_edges.from.path
  return (is_named or has_several(by_lists) and is_backed) and by_lists or by_edges
end

--- Throws if the description names a column that the sheet lacks.
---@param sheet boardwright.GuessedSheet
---@param stated boardwright.SourceDescription
---@return boardwright.MapSource?
function reading.of(sheet, stated)
  local source = best_shape(sheet, stated)
  return source and (stated.key or is_one_map(source)) and source or nil
end

return reading
