--- The best reading of one sheet as connections, and whether it accounts for all of that sheet.
local Field = require "boardwright.map.field"
local Sheet = require "boardwright.map.sheet"
local Source = require "boardwright.map.guess.source"
local edges = require "boardwright.map.guess.edges"
local text = require "boardwright.text"
local words = require "boardwright.map.words"

local reading = {}

--- So few rows or names show no pattern, for or against.
local FEW = 12

---@param ... any
---@return any never
local function refuse(...)
  return require "boardwright.map.guess.refuse"(...)
end

---@param sheet boardwright.Sheet
---@return boardwright.MapSource
local function as_matrix(sheet)
  local source = { sheet = sheet, shape = "matrix", from = sheet:field(1), strength = Source.NAMED }
  source.to = { Field.new({ label = 2, words = {} }) }
  local row_of = source.from:set()
  local matrix = require "boardwright.map.load.matrix"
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

--- The second end of an edge list as lists of neighbours, if it names many more spaces when split.
---@param source boardwright.MapSource
---@return boardwright.Field?
local function split_end(source)
  local to = source.to[1]
  if not table.concat(to.values):find("[;|,]") then
    return nil
  end
  local names = source.sheet:names_in(source.from)
  local split = to:split(names)
  return split:share_in(names) > to:share_in(names) + 0.2 and split or nil
end

--- Whether the header names both ends, with one name in each cell and no more neighbours by them.
---@param source? boardwright.MapSource
---@return boolean
local function is_plain(source)
  if not source or source.strength < Source.NAMED or split_end(source) then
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
  local lists = require "boardwright.map.guess.lists"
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

--- Throws, with the readings in which the table begins at a line or just below it.
---@param source boardwright.MapSource
---@param cause string
---@param line integer
---@param below integer
local function refuse_start(source, cause, line, below)
  local sheet = source.sheet
  refuse("unclear-reading", cause, { file = sheet.file, line = line }, {
    { "if it is a row", connections = { file = sheet.name, first_line = line, header = false } },
    { "if it is not", connections = { file = sheet.name, first_line = below } },
  })
end

--- No line is left out as a title if it reads as a row, nor taken in if it may only count the
--- others.
---@param source boardwright.MapSource
local function account_for_start(source)
  local sheet, links = source.sheet, source:links()
  for _, row in ipairs(sheet.titles or {}) do
    local name = row[source.from.number]
    local is_alone = source.shape == "adjacency"
      and not sheet.header
      and sheet.line == row.line + 1
      and sheet.layout.separator ~= ":"
      and name
      and Field.is_number(name) == (source.from:numeric() > 0.5)
      and tonumber(name) ~= sheet.count
    local to = source.to[1].number and row[source.to[1].number]
    if is_alone or to and (links.names[name] or links.names[to]) then
      local cause = ("line %d stands above the table, but reads as one of its rows"):format(
        row.line
      )
      refuse_start(source, cause, row.line, assert(sheet.line))
    end
  end
  local first = not sheet.header and sheet.rows and sheet.rows[1] or {}
  local spaces, count = tonumber(first[1]), tonumber(first[2])
  if
    spaces
    and count
    and #first == 2
    and (count == sheet.count - 1 or 2 * count == sheet.count - 1)
  then
    if spaces <= links.name_count + 1 and spaces >= links.name_count - 2 and sheet.count > 3 then
      local cause = ("line %d may count the spaces and the connections, or be one"):format(
        first.line
      )
      refuse_start(source, cause, first.line, sheet.rows[2].line)
    end
  end
end

--- Whether so many rows lack an end, or have more fields than the rest, that they are no slips.
---@param source boardwright.MapSource
---@return boolean
local function has_odd_rows(source)
  local sheet, odd = source.sheet, 0
  for _, row in ipairs(sheet.rows) do
    local filled = Sheet.filled(row)
    odd = odd
      + (
        (filled < math.max(source.from.number, source.to[1].number) or filled > sheet.width) and 1
        or 0
      )
  end
  return odd >= 3 and odd * 10 > sheet.count
end

--- Whether the first rows each name a new space and something that is none, such as its colour.
---@param source boardwright.MapSource
---@return boolean
local function begins_with_spaces(source)
  local heads, seen, count = source.from:set(), {}, 0
  for _, row in ipairs(source.sheet.rows) do
    local from = row[source.from.number] or ""
    if seen[from] or heads[row[source.to[1].number]] then
      break
    end
    seen[from], count = true, count + 1
  end
  return count > FEW / 2 and count < source.sheet.count and not source.sheet.is_cut
end

--- Whether a heading such as "# Tickets" stands among the rows.
---@param sheet boardwright.Sheet
---@return boolean
local function has_tickets_below(sheet)
  local content = sheet.rows and not sheet.is_cut and sheet:text() or ""
  for at, heading in content:gmatch("\n()[#/[=-]+ *([%a ]+)[%]:=# -]*\r?\n") do
    local line = select(2, content:sub(1, at):gsub("\n", "")) + 1
    if #heading < 30 and line > sheet.line and words.is_called(heading, "tickets") then
      return true
    end
  end
  return false
