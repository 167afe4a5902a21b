-- One island of any size with a random coastline, and pieces in the base game's proportions.

-- The base game's pieces, ordered so that any first few of them are a fair sample.
-- stylua: ignore
local TERRAIN = {
  "Forest", "Fields", "Pasture", "Hills", "Mountains", "Forest", "Fields", "Pasture", "Hills",
  "Desert", "Mountains", "Forest", "Fields", "Pasture", "Hills", "Mountains",
  "Forest", "Fields", "Pasture",
}
local ROLLS = { 5, 10, 6, 3, 9, 4, 8, 11, 2, 5, 10, 6, 3, 9, 4, 8, 11, 12 }
local HARBORS = { "?", "Grain", "Lumber", "?", "Wool", "?", "Ore", "Brick", "?" }

--- Counts the first so many pieces, going round the list as often as it takes.
local function first(count, pieces)
  local bag = {}
  for index = 0, count - 1 do
    local piece = pieces[index % #pieces + 1]
    bag[piece] = (bag[piece] or 0) + 1
  end
  return bag
end

local function quantities(options)
  local terrain = first(options.tiles, TERRAIN)
  -- Harbors keep in step with the coast, which grows as the square root of the area.
  local harbors = math.floor(#HARBORS * math.sqrt(options.tiles / #TERRAIN))
  return {
    terrain = terrain,
    rolls = first(options.tiles - (terrain.Desert or 0), ROLLS),
    harbors = first(harbors, HARBORS),
  }
end

-- The steps in row and column to a cell's neighbours, clockwise.
local SIDES = { { -2, 0 }, { -1, 1 }, { 1, 1 }, { 2, 0 }, { 1, -1 }, { -1, -1 } }

local function is_land(land, row, col)
  return land[row] ~= nil and land[row][col] ~= nil
end

--- Whether a tile here would join two shores, and so enclose a lake.
local function closes_a_bay(land, cell)
  local shores, before = 0, is_land(land, cell.row + SIDES[6][1], cell.col + SIDES[6][2])
  for _, side in ipairs(SIDES) do
    local here = is_land(land, cell.row + side[1], cell.col + side[2])
    shores, before = shores + (here and not before and 1 or 0), here
  end
  return shores > 1
end

-- A cell is on offer once for each tile beside it, so bays fill sooner than capes grow.
local function layout(random, options)
  local tiles, land, offers = {}, {}, { { row = 0, col = 0 } }
  while #tiles < options.tiles do
    local chosen = random(#offers)
    local cell = offers[chosen]
    offers[chosen] = offers[#offers]
    offers[#offers] = nil
    if not is_land(land, cell.row, cell.col) and not closes_a_bay(land, cell) then
      land[cell.row] = land[cell.row] or {}
      land[cell.row][cell.col], tiles[#tiles + 1] = true, cell
      for _, side in ipairs(SIDES) do
        offers[#offers + 1] = { row = cell.row + side[1], col = cell.col + side[2] }
      end
    end
  end
  return tiles
end

return {
  title = "A random island of any size",
  box = "Base game",
  players = "2+",
  description = "A new coastline with every seed.",
  source = "Boardwright's own",

  options = {
    tiles = { default = 19, type = "integer", min = 1, max = 10000, help = "how many land tiles" },
  },
  layout = layout,
  quantities = quantities,
  free_harbors = true,
}
