--- Reads a saved board, whether we wrote it or someone typed it.
local Board = require "boardwright.catan.board"
local Reader = require "boardwright.catan.board.reader"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local hex = require "boardwright.board.hex"
local json = require "boardwright.json"
local problem = require "boardwright.base.problem"
local spelling = require "boardwright.catan.board.spelling"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

local saved = {}

--- What a saved board says that it is. The version rises only when older readers would misread one.
saved.FORMAT, saved.VERSION = "boardwright-board", 1

-- Several times what the largest board needs. Decoded JSON takes far more room than its text.
local MOST_BYTES = 16 << 20
local MOST_WARNINGS = 50

---@alias boardwright.Vocabulary { list: string[], by_fold: table<string, string> }

---@param words string
---@return boardwright.Vocabulary
local function vocabulary(words)
  local keys = { list = {}, by_fold = {} }
  for word in words:gmatch("%S+") do
    keys.list[#keys.list + 1], keys.by_fold[text.fold(word)] = word, word
  end
  return keys
end

local BOARD_KEYS = vocabulary([[
  format version scenario title seed method rules code tiles harbors corner_tokens pools recipe
  rerolled $schema comment
]])
BOARD_KEYS.by_fold.harbours = "harbors"

-- The fields that records work out are welcome too, so that a script may save records whole.
local PIECE_KEYS = {
  tiles = vocabulary("row col terrain roll face_down q r s resource pips land comment"),
  harbors = vocabulary("row col resource facing q r s ratio comment"),
  corner_tokens = vocabulary("row col corner roll q r s pips comment"),
}
for _, keys in pairs(PIECE_KEYS) do
  keys.by_fold.column = "col"
end

---@class boardwright.SavedFile
---@field places table<table, boardwright.JsonPlace>
---@field reader boardwright.BoardReader
---@field warnings boardwright.Problem[]

---@param file boardwright.SavedFile
---@param warning boardwright.Problem
local function warn(file, warning)
  if #file.warnings < MOST_WARNINGS then
    file.warnings[#file.warnings + 1] = warning
  end
end

---@param file boardwright.SavedFile
---@param value any
---@return boolean
local function is_object(file, value)
  return file.places[value] ~= nil and file.places[value].keys ~= nil
end

---@param file boardwright.SavedFile
---@param object table
---@param typed string
---@param keys boardwright.Vocabulary
local function warn_of_key(file, object, typed, keys)
  if #file.warnings < MOST_WARNINGS then
    local likely = text.closest(typed, keys.list)
    local hint = likely and ('; did you mean "%s"?'):format(likely) or ""
    local message, place = problem.quote(typed) .. " is ignored", file.reader:place(object, typed)
    warn(file, problem.warning("ignored-key", message .. hint, place, { suggestion = likely }))
  end
end

--- A copy of an object with its keys spelt properly, and without nulls.
---@param file boardwright.SavedFile
---@param object table
---@param keys boardwright.Vocabulary
---@return table
local function tidied(file, object, keys)
  local place = file.places[object]
  local tidy, lines = {}, {}
  for _, typed in ipairs(place.keys) do
    local key = keys.by_fold[typed] or keys.by_fold[text.fold(typed)]
    if not key then
      warn_of_key(file, object, typed, keys)
    elseif lines[key] then
      local message = "%s is another spelling of the key on line %d; keep one"
      file.reader:report(
        "repeated-key",
        object,
        typed,
        message:format(problem.quote(typed), lines[key])
      )
    else
      lines[key] = place.lines[typed]
      if object[typed] ~= json.null then
        tidy[key] = object[typed]
      end
    end
  end
  file.places[tidy] = { line = place.line, lines = lines, keys = place.keys }
  return tidy
end

---@param file boardwright.SavedFile
---@param fields table
local function tidy_pieces(file, fields)
  for _, kind in ipairs({ "tiles", "harbors", "corner_tokens" }) do
    local list = file.reader:list(fields, kind, core.limits.tiles)
    for index, piece in ipairs(list) do
      list[index] = is_object(file, piece) and tidied(file, piece, PIECE_KEYS[kind]) or piece
    end
  end
end

--- Comes before any other check, as a later version may mean something else by every key.
---@param reader boardwright.BoardReader
---@param fields table
local function check_version(reader, fields)
  if fields.format ~= nil and text.fold(tostring(fields.format)) ~= text.fold(saved.FORMAT) then
    reader:refuse(fields, "format", problem.quote(saved.FORMAT))
  end
  local version = fields.version ~= nil and reader:integer(fields, "version", 1, core.limits.seed)
  if version and version > saved.VERSION then
    local message = "this board was saved as version %d, and this Boardwright reads up to "
      .. "version %d; upgrade to open it"
    reader:report("newer-board", fields, "version", message:format(version, saved.VERSION))
  end
  reader:stop_on_errors()
end

---@param file boardwright.SavedFile
---@param fields table
local function read_history(file, fields)
  local reader = file.reader
  fields.seed = fields.seed ~= nil and reader:integer(fields, "seed", 0, core.limits.seed) or nil
  for _, key in ipairs({ "title", "method" }) do
    fields[key] = fields[key] ~= nil and reader:text(fields, key) or nil
  end
  local rules = reader:list(fields, "rules", core.limits.tiles)
  for index = 1, #rules do
    reader:text(rules, index)
  end
  for _, key in ipairs({ "recipe", "rerolled" }) do
    fields[key] = fields[key] ~= nil and reader:object(fields, key, "an object") or nil
  end
end

--- What a reroll should leave alone on a board that was typed, and so says nothing of its pools:
--- the sea, land without a token, and the face-down tiles, which are a stack of their own.
---@param board boardwright.Board
---@return boardwright.core.Board
local function with_likely_pools(board)
  local pools = { terrain = {}, tokens = {} }
  for tile in board:tiles() do
    local index = #pools.terrain + 1
    local pool = tile.face_down and 2 or tile.land and 1 or 0
    local bare = not tile.roll and terrain.takes_token(tile.terrain)
    pools.terrain[index], pools.tokens[index] = pool, bare and 0 or pool
  end
  return Board.from_core(board._core, pools)._core
end

--- A scenario may have a "Wood" of its own, and then the code of its board has that name too.
---@param code any
---@return table<string, true>
local function names_in_code(code)
  local names, coded = {}, type(code) == "string" and core.board.from_code(code)
  if not coded then
    return names
  end
  for _, pieces in ipairs({ coded:tiles(), coded:harbors() }) do
    for _, piece in ipairs(pieces) do
      names[piece.terrain or piece.resource] = true
    end
  end
  for _, bag in ipairs(coded:pools().bags) do
    for name in pairs(bag.pieces) do
      names[name] = true
    end
  end
  return names
end

---@param pieces fun(): table?
---@param field "terrain"|"resource"
---@return boardwright.TypedName[]
local function typed_names(pieces, field)
  local names = {}
  for piece in pieces do
    names[#names + 1] = { name = piece[field], place = problem.place_of(piece) }
  end
  return names
end

---@param file boardwright.SavedFile
---@param board boardwright.Board
local function doubt_names(file, board)
  local terrains = typed_names(board:tiles(), "terrain")
  for _, doubt in ipairs(spelling.doubts(terrains, typed_names(board:harbors(), "resource"))) do
    warn(file, doubt)
  end
end

---@param file boardwright.SavedFile
---@param board boardwright.Board
local function doubt_harbors(file, board)
  for harbor in board:harbors() do
    local under = board:tile(harbor.row, harbor.col)
    local faced = board:tile(hex.step(harbor.row, harbor.col, harbor.facing))
    local name, place =
      ("the harbor at %d,%d "):format(harbor.row, harbor.col), problem.place_of(harbor)
    if under and under.land and not under.face_down then
      local fault = "lies on land; a harbor's row and col are those of the sea beside its tile"
      warn(file, problem.warning("harbor-on-land", name .. fault, place))
    elseif faced and not faced.land and not faced.face_down then
      local fault = ("faces %s, where there is ocean and no land"):format(harbor.facing)
      warn(file, problem.warning("harbor-faces-ocean", name .. fault, place))
    end
  end
end

---@param source string
---@param name? string
local function refuse_bulk(source, name)
  if source:find("^{[^\n]*}\r?\n{") then
    local message = "this file holds a batch, a board a line; give one of its lines, or its code"
    failure.input(problem.error("bad-board", message, { file = name, line = 2 }))
  elseif #source > MOST_BYTES then
    local message = ("a saved board has at most %d MB"):format(MOST_BYTES >> 20)
    failure.input(problem.error("too-large", message, { file = name }))
  end
end

---@param places table<table, boardwright.JsonPlace>
---@param name? string
---@return boardwright.Locate
local function locator(places, name)
  return function(container, key)
    local place = places[container]
    return { file = name, line = place and (place.lines[key] or place.line) }
  end
end

--- Throws bad input.
---@param source string UTF-8
---@param name? string of the file
---@return boardwright.Board board
---@return boardwright.Problem[] warnings
function saved.read(source, name)
  refuse_bulk(source, name)
  local root, places = json.decode(source, name)
  local locate = locator(places, name)
  ---@type boardwright.SavedFile
  local file = { places = places, reader = Reader.new(locate), warnings = {} }
  if not is_object(file, root) then
    local message = 'a saved board is an object with "tiles" and "harbors"'
    failure.input(problem.error("bad-board", message, { file = name, line = 1 }))
  end
  local fields = tidied(file, root, BOARD_KEYS)
  check_version(file.reader, fields)
  tidy_pieces(file, fields)
  read_history(file, fields)
  file.reader:stop_on_errors()

  local board = Board.new(fields, locate, names_in_code(fields.code))
  board._saved_code = type(fields.code) == "string" and fields.code or nil
  if not fields.pools and not fields.code then
    board._core = with_likely_pools(board)
  end
  doubt_names(file, board)
  doubt_harbors(file, board)
  board._file, board.rerolled = name, fields.rerolled
  return board, problem.sort(file.warnings)
end

return saved
