--- How to lay a board out on a table, as headed lists that any format can show.
local face_down = require "boardwright.catan.board.face_down"
local hex = require "boardwright.board.hex"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

local setup = {}

--- The phrases of the set-up list. A translation may replace any, and reorder its blanks.
setup.words = {
  box = "Take from the box",
  tiles = "Tiles ({count}): {pieces}",
  tokens = "Tokens ({count}): {pieces}",
  stack_tiles = "Face-down tiles ({count}): {pieces}",
  stack_tokens = "Face-down tokens ({count}): {pieces}",
  corner_tokens = "Corner tokens ({count}): {pieces}",
  harbors = "Harbors ({count}): {pieces}",
  so_many = "{piece} x{count}",
  secret = "hidden",

  face_down = "face down",
  revealed = "{tile} (face down)",
  half_a_tile = "half a tile",
  one_tile = "1 tile",
  many_tiles = "{count} tiles",
  gap = "a gap of {distance}",
  level = "level",

  lay_columns = "Lay the columns from the left, each from the top",
  column = "Column {number}",
  column_place = "{tile} (column {number}, tile {index})",
  column_starts_sooner = "{distance} higher",
  column_starts_later = "{distance} lower",
  column_skips = "{offset}, after {count} left empty",

  lay_rows = "Lay the rows from the top, each from the left",
  row = "Row {number}",
  row_place = "{tile} (row {number}, tile {index})",
  row_starts_sooner = "{distance} to the left",
  row_starts_later = "{distance} to the right",
  row_skips = "{offset}, after {count} left empty",

  place_harbors = "Place the harbors, clockwise from the top",
  harbor_place = "{harbor} on the {side} side of {tile}",
  place_corner_tokens = "Place the corner tokens",
  corner_token_place = "{roll} on the {corner} corner of {tile}",

  top = "top",
  upper_right = "upper right",
  right = "right",
  lower_right = "lower right",
  bottom = "bottom",
  lower_left = "lower left",
  left = "left",
  upper_left = "upper left",
}

---@class boardwright.SetupOptions
---@field reveal? boolean
---@field tops? "flat"|"pointed" pointed is a quarter turn anticlockwise, so columns become rows
---@field names? fun(kind: "terrain"|"resource", name: string): string the name to show
---@field words? table<string, string> in place of some of `setup.words`

--- In which words and by which names a list is written, and which way its board lies.
---@class (private) boardwright.Wording
---@field options boardwright.SetupOptions
---@field turned boolean
---@field line "column"|"row" what players call a column of the grid
local Wording = {}
Wording.__index = Wording

-- Where each side and each corner of a tile is, with flat tops and then with pointed ones.
local SIDES = {
  N = { "top", "left" },
  NE = { "upper_right", "upper_left" },
  SE = { "lower_right", "upper_right" },
  S = { "bottom", "right" },
  SW = { "lower_left", "lower_right" },
  NW = { "upper_left", "lower_left" },
  E = { "right", "top" },
  W = { "left", "bottom" },
}

---@param options boardwright.SetupOptions
---@return boardwright.Wording
function Wording.new(options)
  local turned = options.tops == "pointed"
  local line = turned and "row" or "column"
  return setmetatable({ options = options, turned = turned, line = line }, Wording)
end

---@param key string of `setup.words`
---@param blanks? table<string, string|number>
---@return string
function Wording:phrase(key, blanks)
  local own = self.options.words
  return ((own and own[key] or setup.words[key]):gsub("{(%w+)}", blanks or {}))
end

---@param direction boardwright.Direction|boardwright.CornerName
---@return string
function Wording:direction(direction)
  return self:phrase(SIDES[direction][self.turned and 2 or 1])
end

---@param kind "terrain"|"resource"
---@param name string
---@return string
function Wording:name(kind, name)
  return self.options.names and self.options.names(kind, name) or name
end

---@param resource string
---@return string
function Wording:harbor(resource)
  local ratio = terrain.ratio(resource)
  return resource == "?" and ratio or ratio .. " " .. self:name("resource", resource)
end

---@param tile boardwright.Tile
---@return string
function Wording:tile(tile)
  if tile.face_down and not self.options.reveal then
    return self:phrase("face_down")
  end
  local shown = self:name("terrain", tile.terrain) .. (tile.roll and " " .. tile.roll or "")
  return tile.face_down and self:phrase("revealed", { tile = shown }) or shown
