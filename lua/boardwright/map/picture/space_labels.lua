-- Gives each space its label: on the symbol if it is short or the symbol is a plate, else beside.

local symbols = require "boardwright.map.picture.symbols"
local text_of = require("boardwright.map.picture.scene").text_of

local SHORT, SHORT_NUMBER = 3, 5

local function content_of(space, column)
  if column == false then
    return nil
  end
  return space.record and text_of(space.record[column]) or space.name
end

local function is_short(content)
  return (utf8.len(content) or #content) <= (content:find "^[%d%p]+$" and SHORT_NUMBER or SHORT)
end

-- Numbered stations and three-letter codes read best inside their symbols.
local function mostly_short(scene)
  local long = 0
  for _, space in ipairs(scene.spaces) do
    if space.symbol.text then
      return false
    end
    long = long + (is_short(content_of(space, scene.look.label) or "") and 0 or 1)
  end
  return long <= #scene.spaces // 8
end

local function write_on(symbol, label, least_size)
  symbol.text = label
  symbol.size = math.max(least_size, label.height / 2 + 4)
  symbol.stretch = math.max(label.width / 2 + 2 + symbol.size * 0.3 - symbol.size, 0)
end

local function give_label(space, content, inside, theme)
  local symbol, size = space.symbol, theme.label_size
  local roomy = size * symbol.size / theme.radius
  local is_round = symbol.shape == "circle" or symbol.shape == "plate"
  if symbol.shape == "water" then
    write_on(symbol, symbols.label(content, size, { italic = true }), size * 0.85)
  elseif inside and is_short(content) then
    local label = symbols.label(content, size * 0.88, symbol)
    symbol.text, symbol.size = label, math.max(roomy * 1.05, label.width / 2 + 1)
  elseif symbol.shape == "plate" or inside and is_round then
    write_on(symbol, symbols.label(content, size * (inside and 0.88 or 1), symbol), roomy * 0.85)
  else
    space.label = symbols.label(content, size, { bold = symbol.bold or space.on_route })
  end
end

--- Sets each space's `label` or its symbol's `text`, and the room that it takes.
---@param scene boardwright.Scene
return function(scene)
  local wanted = scene.look.label_place
  local inside = wanted == "inside" or wanted == "auto" and mostly_short(scene)
  for _, space in ipairs(scene.spaces) do
    local content = content_of(space, scene.look.label)
    if content then
      give_label(space, content, inside, scene.theme.map)
    end
    local ring = (space.severity or space.on_route) and symbols.RING or 0
    space.radius, space.stretch = symbols.room(space.symbol) + ring, space.symbol.stretch or 0
  end
end
