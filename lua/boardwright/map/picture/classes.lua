--- Sorts spaces or links into the classes of a legend, by the values of one column.
local color = require "boardwright.base.drawing.color"
local scene = require "boardwright.map.picture.scene"
local text = require "boardwright.text"

local classes = {}

---@class boardwright.Class
---@field name string|false false for the blank cells
---@field value? boardwright.Value
---@field members table[]
---@field rank integer 1 for the commonest
---@field share? number for a range of numbers, from 0 for the lowest to 1 for the highest

local RANGES = 5

local function rank(list)
  local order = {}
  for index in ipairs(list) do
    order[index] = index
  end
  table.sort(order, function(a, b)
    local more = #list[a].members - #list[b].members
    return more > 0 or more == 0 and a < b
  end)
  for position, index in ipairs(order) do
    list[index].rank = position
  end
  return list
end

local function all_numbers(list)
  for _, class in ipairs(list) do
    if type(class.value) ~= "number" then
      return false
    end
  end
  return true
end

--- In the order of the allowed values if there are any, else of the numbers or of the file. The
--- blank cells come last.
---@param items { record?: table }[] those without a record are in no class
---@param column string
---@param allowed? string[]
---@return boardwright.Class[]
local function by_value(items, column, allowed)
  local met, by_name = {}, {}
  for _, item in ipairs(items) do
    if item.record then
      local value = item.record[column]
      local name = scene.text_of(value) or false ---@type any false is a key too
      if not by_name[name] then
        by_name[name] = { name = name, value = value, members = {}, order = #met }
        met[#met + 1] = name and by_name[name] or nil
      end
      table.insert(by_name[name].members, item)
    end
  end
  allowed = allowed or {}
  for index, name in ipairs(allowed) do
    if by_name[name] then
      by_name[name].order = index - #allowed - 1
    end
  end
  local key = all_numbers(met) and "value" or "order"
  table.sort(met, function(a, b)
    return a[key] < b[key]
  end)
  met[#met + 1] = by_name[false]
  return rank(met)
end

--- Merges many classes of numbers into a few ranges. Gives nil if they are not all numbers.
---@param list boardwright.Class[]
---@return boardwright.Class[]?
function classes.as_ranges(list)
  local blank = not list[#list].name and list[#list] or nil
  local numbers = table.move(list, 1, #list - (blank and 1 or 0), 1, {})
  if #numbers < RANGES or not all_numbers(numbers) then
    return nil
  end
  local ranges = {}
  for index = 1, RANGES do
    local first, last = (index - 1) * #numbers // RANGES + 1, index * #numbers // RANGES
    local name = numbers[first].name .. (last > first and " – " .. numbers[last].name or "")
    local members = {}
    for _, class in ipairs(table.move(numbers, first, last, 1, {})) do
      table.move(class.members, 1, #class.members, #members + 1, members)
    end
    ranges[index] = { name = name, members = members, share = (index - 1) / (RANGES - 1) }
  end
  ranges[#ranges + 1] = blank
  return rank(ranges)
end

--- What a table of styles by value has for a class, whatever the case or the accents.
---@generic T
---@param styles? table<string, T>
---@return fun(class: boardwright.Class): T?
function classes.lookup(styles)
  local folded = {}
  for _, name in ipairs(text.sorted_keys(styles or folded)) do
    folded[text.fold(name)] = styles and styles[name]
  end
  folded[""] = nil
  return function(class)
    if class.name and class.name ~= "*" then
      return styles and styles[class.name] or folded[text.fold(class.name)]
    end
  end
end

--- The commonest first.
---@param list boardwright.Class[]
---@return boardwright.Class[]
function classes.by_rank(list)
  local ranked = {}
  for _, class in ipairs(list) do
    ranked[class.rank] = class
  end
  return ranked
end

--- Hands out `choices` in order, passing over those in `taken`; nil once they run out.
---@generic T
---@param choices T[]
---@param taken table<T, boolean>
---@return fun(): T?
function classes.dispenser(choices, taken)
  local position = 0
  return function()
    repeat
      position = position + 1
    until not taken[choices[position]]
    return choices[position]
  end
end

--- The classes of a column of the scene's spaces or connections.
---@param self boardwright.Scene
---@param part boardwright.Part
---@param column string
---@return boardwright.Class[]
function classes.of(self, part, column)
  local described = self.map.description[part].columns[column]
  local items = part == "spaces" and self.spaces or self.links
  return by_value(items, column, described and described.values)
end

-- K is black as printers write it, and X the "any color" of railway games.
local LETTERS = {
  B = "blue",
  G = "green",
  K = "black",
  O = "orange",
  P = "purple",
  R = "red",
  W = "white",
  X = "gray",
  Y = "yellow",
}

local function are_letters(column, list)
  for _, class in ipairs(list) do
    if class.name and not LETTERS[class.name:upper()] then
      return false
    end
  end
  return column and column:lower():find "^colou?r$"
end

--- Gives the function from a class to the color that it names, if it names one: "red", "#cc0000",
--- or R in a column called color.
---@param theme boardwright.Theme
---@param column string|false|nil
---@param list boardwright.Class[] the column's classes
---@return fun(class: boardwright.Class): string?
function classes.named_colors(theme, column, list)
  local by_name, by_letter = classes.lookup(theme.map.named_colors), are_letters(column, list)
  return function(class)
    if not class.name or not theme.map.game_colors then
      return nil
    elseif by_letter then
      return theme.map.named_colors[LETTERS[class.name:upper()]]
    end
    return by_name(class) or color.hex(class.name)
  end
end

return classes
