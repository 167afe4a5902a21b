--- Works out what a JSON file holds, and opens it as sheets.

local Document = require "boardwright.map.read.document"
local failure = require "boardwright.failure"
local json = require "boardwright.json"
local lists = require "boardwright.map.read.lists"
local problem = require "boardwright.problem"
local words = require "boardwright.map.read.words"

local reader = {}

--- The first entry of a container that is not an empty list or object.
---@param document boardwright.Document
---@param container table
---@return any
local function typical_entry(document, container)
  local last
  for _, entry in document:members(container) do
    if not document.places[entry] or next(entry) ~= nil then
      return entry
    end
    last = entry
  end
  return last
end

--- The member in which a container's entries list their neighbours.
---@param document boardwright.Document
---@param container table
---@param stated? string|integer
---@return string?
local function neighbors_member(document, container, stated)
  local checked = {}
  for _, entry in document:members(container) do
    if not stated and document:keys(entry) and document:is_list(entry.connections) then
      return "connections"
    end
    for _, key in ipairs(document:keys(entry) or {}) do
      if not checked[key] and document.places[entry[key]] then
        if key == stated or words.rank(key, "neighbors") or words.rank(key, "connections") then
          return key
        end
        checked[key] = true
      end
    end
  end
end

--- How many more of the names in an entry, at any depth, are keys of the object than are not.
---@param document boardwright.Document
---@param object table
---@param entry table
---@return integer
local function lead_of_keys(document, object, entry)
  local lead = 0
  for key, value in document:members(entry) do
    if type(key) == "string" and document:is_list(value) then
      lead = lead + lead_of_keys(document, object, value)
    else
      local is_named_by_key = type(key) == "string" and not words.rank(key, "direction")
      local is_key = object[is_named_by_key and key or tostring(value)] ~= nil or object[key] ~= nil
      lead = lead + (is_key and 1 or -1)
    end
  end
  return lead
end

--- Whether most of what an object's entries hold are keys of the object.
---@param document boardwright.Document
---@param object table
---@return boolean
local function refers_to_itself(document, object)
  local lead = 0
  for _, entry in document:members(object) do
    if not document.places[entry] then
      return false
    end
    lead = lead + lead_of_keys(document, object, entry)
  end
  return lead > 0
end

--- Whether list N holds the neighbours of space N, counted from 0: most of them list it in turn.
---@param document boardwright.Document
---@param list table
---@return boolean
local function is_numbered_adjacency(document, list)
  local listed, lead = {}, 0
  for index, entry in ipairs(list) do
    for _, item in ipairs(document:is_list(entry) and entry or { false }) do
      if math.type(item) ~= "integer" or not list[item + 1] then
        return false
      end
      listed[(index - 1) * #list + item] = item ~= index - 1
    end
  end
  for pair in pairs(listed) do
    lead = lead + (listed[pair % #list * #list + pair // #list] and 1 or -3)
  end
  return lead > 0
end

--- The member in which every entry of a list holds a link's two ends.
---@param document boardwright.Document
---@param list table
---@return string?
local function ends_member(document, list)
  local keys = document:keys(list[1]) or {}
  local member = not words.ends(keys) and keys[words.find(keys, "both_ends")] or nil
  for _, entry in ipairs(member and list or {}) do
    if not (document:keys(entry) and document:is_pair(entry[member])) then
      return nil
    end
  end
  return member
end

---@param document boardwright.Document
---@param object table
---@return boolean
local function is_adjacency(document, object)
  local entry = typical_entry(document, object)
  if not document:is_list(entry) then
    return refers_to_itself(document, object)
  elseif type(entry[1]) == "number" and #entry == 2 then
    return refers_to_itself(document, object)
  end
  local keys = document:keys(entry[1])
  return not keys or (words.find(keys, "to") ~= nil and not words.ends(keys))
end

--- One list or object as one sheet.
---@param document boardwright.Document
---@param container table
---@param stated boardwright.ConnectionsDescription
---@return boardwright.Sheet
local function open_rows(document, container, stated)
  local member = neighbors_member(document, container, stated.to)
  if member or (document:keys(container) and is_adjacency(document, container)) then
    return lists.unfold(document, container, member)
  elseif document:is_list(container[1]) then
    local is_numbered = stated.shape ~= "edges" and is_numbered_adjacency(document, container)
    return is_numbered and lists.unfold(document, container) or document:grid(container)
  end
  member = ends_member(document, container)
  return member and document:links(container, member) or document:table(container)
end

--- Whether an object holds a map's parts under their own keys, rather than a space under each.
---@param document boardwright.Document
---@param object table
---@return boolean
local function has_parts(document, object)
  for key, member in document:members(object) do
    if document.places[member] then
      local entry = typical_entry(document, member)
      local is_named = words.rank(key, "connections")
        or words.rank(key, "spaces")
        or words.rank(key, "places")
        or words.rank(key, "wrapper")
      local keys = document:is_list(member) and document:keys(entry)
      if (is_named and document.places[entry]) or (keys and words.ends(keys)) then
        return true
      end
    end
  end
  return false
end

--- What node-link JSON says of its connections.
---@param object table
---@return boardwright.ConnectionsDescription
local function implied_by(object)
  return {
    listed = object.directed == false and "once" or nil,
    one_way = object.directed == true or nil,
    parallel = object.multigraph == true or nil,
  }
end

---@param document boardwright.Document
---@param object table
---@param stated boardwright.ConnectionsDescription
---@param sheets boardwright.Sheet[]
local function open_parts(document, object, stated, sheets)
  for key, member in document:members(object) do
    if document:keys(member) and has_parts(document, member) then
      open_parts(document, member, stated, sheets)
    elseif document.places[member] and (next(member) or document:is_list(member)) then
      local sheet = open_rows(document, member, stated)
      sheet.key, sheet.implies = key, implied_by(object)
      if sheet.spaces then
        sheet.spaces.key = key
      end
      table.insert(sheets, sheet)
    end
  end
end

---@param content string
---@param name string
---@param file string
---@param stated boardwright.PartDescription
---@return boardwright.Sheet[]
function reader.open(content, name, file, stated)
  ---@cast stated boardwright.ConnectionsDescription
  local root, places = json.decode(content, file)
  local document = Document.new(name, file, places)
  if not places[root] or next(root) == nil then
    local message = "this file holds no spaces or connections"
    failure.input(problem.error("empty-file", message, { file = file, line = 1 }))
  elseif document:keys(root) and (stated.key or has_parts(document, root)) then
    local sheets = {}
    open_parts(document, root, stated, sheets)
    return sheets
  end
  return { open_rows(document, root, stated) }
end

return reader
