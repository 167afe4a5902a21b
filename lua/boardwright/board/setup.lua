--- How to lay a board out on a table, as headed lists that any format can show.
local hex = require "boardwright.board.hex"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

local setup = {}

---@class boardwright.SetupStep
---@field heading string
---@field lines string[] plain text, not escaped

local COMPASS = {
  N = "top",
  NE = "upper right",
  E = "right",
  SE = "lower right",
  S = "bottom",
  SW = "lower left",
  W = "left",
  NW = "upper left",
}

local function collect(iterator, wanted)
  local list = {}
  for item in iterator do
    list[#list + 1] = (not wanted or wanted(item)) and item or nil
  end
  return list
end

--- "Hills x3, Forest x4", with the `standard` values first and in their own order.
local function tally(pieces, field, standard, show)
  local counts, total = {}, 0
  for _, piece in ipairs(pieces) do
    if piece[field] then
      counts[piece[field]], total = (counts[piece[field]] or 0) + 1, total + 1
    end
  end
  local parts = {}
  for _, values in ipairs({ standard, text.sorted_keys(counts) }) do
    for _, value in ipairs(values) do
      if counts[value] then
        parts[#parts + 1] = ("%s x%d"):format(show and show(value) or value, counts[value])
        counts[value] = nil
      end
    end
  end
  return total, table.concat(parts, ", ")
end

local function harbor_name(resource)
  return resource == "?" and "3:1" or "2:1 " .. resource
end

local function is_face_down(tile)
  return tile.face_down
end

local function is_face_up(tile)
  return not tile.face_down
end

--- What a stack holds is no secret, unless that tells what each of its tiles is.
local function is_mixed(stack)
  for _, tile in ipairs(stack) do
    if tile.terrain ~= stack[1].terrain then
      return true
    end
  end
  return false
end

local function box_lines(board, reveal)
  local lines = {}
  local function add(noun, total, parts)
    lines[#lines + 1] = total > 0 and text.plural(total, noun) .. ": " .. parts or nil
  end
  local open, stack = collect(board:tiles(), is_face_up), collect(board:tiles(), is_face_down)
  add("tile", tally(open, "terrain", terrain.standard))
  add("token", tally(open, "roll", terrain.rolls))
  if reveal or is_mixed(stack) then
    add("face-down tile", tally(stack, "terrain", terrain.standard))
    add("face-down token", tally(stack, "roll", terrain.rolls))
  else
    add("face-down tile", #stack, "hidden")
  end
  add("corner token", tally(collect(board:corner_tokens()), "roll", terrain.rolls))
  add(
    "harbor",
    tally(collect(board:harbors()), "resource", terrain.standard_resources, harbor_name)
  )
  return lines
end

local function tile_name(tile, reveal)
  if tile.face_down and not reveal then
    return "face down"
  end
  local name = tile.roll and tile.terrain .. " " .. tile.roll or tile.terrain
  return tile.face_down and name .. " (face down)" or name
end

--- The tiles by column, and where each lies in words. Players count the columns that they see.
local function columns_of(board)
  local by_col, columns, places = {}, {}, {}
  for tile in board:tiles() do
    by_col[tile.col] = by_col[tile.col] or {}
    table.insert(by_col[tile.col], tile)
  end
  for number, col in ipairs(text.sorted_keys(by_col)) do
    columns[number] = by_col[col]
    for index, tile in ipairs(by_col[col]) do
      places[tile] = ("column %d, tile %d"):format(number, index)
    end
  end
  return columns, places
end

local function tiles_apart(rows)
  local whole = rows // 2
  if rows % 2 == 0 then
    return text.plural(whole, "tile")
  end
  return whole == 0 and "half a tile" or whole .. ".5 tiles"
end

--- Where a column's first tile lies, seen from that of the column before.
local function offset(top, previous)
  local rows, skipped = top.row - previous.row, top.col - previous.col - 1
  local height = rows == 0 and "level"
    or tiles_apart(math.abs(rows)) .. (rows < 0 and " higher" or " lower")
  return skipped == 0 and height or height .. ", after " .. text.plural(skipped, "empty column")
end

local function column_lines(columns, reveal)
  local lines = {}
  for number, column in ipairs(columns) do
    local parts = {}
    for index, tile in ipairs(column) do
      local gap = index > 1 and tile.row - column[index - 1].row - 2 or 0
      parts[#parts + 1] = gap > 0 and "a gap of " .. tiles_apart(gap) or nil
      parts[#parts + 1] = tile_name(tile, reveal)
    end
    local start = number > 1 and (" (%s)"):format(offset(column[1], columns[number - 1][1])) or ""
    lines[number] = ("Column %d%s: %s"):format(number, start, table.concat(parts, ", "))
  end
  return lines
end

--- Sorts harbors clockwise round the board's centre, from the top. The cube axes are a linear map
--- of the table's own, so whole numbers tell exactly which of two harbors comes first.
local function sort_clockwise(harbors)
  local rank = {}
  for index, harbor in ipairs(harbors) do
    local x, y = harbor.q, 2 * harbor.r + harbor.q
    local half = (x > 0 or (x == 0 and y < 0)) and 1 or (x == 0 and y == 0) and 0 or 2
    rank[harbor] = { half = half, x = x, y = y, index = index }
  end
  table.sort(harbors, function(first, second)
    local a, b = rank[first], rank[second]
    local turn = a.x * b.y - a.y * b.x
    if a.half ~= b.half then
      return a.half < b.half
    end
    return turn > 0 or (turn == 0 and a.index < b.index)
  end)
  return harbors
end

local function harbor_lines(board, describe)
  local lines = {}
  for index, harbor in ipairs(sort_clockwise(collect(board:harbors()))) do
    local tile = board:tile(hex.step(harbor.row, harbor.col, harbor.facing))
    local name, side = harbor_name(harbor.resource), COMPASS[hex.opposite(harbor.facing)]
    lines[index] = ("%s on the %s side of %s"):format(name, side, describe(tile))
  end
  return lines
end

local function corner_token_lines(board, describe)
  local lines = {}
  for token in board:corner_tokens() do
    local tile = describe(board:tile(token.row, token.col))
    lines[#lines + 1] = ("%d on the %s corner of %s"):format(
      token.roll,
      COMPASS[token.corner],
      tile
    )
  end
  return lines
end

--- For tiles with flat tops, as in the text picture. A step with nothing to do is left out.
---@param board boardwright.Board
---@param options? { reveal?: boolean }
---@return boardwright.SetupStep[]
function setup.steps(board, options)
  local reveal = options and options.reveal
  local columns, places = columns_of(board)
  local function describe(tile)
    return ("%s (%s)"):format(tile_name(tile, reveal), places[tile])
  end
  local steps = {}
  local function add(heading, lines)
    steps[#steps + 1] = lines[1] and { heading = heading, lines = lines } or nil
  end
  add("Take from the box", box_lines(board, reveal))
  add("Lay the columns from the left, each from the top", column_lines(columns, reveal))
  add("Place the harbors, clockwise from the top", harbor_lines(board, describe))
  add("Place the corner tokens", corner_token_lines(board, describe))
  return steps
end

return setup
