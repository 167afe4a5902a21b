--- Reads a sheet as an adjacency list: finds the field that names each row's space, and all those
--- that list its neighbours. The best evidence for such a field is that its neighbours list it in
--- turn.
local Source = require "boardwright.map.guess.source"
local neighbors = require "boardwright.map.neighbors"
local nested = require "boardwright.map.nested"
local words = require "boardwright.map.words"

local lists = {}

local COMPARED_KEYS, COMPARED_FIELDS = 6, 200
--- With more repeats among the rows' own names, the rows are connections and not spaces.
local MOST_REPEATS = 0.2
--- Where our own JSON has all its connections, whatever its columns hold.
local OUR_OWN = "connections.*.dest"

--- A field that may list neighbours.
---@class (private) boardwright.Candidate
---@field field boardwright.MapField With its cells split.
---@field known number The share of its values that name rows.
---@field mutual number The share whose rows list this one in turn.
---@field own number The share that name their own row.
---@field is_named boolean Its name says that it holds neighbours.
---@field is_typed boolean Its name is a type or a direction.

--- Whether a word has a meaning, of those that name the field and not something inside its items.
---@param field boardwright.MapField
---@param test fun(word: string, meaning: string): any
---@param meaning string
---@return boolean
local function has_word(field, test, meaning)
  for _, word in ipairs(field.path or field.words) do
    if word == true then
      return false
    elseif type(word) == "string" and test(word, meaning) then
      return true
    end
  end
  return false
end

--- Whether two fields of a tree hold some of the same values, as "exits.*" and "exits.1" do.
---@param a boardwright.MapField
---@param b boardwright.MapField
---@return boolean
local function share_values(a, b)
  if not (a.path and b.path) then
    return a == b
  end
  return not (a:is_row_key() or b:is_row_key())
    and nested.overlap(neighbors.item_of(a.path), neighbors.item_of(b.path))
end

