--- How to lay a board out on a table, as headed lists that any format can show.
local Voice = require "boardwright.catan.board.setup.voice"
local box = require "boardwright.catan.board.setup.box"
local hex = require "boardwright.board.hex"
local text = require "boardwright.text"

local setup = { words = require "boardwright.catan.board.setup.words" }

---@class boardwright.SetupStep
---@field heading string
---@field lines string[] plain text, not escaped

--- The tiles by column of the grid, in the order in which players lay them.
---@param board boardwright.Board
---@param voice boardwright.SetupVoice
---@return boardwright.Tile[][]
local function columns_of(board, voice)
  local by_position, columns = {}, {}
  for tile in board:tiles() do
    local position = voice.turned and -tile.col or tile.col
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
---@param voice boardwright.SetupVoice
---@return table<boardwright.Tile, string>
local function descriptions_of(columns, voice)
  local descriptions = {}
  for number, column in ipairs(columns) do
    for index, tile in ipairs(column) do
      local blanks = { tile = voice:tile(tile), number = number, index = index }
      descriptions[tile] = voice:say(voice.line .. "_place", blanks)
    end
  end
  return descriptions
end

--- Where a column's first tile lies, seen from that of the column before.
---@param first boardwright.Tile
---@param previous boardwright.Tile
---@param voice boardwright.SetupVoice
---@return string
local function offset(first, previous, voice)
  local rows, skipped = first.row - previous.row, math.abs(first.col - previous.col) - 1
  local key = rows == 0 and "level"
    or voice.line .. (rows < 0 and "_starts_sooner" or "_starts_later")
  local said = voice:say(key, { distance = voice:distance(math.abs(rows)) })
  return skipped == 0 and said
    or voice:say(voice.line .. "_skips", { offset = said, count = skipped })
end

---@param columns boardwright.Tile[][]
---@param voice boardwright.SetupVoice
---@return string[]
local function column_lines(columns, voice)
  local lines = {}
  for number, column in ipairs(columns) do
    local parts = {}
    for index, tile in ipairs(column) do
      local gap = index > 1 and tile.row - column[index - 1].row - 2 or 0
      parts[#parts + 1] = gap > 0 and voice:say("gap", { distance = voice:distance(gap) }) or nil
      parts[#parts + 1] = voice:tile(tile)
    end
    local name = voice:say(voice.line, { number = number })
    if number > 1 then
      name = ("%s (%s)"):format(name, offset(column[1], columns[number - 1][1], voice))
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
---@param voice boardwright.SetupVoice
---@return boardwright.Bearing
local function bearing_of(harbor, index, voice)
  local x, y = harbor.q, 2 * harbor.r + harbor.q
  if voice.turned then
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
---@param voice boardwright.SetupVoice
---@param descriptions table<boardwright.Tile, string>
---@return string[]
local function harbor_lines(board, voice, descriptions)
  local bearings, lines = {}, {}
  for harbor in board:harbors() do
    bearings[#bearings + 1] = bearing_of(harbor, #bearings, voice)
  end
  table.sort(bearings, clockwise)
  for index, bearing in ipairs(bearings) do
    local harbor = bearing.harbor
    lines[index] = voice:say("harbor_place", {
      harbor = voice:harbor(harbor.resource),
      side = voice:direction(hex.opposite(harbor.facing)),
      tile = descriptions[board:tile(hex.step(harbor.row, harbor.col, harbor.facing))],
    })
  end
  return lines
end

---@param board boardwright.Board
---@param voice boardwright.SetupVoice
---@param descriptions table<boardwright.Tile, string>
---@return string[]
local function corner_token_lines(board, voice, descriptions)
  local lines = {}
  for token in board:corner_tokens() do
    lines[#lines + 1] = voice:say("corner_token_place", {
      roll = token.roll,
      corner = voice:direction(token.corner),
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
  local voice, steps = Voice.new(options or {}), {}
  local function add(heading, lines)
    steps[#steps + 1] = lines[1] and { heading = voice:say(heading), lines = lines } or nil
  end
  local columns = columns_of(board, voice)
  local descriptions = descriptions_of(columns, voice)
  add("box", box(board, voice))
  add(voice.turned and "lay_rows" or "lay_columns", column_lines(columns, voice))
  add("place_harbors", harbor_lines(board, voice, descriptions))
  add("place_corner_tokens", corner_token_lines(board, voice, descriptions))
  return steps
end

return setup
