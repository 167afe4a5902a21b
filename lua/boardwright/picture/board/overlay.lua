-- What a board is worth: the pips at each corner, and a chart of pips by resource.

local color = require "boardwright.picture.color"
local font = require "boardwright.picture.font"
local look = require "boardwright.picture.board.look"
local terrain = require "boardwright.board.terrain"

local overlay = {}

local MOST_PIPS = 15 -- three tiles of five
local FIRST_RESOURCES = { Brick = 1, Lumber = 2, Wool = 3, Grain = 4, Ore = 5 }
local ROW_HEIGHT, NAME_WIDTH, BAR_LENGTH = 31, 138, 190

overlay.CHART_WIDTH = NAME_WIDTH + BAR_LENGTH + 52

local function draw_badge(group, theme, pips, x, y)
  local share = math.min(pips / MOST_PIPS * 1.25, 1)
  local badge = group:group { x = x, y = y, scale = 0.84 + 0.3 * share, class = "pips" }
  local fill = color.mix(theme.overlay.low, theme.overlay.high, share * share)
  badge:circle(0, 0, 19, { fill = fill, stroke = theme.overlay.ink, width = 2 })
  local style = { size = 21, bold = true, anchor = "middle", fill = theme.overlay.ink }
  badge:text(0, style.size * font.CAPITAL / 2, pips, style)
end

--- Marks each corner with its pips. The better the corner, the larger and bolder its mark.
---@param group boardwright.Group
---@param board boardwright.Board as its viewer may know it
---@param art boardwright.Art
function overlay.draw_corners(group, board, art)
  for corner in board:corners() do
    if corner.pips > 0 and not corner.roll then
      draw_badge(group, art.theme, corner.pips, art.grid:point(corner.x, corner.y))
    end
  end
end

local function in_usual_order(a, b)
  local first, second = FIRST_RESOURCES[a.resource] or 6, FIRST_RESOURCES[b.resource] or 6
  return first < second or first == second and a.order < b.order
end

--- The pips of each resource. A terrain that yields no known resource stands for itself.
---@param board boardwright.Board
---@return { resource: string, pips: integer }[]
function overlay.pips_by_resource(board)
  local rows, by_resource = {}, {}
  for tile in board:tiles() do
    if tile.roll then
      local resource = terrain.resource(tile.terrain) or tile.terrain
      if not by_resource[resource] then
        rows[#rows + 1] = { resource = resource, pips = 0, order = #rows }
        by_resource[resource] = rows[#rows]
      end
      by_resource[resource].pips = by_resource[resource].pips + tile.pips
    end
  end
  table.sort(rows, in_usual_order)
  return rows
end

local function draw_bar(group, theme, row, length)
  local appearance = look.of_resource(theme, row.resource)
  local name, size = font.fit(appearance.name, NAME_WIDTH - 12, 22)
  group:text(NAME_WIDTH - 12, 0, name, { size = size, anchor = "end", fill = theme.ink })
  local bar = { fill = theme.overlay.bar or appearance.fill, stroke = appearance.dark, width = 1.5, radius = 4 }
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
