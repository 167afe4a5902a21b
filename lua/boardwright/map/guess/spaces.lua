--- Guesses which sheet declares the spaces, which field names them, and how connections refer to
--- them.
local Field = require "boardwright.map.field"
local failure = require "boardwright.base.failure"
local neighbors = require "boardwright.map.neighbors"
local nested = require "boardwright.map.nested"
local problem = require "boardwright.base.problem"
local refuse = require "boardwright.map.guess.refuse"
local text = require "boardwright.text"
local words = require "boardwright.map.words"

local no_spaces = problem.declare({
  code = "no-spaces",
  severity = "error",
  message = "nothing in this file looks like spaces; name the key that holds them with "
    .. "--describe spaces.key=KEY",
})

local spaces = {}

local COMPARED_FIELDS = 12

--- The names that connections use, as far as they were sampled.
---@class boardwright.Mentions
---@field names table<string, any>
---@field count integer
---@field are_numbers boolean

---@class boardwright.Declaration
---@field sheet boardwright.GuessedSheet
---@field name boardwright.MapField
---@field id? boardwright.MapField
---@field numbered_from? integer

---@param sources boardwright.MapSource[]
---@return boardwright.Mentions
function spaces.mentions(sources)
  local mentions, numbers = { names = {}, count = 0 }, 0
  for _, source in ipairs(sources) do
    for name in pairs(source:links().names) do
      if not mentions.names[name] then
        mentions.names[name], mentions.count = true, mentions.count + 1
        numbers = numbers + (Field.is_number(name) and 1 or 0)
      end
    end
  end
  mentions.are_numbers = numbers > mentions.count * 0.9
  return mentions
end