---@param sheet boardwright.Sheet
---@param key boardwright.MapField
---@param whole boardwright.MapField
---@param stated boardwright.SourceDescription
---@return boardwright.Candidate?
local function candidate_of(sheet, key, whole, stated)
  local is_named = has_word(whole, words.mentions_neighbors, "")
  local is_typed = has_word(whole, words.mentions, "transport") or whole:rank("direction") ~= nil
  local is_other = whole:rank("position") or whole:rank("point") and not is_named
  local is_before = not whole.words[1] and (whole.number or math.huge) < (key.number or 0)
  if is_other or is_before or share_values(key, whole) or whole:is_row_key() then
    return nil
  end
  local names = sheet:names_in(key)
  local field = whole:split(names, stated.split)
  if not field:may_name() then
    return nil
  end
  local own = 0
  Source.each(key, { field }, function(from, to)
    own = own + (from == to and 1 or 0)
  end)
  local known = field:share_in(names)
  -- Neighbours that no row declares are still neighbours, but a count of them is not.
  local is_evident = has_word(field, words.rank, "neighbors")
    and (field:numeric() < 0.5) == (key:numeric() < 0.5)
    and not (field.path and field.path.is_key)
    and field.rows[#field.rows] > field.rows[1]
  local is_copy = own * 2 > #field.values and not is_named
  return not is_copy
      and (known >= 0.5 or is_evident)
      and {
        field = field,
        known = known,
        mutual = 0,
        is_named = is_named,
        is_typed = is_typed,
        own = own / #field.values,
      }
    or nil
end

--- How likely a field is to hold the neighbours, against others inside the same items: it names
--- many different rows, it is called so, and it takes in every item.
---@param candidate boardwright.Candidate
---@param rows integer
---@return number
local function merit_of(candidate, rows)
  local field = candidate.field
  local last = field.words[#field.words] or ""
  local variety = select(2, field:set()) / math.min(#field.values, rows)
  local by_word = last == "dest" and 3 or words.rank(last, "to") and 0.2 or 0
  return candidate.known * (1 + math.min(variety, 1))
    + by_word
    + (field:has_every() and 1 or 0)
    - field:numeric() / 100
end

---@param sheet boardwright.Sheet
---@param key boardwright.MapField
---@param stated boardwright.SourceDescription
---@return boardwright.Candidate[]
local function candidates_of(sheet, key, stated)
  local kept = {}
  for index, field in ipairs(sheet:fields()) do
    local candidate = index <= COMPARED_FIELDS and candidate_of(sheet, key, field, stated)
    for at = candidate and #kept or 0, 1, -1 do
      if candidate and share_values(kept[at].field, field) then
        local is_better = merit_of(candidate, sheet.count) > merit_of(kept[at], sheet.count)
        candidate = is_better and table.remove(kept, at) and candidate
      end
    end
    kept[#kept + 1] = candidate or nil
  end
  return kept
end

--- Gives each candidate its share of mutual neighbours. Past the sample nothing can be told.
---@param sheet boardwright.Sheet
---@param key boardwright.MapField
---@param candidates boardwright.Candidate[]
local function weigh(sheet, key, candidates)
  local listed, sampled = {}, key:set()
  for _, candidate in ipairs(candidates) do
    Source.each(key, { candidate.field }, function(from, to)
      listed[from .. "\n" .. to] = from ~= to
    end)
  end
  for _, candidate in ipairs(candidates) do
    local mutual, count = 0, 0
    Source.each(key, { candidate.field }, function(from, to)
      count = count + ((sampled[to] or not sheet.is_cut) and 1 or 0)
      mutual = mutual + (listed[to .. "\n" .. from] and 1 or 0)
    end)
    local is_unseen = count == 0 and sheet.is_cut
    candidate.mutual = is_unseen and (key:numeric() < 0.5 and 1 or 0) or mutual / math.max(count, 1)
  end
end

--- Whether rows have different numbers of values, as of neighbours and not of a colour's parts.
---@param sheet boardwright.Sheet
---@param field boardwright.MapField
---@return boolean
local function varies(sheet, field)
  local each = #field.values // math.max(sheet.count, 1)
  for index, row in ipairs(field.rows) do
    if each == 0 or row ~= (index - 1) // each + 1 then
      return true
    end
  end
  return false
end

--- Whether each row names one space, and many name the same few or themselves, as with capitals.
---@param sheet boardwright.Sheet
---@param candidate boardwright.Candidate
---@return boolean
local function points_at_few(sheet, candidate)
  local field = candidate.field
  if field.is_list or field:has_every() or candidate.is_typed then
    return false
  end
  local is_few = field.words[1] and select(2, field:set()) * 2 < #field.values
  return is_few or candidate.own > 0.05 and sheet.count > 5
end

--- What a candidate is to the others: neighbours, a rival reading, a pointer to a space, or
--- nothing. Small numbers name rows by chance, so they need reverses or lists that vary.
---@param sheet boardwright.Sheet
---@param candidate boardwright.Candidate
---@param all { has_mutual: boolean, has_named: boolean }
---@return "to"|"rivals"|"pointers"|nil
local function role_of(sheet, candidate, all)
  local field = candidate.field
  local is_text, is_list = field:numeric() < 0.5, field.is_list or field:has_every()
  local is_apt = candidate.is_typed or not field.words[1]
  local is_mutual = candidate.mutual >= ((is_text or is_list or candidate.is_typed) and 0.5 or 0.8)
  local pointer = is_text and "pointers" or nil
  if candidate.known < 0.5 and all.has_named then
    return nil
  elseif field.label ~= OUR_OWN and not candidate.is_typed and sheet:look_up(OUR_OWN) then
    return pointer
  elseif candidate.is_named then
    local may_be_count = not (is_text or is_list) and candidate.mutual < 0.5
    return not (may_be_count and (all.has_mutual or not varies(sheet, field))) and "to" or nil
  elseif points_at_few(sheet, candidate) then
    return pointer
  elseif is_mutual then
    return (is_apt or not all.has_named) and "to" or "rivals"
  elseif is_text and (is_list or is_apt) or is_list and varies(sheet, field) then
    return (all.has_mutual or all.has_named) and "rivals" or "to"
  end
  return pointer
end

--- Unnamed columns side by side are one list. So those that follow a
--- column of neighbours are more of them, unless each row has something else there.
---@param sheet boardwright.Sheet
---@param source boardwright.MapSource
local function add_run(sheet, source)
  local first, is_taken = source.to[1], {}
  for _, field in ipairs(source.to) do
    is_taken[field.label] = true
    if field.is_list or not field.number then
      return
    end
  end
  local run, names, is_text = {}, sheet:names_in(source.from), first:numeric() < 0.5
  for _, whole in ipairs(sheet:fields()) do
    local field = whole.number and whole.number >= first.number and whole:split(names)
    if field then
      local is_alike = not field.words[1] and (field:numeric() < 0.5) == is_text
      local is_tail = is_alike
        and (#field.values < sheet.count or is_text and field:share_in(names) >= 0.5)
      if not (is_taken[field.label] or is_tail or #field.values == 0) then
        return
      end
      run[#run + 1] = field
    end
  end
  source.to, source.rivals, source.runs_on = run, {}, not sheet.path and not first.words[1]
end

---@param sheet boardwright.Sheet
---@param key boardwright.MapField
---@param stated boardwright.SourceDescription
---@return boardwright.MapSource?
---@return number score
local function by_key(sheet, key, stated)
  local candidates, all = candidates_of(sheet, key, stated), {}
  weigh(sheet, key, candidates)
  for _, candidate in ipairs(candidates) do
    all.has_mutual = all.has_mutual or candidate.mutual >= 0.5
    all.has_named = all.has_named or candidate.is_named and candidate.known >= 0.5
  end
  local source, score = Source.new({ sheet = sheet, shape = "adjacency", from = key, to = {} }), 0
  source.strength = Source.OVERLAP
  for _, candidate in ipairs(candidates) do
    local role = role_of(sheet, candidate, all)
    table.insert(source[role] or {}, candidate.field)
    if role == "to" then
      score = score + #candidate.field.values * (0.01 + candidate.known + 2 * candidate.mutual)
      local strength = candidate.is_named and Source.NAMED
        or candidate.mutual >= 0.5 and Source.MUTUAL
      source.strength = math.max(source.strength, strength or Source.OVERLAP)
    end
  end
  -- Any small numbers are some rows' places, so only reverses or words show that they mean those.
  local is_place = key:is_row_key() and not sheet.is_object
  if not source.to[1] or is_place and source.strength < Source.MUTUAL then
    return nil, 0
  end
  add_run(sheet, source)
  return source, score * (is_place and 0.3 or 1)
end

--- The fields by which neighbours may name a row.
---@param sheet boardwright.Sheet
---@return boardwright.MapField[]
local function keys_of(sheet)
  local keys, named = {}, { [sheet:find("name") or 0] = true, [sheet:find("id") or 0] = true }
  local has_from = false
  for _, field in ipairs(sheet:fields()) do
    has_from = has_from or not field:has_every() and field:rank("from") ~= nil
  end
  for _, field in ipairs(sheet:fields()) do
    local is_named = named[field] or field:rank("from")
    local is_one = not field.is_list
      and not field:has_every()
      and field:may_name()
      and not field:rank("neighbors")
      and not sheet:is_item_of_member(field)
      and not (field:is_row_key() and not sheet.is_object and has_from)
    local is_key = sheet:is_key(field, MOST_REPEATS)
    -- With nothing but neighbours beside it, a space may as well have several rows.
    local may_repeat = field.number == 1 and (sheet.layout.separator == ":" or #sheet:fields() == 2)
    if is_one and (is_key and (is_named or #keys < COMPARED_KEYS) or may_repeat) then
      table.insert(keys, named[field] and 1 or #keys + 1, field)
    end
  end
  return keys
end

--- The reading that a description or a file's form lays down, whatever the evidence.
---@param sheet boardwright.Sheet
---@param key boardwright.MapField
---@param to (string|integer)[]|string|integer
---@param stated boardwright.SourceDescription
---@return boardwright.MapSource
local function as_told(sheet, key, to, stated)
  local source = Source.new({ sheet = sheet, shape = "adjacency", from = key, to = {} })
  local fields, runs_on = neighbors.neighbor_fields(sheet, to)
  for index, field in ipairs(fields) do
    source.to[index] = field:split(sheet:names_in(key), stated.split)
  end
  source.strength, source.runs_on, source.is_told = Source.NAMED, runs_on, true
  return source
end

--- Where the neighbours are in a sheet whose form says that it lists them, though few name rows.
---@param sheet boardwright.Sheet
---@param stated boardwright.SourceDescription
---@return string|integer|nil
local function by_form(sheet, stated)
  local is_told = stated.shape == "adjacency" and (stated.key or not sheet.layout.key)
  if not sheet.path then
    local has_form = sheet.layout.separator == ":" or assert(sheet.document).extension == "adjlist"
    return (is_told or has_form) and sheet:look_up(2) and 2 or nil
  end
  local lone = sheet.is_object and sheet:look_up("#value")
  local items = sheet.is_object and sheet:look_up("*")
    or lone and lone:share_in((sheet:fields()[1]:set())) > 0 and lone
  local is_meant = sheet.count == 1 and #sheet.path == 0 and items and items:has_every()
    or type(sheet.path[#sheet.path]) == "string" and words.is_called(sheet.title, "connections")
  return items and (is_told or is_meant and items:numeric() < 0.5) and items.label or nil
end

--- The best reading of a sheet as an adjacency list, if it has one.
---@param sheet boardwright.Sheet
---@param stated boardwright.SourceDescription
---@return boardwright.MapSource?
function lists.find(sheet, stated)
  local key, best, best_score = sheet:field(stated.from), nil, -1
  local keys = key and { key } or keys_of(sheet)
  keys[1] = keys[1]
    or (stated.shape or sheet.count <= 3 or by_form(sheet, stated)) and sheet:fields()[1]
    or nil
  for _, field in ipairs(keys) do
    local source, score
    if stated.to then
      source = as_told(sheet, field, stated.to, stated)
      score = source.to[1]:share_in(sheet:names_in(field))
        - (source.to[1].label == field.label and 2 or 0)
    else
      source, score = by_key(sheet, field, stated)
    end
    if source and score > best_score then
      best, best_score = source, score
    end
  end
  local to = not stated.to and by_form(sheet, stated)
  if to and (not best or not sheet.path and best.to[1].number == 2) then
    return as_told(sheet, key or sheet:fields()[1], to, stated)
  end
  return best
end

return lists
