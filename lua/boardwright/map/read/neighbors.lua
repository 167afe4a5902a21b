--- Finds the fields in which a sheet's rows list their neighbours, if they do.
local Sheet = require "boardwright.map.read.sheet"
local words = require "boardwright.map.read.words"

local neighbors = {}

local SEARCHED_FIELDS = 20

--- With a larger share of distinct names in the first field, a repeated one is more likely a slip.
local MOST_HEADS_OF_EDGES = 0.8

--- What people write for no neighbour.
local NOBODY = { ["-"] = true, ["–"] = true, none = true, None = true, ["n/a"] = true }

--- Whether a cell is several known names or ids with only a space or a slash between them.
---@param cell string
---@param separator string
---@param heads table<string, true>
---@return boolean
local function is_split_by(cell, separator, heads)
  local lead = 0
  for part in cell:gmatch("[^" .. separator .. "]+") do
    local word = Sheet.clean(part)
    lead = lead + ((heads[word] or word:find("^%d+$")) and 1 or -1)
  end
  return lead > 0
end

--- The names in a cell, which may hold several, also as Python prints a list: ['Bern', 'Chur'].
---@param cell string
---@param heads table<string, true> The names that begin rows.
---@return string[]
function neighbors.names_in(cell, heads)
  if heads[cell] or heads[Sheet.split_weight(cell)] then
    return { cell }
  end
  local names, bracketed = {}, cell:match("^%[(.*)%]$")
  local list = bracketed or cell
  local separator = list:match("[;|]")
    or list:match("[,\n]")
    or list:find("/") and is_split_by(list, "/", heads) and "/"
    or is_split_by(list, " ", heads) and " "
    or ","
  for part in list:gmatch("[^" .. separator .. "]+") do
    local name = Sheet.clean(part)
    name = bracketed and name:match("^['\"](.*)['\"]$") or name
    names[#names + 1] = (heads[name] or name ~= "" and not NOBODY[name]) and name or nil
  end
  return names
end

--- How many more of the names in some fields are heads than are not.
---@param sheet boardwright.Sheet
---@param heads table<string, true>
---@param first integer
---@param last number
---@return integer
local function lead_of_heads(sheet, heads, first, last)
  local lead = 0
  for _, row in ipairs(sheet.sample) do
    for field = first, math.min(last, #row) do
      for _, name in ipairs(neighbors.names_in(row[field], heads)) do
        lead = lead + (heads[name] and 1 or -1)
      end
    end
  end
  return lead
end

--- The first field after `from` that mostly names other rows.
---@param sheet boardwright.Sheet
---@param from integer
---@return integer?
function neighbors.first_after(sheet, from)
  local heads = sheet:values(from)
  for field = from + 1, math.min(sheet.width, from + SEARCHED_FIELDS) do
    if lead_of_heads(sheet, heads, field, field) > 0 then
      return field
    end
  end
end

--- The field by which neighbours name a row: the id or the name, whichever they use.
---@param sheet boardwright.Sheet
---@param first integer
---@return integer
function neighbors.naming_field(sheet, first)
  local best, best_lead = first == 1 and 2 or 1, -math.huge
  local named = words.find(sheet.header or {}, "name")
  for field = 1, math.max(first - 1, named or 0) do
    local is_candidate = field < first or field == named
    local lead = is_candidate and lead_of_heads(sheet, sheet:values(field), first, first)
    if lead and lead > best_lead then
      best, best_lead = field, lead
    end
  end
  return best
end

--- Whether a column goes on with the neighbours, by its header.
---@param name string
---@param before string The header of the first column of them.
---@return boolean
local function continues(name, before)
  return name == ""
    or name:gsub("%d+$", "") == before:gsub("%d+$", "")
    or words.rank(name, "neighbors") ~= nil
    or (words.rank(name, "direction") and words.rank(before, "direction")) ~= nil
end

--- The last field of neighbours, which is infinite if they run to the end of the row.
---@param sheet boardwright.Sheet
---@param first integer
---@return number
function neighbors.last(sheet, first)
  for field = first + 1, sheet.header and sheet.width or 0 do
    if not continues(sheet.header[field], sheet.header[first]) then
      return field - 1
    end
  end
  return math.huge
end

--- Whether most of the neighbours that the sampled rows list, list them in turn.
---@param sheet boardwright.Sheet
---@param first integer
---@return boolean
local function is_mutual(sheet, first)
  local heads, last = sheet:values(1), neighbors.last(sheet, first)
  local function each_neighbor(rows, visit)
    for _, row in ipairs(rows) do
      for field = first, math.min(last, #row) do
        for _, name in ipairs(neighbors.names_in(row[field], heads)) do
          visit(row[1], name)
        end
      end
    end
  end
  local listed, lead = {}, 0
  each_neighbor(sheet:rows(), function(from, to)
    listed[from .. "\n" .. to] = from ~= to
  end)
  each_neighbor(sheet.sample, function(from, to)
    lead = lead + (listed[to .. "\n" .. from] and 1 or -1)
  end)
  return lead > 0
end

---@param sheet boardwright.Sheet
---@return boolean
local function is_ragged(sheet)
  for _, row in ipairs(sheet.sample) do
    if Sheet.filled(row) ~= sheet.width then
      return true
    end
  end
  return false
end

--- Whether the cells of a field hold several names each.
---@param sheet boardwright.Sheet
---@param from integer
---@param to integer
---@return boolean
function neighbors.are_listed_in(sheet, from, to)
  local heads, unique = sheet:values(from, sheet.sample)
  for _, row in ipairs(unique and sheet.sample or {}) do
    local names = neighbors.names_in(row[to] or "", heads)
    if #names > 1 and heads[names[1]] and heads[names[2]] then
      return true
    end
  end
  return false
end

--- With no word to go by: no name begins two rows, and names fill the rest of each.
---@param sheet boardwright.Sheet
---@return integer? first
local function guess_from_rows(sheet)
  local _, unique = sheet:values(1, sheet.sample)
  for field = 2, unique and math.min(sheet.width, SEARCHED_FIELDS) or 0 do
    if neighbors.are_listed_in(sheet, 1, field) then
      return field
    end
  end
  local has_room = sheet.width > 2 or is_ragged(sheet)
  if not (unique and has_room) or sheet.header or not sheet:can_hold_rows() then
    return nil
  end
  local first = neighbors.first_after(sheet, 1)
  if first and is_mutual(sheet, first) then
    return first
  end
  local named = sheet:values(1)
  for name in pairs(sheet:values(2)) do
    named[name] = true
  end
  local names_follow = lead_of_heads(sheet, named, math.max(first or 2, 3), math.huge) >= 0
  return is_ragged(sheet) and names_follow and (first or 2) or nil
end

--- Whether the rows are connections after all, as under "city,neighbour,miles": a space begins
--- several rows, which name one neighbour each.
---@param sheet boardwright.Sheet
---@param field integer
---@return boolean
local function has_row_for_each(sheet, field)
  local heads, count = sheet:values(neighbors.naming_field(sheet, field), sheet.sample), 0
  local is_last = math.min(neighbors.last(sheet, field), sheet.width) == field
  for _, row in ipairs(sheet.sample) do
    if not is_last or #row > sheet.width or #neighbors.names_in(row[field] or "", heads) > 1 then
      return false
    end
  end
  for _ in pairs(heads) do
    count = count + 1
  end
  return count < #sheet.sample * MOST_HEADS_OF_EDGES
end

--- The first field of neighbours, if the sheet is an adjacency list.
---@param sheet boardwright.Sheet
---@return integer?
function neighbors.first(sheet)
  local header = sheet.header or {}
  local from, to = words.ends(header)
  if from and to then
    return neighbors.are_listed_in(sheet, from, to) and to or nil
  end
  for field, name in ipairs(header) do
    local is_named = words.rank(name, "neighbors")
    if is_named or words.rank(name, "direction") then
      -- A column of numbers under such a header may only count the neighbours.
      local heads = sheet:values(neighbors.naming_field(sheet, field))
      local is_evident = is_named and not sheet:is_numeric(field)
      if is_evident or lead_of_heads(sheet, heads, field, field) > 0 then
        return not has_row_for_each(sheet, field) and field or nil
      end
    end
  end
  return guess_from_rows(sheet)
end

return neighbors
