--- Chooses, among all the sheets of a map's files, those that hold its connections. Every other
--- table of pairs of spaces must be explained: as tickets, as a copy, or as a further type of
--- connection.
local Source = require "boardwright.map.guess.source"
local edges = require "boardwright.map.guess.edges"
local nested = require "boardwright.map.nested"
local refuse = require "boardwright.map.guess.refuse"
local text = require "boardwright.text"
local words = require "boardwright.map.words"

local sources = {}

--- The share of one table's pairs that another must have, to be a version of it.
local SAME = 0.8

---@param source boardwright.MapSource
---@return boolean
function sources.are_tickets(source)
  local sheet = source.sheet
  return nested.is_called(sheet, "tickets")
    or words.mentions(sheet.title, "tickets")
    or source.shape == "edges" and sheet:find("points") ~= nil and not sheet:find("type")
end

--- How plainly a sheet's name says that it holds the connections, from 0 to 2.
---@param sheet boardwright.Sheet
---@return integer
local function naming_of(sheet)
  if sheet.title:lower() == "connections" then
    return 2
  end
  return nested.is_called(sheet, "connections") and 1 or 0
end

--- Whether nothing speaks for a source but that two columns share some small numbers.
---@param source boardwright.MapSource
---@return boolean
local function is_chance(source)
  return source.strength == Source.OVERLAP and source.from:numeric() > 0.5
end

--- What makes one source the main one before another, in falling order. CSV comes before the other
--- syntaxes, which are often made from it.
---@param source boardwright.MapSource
---@param index integer
---@return number[]
local function merits_of(source, index)
  local sheet = source.sheet
  local is_spaces = source.shape == "edges"
    and (nested.is_called(sheet, "spaces") or nested.is_called(sheet, "places"))
  return {
    sources.are_tickets(source) and 0 or 1,
    naming_of(sheet),
    is_spaces and 0 or 1,
    source.strength >= Source.MUTUAL and 2 or is_chance(source) and 0 or 1,
    sheet.path and 0 or 1,
    sheet.is_cut and 1 or 0,
    source:links().pair_count,
    -index,
  }
end

--- Of two readings of the same entries, that which explains more of them is the better.
---@param source boardwright.MapSource
---@param index integer
---@return number[]
local function extent_of(source, index)
  local is_pool = source.shape == "edges" and source.sheet.groups
  local weight = source.strength >= Source.MUTUAL and (is_pool and 2 or 4) or 1
  return {
    source:links().pair_count * weight,
    source.strength,
    source.sheet.joins_keys and 0 or source.sheet.count,
    -index,
  }
end

---@param list boardwright.MapSource[]
---@param merits_for fun(source: boardwright.MapSource, index: integer): number[]
local function sort_by(list, merits_for)
  local merits = {}
  for index, source in ipairs(list) do
    merits[source] = merits_for(source, index)
  end
  table.sort(list, function(a, b)
    local at = 1
    while at < #merits[a] and merits[a][at] == merits[b][at] do
      at = at + 1
    end
    return merits[a][at] > merits[b][at]
  end)
end

--- Whether two sheets share entries.
---@param a boardwright.Sheet
---@param b boardwright.Sheet
---@return boolean
function sources.overlap(a, b)
  if a.name ~= b.name then
    return false
  elseif a.path and b.path then
    return nested.overlap(a.path, b.path)
  end
  local a_last, b_last = a.layout.last_line or math.huge, b.layout.last_line or math.huge
  return (a.line or 1) <= b_last and (b.line or 1) <= a_last
end