end

---@param rows integer of the grid, two to a tile
---@return string
function Wording:distance(rows)
  if rows <= 2 then
    return self:phrase(rows == 1 and "half_a_tile" or "one_tile")
  end
  return self:phrase("many_tiles", { count = rows // 2 .. (rows % 2 == 1 and ".5" or "") })
end

---@param pieces fun(): table?
---@param field string
---@param is_face_down? true
---@return table<string|integer, integer> counts
---@return integer total
local function count_by(pieces, field, is_face_down)
  local counts, total = {}, 0
  for piece in pieces do
    if piece[field] and piece.face_down == is_face_down then
      counts[piece[field]], total = (counts[piece[field]] or 0) + 1, total + 1
    end
  end
  return counts, total
end

--- "Hills x3, Forest x4", with the `standard` values first and in their own order.
---@param wording boardwright.Wording
---@param counts table<string|integer, integer>
---@param standard any[]
---@param show fun(value: any): string
---@return string
local function listed(wording, counts, standard, show)
  local parts, seen = {}, {}
  for _, values in ipairs({ standard, text.sorted_keys(counts) }) do
    for _, value in ipairs(values) do
      if counts[value] and not seen[value] then
        seen[value] = true
        parts[#parts + 1] =
          wording:phrase("so_many", { piece = show(value), count = counts[value] })
      end
    end
  end
  return table.concat(parts, ", ")
end

--- The pieces to take from the box.
---@param board boardwright.Board
---@param wording boardwright.Wording
---@return string[]
local function box_lines(board, wording)
  local lines = {}
  local function add(key, standard, show, counts, total)
    if total > 0 then
      local pieces = counts and listed(wording, counts, standard, show) or wording:phrase("secret")
      lines[#lines + 1] = wording:phrase(key, { count = total, pieces = pieces })
    end
  end
  local function terrain_name(name)
    return wording:name("terrain", name)
  end
  local function harbor_name(resource)
    return wording:harbor(resource)
  end

  add("tiles", terrain.standard, terrain_name, count_by(board:tiles(), "terrain"))
  add("tokens", terrain.rolls, tostring, count_by(board:tiles(), "roll"))
  -- What a stack holds is no secret, unless that tells what each of its tiles is.
  local whole = face_down.whole(board)
  local stack, size = count_by(whole:tiles(), "terrain", true)
  local shown = wording.options.reveal or #text.sorted_keys(stack) > 1
  add("stack_tiles", terrain.standard, terrain_name, shown and stack, size)
  if shown then
    add("stack_tokens", terrain.rolls, tostring, count_by(whole:tiles(), "roll", true))
  end
  add("corner_tokens", terrain.rolls, tostring, count_by(board:corner_tokens(), "roll"))
  add("harbors", terrain.standard_resources, harbor_name, count_by(board:harbors(), "resource"))
  return lines
end

---@class boardwright.SetupStep
---@field heading string
---@field lines string[] plain text, not escaped

--- The tiles by column of the grid, in the order in which players lay them.
---@param board boardwright.Board
---@param wording boardwright.Wording
---@return boardwright.Tile[][]
local function columns_of(board, wording)
  local by_position, columns = {}, {}
  for tile in board:tiles() do
    local position = wording.turned and -tile.col or tile.col
    by_position[position] = by_position[position] or {}
    table.insert(by_position[position], tile)
  end
  for number, position in ipairs(text.sorted_keys(by_position)) do
    columns[number] = by_position[position]
  end
  return columns
end

--- Each tile with where it lies. Players count the columns and the tiles that they see.
---@param columns boardwright.Tile[][]
---@param wording boardwright.Wording
---@return table<boardwright.Tile, string>
local function descriptions_of(columns, wording)
  local descriptions = {}
  for number, column in ipairs(columns) do
    for index, tile in ipairs(column) do
      local blanks = { tile = wording:tile(tile), number = number, index = index }
      descriptions[tile] = wording:phrase(wording.line .. "_place", blanks)
    end
  end
  return descriptions
end

--- Where a column's first tile lies, seen from that of the column before.
---@param first boardwright.Tile
---@param previous boardwright.Tile
---@param wording boardwright.Wording
---@return string
local function offset(first, previous, wording)
  local rows, skipped = first.row - previous.row, math.abs(first.col - previous.col) - 1
  local key = rows == 0 and "level"
    or wording.line .. (rows < 0 and "_starts_sooner" or "_starts_later")
  local where = wording:phrase(key, { distance = wording:distance(math.abs(rows)) })
  return skipped == 0 and where
    or wording:phrase(wording.line .. "_skips", { offset = where, count = skipped })
end

---@param columns boardwright.Tile[][]
---@param wording boardwright.Wording
---@return string[]
local function column_lines(columns, wording)
  local lines = {}
  for number, column in ipairs(columns) do
    local parts = {}
    for index, tile in ipairs(column) do
      local gap = index > 1 and tile.row - column[index - 1].row - 2 or 0
      parts[#parts + 1] = gap > 0 and wording:phrase("gap", { distance = wording:distance(gap) })
        or nil
      parts[#parts + 1] = wording:tile(tile)
    end
    local name = wording:phrase(wording.line, { number = number })
    if number > 1 then
      name = ("%s (%s)"):format(name, offset(column[1], columns[number - 1][1], wording))
    end
    lines[number] = name .. ": " .. table.concat(parts, ", ")
  end
  return lines
end

---@class (private) boardwright.Bearing
---@field harbor boardwright.Harbor
---@field index integer breaks a tie
---@field half 0|1|2 the centre itself, the right half or the left
---@field x integer
---@field y integer

--- A harbor's place as seen from the board's centre. Stretching an axis keeps the order of
--- bearings, so whole numbers tell exactly which of two comes first.
---@param harbor boardwright.Harbor
---@param index integer
---@param wording boardwright.Wording
---@return boardwright.Bearing
local function bearing_of(harbor, index, wording)
  local x, y = harbor.q, 2 * harbor.r + harbor.q
  if wording.turned then
    x, y = y, -x
  end
  local half = (x == 0 and y == 0) and 0 or (x > 0 or (x == 0 and y < 0)) and 1 or 2
  return { harbor = harbor, index = index, half = half, x = x, y = y }
end

---@param a boardwright.Bearing
---@param b boardwright.Bearing
---@return boolean
local function clockwise(a, b)
  if a.half ~= b.half then
    return a.half < b.half
  end
  local turn = a.x * b.y - a.y * b.x
  return turn > 0 or (turn == 0 and a.index < b.index)
end

---@param board boardwright.Board
---@param wording boardwright.Wording
---@param descriptions table<boardwright.Tile, string>
---@return string[]
local function harbor_lines(board, wording, descriptions)
  local bearings, lines = {}, {}
  for harbor in board:harbors() do
    bearings[#bearings + 1] = bearing_of(harbor, #bearings, wording)
  end
  table.sort(bearings, clockwise)
  for index, bearing in ipairs(bearings) do
    local harbor = bearing.harbor
    lines[index] = wording:phrase("harbor_place", {
      harbor = wording:harbor(harbor.resource),
      side = wording:direction(hex.opposite(harbor.facing)),
      tile = descriptions[board:tile(hex.step(harbor.row, harbor.col, harbor.facing))],
    })
  end
  return lines
end

---@param board boardwright.Board
---@param wording boardwright.Wording
---@param descriptions table<boardwright.Tile, string>
---@return string[]
local function corner_token_lines(board, wording, descriptions)
  local lines = {}
  for token in board:corner_tokens() do
    lines[#lines + 1] = wording:phrase("corner_token_place", {
      roll = token.roll,
      corner = wording:direction(token.corner),
      tile = descriptions[board:tile(token.row, token.col)],
    })
  end
  return lines
end

--- A step with nothing to do is left out.
---@param board boardwright.Board
---@param options? boardwright.SetupOptions
---@return boardwright.SetupStep[]
function setup.steps(board, options)
  local wording, steps = Wording.new(options or {}), {}
  local function add(heading, lines)
    steps[#steps + 1] = lines[1] and { heading = wording:phrase(heading), lines = lines } or nil
  end
  local columns = columns_of(board, wording)
  local descriptions = descriptions_of(columns, wording)
  add("box", box_lines(board, wording))
  add(wording.turned and "lay_rows" or "lay_columns", column_lines(columns, wording))
  add("place_harbors", harbor_lines(board, wording, descriptions))
  add("place_corner_tokens", corner_token_lines(board, wording, descriptions))
  return steps
end

return setup