end

--- An edge list has two fields of names. With no header to explain a third, it may be no edge list.
---@param source boardwright.MapSource
---@param is_alone boolean
local function account_for_edges(source, is_alone)
  local sheet, links = source.sheet, source:links()
  if
    not sheet.header
      and sheet.rows
      and (has_odd_rows(source) or is_alone and begins_with_spaces(source))
    or has_tickets_below(sheet)
  then
    require("boardwright.map.guess.explain").sections(sheet, source)
  end
  for _, field in ipairs(sheet:fields()) do
    local is_other = field ~= source.from and field ~= source.to[1] and field.number
    if
      is_other
      and #field.values > 1
      and field:numeric() < 0.5
      and field:share_in(links.names) >= 0.5
    then
      table.insert(field.words[1] and source.pointers or source.rivals, field)
    end
  end
  if source.other then
    local cause = ("cannot tell which two columns of %s hold the ends"):format(sheet:label())
    refuse("unclear-reading", cause, sheet:place(), {
      { "for " .. source:example(), connections = source:description() },
      { "for " .. source.other:example(), connections = source.other:description() },
    })
  end
  local to, split = source.to[1], split_end(source)
  if split then
    local cause = ("in %s, %s lists several spaces in a cell, but a space has several rows"):format(
      sheet:label(),
      to:describe()
    )
    local keys = source:description({ split })
    keys.shape = "adjacency"
    refuse("unclear-reading", cause, sheet:place(), {
      {
        "to read those two columns alone (or else give each connection a row)",
        description = { spaces = false, connections = keys },
      },
    })
  end
  local is_scattered = is_alone
    and links.name_count > FEW
    and links.components > links.name_count / 5
  if source.strength < Source.NAMED and is_scattered and not sheet.is_cut then
    local cause = ("read as connections from %s to %s, such as %s, %s falls into %d pieces"):format(
      source.from:describe(),
      source.to[1]:describe(),
      source:example(),
      sheet:label(),
      links.components
    )
    refuse(
      "unclear-reading",
      cause,
      sheet:place(),
      { { "if that is right", connections = source:description() } }
    )
  end
end

--- In an adjacency list most neighbours have rows, or else most rows are someone's neighbours.
---@param source boardwright.MapSource
local function account_for_lists(source)
  local sheet, heads = source.sheet, source.sheet:names_in(source.from)
  local known, count, listed, strays = 0, 0, {}, 0
  Source.each(source.from, source.to, function(from, to)
    known, count = known + (heads[to] and 1 or 0), count + 1
    listed[to], listed[from] = true, listed[from] or heads[to] and true
  end)
  for name in pairs((source.from:set())) do
    strays = strays + (listed[name] and 0 or 1)
  end
  local is_loose = not sheet.header and not sheet.path and not sheet.is_cut
  local cause
  if known * 3 < count and count > (source.is_told and FEW or 3) then
    cause = "most of its neighbours have no row"
  elseif
    is_loose
    and source.strength == Source.MUTUAL
    and known * 5 < count * 4
    and count > FEW
  then
    cause = "many of its neighbours have no row"
  elseif is_loose and strays >= 3 and strays * 10 > sheet.count then
    cause = ("%d of its rows are joined to no other"):format(strays)
  end
  if cause then
    cause = ("%s looks like lists of neighbours, such as %s, but %s"):format(
      sheet:label(),
      source:example(),
      cause
    )
    refuse("unclear-reading", cause, sheet:place(), {
      {
        "if that is right (or else write a reader, which `new reader NAME` starts)",
        connections = source:description(),
      },
    })
  end
end

--- Throws unless a source explains its whole sheet, as far as the description has not.
---@param source boardwright.MapSource
---@param stated boardwright.SourceDescription
---@param is_alone boolean No other source adds to the map.
function reading.account(source, stated, is_alone)
  if source.strength < Source.NAMED then
    require("boardwright.map.guess.explain").form(source.sheet)
  end
  if not stated.first_line and source.shape ~= "matrix" then
    account_for_start(source)
  end
  if stated.to or source.shape == "matrix" or not source.sheet.document then
    return
  end
  (source.shape == "edges" and account_for_edges or account_for_lists)(source, is_alone)
  if source.rivals[1] then
    local all =
      table.move(source.rivals, 1, #source.rivals, #source.to + 1, { table.unpack(source.to) })
    table.sort(all, function(a, b)
      return (a.number or 0) < (b.number or 0)
        or a.number == b.number and text.before(tostring(a.label), tostring(b.label))
    end)
    local both = source:description(all)
    both.shape = "adjacency"
    local cause = ("in %s, %s may hold connections as well as %s"):format(
      source.sheet:label(),
      Source.describe(source.rivals),
      Source.describe(source.to)
    )
    refuse("unclear-reading", cause, source.sheet:place(), {
      { "if so", connections = both },
      {
        "if not",
        connections = source:description(source.shape == "adjacency" and source.to or nil),
      },
    })
  end
end

return reading