--- The sources from best to worst, without those that read the same entries as a better one.
---@param found boardwright.MapSource[]
---@return boardwright.MapSource[]
function sources.rank(found)
  if #found < 2 then
    return found
  end
  local kept = {}
  sort_by(found, extent_of)
  for _, source in ipairs(found) do
    local is_new = true
    for _, better in ipairs(kept) do
      is_new = is_new and not sources.overlap(source.sheet, better.sheet)
    end
    kept[#kept + 1] = is_new and source or nil
  end
  sort_by(kept, merits_of)
  return kept
end

--- The share of one source's pairs that another has too.
---@param source boardwright.MapSource
---@param other boardwright.MapSource
---@return number
local function share_of_pairs(source, other)
  local shared, others = 0, other:links().pairs
  for pair in pairs(source:links().pairs) do
    shared = shared + (others[pair] and 1 or 0)
  end
  return shared / math.max(source:links().pair_count, 1)
end

--- Whether a source's ends are the same spaces as those that are known.
---@param source boardwright.MapSource
---@param names table<string, any>
---@return boolean
local function is_among(source, names)
  local from, to = source.from:share_in(names), source.to[1]:share_in(names)
  return from + to >= 0.5 or source.sheet.count <= 3 and from + to > 0
end

--- Whether names say that two sources are types of connection: "taxi" and "bus", "roads" and
--- "ferries", or any two keys under "connections". Two that are each just called connections are
--- not.
---@param main boardwright.Sheet
---@param other boardwright.Sheet
---@return boolean
local function are_types(main, other)
  local function is_general(sheet)
    return words.rank(sheet.title, "connections") ~= nil
  end
  local function is_type(sheet)
    return words.mentions(sheet.title, "transport")
      or words.is_called(sheet.outer or "", "connections")
  end
  if is_general(main) and is_general(other) then
    return is_type(main) and is_type(other)
  end
  return is_type(other) and (is_type(main) or is_general(main))
end

--- What another source is to the main one.
---@param other boardwright.MapSource
---@param main boardwright.MapSource
---@param names table<string, any> Those of the spaces.
---@return "type"|"copy"|"unread"|"rival"
local function role_of(other, main, names)
  local is_better_named = naming_of(main.sheet) > naming_of(other.sheet)
  local is_made_from = other.sheet.path and not main.sheet.path
  local has, lacks = share_of_pairs(main, other), 1 - share_of_pairs(other, main)
  if sources.are_tickets(other) or other:links().pair_count == 0 then
    return "unread"
  elseif has >= SAME and lacks <= 1 - SAME then
    return (is_made_from or has == 1 and lacks == 0) and "copy"
      or is_better_named and "unread"
      or "rival"
  end
  local is_related = is_among(other, names) or is_among(main, other:links().names)
  if are_types(main.sheet, other.sheet) and (is_related or other.strength == Source.NAMED) then
    return "type"
  elseif is_related and not is_chance(other) then
    local is_version = lacks <= 1 - SAME or has >= SAME
    -- A list in a table of spaces, with no word and no reverses for it, loses to a table of its
    -- own.
    local is_list = other.shape == "adjacency"
      and other.strength == Source.OVERLAP
      and is_better_named
      and not words.mentions(table.concat(other.to[1].words, " "), "transport")
    return (lacks == 0 or is_made_from and is_version or is_list) and "unread" or "rival"
  end
  local is_minor = other:links().pair_count * 4 <= main:links().pair_count
  return (is_better_named or is_minor or is_chance(other) and not is_chance(main)) and "unread"
    or "rival"
end

--- Whether a source only gives each space one other, as a column of capitals does.
---@param source boardwright.MapSource
---@param names table<string, any>
---@return boolean
function sources.is_column(source, names)
  local sheet, count = source.sheet, 0
  if
    source.shape ~= "edges"
    or source.strength == Source.NAMED
    or not sheet:is_key(source.from)
  then
    return false
  end
  for _ in pairs(names) do
    count = count + 1
  end
  local is_spaces = nested.is_called(sheet, "spaces") or nested.is_called(sheet, "places")
  return is_spaces
    or not words.is_part(sheet.title)
      and (sheet.count >= count or source.from:rank("name") ~= nil or source.from:is_row_key())
end

--- The pairs of known spaces in a sheet that is no map by itself, such as a few ferries. Any
--- columns of small numbers are ids by chance, so those must come first, and have no header or a
--- telling title.
---@param sheet boardwright.Sheet
---@param names table<string, any>
---@return boardwright.MapSource?
function sources.pairs_in(sheet, names)
  local is_telling = words.mentions(sheet.title, "transport")
    or nested.is_called(sheet, "connections")
  local function is_full(field, may_be_numbers)
    local is_apt = field:numeric() <= 0.5 or may_be_numbers
    return is_apt and field:may_name() and field:share_in(names) >= (is_telling and 0.25 or SAME)
  end
  local full =
    { sheet.is_object and is_full(sheet:fields()[1], is_telling) and sheet:fields()[1] or nil }
  for index, field in ipairs(sheet.joins_keys and {} or edges.possible_ends(sheet)) do
    full[#full + 1] = is_full(field, index <= 2 and (is_telling or not field.words[1])) and field
      or nil
  end
  local from, to, shape = full[1], full[2], "edges"
  if not from or sheet.joins_keys then
    return nil
  end
  for _, field in ipairs(sheet:fields()) do
    local is_apart = field:has_every()
      and (from:is_row_key() or not nested.overlap(from.path, field.path))
    if shape == "edges" and is_apart and is_full(field, is_telling) then
      to, shape = field, "adjacency"
    end
  end
  -- Three names in a row are a group, such as a continent.
  if
    not to or shape == "edges" and full[3] and full[3].number and not (is_telling or sheet.header)
  then
    return nil
  end
  local source = Source.new({
    sheet = sheet,
    shape = shape,
    from = from,
    to = { to },
    strength = Source.LEADING,
  })
  return not sources.is_column(source, names) and source:links().pair_count > 0 and source or nil
end

---@param chosen boardwright.MapSource[]
---@return table The keys of `connections` that name them.
local function keys_for(chosen)
  local list = {}
  for index, source in ipairs(chosen) do
    local keys = source:description()
    local is_evident = source.strength > Source.LEADING
    list[index] = {
      file = keys.file,
      key = keys.key,
      from = not is_evident and keys.from or nil,
      to = not is_evident and keys.to or nil,
    }
  end
  return #list == 1 and list[1] or { sources = list }
end

--- The main source and its further types. Throws if another is left unexplained.
---@param ranked boardwright.MapSource[]
---@param names table<string, any> Those of the spaces.
---@param place boardwright.Place
---@return boardwright.MapSource[] chosen
---@return boardwright.MapSource[] unread
function sources.choose(ranked, names, place)
  local main = ranked[1]
  local roles = { type = { main }, copy = {}, unread = {}, rival = {} }
  for index = 2, #ranked do
    table.insert(roles[role_of(ranked[index], main, names)], ranked[index])
  end
  if roles.rival[1] then
    local all =
      table.move(roles.rival, 1, #roles.rival, #roles.type + 1, { table.unpack(roles.type) })
    local function label(source)
      return source.sheet:label()
    end
    local cause = ("%s could each hold the connections"):format(text.some(all, 6, label))
    refuse.several(cause, place, {
      {
        ("for %s alone"):format(text.some(roles.type, 6, label)),
        connections = keys_for(roles.type),
      },
      {
        ("for %s alone"):format(label(roles.rival[1])),
        connections = keys_for({ roles.rival[1] }),
      },
      { "for all, as types of connection", connections = keys_for(all) },
    })
  end
  return roles.type, roles.unread
end

return sources
