-- A map's look: the `picture` key of its map.lua, checked, with the user's options laid over it.

local color = require "boardwright.base.drawing.color"
local declared = require "boardwright.map.picture.options"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local symbols = require "boardwright.map.picture.symbols"
local text = require "boardwright.text"

local look = {}

---@class boardwright.SpaceLook
---@field shape? string
---@field size? number times the usual size
---@field double? boolean with a second outline
---@field bold? boolean of the label

---@class boardwright.LineLook
---@field style? string one of the theme's `lines`
---@field color? string
---@field width? number

--- A column may be named "none", to overrule the one that would be chosen.
---@class boardwright.MapLook
---@field color? string the column that colors spaces
---@field shape? string the column that shapes spaces
---@field label? string the column that labels spaces
---@field line? string the column that styles links
---@field line_label? string the column that labels links
---@field label_place? "auto"|"beside"|"inside"
---@field positions? "auto"|"layout"
---@field layout_seed? integer
---@field flip? "none"|"left-right"|"top-bottom"|"both"
---@field rotate? 0|90|180|270
---@field spacing? number times the usual
---@field x? string
---@field y? string
---@field latitude? string
---@field longitude? string
---@field land? string a GeoJSON file beside map.lua
---@field colors? table<string, string> by value
---@field shapes? table<string, string|boardwright.SpaceLook> by value, or "*" for any other
---@field lines? table<string, string|boardwright.LineLook> by value

local COLUMN_KEYS = {
  { "color", "spaces" },
  { "shape", "spaces" },
  { "label", "spaces" },
  { "x", "spaces" },
  { "y", "spaces" },
  { "latitude", "spaces" },
  { "longitude", "spaces" },
  { "line", "connections" },
  { "line_label", "connections" },
}

-- The keys that are options too, columns aside.
local DEFAULTS = {
  label_place = "auto",
  positions = "auto",
  layout_seed = 1,
  flip = "none",
  rotate = 0,
  spacing = 1,
}

-- A checker is given a value, the keys that lead to it and `report`, and returns the value to use.
local function satisfying(wanted, test)
  return function(value, path, report)
    if test(value) then
      return value
    end
    report(path, "must be " .. wanted)
  end
end

local function of_type(name, wanted)
  return satisfying(wanted, function(value)
    return type(value) == name
  end)
end

local function between(least, most, whole)
  local wanted = ("a %snumber from %s to %s"):format(whole and "whole " or "", least, most)
  return satisfying(wanted, function(value)
    local within = type(value) == "number" and value >= least and value <= most
    return within and (not whole or value % 1 == 0)
  end)
end

local function one_of(words)
  return satisfying("one of " .. table.concat(words, ", "), function(value)
    for _, word in ipairs(words) do
      if word == value then
        return true
      end
    end
  end)
end

