-- Boards that several specs look at.
local Board = require "boardwright.board"
local bw = require "boardwright"
local failure = require "boardwright.base.failure"
local hex = require "boardwright.board.hex"
local terrain = require "boardwright.board.terrain"

local boards = {}

function boards.fixture(name)
  local file <close> = assert(io.open("spec/fixtures/board/" .. name, "rb"))
  return file:read("a")
end

-- A saved board from its text: the board, or nil, a message and problems.
function boards.read(source)
  return bw.load({ text = source, name = "saved.json" })
end

-- A board of the default scenario, typed in by hand.
function boards.example()
  return assert(boards.read(boards.fixture("example.json")))
end

function boards.list(iterator)
  local list = {}
  for item in iterator do
    list[#list + 1] = item
  end
  return list
end

-- All that a code holds, as plain tables.
function boards.contents(board)
  return {
    scenario = board.scenario,
    tiles = boards.list(board:tiles()),
    harbors = boards.list(board:harbors()),
    corner_tokens = boards.list(board:corner_tokens()),
    pools = board.pools,
  }
end

-- Each problem as "code@line:column", with as much of its place as it has.
function boards.brief(problems)
  local list = {}
  for index, item in ipairs(problems) do
    local column = item.column and ":" .. item.column or ""
    list[index] = item.code .. (item.line and "@" .. item.line .. column or "")
  end
  return table.concat(list, " ")
end

-- The problems with which `work` stops, in brief, and their text.
function boards.refusal(work, ...)
  local result, message, problems = failure.catch(work, ...)
  assert(result == nil, "the input was accepted")
  return boards.brief(problems), message
end

local OWN_NAMES =
  { "Swamp", "Łódź", "森林地帯", 'a"b\\c', "=1+1", "x,y", ("long "):rep(40) .. "name" }

local function pick(random, list)
  return list[random:integer(1, #list)]
end

local function some_name(random, standard)
  return pick(random, random:integer(1, 6) == 1 and OWN_NAMES or standard)
end

local function add_tile(random, fields, row, col)
  local name = some_name(random, terrain.standard)
  local token = terrain.takes_token(name) and random:integer(1, 8) > 1
  table.insert(fields.tiles, {
    row = row,
    col = col,
    terrain = name,
    roll = token and pick(random, terrain.rolls) or nil,
    face_down = random:integer(1, 9) == 1,
  })
  table.insert(fields.pools.terrain, random:integer(0, 2))
  table.insert(fields.pools.tokens, random:integer(0, 2))
end

local function add_harbor(random, fields, row, col)
  local side = pick(random, hex.directions)
  local harbor = { resource = some_name(random, terrain.standard_resources) }
  harbor.facing, harbor.row, harbor.col = hex.opposite(side), hex.step(row, col, side)
  table.insert(fields.harbors, harbor)
  table.insert(fields.pools.harbors, random:integer(0, 1))
end

-- A board of any shape, with some of everything that a board can have.
function boards.random(random)
  local bag = { kind = "terrain", pool = 2, pieces = { Jungle = 3, Forest = 1000000 } }
  local fields = {
    scenario = pick(random, { "default", "new-shores-4", "Île 2" }),
    tiles = {},
    harbors = {},
    corner_tokens = {},
    pools = { terrain = {}, tokens = {}, harbors = {}, bags = { bag } },
  }
  local top, left = random:integer(-20, 20), random:integer(-20, 20)
  for row = top, top + random:integer(0, 9) do
    for col = left + (row - top) % 2, left + random:integer(0, 9), 2 do
      if not fields.tiles[1] or random:integer(1, 4) > 1 then
        add_tile(random, fields, row, col)
        if random:integer(1, 3) == 1 then
          add_harbor(random, fields, row, col)
        elseif random:integer(1, 5) == 1 then
          table.insert(fields.corner_tokens, { row = row, col = col, corner = "E", roll = 11 })
        end
      end
    end
  end
  return Board.new(fields)
end

return boards
