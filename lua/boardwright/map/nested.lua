--- The sheets of a tree. Any list or object may be a table, and any path inside its entries a
--- field. A path is written with dots, as in "exits.*.to": `*` is every item, and a number one of
--- them.
local Field = require "boardwright.map.field"
local Sheet = require "boardwright.map.sheet"
local failure = require "boardwright.base.failure"
local json = require "boardwright.json"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"
local words = require "boardwright.map.words"

local empty_file = problem.declare({
  code = "empty-file",
  severity = "error",
  message = "this file holds no spaces or connections",
})
local missing_key = problem.declare({
  code = "missing-key",
  severity = "error",
  message = "this file has no list or object under the key {key:q}{suggestion:hint}",
})

local nested = {}

--- How far tables are looked for below the root, and fields below an entry.
local DEEPEST_TABLE, DEEPEST_FIELD = 6, 4
--- An object with more members is a table, and no holder of tables. So is a list with more items.
local MOST_MEMBERS, MOST_ITEMS = 40, 4
local MOST_SHEETS, MOST_FIELDS = 400, 400

---@param path boardwright.TreePath
---@return string|integer label
---@return string[] words
local function label_of(path)
  local steps, keys = {}, {}
  for index, step in ipairs(path) do
    steps[index] = step == true and "*" or step
    -- Cytoscape wraps every record in "data".
    keys[#keys + 1] = type(step) == "string" and (step ~= "data" or #path == 1) and step or nil
  end
  steps[#steps + 1] = path.is_key and (path.first and "#number" or "#key") or nil
  if #steps == 1 and type(steps[1]) == "number" then
    return steps[1], keys
  end
  return #steps > 0 and table.concat(steps, ".") or "#value", keys
end

---@param path boardwright.TreePath
---@param step string|integer|true
---@return boardwright.TreePath
local function longer(path, step)
  local result = table.move(path, 1, #path, 1, {})
  result[#path + 1] = step
  return result
end

--- The keys of an object or the positions of a list, in order.
---@param place boardwright.JsonPlace
---@param container table
---@return fun(): integer?, any
local function steps_of(place, container)
  local index, count = 0, #(place.keys or container)
  return function()
    index = index + 1
    return index <= count and index or nil, place.keys and place.keys[index] or index
  end
end

--- Whether a list's items may mean something by their place: it is a pair, or a row among others.
--- A longer list of lists or objects is a table, unless it is a short entry of a list itself.
---@param places table<table, boardwright.JsonPlace>
---@param list table
---@param path boardwright.TreePath
---@param in_object? boolean
---@return boolean
local function is_tuple(places, list, path, in_object)
  local first = places[list[1]]
  if first and #path == 0 then
    return first.keys ~= nil and not in_object and #list <= MOST_ITEMS
  elseif first then
    return first.keys ~= nil and #list == 2
  end
  return #path == 0 or path[#path] == true or #list == 2
end

--- The paths that are met in a sheet's entries, as a tree of their steps.
---@class (private) boardwright.PathNode
---@field path boardwright.TreePath
---@field below table<any, boardwright.PathNode>
---@field field? boardwright.MapField
---@field keys? boardwright.MapField The keys of the objects that are there.

---@param sheet boardwright.Sheet
---@param tables table[]
---@return boardwright.MapField[]
local function fields_of(sheet, tables)
  local places, fields, row = assert(sheet.document).places, {}, 0
  local function new_field(path)
    local label, keys = label_of(path)
    local number = type(label) == "number" and label or nil
    local field = Field.new({ label = label, words = keys, path = path, number = number })
    fields[#fields + 1] = field
    return field
  end
  local function below(node, step)
    if not node.below[step] and #fields < MOST_FIELDS then
      node.below[step] = { path = longer(node.path, step), below = {} }
    end
    return node.below[step]
  end
  local function visit(node, value)
    local place = places[value]
    if not node or value == json.null or place and #node.path == DEEPEST_FIELD then
      return
    elseif not place then
      node.field = node.field or new_field(node.path)
      node.field.has_strings = node.field.has_strings or type(value) == "string"
      node.field:add(
        row,
        type(value) == "number" and text.number(value) or Field.clean(tostring(value))
      )
      return
    elseif place.keys and not node.keys then
      local path = longer(node.path, true)
      path.is_key = true
      node.keys = new_field(path)
    end
    local by_place = place.keys or is_tuple(places, value, node.path, sheet.is_object)
    for _, step in steps_of(place, value) do
      if not place.keys then
        visit(below(node, true), value[step])
      elseif value[step] and value[step] ~= json.null then
        node.keys:add(row, Field.clean(step))
      end
      if by_place then
        visit(below(node, step), value[step])
      end
    end
  end

  local root, key = { path = {}, below = {} }, new_field({ is_key = true })
  local number = not places[tables[1]].keys
    and #tables == 1
    and new_field({ is_key = true, first = 1 })
  sheet.groups, key.has_strings = #tables > 1 and {} or nil, sheet.is_object
  for group, container in ipairs(tables) do
    for index, step in steps_of(places[container], container) do
      row = row + 1
      key:add(row, type(step) == "string" and Field.clean(step) or tostring(index - 1))
      if number then
        number:add(row, tostring(index))
      elseif sheet.groups then
        sheet.groups[row] = group
      end
      visit(root, container[step])
    end
  end
  return fields
end

---@param document boardwright.Document
---@param path boardwright.TreePath
---@param tables table[] All that are at this path.
---@return boardwright.Sheet
local function sheet_of(document, path, tables)
  local label, keys = label_of(path)
  -- XML repeats an <item> or a <record> inside the element that says what they are.
  if not document.has_kinds and #keys > 2 and not words.is_part(keys[#keys]) then
    table.remove(keys)
  end
  local sheet = Sheet.new({
    document = document,
    title = keys[#keys],
    outer = path[#path - 1] ~= true and keys[#keys - 1] or nil,
    layout = { key = #path > 0 and tostring(label) or nil },
    path = path,
    line = document.places[tables[1]].line,
    is_object = document.places[tables[1]].keys ~= nil,
    count = 0,
    width = 0,
    find_fields = function(self)
      return fields_of(self, tables)
    end,
  })
  for _, container in ipairs(tables) do
    local place = document.places[container]
    local sampled = #(place.keys or container)
    sheet.count, sheet.is_cut = sheet.count + sampled, sheet.is_cut or place.count > sampled
  end
  return sheet
end

--- Whether a member is called the connections, and so is no group among its like.
---@param place boardwright.JsonPlace
---@return boolean
local function holds_connections(place)
  for _, key in ipairs(place.keys) do
    if words.is_called(key, "connections") then
      return true
    end
  end
  return false
end

--- The lists and objects inside some others, by the step that leads to them.
---@param document boardwright.Document
---@param tables table[]
---@return (string|integer|true)[] steps In file order.
---@return table<any, table[]> inner
local function inner_tables(document, tables)
  local steps, inner = {}, {}
  local function add(step, value)
    steps[#steps + 1] = not inner[step] and step or nil
    inner[step] = inner[step] or {}
    table.insert(inner[step], value)
  end
  for _, container in ipairs(tables) do
    local place = document.places[container]
    for _, step in steps_of(place, container) do
      if document.places[container[step]] and place.count <= MOST_MEMBERS then
        if place.keys or #tables == 1 and place.count > 1 and place.count <= MOST_ITEMS then
          add(step, container[step])
        end
        if not place.keys or place.count > 1 and not holds_connections(place) then
          add(true, container[step])
        end
      end
    end
  end
  return steps, inner
end

--- Every table of a tree, the outer ones first. Tables side by side, such as the territories of
--- each continent, are also one sheet together.
---@param document boardwright.Document
---@return boardwright.Sheet[]
function nested.sheets(document)
  if document.sheets.all then
    return document.sheets.all
  elseif not document.places[document.root] or next(document.root) == nil then
    failure.input(empty_file({ file = document.file, line = 1 }))
  end
  local sheets, queue = {}, { { path = {}, tables = { document.root } } }
  for index, at in ipairs(queue) do
    sheets[index] = sheet_of(document, at.path, at.tables)
    sheets[index].joins_keys = at.joins_keys
    local steps, inner = inner_tables(document, #at.path < DEEPEST_TABLE and at.tables or {})
    for _, step in ipairs(steps) do
      local joins_keys = at.joins_keys or step == true and sheets[index].is_object
      queue[#queue + 1] = #queue < MOST_SHEETS
          and { path = longer(at.path, step), tables = inner[step], joins_keys = joins_keys }
        or nil
    end
  end
  document.sheets.all = sheets
  return sheets
end

--- The sheet at a whole path, however long the lists on the way are.
---@param document boardwright.Document
---@param key string
---@return boardwright.Sheet?
local function sheet_at(document, key)
  local path, tables = {}, { document.root }
  for word in key:gmatch("[^.]+") do
    local inner = {}
    local step = word ---@type string|integer|true
    for _, container in ipairs(tables) do
      local place = document.places[container]
      step = word == "*" or not place.keys and math.tointeger(word) or word
      for _, own in steps_of(place, container) do
        local is_taken = (step == true or step == own) and document.places[container[own]]
        inner[#inner + 1] = is_taken and container[own] or nil
      end
    end
    path[#path + 1], tables = step, inner
  end
  return tables[1] and sheet_of(document, path, tables)
end

--- The sheet at a key, which may leave out the start of its path. Throws if there is none.
---@param document boardwright.Document
---@param key? string
---@return boardwright.Sheet
function nested.sheet(document, key)
  local keys, ending = {}, nil
  for _, sheet in ipairs(nested.sheets(document)) do
    local own = sheet.layout.key
    if own == key then
      return sheet
    end
    ending = ending or own and key and own:sub(-#key - 1) == "." .. key and sheet
    keys[#keys + 1] = own
  end
  local fields = { key = key, suggestion = text.closest(key or "", keys) }
  return ending
    or sheet_at(document, key or "")
    or failure.input(missing_key({ file = document.file }, fields))
end

--- Whether one path may lead through the other, so that they share values.
---@param a boardwright.TreePath
---@param b boardwright.TreePath
---@return boolean
function nested.overlap(a, b)
  for index = 1, math.min(#a, #b) do
    if a[index] ~= b[index] and a[index] ~= true and b[index] ~= true then
      return false
    end
  end
  return true
end

--- Whether a sheet, or what holds it, is called by a word with this meaning: XML has
--- <connections><connection/></connections>.
---@param sheet boardwright.Sheet
---@param meaning string
---@return boolean
function nested.is_called(sheet, meaning)
  return words.is_called(sheet.title, meaning) or words.is_called(sheet.outer or "", meaning)
end

--- The object that holds a sheet.
---@param sheet boardwright.Sheet
---@return table
function nested.holder(sheet)
  local value, path = assert(sheet.document).root, sheet.path or {}
  for index = 1, #path - 1 do
    value = type(value) == "table" and value[path[index]]
  end
  return #path > 0 and type(value) == "table" and value or {}
end

return nested
