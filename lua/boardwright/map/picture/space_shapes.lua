-- Gives each space a symbol, shaped by its type.

local classes = require "boardwright.map.picture.classes"
local color = require "boardwright.base.drawing.color"

local LARGEST_SAMPLE = 1.2

local WATER = { shape = "water" }
local USUAL = { sea = WATER, ocean = WATER, water = WATER }

local function symbol_of(look, theme)
  local symbol = { shape = look.shape or "circle", double = look.double, bold = look.bold }
  symbol.size = theme.radius * (look.size or 1)
  symbol.fill = symbol.shape == "water" and color.mix(theme.water, "#ffffff", 0.45) or theme.plain
  return symbol
end

local function choose_looks(scene, list)
  local declared, usual = classes.lookup(scene.look.shapes), classes.lookup(USUAL)
  local looks, taken = {}, {}
  for _, class in ipairs(list) do
    looks[class] = declared(class) or (scene.look.shapes or {})["*"] or usual(class)
    taken[looks[class] and (looks[class].shape or "circle") or false] = true
  end
  local next_shape = classes.dispenser(scene.theme.map.shapes, taken)
  for _, class in ipairs(classes.by_rank(list)) do
    local shape = not looks[class] and next_shape()
    looks[class] = shape and { shape = shape } or looks[class]
  end
  return looks
end

--- Sets each space's `symbol`, and adds a row to the legend.
---@param scene boardwright.Scene
return function(scene)
  local theme, column = scene.theme.map, scene.look.shape
  if column == nil then
    column = scene.map.description.spaces.type
  end
  local list = column and classes.of(scene, "spaces", column) or {}
  local looks, other = choose_looks(scene, list), nil
  local row = { title = (not column or column == "type") and theme.words.spaces or column }
  row.column = column
  for _, class in ipairs(list) do
    local look = looks[class] or { size = 0.7 }
    local entry = { name = class.name or theme.words.blank, symbol = symbol_of(look, theme) }
    entry.symbol.size = math.min(entry.symbol.size, LARGEST_SAMPLE * theme.radius)
    if looks[class] then
      row[#row + 1] = entry
    else
      other = { name = theme.words.other, symbol = entry.symbol }
    end
    for _, space in ipairs(class.members) do
      space.symbol = symbol_of(look, theme)
    end
  end
  row[#row + 1] = other
  local undeclared
  for _, space in ipairs(scene.spaces) do
    space.symbol = space.symbol or symbol_of({}, theme)
    space.symbol.undeclared = not space.record
    undeclared = undeclared or not space.record and symbol_of({}, theme)
  end
  if undeclared then
    undeclared.undeclared = true
    row[#row + 1] = { name = theme.words.undeclared, symbol = undeclared, always = true }
  end
  table.insert(scene.legend, row)
end
