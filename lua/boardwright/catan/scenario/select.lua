--- Which tiles an `at` means, and the limits that are written with it.
local Grid = require "boardwright.catan.scenario.grid"
local values = require "boardwright.catan.scenario.values"

local select_tiles = {}

--- Gives the tiles that a field names by their places, or that its function accepts.
---@alias boardwright.TileChooser fun(at: boardwright.Field): boardwright.PlanTile[]

--- What an `at` function is told about each tile that the layout does not draw as sea.
---@class boardwright.LayoutTile: boardwright.Cell
---@field terrain? string if the layout fixes it
---@field island integer 1 for the largest group of such tiles, 2 for the next

---@param tiles boardwright.PlanTile[]
---@return boardwright.LayoutTile[]
local function describe(tiles)
  local land = {}
  for _, tile in ipairs(tiles) do
    if tile.terrain ~= "Ocean" then
      land[#land + 1] = { row = tile.row, col = tile.col, terrain = tile.terrain }
    end
  end
  local islands = Grid.new(land):islands()
  for _, tile in ipairs(land) do
    tile.island = islands[tile]
  end
  return land
end

---@param tiles boardwright.PlanTile[]
---@return boardwright.TileChooser
function select_tiles.chooser(tiles)
  local grid = Grid.new(tiles)
  return function(at)
    local chosen, seen, accepts = {}, {}, type(at.value) == "function"
    for _, cell in ipairs(accepts and describe(tiles) or values.places(at)) do
      local tile = grid:at(cell.row, cell.col)
        or at:refuse("there is no tile at %d,%d", cell.row, cell.col)
      if not seen[tile] and (not accepts or at:call(cell).value) then
        seen[tile], chosen[#chosen + 1] = true, tile
      end
    end
    return chosen
  end
end

--- The limits of `never`. One alone counts as a list of one.
---@param never boardwright.Field
---@return boardwright.Field[]
function select_tiles.entries(never)
  local wanted = 'a list of limits, such as { { terrain = "Gold", rolls = { 6, 8 } } }'
  never:expect(type(never.value) == "table", wanted)
  return next(never.value) and not never.value[1] and { never } or never:items(wanted)
end

--- Each entry of `never` forbids the tiles that match all of its keys.
---@param never boardwright.Field
---@param choose boardwright.TileChooser
---@return boardwright.PlanLimit[]
function select_tiles.limits(never, choose)
  local limits = {}
  for index, entry in ipairs(select_tiles.entries(never)) do
    entry:expect_keys({ "at", "terrain", "rolls" })
    local at, names, rolls = entry:get("at"), entry:get("terrain"), entry:get("rolls")
    if not (names and rolls or at and (names or rolls)) then
      entry:refuse("a limit needs at least two of `at`, `terrain` and `rolls`")
    end
    limits[index] = {
      places = at and choose(at),
      terrain = names and values.pieces(names, "terrain"),
      rolls = rolls and values.pieces(rolls, "rolls"),
    }
  end
  return limits
end

--- Limits as plain data that `select_tiles.limits` reads back.
---@param limits boardwright.PlanLimit[]
---@return table[]
function select_tiles.written(limits)
  local written = {}
  for _, limit in ipairs(limits) do
    local at = limit.places and values.words(limit.places)
    if at ~= "" then
      written[#written + 1] = { at = at, terrain = limit.terrain, rolls = limit.rolls }
    end
  end
  return written
end

return select_tiles
