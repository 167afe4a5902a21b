--- Unfolds JSON in which each space lists its neighbours to a row for each connection.
local Records = require "boardwright.map.read.records"
local json = require "boardwright.json"
local words = require "boardwright.map.read.words"

local lists = {}

--- Sets a connection's end and cells from an item of a list: a name, a pair or a record.
---@param document boardwright.Document
---@param records boardwright.RecordList
---@param item any
local function set_item(document, records, item)
  local members = document:keys(item)
  if members then
    local at = words.position(members, "dest")
      or words.find(members, "to")
      or words.find(members, "name")
      or words.find(members, "id")
    records:set("to", Records.scalar(item[members[at]]))
    document:set_members(records, item, members[at])
  elseif document:is_list(item) then
    records:set("to", Records.scalar(item[1]))
    records:set(type(item[2]) == "number" and "weight" or "type", item[2])
  else
    records:set("to", Records.scalar(item))
  end
end

--- Sets them from a member of an object: a direction and its end, or an end and its cells.
---@param document boardwright.Document
---@param records boardwright.RecordList
---@param key string
---@param value any
---@param heads table<string, true> The spaces' names, since one may be called "north".
local function set_member(document, records, key, value, heads)
  if type(value) == "string" and words.rank(key, "direction") and not heads[key] then
    records:set("to", value)
    records:set("direction", key)
  elseif document:keys(value) then
    records:set("to", key)
    document:set_members(records, value, "to")
  else
    records:set("to", key)
    records:set(type(value) == "number" and "weight" or "type", value ~= true and value or nil)
  end
end

--- Adds a space's connections. A list under a key holds the neighbours by connections of that type.
---@param document boardwright.Document
---@param records boardwright.RecordList
---@param from string?
---@param neighbors table
---@param heads table<string, true>
---@param of_type? string
local function add_neighbors(document, records, from, neighbors, heads, of_type)
  for key, value, line in document:members(neighbors) do
    local is_member = type(key) == "string"
    if is_member and document:is_list(value) then
      add_neighbors(document, records, from, value, heads, key)
    elseif not (is_member and (value == false or value == json.null)) then
      records:add(line)
      records:set("from", from)
      if is_member then
        set_member(document, records, key, value, heads)
      else
        set_item(document, records, value)
        records:set("type", of_type)
      end
    end
  end
end

--- What neighbours call an entry of a list: its id or its name, whichever they use more.
---@param document boardwright.Document
---@param list table
---@param member string
---@return string?
local function naming_member(document, list, member)
  local keys = document:keys(list[1]) or {}
  local id, name = keys[words.find(keys, "id")], keys[words.find(keys, "name")]
  if not (id and name) then
    return id or name or keys[1]
  end
  local records = Records.new({ "from", "to" }, document.file)
  for _, entry in ipairs(list) do
    if document:keys(entry) and document.places[entry[member]] then
      add_neighbors(document, records, nil, entry[member], {})
    end
  end
  local mentioned, lead = records:sheet({}):values(2), 0
  for _, entry in ipairs(list) do
    if document:keys(entry) then
      lead = lead + (mentioned[Records.scalar(entry[id])] and 1 or 0)
      lead = lead - (mentioned[Records.scalar(entry[name])] and 1 or 0)
    end
  end
  return lead > 0 and id or name
end

--- A row for each entry, with what neighbours call it. Entries of a bare list are numbered from 0.
---@param document boardwright.Document
---@param container table
---@param member? string
---@return boardwright.Sheet
local function heads_of(document, container, member)
  local records = Records.new({ "name" }, document.file)
  local is_list = document:is_list(container)
  local naming = member and is_list and naming_member(document, container, member)
  for key, entry, line in document:members(container) do
    records:add(line)
    if naming then
      records:set("name", document:keys(entry) and Records.scalar(entry[naming]))
    else
      records:set("name", is_list and tostring(key - 1) or key)
    end
  end
  return document:sheet(records, container, {})
end

--- The connections, with the spaces that list them as `spaces`.
---@param document boardwright.Document
---@param container table
---@param member? string Where an entry keeps its neighbours, if it is more than those.
---@return boardwright.Sheet
function lists.unfold(document, container, member)
  local records, problems = Records.new({ "from", "to" }, document.file), {}
  local heads, index = heads_of(document, container, member), 0
  local names = heads:values(1)
  for _, entry, line in document:members(container) do
    local neighbors = entry
    if member then
      neighbors = document:keys(entry) and entry[member]
    end
    index = index + 1
    if document.places[neighbors] then
      add_neighbors(document, records, heads.sample[index][1], neighbors, names)
    elseif neighbors ~= nil and neighbors ~= json.null then
      table.insert(problems, document:misfit("a list of neighbours", line))
    end
  end
  local sheet = document:sheet(records, container, problems)
  sheet.shape, sheet.spaces = "adjacency", member and document:table(container, member) or heads
  return sheet
end

return lists
