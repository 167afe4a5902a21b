-- Paints the shapes of a drawing on a canvas.

local color = require "boardwright.base.drawing.color"

local FAMILY = "DejaVu Sans"

-- cairo shows a box for a letter that its font lacks, where a browser would find another font.
local FALLBACKS = {
  FAMILY,
  "Noto Sans CJK SC",
  "Droid Sans Fallback",
  "Arial Unicode MS",
  "Microsoft YaHei",
  "Noto Sans",
}

local SHARE_BEFORE_ANCHOR = { start = 0, middle = 0.5, ["end"] = 1 }

local function rgba(name, opacity)
  local red, green, blue = color.channels(name)
  return { red, green, blue, opacity or 1 }
end

local function finish_outline(canvas, style)
  if style.fill then
    canvas:fill(rgba(style.fill, style.opacity))
  end
  if style.stroke then
    local ink = rgba(style.stroke, style.opacity)
    canvas:stroke(ink, style.width or 1, style.cap, style.join, style.dash)
  end
  canvas:clear()
end

local function use_font(canvas, family, style)
  canvas:font(family, style.size or 12, style.bold, style.italic)
end

local function family_with(canvas, character, family, style)
  for _, candidate in ipairs { family, table.unpack(FALLBACKS) } do
    use_font(canvas, candidate, style)
    if canvas:has(character) then
      return candidate
    end
  end
  return family
end

-- The text in stretches that one font each can set.
local function runs_of(canvas, text, family, style)
  use_font(canvas, family, style)
  if canvas:has(text) then
    return { { family = family, text = text } }
  end
  local runs = {}
  for character in text:gmatch(utf8.charpattern) do
    local found, last = family_with(canvas, character, family, style), runs[#runs]
    if last and last.family == found then
      last.text = last.text .. character
    else
      runs[#runs + 1] = { family = found, text = character }
    end
  end
  return runs
end

local PAINTERS = {}

local function paint_all(canvas, group, family)
  for _, shape in ipairs(group.shapes) do
    PAINTERS[shape.kind](canvas, shape, family)
  end
end

local function placed(canvas, placement, paint, ...)
  local scale, opacity = placement.scale or 1, placement.opacity or 1
  if scale ~= 0 then
    canvas:enter(placement.x or 0, placement.y or 0, placement.rotate or 0, scale, opacity)
    paint(canvas, ...)
    canvas:leave(opacity)
  end
end

function PAINTERS.circle(canvas, shape)
  canvas:circle(shape.x, shape.y, shape.radius)
  finish_outline(canvas, shape.style)
end

function PAINTERS.rectangle(canvas, shape)
  canvas:rectangle(shape.x, shape.y, shape.width, shape.height, shape.style.radius or 0)
  finish_outline(canvas, shape.style)
end

function PAINTERS.path(canvas, shape)
  canvas:path(shape.steps)
  finish_outline(canvas, shape.style)
end

function PAINTERS.text(canvas, shape, family)
  local style = shape.style
  if style.size == 0 then
    return
  end
  local runs, width = runs_of(canvas, shape.text, family, style), 0
  for _, run in ipairs(runs) do
    use_font(canvas, run.family, style)
    run.offset, width = width, width + canvas:width(run.text)
  end
  local left = shape.x - width * SHARE_BEFORE_ANCHOR[style.anchor or "start"]
  if style.halo then
    for _, run in ipairs(runs) do
      use_font(canvas, run.family, style)
      canvas:letters(left + run.offset, shape.y, run.text)
    end
    local reach = style.halo_width or (style.size or 12) / 8
    finish_outline(canvas, { stroke = style.halo, width = 2 * reach, opacity = style.opacity })
  end
  for _, run in ipairs(runs) do
    use_font(canvas, run.family, style)
    canvas:text(left + run.offset, shape.y, run.text, rgba(style.fill or "black", style.opacity))
  end
end

function PAINTERS.group(canvas, group, family)
  placed(canvas, group.placement, paint_all, group, family)
end

function PAINTERS.stamp(canvas, shape, family)
  placed(canvas, shape.placement, PAINTERS.group, shape.group, family)
end

local function paint_drawing(canvas, drawing)
  -- A pixel at the edge may lie partly outside the drawing, so the background is not cut to it.
  local width, height = drawing.width, drawing.height
  canvas:rectangle(-width, -height, 3 * width, 3 * height, 0)
  finish_outline(canvas, { fill = drawing.background })
  paint_all(canvas, drawing, drawing.font or FAMILY)
end

--- Paints a drawing that fills the canvas at this scale.
---@param canvas boardwright.Canvas
---@param drawing boardwright.Drawing
---@param scale number
return function(canvas, drawing, scale)
  placed(canvas, { scale = scale }, paint_drawing, drawing)
end
