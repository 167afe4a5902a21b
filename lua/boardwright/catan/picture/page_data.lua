-- What the script of a board's page needs to know of it.

local color = require "boardwright.base.drawing.color"
local hex = require "boardwright.board.hex"
local look = require "boardwright.catan.picture.look"
local overlay = require "boardwright.catan.picture.overlay"
local phrase = require "boardwright.base.drawing.phrase"
local terrain = require "boardwright.board.terrain"

--- Positions in the lists count from 0, as the script's do.
---@param board boardwright.Board
---@param theme boardwright.Theme
---@return table[] resources
---@return table<string, integer> positions
local function resources_of(board, theme)
  local resources, positions = {}, {}
  for index, row in ipairs(overlay.pips_by_resource(board)) do
    local appearance = look.of_resource(theme, row.resource)
    local fill = color.hex(theme.overlay.bar or appearance.fill)
    resources[index], positions[row.resource] = { name = appearance.name, color = fill }, index - 1
  end
  return resources, positions
end

---@param board boardwright.Board
---@param art boardwright.Art
---@param resource_positions table<string, integer>
---@param reveal? boolean
---@return table[] tiles
---@return table<integer, integer> positions by `hex.key`
local function tiles_of(board, art, resource_positions, reveal)
  local tiles, positions = {}, {}
  for tile in board:tiles() do
    local appearance = art:look(tile.terrain)
    positions[hex.key(tile.row, tile.col)] = #tiles
    tiles[#tiles + 1] = {
      place = hex.place(tile),
      name = appearance.name,
      color = color.hex(appearance.fill),
      land = tile.land,
      roll = tile.roll,
      pips = tile.pips,
      resource = resource_positions[tile.resource],
      face_down = not reveal and tile.face_down or nil,
    }
  end
  return tiles, positions
end

---@param corner boardwright.Corner
---@param theme boardwright.Theme
---@return string[]
local function notes_of(corner, theme)
  local notes = {}
  if corner.harbor then
    local resource = corner.harbor.resource
    local name = look.of_resource(theme, resource).name
    notes[1] = phrase(theme.words.harbor, { ratio = terrain.ratio(resource), resource = name })
  end
  notes[#notes + 1] = corner.roll and phrase(theme.words.corner_token, { roll = corner.roll })
  return notes
end

---@param board boardwright.Board
---@param art boardwright.Art
---@param tile_positions table<integer, integer>
---@return table[]
local function corners_of(board, art, tile_positions)
  local corners = {}
  for corner in board:corners() do
    local x, y = art.grid:point(corner.x, corner.y)
    local tiles = {}
    for _, cell in ipairs(hex.corner_cells(corner.row, corner.col, corner.corner)) do
      tiles[#tiles + 1] = tile_positions[hex.key(cell.row, cell.col)]
    end
    corners[#corners + 1] = {
      name = corner.name,
      x = math.floor(x + 0.5),
      y = math.floor(y + 0.5),
      tiles = tiles,
      roll = corner.roll,
      notes = notes_of(corner, art.theme),
    }
  end
  return corners
end

---@param seen boardwright.Board
---@param whole boardwright.Board the same, if nothing is hidden
---@param art boardwright.Art
---@return table
return function(seen, whole, art)
  local resources, resource_positions = resources_of(whole, art.theme)
  local tiles, tile_positions = tiles_of(whole, art, resource_positions, seen == whole)
  return { resources = resources, tiles = tiles, corners = corners_of(seen, art, tile_positions) }
end
