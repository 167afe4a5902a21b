--- Finds the field that names the spaces, and the one by which connections refer to them.
local words = require "boardwright.map.read.words"

local naming = {}

local COMPARED_FIELDS = 8

--- The field that holds most of the mentioned names, and how many it holds.
---@param sheet boardwright.Sheet
---@param mentions boardwright.Mentions
---@param favorite? integer It wins a tie.
---@return integer? field
---@return integer covered
function naming.best_cover(sheet, mentions, favorite)
  local best, most = nil, 0
  for field = 1, math.min(sheet.width, COMPARED_FIELDS) do
    local values, unique = sheet:values(field)
    local covered, header = 0, sheet.header and sheet.header[field] or ""
    for value in pairs(values) do
      covered = covered + (mentions.names[value] and 1 or 0)
    end
    -- Any column of small numbers holds some of the ids by chance.
    local is_apt = field == 1 or words.rank(header, "id") or words.rank(header, "name")
    if mentions.are_numbers and not is_apt and not (unique and covered * 2 > mentions.count) then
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
function naming.first_number(sheet, mentions)
  if not mentions.are_numbers or words.find(sheet.header or {}, "id") or sheet:is_numeric(1) then
    return nil
  end
  local first = (mentions.names["0"] or not sheet.text) and 0 or 1
  local lead = 0
  for name in pairs(mentions.names) do
    lead = lead + (name:find("^%d+$") and tonumber(name) < first + #sheet:rows() and 1 or -1)
  end
  return lead > 0 and not naming.best_cover(sheet, mentions) and first or nil
end

--- The sheet with each row's number as a last field.
---@param sheet boardwright.Sheet
---@param first integer
---@return boardwright.Sheet
local function numbered(sheet, first)
  local copy = sheet:without(sheet.width + 1, math.huge)
  for index, row in ipairs(copy.sample) do
    table.insert(row, tostring(first + index - 1))
  end
  if copy.header then
    table.insert(copy.header, words.position(copy.header, "id") and "index" or "id")
  end
  copy.width, copy.kinds, copy.numbered_from = copy.width + 1, sheet.kinds, first
  return copy
end

--- Whether the header leaves no doubt, which spares a large file a second reading.
---@param sheet boardwright.Sheet
---@param mentions boardwright.Mentions
---@param name? integer
---@return boolean
local function is_plainly_named(sheet, mentions, name)
  return sheet.width <= 1
    or (name == 1 and not mentions.are_numbers and not words.find(sheet.header or {}, "id"))
end

--- The field that gives each id a name of its own. In node-link JSON, an id that is a word is one.
---@param sheet boardwright.Sheet
---@param id integer
---@param favorite? integer
---@return integer?
local function names_for_ids(sheet, id, favorite)
  local is_node_link = sheet.implies and (sheet.implies.listed or sheet.implies.one_way)
  if is_node_link and not sheet:is_numeric(id) and sheet:column(favorite or id) ~= "name" then
    return nil
  elseif favorite then
    return favorite ~= id and select(2, sheet:values(favorite)) and favorite or nil
  elseif sheet:is_numeric(id) and id < sheet.width and not sheet:is_numeric(id + 1) then
    local is_text = (sheet.kinds and sheet.kinds[id + 1] or "text") == "text"
    return is_text and select(2, sheet:values(id + 1)) and id + 1 or nil
  end
end

--- The field that holds the names, and the one by which connections refer to them if it is another.
---@param sheet boardwright.Sheet
---@param mentions boardwright.Mentions
---@param stated boardwright.SpacesDescription
---@return integer name
---@return integer? id
function naming.fields(sheet, mentions, stated)
  local name, id = sheet:field(stated.name), sheet:field(stated.id)
  local header = sheet.header or {}
  local favorite = name or words.find(header, "name")
  if not id and not is_plainly_named(sheet, mentions, favorite) then
    id = naming.best_cover(sheet, mentions, favorite or words.find(header, "id"))
  end
  name = name
    or id and (names_for_ids(sheet, id, favorite) or id)
    or favorite
    or words.find(header, "id")
    or 1
  return name, id ~= name and id or nil
end

--- The sheet to load, which has ids added if it needs them, and its two fields.
---@param sheet boardwright.Sheet
---@param mentions boardwright.Mentions
---@param stated boardwright.SpacesDescription
---@param report boardwright.ReadReport
---@return boardwright.Sheet
---@return integer name
---@return integer? id
function naming.settle(sheet, mentions, stated, report)
  local name, id = naming.fields(sheet, mentions, stated)
  if not stated.name and sheet:column(name) ~= "name" and sheet.width > 1 then
    local found = ("%s of %s holds the names"):format(sheet:describe(name), sheet:label())
    report:guess({ key = "spaces.name", text = found, otherwise = "--name COLUMN" })
  end
  local first = stated.numbered_from or not id and naming.first_number(sheet, mentions)
  if first and not stated.numbered_from then
    report:guess({
      key = "spaces.numbered_from",
      text = ("connections count the spaces in %s from %d"):format(sheet:label(), first),
      otherwise = ("--describe spaces.numbered_from=%d"):format(1 - first),
      doubtful = true,
    }, sheet:place())
  elseif id and not stated.id and not first then
    local found = ("connections refer to spaces by %s"):format(sheet:describe(id))
    report:guess({ key = "spaces.id", text = found, otherwise = "--id COLUMN" })
  end
  if first then
    report:add(sheet.text and sheet:text_problems() or {})
    return numbered(sheet, first), name, sheet.width + 1
  end
  return sheet, name, id
end

return naming
