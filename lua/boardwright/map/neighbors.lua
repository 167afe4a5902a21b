--- What a description's `to` means in an adjacency list, for those who guess it and those who load
--- it.
local text = require "boardwright.text"
local words = require "boardwright.map.words"

local neighbors = {}

--- The start of a path that leads to one connection: up to its last step through every item.
---@param path boardwright.TreePath
---@return boardwright.TreePath
function neighbors.item_of(path)
  local last = #path
  for index, step in ipairs(path) do
    last = step == true and index or last
  end
  return table.move(path, 1, last, 1, {})
end

--- Whether a column goes on with the neighbours, by its header.
---@param name? string
---@param first? string The header of the first column of them.
---@return boolean
local function continues(name, first)
  return not name
    or first ~= nil and name:gsub("%d+$", "") == first:gsub("%d+$", "")
    or words.rank(name, "neighbors") ~= nil
    or (first and words.rank(name, "direction") and words.rank(first, "direction")) ~= nil
end

--- A member that holds lists stands for their items.
---@param sheet boardwright.Sheet
---@param column string|integer
---@return boardwright.MapField
local function field_of(sheet, column)
  local items = sheet.path and sheet:look_up(column .. ".*")
  return items or sheet:field(column) --[[@as boardwright.MapField]]
end

--- The fields that hold the neighbours. A list names them all. One column of CSV is the first of
--- them, and the rest follow it. Throws if a column is missing.
---@param sheet boardwright.Sheet
---@param to (string|integer)[]|string|integer
---@return boardwright.MapField[]
---@return boolean runs_on The last of them goes on to the end of each row.
function neighbors.neighbor_fields(sheet, to)
  local fields = {}
  for index, column in ipairs(type(to) == "table" and to or { to }) do
    fields[index] = field_of(sheet, column --[[@as string|integer]])
  end
  if sheet.path then
    return fields, false
  elseif type(to) == "table" then
    return fields, sheet.header ~= nil and fields[#fields].number >= sheet.width
  end
  local all = sheet:fields()
  for number = fields[1].number + 1, #all do
    if not continues(all[number].words[1], fields[1].words[1]) then
      return fields, false
    end
    fields[#fields + 1] = all[number]
  end
  return fields, true
end

--- What some sources' names say of their connections, if they differ by more than a number: "north"
--- a direction, and "sea neighbours" a type.
---@param names string[] A blank goes on with the one before it.
---@return string[] labels
---@return "type"|"direction"|nil column
function neighbors.labels(names)
  local labels, differ, are_directions = {}, false, true
  for index, name in ipairs(names) do
    labels[index] = name == "" and labels[index - 1]
      or name:match("^column%d+$")
      or words.type_in(name)
    differ = differ or text.fold(labels[index]) ~= text.fold(labels[1])
    are_directions = are_directions and words.rank(labels[index], "direction") ~= nil
  end
  if not differ then
    return {}, nil
  end
  return labels, are_directions and "direction" or "type"
end

--- The name by which each field of neighbours goes. Unnamed columns are one list, unless a
--- description names them one by one.
---@param fields boardwright.MapField[]
---@param are_listed boolean
---@return string[]
function neighbors.names_of(fields, are_listed)
  local names = {}
  for index, field in ipairs(fields) do
    local keys = field.path and neighbors.item_of(field.path) or field.words
    local is_list = field:has_every() or table.concat(field.values):find("[%[,;|]")
    names[index] = are_listed and is_list and "column" .. tostring(keys[1] or field.number) or ""
    for _, key in ipairs(keys) do
      names[index] = type(key) == "string" and key or names[index]
    end
  end
  return names
end

return neighbors