-- `checker_of(key)` is nil for an unknown key. A string stands for `{ [short] = string }`.
local function table_of(checker_of, known, short)
  return function(value, path, report)
    if short and type(value) == "string" then
      value = { [short] = value }
    elseif type(value) ~= "table" then
      return report(path, "must be a table")
    end
    local checked = {}
    for _, key in ipairs(text.sorted_keys(value)) do
      local name, checker = tostring(key), checker_of(key)
      local inner = { table.unpack(path) }
      inner[#inner + 1] = key
      if checker then
        checked[name] = checker(value[key], inner, report)
      else
        report(inner, "is not a key of a picture" .. text.hint(name, known))
      end
    end
    return checked
  end
end

local function record(fields, short)
  return table_of(function(key)
    return fields[key]
  end, text.sorted_keys(fields), short)
end

local function by_value(checker)
  return table_of(function()
    return checker
  end)
end

local function line_styles(theme)
  local names = {}
  for _, name in ipairs(text.sorted_keys(theme.lines)) do
    names[#names + 1] = name ~= "*" and name or nil
  end
  return names
end

local function look_checker(theme)
  local a_color = satisfying('a color such as "#336699"', color.hex)
  local a_flag = of_type("boolean", "true or false")
  local a_space =
    { shape = one_of(symbols.SHAPES), size = between(0.5, 4), double = a_flag, bold = a_flag }
  local a_line = {
    style = theme and one_of(line_styles(theme)) or of_type("string", "a style's name"),
    color = a_color,
    width = between(0.1, 20),
  }
  local fields = {
    land = of_type("string", "a file's name"),
    colors = by_value(a_color),
    shapes = by_value(record(a_space, "shape")),
    lines = by_value(record(a_line, "style")),
  }
  for key in pairs(DEFAULTS) do
    local option = declared[key]
    fields[key] = option.choices and one_of(option.choices)
      or between(option.min, option.max, option.type == "integer")
  end
  for _, entry in ipairs(COLUMN_KEYS) do
    fields[entry[1]] = of_type("string", "a column's name")
  end
  return record(fields)
end

local function no_column(map, part, word)
  local columns = map:columns(part)
  local hint = text.hint(word, columns, "the choices are " .. text.printable(text.list(columns)))
  return ("the %s have no column %s%s"):format(part, problem.quote(word), hint)
end

-- A description may name columns that some files of its game lack.
local function is_optional(map, part, word)
  local column = map.description[part].columns[word]
  return column ~= nil and column.optional
end

local function resolve_columns(map, settled, options, report)
  for _, entry in ipairs(COLUMN_KEYS) do
    local key, part = entry[1], entry[2]
    local word = options[key] or settled[key]
    local column = word and map:column(part, word)
    if word == "none" then
      column = column or false
    elseif options[key] and not column then
      failure.misuse("%s=%s: %s", key, text.printable(word), no_column(map, part, word))
    elseif word and not column and not is_optional(map, part, word) then
      report({ "picture", key }, "cannot be used: " .. no_column(map, part, word))
    end
    settled[key] = column
  end
end

---@param map boardwright.Map
---@param theme? boardwright.MapTheme without one, a line may have any style
---@param options table
---@return boardwright.MapLook
---@return boardwright.Problem[]
local function read(map, theme, options)
  local problems = {}
  local function report(path, fault)
    local keys = {}
    for index, key in ipairs(path) do
      keys[index] = tostring(key)
    end
    local message = table.concat(keys, ".") .. " " .. fault
    local place = map:_described_at(table.unpack(path))
    problems[#problems + 1] = problem.error("bad-look", message, place)
  end
  local settled = look_checker(theme)(map.description.picture or {}, { "picture" }, report) or {}
  resolve_columns(map, settled, options, report)
  return settled, problems
end

--- What `check` says of a look. Its mistakes stop pictures alone, and so are warnings there.
---@param map boardwright.Map
---@return boardwright.Problem[]
function look.warnings(map)
  local settled, problems = read(map, nil, {})
  for _, item in ipairs(problems) do
    item.severity = "warning"
  end
  local folder = map._description_folder or map._folder
  if settled.land and not (folder and folder:has(settled.land)) then
    problems[#problems + 1] = look.no_land(map, settled.land)
  end
  return problems
end

---@param map boardwright.Map
---@param name string
---@return boardwright.Problem
function look.no_land(map, name)
  local message = "there is no %s for picture.land, so no land is drawn"
  return problem.warning(
    "no-land",
    message:format(problem.quote(name)),
    map:_described_at("picture", "land")
  )
end

--- The look to draw with. Columns have their real names, are false if overruled, and nil if open.
---@param map boardwright.Map
---@param theme boardwright.MapTheme
---@param options table
---@return boardwright.MapLook
function look.settle(map, theme, options)
  local settled, problems = read(map, theme, options)
  if problems[1] then
    failure.input(problems)
  end
  for key, default in pairs(DEFAULTS) do
    settled[key] = options[key] or settled[key] or default
  end
  if settled.label == nil then
    settled.label = map:column("spaces", "label")
  end
  return settled
end

return look
