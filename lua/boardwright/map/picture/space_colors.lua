-- Colors the spaces by a column, and gives them initials where color alone would not do.

local classes = require "boardwright.map.picture.classes"
local color = require "boardwright.base.drawing.color"
local named_colors = require "boardwright.map.picture.named_colors"
local symbols = require "boardwright.map.picture.symbols"

local MOST_PLAIN_NUMBERS = 8

local function is_telling(scene, column)
  local count = #classes.of(scene, "spaces", column)
  return count >= 2 and count <= 12 and count <= #scene.spaces / 2
end

-- A column called color, else the first that sorts the spaces into a few groups, else the type.
local function default_column(scene)
  local map, type_column = scene.map, scene.map.description.spaces.type
  local named = map:column("spaces", "color") or map:column("spaces", "colour")
  if named then
    return named
  end
  local columns, kinds = map:columns "spaces"
  for _, column in ipairs(columns) do
    local usable = column ~= "name" and column ~= type_column and kinds[column] ~= "number"
    if usable and is_telling(scene, column) then
      return column
    end
  end
  return type_column
end

local function own_fills(scene, column, list)
  local theme, fills = scene.theme.map, {}
  local declared, named = classes.lookup(scene.look.colors), named_colors(scene.theme, column, list)
  for _, class in ipairs(list) do
    if not class.name or class.value == false then
      fills[class] = theme.plain
    elseif class.share then
      fills[class] = color.mix(theme.low, theme.high, class.share)
    elseif theme.game_colors then
      local terrain = scene.theme.terrains[class.name]
      fills[class] = declared(class) or terrain and terrain.fill or named(class)
    end
  end
  return fills
end

local function choose_fills(scene, column, list)
  local theme, fills, taken = scene.theme.map, own_fills(scene, column, list), {}
  for _, class in ipairs(list) do
    taken[fills[class] or false] = theme.game_colors
  end
  local next_color = classes.dispenser(theme.colors, taken)
  for _, class in ipairs(classes.by_rank(list)) do
    local repeated = theme.initials and theme.colors[(class.rank - 1) % #theme.colors + 1]
    fills[class] = fills[class] or repeated or next_color()
  end
  return fills
end

-- The first letter, or that and a later one, or failing those a number.
local function initials_of(name, taken)
  local first
  for letter in name:gmatch "[%w\194-\244][\128-\191]*" do
    local initials = first and first .. letter:lower() or letter:upper()
    first = first or initials
    if not taken[initials] then
      return initials
    end
  end
  local number = 1
  while taken[tostring(number)] do
    number = number + 1
  end
  return tostring(number)
end

local function choose_initials(list, size)
  local labels, taken = {}, {}
  for _, class in ipairs(classes.by_rank(list)) do
    if class.name and not class.share and class.rank < 100 then
      local initials = initials_of(class.name, taken)
      taken[initials] = true
      labels[class] = symbols.label(initials, size * (utf8.len(initials) > 1 and 1 or 1.2), {})
    end
  end
  return labels
end

local function ashore(scene)
  local spaces = {}
  for _, space in ipairs(scene.spaces) do
    spaces[#spaces + 1] = space.symbol.shape ~= "water" and space or nil
  end
  return setmetatable({ spaces = spaces }, { __index = scene })
end

-- Where one column gives both shape and color, the row of shapes shows the colors too.
local function add_to_legend(scene, row)
  local shapes, samples = scene.legend[1], {}
  for _, entry in ipairs(row) do
    samples[entry.name] = entry.symbol
  end
  for _, entry in ipairs(shapes) do
    local sample = row.title == shapes.column and samples[entry.name]
    if sample then
      entry.symbol.fill, entry.symbol.text, samples[entry.name] = sample.fill, sample.text, nil
    end
  end
  if next(samples) then
    table.insert(scene.legend, 1, row)
  end
end

--- Sets the `fill` of each space's symbol, and adds a row to the legend.
---@param scene boardwright.Scene
return function(scene)
  local theme, column, land = scene.theme.map, scene.look.color, ashore(scene)
  if column == nil then
    column = default_column(land)
  end
  local list = column and classes.of(land, "spaces", column) or {}
  if #list > MOST_PLAIN_NUMBERS then
    list = classes.as_ranges(list) or list
  end
  local fills = choose_fills(scene, column, list)
  local repeats = theme.initials and #list > #theme.colors
  local initials = repeats and choose_initials(list, theme.radius) or {}
  local row, other = { title = column }, nil
  for _, class in ipairs(list) do
    local sample = { shape = "circle", size = theme.radius, text = initials[class] }
    sample.fill = fills[class] or theme.other
    if fills[class] then
      row[#row + 1] = { name = class.name or theme.words.blank, symbol = sample }
    else
      other = { name = theme.words.other, symbol = sample }
    end
    for _, space in ipairs(class.members) do
      space.symbol.fill, space.symbol.text = sample.fill, sample.text
    end
  end
  row[#row + 1] = other
  add_to_legend(scene, row)
end
