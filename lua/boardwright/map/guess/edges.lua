--- Reads a sheet as an edge list: finds the two fields that hold the ends of each connection.
local Field = require "boardwright.map.field"
local Source = require "boardwright.map.guess.source"
local nested = require "boardwright.map.nested"
local words = require "boardwright.map.words"

local edges = {}

local COMPARED_FIELDS = 16
--- So few rows show no pattern, for or against.
local FEW_ROWS = 12

---@param sheet boardwright.Sheet
---@param from boardwright.MapField
---@param to boardwright.MapField
---@param strength boardwright.Strength
---@return boardwright.MapSource
local function source_of(sheet, from, to, strength)
  return Source.new({
    sheet = sheet,
    shape = "edges",
    from = from,
    to = { to },
    strength = strength,
  })
end

--- The fields that have one value in a row, and are not its key.
---@param sheet boardwright.Sheet
---@return boardwright.MapField[]
local function plain_fields(sheet)
  local fields = {}
  for _, field in ipairs(sheet:fields()) do
    local is_plain = not field:has_every()
      and not (field.path and field.path.is_key)
      and not sheet:is_item_of_member(field)
    fields[#fields + 1] = is_plain and field or nil
  end
  return fields
end

--- The two fields whose names say that they are the ends.
---@param sheet boardwright.Sheet
---@return boardwright.MapField?, boardwright.MapField?
function edges.named_ends(sheet)
  local fields, names = plain_fields(sheet), {}
  for index, field in ipairs(fields) do
    local is_own = #field.words == 1
      and type((field.path or { "" })[#(field.path or { "" })]) == "string"
    names[index] = is_own and field.words[1] or ""
  end
  local from, to = words.ends(names)
  for index, field in ipairs(from and {} or fields) do
    local is_pair = field.path
      and #field.path == 2
      and field.path[2] == 2
      and field:rank("both_ends")
    from, to =
      is_pair and index - 1 or from, is_pair and #field.values == sheet.count and index or to
  end
  -- An object's members may be anything, so there most must have both.
  local meetings = 0
  Source.each(fields[from] or Field.new({}), { fields[to] }, function()
    meetings = meetings + 1
  end)
  if not sheet.path or meetings > (sheet.is_object and sheet.count / 2 or 0) then
    return fields[from], fields[to]
  end
end

--- Types and positions repeat across columns too, as "sea" does under `type` and `owner`.
---@param sheet boardwright.Sheet
---@param field boardwright.MapField
---@return boolean
local function may_be_end(sheet, field)
  local is_other = field:rank("type")
    or field:rank("weight")
    or field:rank("position")
    or field:rank("point")
  return not is_other and field:may_name() and #field.values * 2 > sheet.count
end

--- Whether two fields stand side by side, as "from.id" and "to.id" do.
---@param a boardwright.MapField
---@param b boardwright.MapField
---@return boolean
local function are_siblings(a, b)
  local differences = a.path and math.abs(#a.path - #b.path) * 2 or 1
  for index, step in ipairs(a.path or {}) do
    differences = differences + (step == b.path[index] and 0 or 1)
  end
  return differences == 1
    and not (a.path and type(a.path[1]) == "number" and a.path[1] == b.path[1])
end

--- How alike two fields' names are, from 0 to 1; nil if too little for the two ends of a map's
--- links.
---@param sheet boardwright.Sheet
---@param from boardwright.MapField
---@param to boardwright.MapField
---@return number?
local function likeness(sheet, from, to)
  local _, from_count = from:set()
  local to_names, to_count = to:set()
  local is_small = math.max(from_count, to_count) * 5 < sheet.count ^ 0.5 * 4
  if math.abs(from:numeric() - to:numeric()) > 0.3 and sheet.count > FEW_ROWS or is_small then
    return nil
  end
  local from_names, shared = sheet:names_in(from), 0
  for name in pairs(to_names) do
    shared = shared + (from_names[name] and 1 or 0)
  end
  -- Any two columns of small numbers share some.
  local expected = from:numeric() > 0.5 and 0.3 * math.max(from_count, to_count)
    or 0.25 * math.min(from_count, to_count)
  if shared == 0 or sheet.count > FEW_ROWS and shared < expected then
    return nil
  end
  local links = source_of(sheet, from, to, Source.OVERLAP):links()
  local variety = math.min(2 * links.pair_count / sheet.count, 1)
  return variety >= 0.4 and variety * shared / (from_count + to_count - shared) or nil
end

--- Whether a field only counts the rows.
---@param field boardwright.MapField
---@return boolean
local function counts_rows(field)
  local first = math.tointeger(tonumber(field.values[1]))
  for index, value in ipairs(field.values) do
    if not first or value ~= tostring(first + index - 1) then
      return false
    end
  end
  return true
end

--- Whether each row leads to the next, so that the first end counts the rows too.
---@param from boardwright.MapField
---@param to boardwright.MapField
---@return boolean
local function is_chain(from, to)
  local lead = 0
  for index = 2, #from.values do
    lead = lead + (to.values[index - 1] == from.values[index] and 1 or -1)
  end
  return lead > 0
end

--- The fields that may hold an end, without a first that only counts the rows.
---@param sheet boardwright.Sheet
---@return boardwright.MapField[]
function edges.possible_ends(sheet)
  local fields = {}
  for _, field in ipairs(plain_fields(sheet)) do
    fields[#fields + 1] = #fields < COMPARED_FIELDS and may_be_end(sheet, field) and field or nil
  end
  local is_counter = #fields > 2
    and (sheet.count > 4 or fields[1]:rank("id"))
    and counts_rows(fields[1])
  if
    is_counter
    and (fields[2]:numeric() > 0.5) == (fields[3]:numeric() > 0.5)
    and not is_chain(fields[1], fields[2])
  then
    table.remove(fields, 1)
  end
  return fields
end

--- The two fields that share their names best. Ends come first more often than not, and where the
--- same ends are given as ids and as names, the names serve.
---@param sheet boardwright.Sheet
---@return boardwright.MapSource?
local function by_overlap(sheet)
  local fields, best, best_score = edges.possible_ends(sheet), nil, 0
  for second = 2, #fields do
    for first = second - 1, 1, -1 do
      local from, to = fields[first], fields[second]
      local is_numeric = from:numeric() > 0.5
      local may_pair = are_siblings(from, to)
        and (not is_numeric or second == first + 1 or #(from.path or {}) > 1)
      local score = (may_pair and likeness(sheet, from, to) or 0)
        * (is_numeric and 0.99 or 1)
        * (from:rank("name") and to:rank("name") and 2 or 1)
        * (second == 2 and 3 or 1)
      if score > best_score then
        best, best_score =
          source_of(sheet, from, to, second == 2 and Source.LEADING or Source.OVERLAP), score
      end
    end
  end
  -- A tree with weights has one row for each space, in order, and so may look as if it counted
  -- them.
  local counter = best and best.from.number == 2 and not best.from.words[1] and sheet:look_up(1)
  if counter and (likeness(sheet, counter, assert(best).from) or 0) * 3 > best_score then
    assert(best).other = source_of(sheet, counter, assert(best).from, Source.OVERLAP)
  end
  local from, to = best and best.from, best and best.to[1]
  if
    from
    and to
    and (
      to:rank("neighbors") and to:numeric() < 0.5
      or from:rank("both_ends") and to:rank("both_ends")
      or from:rank("from") and to:rank("to")
    )
  then
    assert(best).strength = Source.NAMED
  end
  return best
end

--- The first two fields, although they share no name: a few rows, or links that all meet.
---@param sheet boardwright.Sheet
---@return boardwright.MapSource?
local function first_two(sheet)
  local from, to = sheet:look_up(1), sheet:look_up(2)
  if
    not (from and to)
    or sheet.header
    or sheet.is_object
    or not (from:may_name() and to:may_name())
  then
    return nil
  end
  local source = source_of(sheet, from, to, Source.OVERLAP)
  local is_alike = math.abs(from:numeric() - to:numeric()) < 1
  return is_alike and (sheet.count <= 2 or source:links().components == 1) and source or nil
end

--- The best reading of a sheet as an edge list, if it has one.
---@param sheet boardwright.Sheet
---@param stated boardwright.SourceDescription
---@return boardwright.MapSource?
function edges.find(sheet, stated)
  local from, to = sheet:stated(stated, "from"), sheet:stated(stated, "to")
  if from and to then
    return source_of(sheet, from, to, Source.NAMED)
  end
  local first, second = edges.named_ends(sheet)
  local found = first and second and source_of(sheet, first, second, Source.NAMED)
  local is_meant = stated.shape or from or to or nested.is_called(sheet, "connections")
  if not found and sheet.path and sheet.count == 0 and is_meant then
    local blank = Field.new({ label = "#value", words = {}, path = {} })
    return source_of(sheet, blank, blank, Source.OVERLAP)
  end
  found = found or by_overlap(sheet) or first_two(sheet)
  -- A table of spaces may well have columns that name other spaces, such as their capitals.
  local name, id = sheet:find("name"), sheet:find("id")
  local lists_spaces = name and sheet:is_key(name)
    or found and found.from == id and sheet:is_key(found.from)
  if found and found.strength < Source.NAMED and not is_meant and lists_spaces then
    local is_apart = name
      and found.from ~= name
      and found.to[1] ~= name
      and found.from:numeric() < 0.5
    return is_apart and found or nil
  elseif found and (from or to) then
    first, second = found.from, found.to[1]
    from = from or (first == to and second or first)
    return source_of(sheet, from, to or (second == from and first or second), found.strength)
  end
  return found
end

return edges