--- The fields that have one value for each row, other than its place in a list.
---@param sheet boardwright.Sheet
---@return boardwright.MapField[]
local function naming_fields(sheet)
  local fields = {}
  for _, field in ipairs(sheet:fields()) do
    local is_place = field:is_row_key() and not sheet.is_object
    fields[#fields + 1] = not field:has_every() and not is_place and field or nil
  end
  return fields
end

--- The field that holds most of the mentioned names, and how many it holds.
---@param sheet boardwright.Sheet
---@param mentions boardwright.Mentions
---@param favorite? boardwright.MapField It wins a tie.
---@return boardwright.MapField? field
---@return integer covered
local function best_cover(sheet, mentions, favorite)
  local best, most = nil, 0
  for index, field in ipairs(naming_fields(sheet)) do
    local is_apt = index == 1 or field:rank("id") or field:rank("name")
    local covered, is_key = 0, sheet:is_key(field)
    if (is_apt or index <= COMPARED_FIELDS) and (is_key or not sheet.is_cut) then
      local names = sheet:names_in(field)
      for name in pairs(sheet.is_cut and mentions.names or names) do
        covered = covered + (names[name] and mentions.names[name] and 1 or 0)
      end
    end
    -- Any column of small numbers holds some of the ids by chance.
    if mentions.are_numbers and not is_apt and not (is_key and covered * 2 > mentions.count) then
      covered = 0
    end
    if covered > most or (covered > 0 and covered == most and field == favorite) then
      best, most = field, covered
    end
  end
  return best, most
end

--- The number of the first row, if connections refer to spaces by their place in the list.
---@param sheet boardwright.Sheet
---@param mentions boardwright.Mentions
---@return integer?
local function first_number(sheet, mentions)
  local first_field = naming_fields(sheet)[1]
  if
    not mentions.are_numbers
    or sheet:find("id")
    or not first_field
    or first_field:numeric() == 1
  then
    return nil
  end
  local counts_from_one = not sheet.path or mentions.names[tostring(sheet.count)]
  local first, lead = counts_from_one and not mentions.names["0"] and 1 or 0, 0
  for name in pairs(mentions.names) do
    local is_row = name:find("^%d+$") and (sheet.is_cut or tonumber(name) < first + sheet.count)
    lead = lead + (is_row and 1 or -1)
  end
  return lead > 0 and not best_cover(sheet, mentions) and first or nil
end

--- The field that gives each id a name of its own. A key that is a word is a name already, and so
--- is an id that is one in node-link JSON.
---@param sheet boardwright.Sheet
---@param id boardwright.MapField
---@param favorite? boardwright.MapField
---@return boardwright.MapField?
local function names_for_ids(sheet, id, favorite)
  local is_node_link = sheet.path and type(nested.holder(sheet).directed) == "boolean"
  local is_name = id:is_row_key() or is_node_link and (favorite or id).label ~= "name"
  if is_name and id:numeric() < 1 then
    return nil
  elseif favorite then
    return favorite ~= id and sheet:is_key(favorite) and favorite or nil
  end
  local fields = naming_fields(sheet)
  for index = 1, id:numeric() == 1 and #fields or 0 do
    local field = fields[index]
    local follows = fields[index - 1] == id or index == 1 and id:is_row_key()
    if follows and field:numeric() == 0 and field:may_name() and sheet:is_key(field) then
      return field
    end
  end
end

--- The field that holds the names, and the one by which connections refer to them if it is another.
---@param sheet boardwright.Sheet
---@param mentions boardwright.Mentions
---@param stated boardwright.SpacesDescription
---@param used? boardwright.MapField The one that the sheet's own lists of neighbours go by.
---@return boardwright.Declaration
function spaces.fields(sheet, mentions, stated, used)
  local name, id = sheet:stated(stated, "name"), sheet:stated(stated, "id") or used
  local favorite, fields = name or sheet:find("name"), naming_fields(sheet)
  -- A header that leaves no doubt spares a large file a second reading.
  local is_plain = #fields <= 1
    or sheet.is_cut and favorite == fields[1] and not (mentions.are_numbers or sheet:find("id"))
  if not id and not is_plain then
    id = best_cover(sheet, mentions, favorite or sheet:find("id"))
  end
  name = name
    or id and (names_for_ids(sheet, id, favorite) or id)
    or favorite
    or sheet:find("id")
    or fields[1]
    or sheet:fields()[1]
  local first = stated.numbered_from or not id and first_number(sheet, mentions) or nil
  return {
    sheet = sheet,
    name = name,
    id = not first and id ~= name and id or nil,
    numbered_from = first,
  }
end

--- Whether an adjacency list says more of its spaces than their names and their neighbours.
---@param source boardwright.MapSource
---@return boolean
local function has_columns(source)
  if source.shape ~= "adjacency" or #source.from.words > 1 then
    return false
  end
  for _, field in ipairs(source.sheet:fields()) do
    local is_own = field ~= source.from
      and field.values[1]
      and not (field.path and field.path.is_key)
    for _, to in ipairs(source.to) do
      is_own = is_own
        and to.label ~= field.label
        and not (to.path and nested.overlap(neighbors.item_of(to.path), field.path))
    end
    if is_own then
      return true
    end
  end
  return false
end

--- The sheets that declare the most of the mentioned names, those that are called so first. Any
--- other must have nearly all, or it may be a list of ports or of places to start.
---@param sheets boardwright.Sheet[]
---@param mentions boardwright.Mentions
---@return boardwright.Sheet[] best
---@return integer covered
local function best_covering(sheets, mentions)
  local best, most, named = {}, 0, 0
  for _, sheet in ipairs(sheets) do
    local _, covered = best_cover(sheet, mentions)
    local is_named = nested.is_called(sheet, "places") or nested.is_called(sheet, "spaces")
    covered = is_named and first_number(sheet, mentions) and mentions.count or covered
    local key = spaces.fields(sheet, mentions, {})
    local lists_each_once = key.name and sheet:is_key(key.id or key.name, is_named and 0.5 or 0.2)
    if
      lists_each_once
      and (
        covered * 2 > mentions.count and covered >= mentions.count * 0.8 - 1
        or (is_named and covered > 0)
      )
    then
      if covered > most then
        best, most, named = {}, covered, 0
      end
      if covered == most then
        named = named + (is_named and 1 or 0)
        table.insert(best, is_named and named or #best + 1, sheet)
      end
    end
  end
  return best, most
end

--- Chooses by content. Where two files lack the same names, those are more likely spelt in some
--- third way than wrong, so neither file is held against the connections.
---@param sheets boardwright.Sheet[]
---@param mentions boardwright.Mentions
---@return boardwright.Sheet?
---@return boardwright.Sheet[]? lacking
local function by_content(sheets, mentions)
  local best, covered = best_covering(sheets, mentions)
  if #best < 2 or covered == mentions.count or best[1].name == best[2].name then
    return best[1]
  end
  return nil, best
end

--- The sheets that are called spaces, nodes or the like, with a key before a file and CSV before
--- the rest, which is often made from it.
---@param sheets boardwright.Sheet[]
---@param beside boardwright.Sheet
---@return boardwright.Sheet[]
local function called_spaces(sheets, beside)
  local ranked = { {}, {}, {} }
  for _, sheet in ipairs(sheets) do
    if nested.is_called(sheet, "spaces") then
      table.insert(ranked[sheet.name == beside.name and 1 or sheet.path and 3 or 2], sheet)
    end
  end
  return ranked[1][1] and ranked[1] or ranked[2][1] and ranked[2] or ranked[3]
end

--- The one sheet that is called cities or the like, if it has nearly all the names. It comes before
--- a file of positions that has them all, since then its slips show.
---@param sheets boardwright.Sheet[]
---@param mentions boardwright.Mentions
---@return boardwright.Sheet?
local function only_table_of_places(sheets, mentions)
  local named = {}
  for _, sheet in ipairs(sheets) do
    named[#named + 1] = words.rank(sheet.title, "places") and sheet or nil
  end
  local best, covered = best_covering(#named == 1 and named or {}, mentions)
  return covered >= mentions.count * 0.9 and best[1] or nil
end

--- What a search for the spaces goes by.
---@class boardwright.SpaceSearch
---@field sources boardwright.MapSource[]
---@field mentions boardwright.Mentions
---@field stated boardwright.SpacesDescription
---@field sheets fun(): boardwright.Sheet[] Those that may declare them.

---@param search boardwright.SpaceSearch
---@return boardwright.Sheet?
---@return boardwright.Sheet[]? lacking
local function find_sheet(search)
  local stated, first = search.stated, search.sources[1]
  local has_own = first.shape ~= "edges"
    and #search.sources == 1
    and (first.is_told or first.sheet:is_key(first.from, 0.2))
  local own = has_own and first.sheet or nil
  local is_own = (stated.file or first.sheet.name) == first.sheet.name
  if stated.file or stated.key then
    local sheets = search.sheets()
    if
      own
      and is_own
      and (stated.key and sheets[1] == own or not stated.key and not stated.first_line)
    then
      return own
    end
    local sheet = #sheets == 1 and sheets[1]
      or best_covering(sheets, search.mentions)[1]
      or called_spaces(sheets, first.sheet)[1]
    return sheet or failure.input(no_spaces({ file = (sheets[1] or first.sheet).file }))
  elseif own and has_columns(first) then
    return own
  end
  local sheets = search.sheets()
  local called = called_spaces(sheets, first.sheet)
  local sheet = #called == 1 and called[1]
    or by_content(called, search.mentions)
    or only_table_of_places(sheets, search.mentions)
  local lacking
  if not sheet then
    sheet, lacking = by_content(sheets, search.mentions)
  end
  return sheet or own or called[1], lacking
end

--- Throws if the connections speak of other things than the declared spaces.
---@param found boardwright.Declaration
---@param search boardwright.SpaceSearch
local function account(found, search)
  local sheet, mentions, source = found.sheet, search.mentions, search.sources[1]
  if
    search.stated.file
    or found.numbered_from
    or sheet == source.sheet
    or mentions.count < 6
    or sheet.is_cut
  then
    return
  end
  local folded, covered = {}, 0
  for name in pairs(((found.id or found.name):set())) do
    folded[text.fold(name)] = true
  end
  for name in pairs(mentions.names) do
    covered = covered + (folded[text.fold(name)] and 1 or 0)
  end
  if covered * 4 < math.min(mentions.count, sheet.count) then
    local cause = ("the connections in %s, such as %s, do not name the spaces in %s"):format(
      source.sheet:label(),
      source:example(),
      sheet:label()
    )
    local named = { file = sheet.name, key = sheet.layout.key, name = found.name.label }
    refuse.unclear(cause, source.sheet, nil, {
      { "with the right column", description = { spaces = named } },
      { "to go by the connections alone", description = { spaces = false } },
    })
  end
end

--- Nil if the connections alone name the spaces.
---@param search boardwright.SpaceSearch
---@return boardwright.Declaration?
---@return boardwright.Sheet[]? lacking Those that were passed over, as each lacks the same names.
function spaces.find(search)
  local first, sheet, lacking = search.sources[1], find_sheet(search)
  if not sheet then
    return nil, lacking
  end
  local found = first.shape == "matrix"
      and sheet == first.sheet
      and { sheet = sheet, name = first.from }
    or spaces.fields(
      sheet,
      search.mentions,
      search.stated,
      sheet == first.sheet and first.from or nil
    )
  account(found, search)
  return found
end

--- The keys of a description that read the spaces in this way.
---@param found boardwright.Declaration
---@return boardwright.SpacesDescription
function spaces.description(found)
  local keys =
    { file = found.sheet.name, name = found.name.label, numbered_from = found.numbered_from }
  keys.id = found.id and found.id.label
  for key, value in pairs(found.sheet.layout) do
    keys[key] = value
  end
  return keys
end

return spaces
