-- What a board is worth: the pips at each corner, and a chart of pips by resource.

local color = require "boardwright.base.drawing.color"
local drawing = require "boardwright.base.drawing"
local font = require "boardwright.base.drawing.font"
local look = require "boardwright.catan.picture.look"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

local overlay = {}

local ROW_HEIGHT, NAME_WIDTH, BAR_LENGTH = 31, 138, 190

overlay.MOST_PIPS = 15 -- three tiles of five
overlay.CHART_WIDTH = NAME_WIDTH + BAR_LENGTH + 52

--- The mark of so many pips. The better the corner, the larger and bolder it is.
---@param theme boardwright.Theme
---@param pips integer
---@return boardwright.Group
function overlay.badge(theme, pips)
  local share = math.min(pips / overlay.MOST_PIPS * 1.25, 1)
  local badge = drawing.group { scale = 0.84 + 0.26 * share }
  local fill = color.mix(theme.overlay.low, theme.overlay.high, share * share)
  badge:circle(0, 0, 19, { fill = fill, stroke = theme.overlay.ink, width = 2 })
  local style = { size = 21, bold = true, anchor = "middle", fill = theme.overlay.ink }
  badge:text(0, style.size * font.CAPITAL / 2, pips, style)
  return badge
end

--- Marks each corner with its pips.
---@param group boardwright.Group
---@param board boardwright.Board as its viewer may know it
---@param art boardwright.Art
function overlay.draw_corners(group, board, art)
  for corner in board:corners() do
    if corner.pips > 0 and not corner.roll then
      local x, y = art.grid:point(corner.x, corner.y)
      group:add(overlay.badge(art.theme, corner.pips), { x = x, y = y, class = "pips" })
    end
  end
end

--- The pips of each resource that has any: the game's own first, in their usual order.
---@param board boardwright.Board
---@return { resource: string, pips: integer }[]
function overlay.pips_by_resource(board)
  local totals, rows = {}, {}
  for tile in board:tiles() do
    if tile.roll and tile.resource then
      totals[tile.resource] = (totals[tile.resource] or 0) + tile.pips
    end
  end
  for _, resources in ipairs { terrain.standard_resources, text.sorted_keys(totals) } do
    for _, resource in ipairs(resources) do
      rows[#rows + 1] = totals[resource] and { resource = resource, pips = totals[resource] }
      totals[resource] = nil
    end
  end
  return rows
end

---@param group boardwright.Group
---@param theme boardwright.Theme
---@param row { resource: string, pips: integer }
---@param length number
local function draw_bar(group, theme, row, length)
  local appearance = look.of_resource(theme, row.resource)
  local name, size = font.fit(appearance.name, NAME_WIDTH - 12, 22)
  group:text(NAME_WIDTH - 12, 0, name, { size = size, anchor = "end", fill = theme.ink })
  local bar = {
    fill = theme.overlay.bar or appearance.fill,
    stroke = appearance.dark,
    width = 1.5,
    radius = 4,
  }
  group:rectangle(NAME_WIDTH, -19, length, 22, bar)
  group:text(NAME_WIDTH + length + 9, 0, row.pips, { size = 22, bold = true, fill = theme.ink })
end

--- Draws the chart from the origin down.
---@param group boardwright.Group
---@param board boardwright.Board as its viewer may know it
---@param theme boardwright.Theme
---@return number height
function overlay.draw_chart(group, board, theme)
  local rows, most = overlay.pips_by_resource(board), 1
  for _, row in ipairs(rows) do
    most = math.max(most, row.pips)
  end
  local heading, size = font.fit(theme.words.pips_by_resource, BAR_LENGTH + 52, 22)
  group:text(NAME_WIDTH, 17, heading, { size = size, fill = theme.muted })
  for index, row in ipairs(rows) do
    local line = group:group { y = 21 + index * ROW_HEIGHT, class = "bar" }
    draw_bar(line, theme, row, BAR_LENGTH * row.pips / most)
  end
  return 24 + #rows * ROW_HEIGHT
end

return overlay
