--- The symbols that stand for spaces.
local color = require "boardwright.base.drawing.color"
local font = require "boardwright.base.drawing.font"
local path = require "boardwright.base.drawing.path"

local symbols = {}

--- A plate is a rounded bar with the name on it, and `water` a plate in the colors of the sea.
symbols.SHAPES =
  { "circle", "square", "diamond", "triangle", "pentagon", "hexagon", "star", "plate", "water" }

-- `reach` is the distance to a corner, for a shape that looks as large as a circle of radius 1.
-- `room` is the radius of the circle that keeps others off it.
local POLYGONS = {
  square = { corners = 4, turn = 45, reach = 1.42, room = 1.1 },
  diamond = { corners = 4, turn = -90, reach = 1.36, room = 1.36 },
  triangle = { corners = 3, turn = -90, reach = 1.55, room = 1.5 },
  pentagon = { corners = 5, turn = -90, reach = 1.22, room = 1.2 },
  hexagon = { corners = 6, turn = 0, reach = 1.26, room = 1.24 },
  star = { corners = 8, turn = -90, reach = 1.5, room = 1.45, inner = 0.68 },
}

--- How far the ring round a space with a problem, or on the route, reaches beyond it.
symbols.RING = 4.5

local SECOND_OUTLINE = 3
local LINE_HEIGHT = 1.12

---@class boardwright.Symbol
---@field shape string
---@field size number the radius of a circle that looks as large
---@field fill string
---@field stretch? number
---@field double? boolean
---@field bold? boolean of its label
---@field undeclared? boolean
---@field text? boardwright.Label written on it

---@class boardwright.Label
---@field lines string[]
---@field size number
---@field bold? boolean
---@field italic? boolean
---@field width number
---@field height number

--- Measures text for a label, on two lines if it is long and can be broken.
---@param content string
---@param size number
---@param style? { bold?: boolean, italic?: boolean }
---@return boardwright.Label
function symbols.label(content, size, style)
  local bold, clean = style and style.bold, font.clean(content)
  local label = { size = size, bold = bold, italic = style and style.italic }
  label.lines, label.width = { clean }, font.width(clean, size, bold)
  if label.width > 7.4 * size then
    for first_end, second_start in clean:sub(1, 80):gmatch "() +()" do
      local first, second = clean:sub(1, first_end - 1), clean:sub(second_start)
      local width = math.max(font.width(first, size, bold), font.width(second, size, bold))
      if width < label.width then
        label.lines, label.width = { first, second }, width
      end
    end
  end
  for index, line in ipairs(label.lines) do
    label.lines[index] = font.shorten(line, 14 * size, size, bold)
  end
  label.width = math.ceil(math.min(label.width, 14 * size))
  label.height = math.ceil(size * (1 + LINE_HEIGHT * (#label.lines - 1)))
  return label
end

--- Writes a label with its middle at a point.
---@param group boardwright.Group
---@param x number
---@param y number
---@param label boardwright.Label
---@param style boardwright.Style is completed with the label's font
function symbols.write(group, x, y, label, style)
  style.size, style.bold, style.italic = label.size, label.bold, label.italic
  style.anchor = "middle"
  local baseline = y + label.size * (font.CAPITAL / 2 - LINE_HEIGHT * (#label.lines - 1) / 2)
  for index, line in ipairs(label.lines) do
    group:text(x, baseline + (index - 1) * LINE_HEIGHT * label.size, line, style)
  end
end

--- The radius that keeps other things off a symbol.
---@param symbol boardwright.Symbol
---@return number
function symbols.room(symbol)
  local polygon = POLYGONS[symbol.shape]
  local size = symbol.size + (symbol.double and SECOND_OUTLINE or 0)
  return size * (polygon and polygon.room or 1) + 0.75
end

--- A circle, drawn out sideways by `stretch` each way.
---@param group boardwright.Group
---@param x number
---@param y number
---@param radius number
---@param stretch number?
---@param style boardwright.Style
function symbols.capsule(group, x, y, radius, stretch, style)
  if (stretch or 0) == 0 then
    group:circle(x, y, radius, style)
  else
    style.radius = radius
    group:rectangle(x - radius - stretch, y - radius, 2 * (radius + stretch), 2 * radius, style)
  end
end

local function outline(group, x, y, symbol, size, style)
  local polygon = POLYGONS[symbol.shape]
  if polygon then
    local reach = size * polygon.reach
    local inner = polygon.inner and polygon.inner * reach
    group:polygon(path.regular(x, y, reach, polygon.corners, polygon.turn, inner), style)
  else
    symbols.capsule(group, x, y, size, symbol.stretch, style)
  end
end

--- Black or white, whichever reads better on a color.
---@param fill string
---@return string
function symbols.ink_on(fill)
  return color.brightness(fill) < 0.52 and "#ffffff" or "#1a1a1a"
end

---@param group boardwright.Group
---@param x number
---@param y number
---@param symbol boardwright.Symbol
---@param theme boardwright.MapTheme
function symbols.draw(group, x, y, symbol, theme)
  local is_water = symbol.shape == "water"
  local stroke = is_water and theme.coast or theme.outline
  if symbol.double then
    local style = { fill = theme.plain, stroke = stroke, width = 1.3 }
    outline(group, x, y, symbol, symbol.size + SECOND_OUTLINE, style)
  end
  local dash = symbol.undeclared and { 2, 3 }
  local style = { fill = symbol.fill, stroke = stroke, width = is_water and 1 or 1.3, dash = dash }
  outline(group, x, y, symbol, symbol.size, style)
  if symbol.text then
    local ink = is_water and theme.water_ink or symbols.ink_on(symbol.fill)
    symbols.write(group, x, y, symbol.text, { fill = ink })
  end
end

return symbols
