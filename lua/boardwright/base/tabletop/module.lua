--- Writes a board, a pack of boards or a map as one Lua chunk for the game: the code of game/,
--- then the data as table literals, then a `return` of the two together.
local export = require "boardwright.catan.export"
local failure = require "boardwright.base.failure"
local geometry = require "boardwright.catan.tabletop.geometry"
local link = require "boardwright.base.tabletop.link"
local literal = require "boardwright.base.literal"
local problem = require "boardwright.base.problem"

local module = {}

---@alias boardwright.Writer { write: fun(self: any, ...: string): any }

--- The game reads a whole script each time that a table loads, and keeps it in every save.
local MOST_BOARDS = 10000

--- The game's Lua rounds a longer number when it prints one or joins it to text.
local LARGEST_PRINTED = 99999999999999

--- The game's globals that a module, or the script that uses it, cannot do without.
local TAKEN = " _G Global assert error ipairs math pairs select self table tonumber tostring type "

---@param options boardwright.TableOptions
---@return boardwright.game.Setting
local function new_setting(options)
  local side = geometry.round(geometry.side(options) * options.spacing)
  return { side = side, turn = geometry.turn(options), resources = {} }
end

--- Adds the board's resources to the setting.
---@param board boardwright.Board
---@param setting boardwright.game.Setting
---@return boardwright.game.BoardData
local function board_data(board, setting)
  local tiles, harbors, tokens = {}, {}, {}
  for tile in board:tiles() do
    setting.resources[tile.terrain] = tile.resource
    tiles[#tiles + 1] = tile.face_down
        and { tile.row, tile.col, tile.terrain, tile.roll or false, true }
      or { tile.row, tile.col, tile.terrain, tile.roll }
  end
  for harbor in board:harbors() do
    harbors[#harbors + 1] = { harbor.row, harbor.col, harbor.resource, harbor.facing }
  end
  for token in board:corner_tokens() do
    tokens[#tokens + 1] = { token.row, token.col, token.corner, token.roll }
  end
  local seed, dealt_with = export.seed(board)
  return {
    scenario = board.scenario,
    title = board.title,
    seed = seed and seed > LARGEST_PRINTED and tostring(seed) or seed,
    dealt_with = dealt_with,
    code = board.code,
    tiles = tiles,
    harbors = harbors,
    corner_tokens = tokens[1] and tokens,
  }
end

local BOARD_KEYS =
  { "scenario", "title", "seed", "dealt_with", "code", "tiles", "harbors", "corner_tokens" }

--- What the board's module returns in the game, so that a saved object has the same positions.
---@param board boardwright.Board
---@param options boardwright.TableOptions
---@return table
function module.as_in_game(board, options)
  local setting = new_setting(options)
  return require("boardwright.base.tabletop.game.board")(board_data(board, setting), setting)
end

---@param board boardwright.Board
---@param out boardwright.Writer
---@param options boardwright.TableOptions
function module.board(board, out, options)
  local setting = new_setting(options)
  out:write(link("board"), "local data = ", literal.of(board_data(board, setting), BOARD_KEYS))
  out:write("\n\nreturn board(data, ", literal.of(setting), ")\n")
end

---@param boards boardwright.Boards
---@param out boardwright.Writer
---@param options boardwright.TableOptions
function module.pack(boards, out, options)
  local setting, count = new_setting(options), 0
  out:write(link("pack"), "local data = {\n")
  for board in boards do
    count = count + 1
    if count > MOST_BOARDS then
      local message = ("a pack holds at most %d boards; lower --count"):format(MOST_BOARDS)
      failure.input(problem.error("pack-too-large", message))
    end
    out:write("  ", literal.of(board_data(board, setting), BOARD_KEYS), ",\n")
  end
  out:write("}\n\nreturn pack(data, ", literal.of(setting), ")\n")
end

---@param map boardwright.Map
---@param out boardwright.Writer
---@param points table<string, number[]> The x and y of spaces, by name.
function module.map(map, out, points)
  out:write(link("map"), "local data = {\n  title = ", literal.string(map.title), ",\n")
  local type_column = map.description.connections.type
  if type_column then
    out:write("  type_column = ", literal.string(type_column), ",\n")
  end
  literal.write_list(out, "spaces", map:spaces(), (map:columns("spaces")))
  literal.write_list(out, "connections", map:connections(), (map:columns("connections")))
  out:write("  points = {\n")
  for space in map:spaces() do
    if points[space.name] then
      out:write("    ", literal.key(space.name), " = ", literal.of(points[space.name]), ",\n")
    end
  end
  out:write("  },\n}\n\nreturn map(data)\n")
end

--- Writes a module as a whole file.
---@param out boardwright.Writer
---@param global? string The global to set to the module; without one, the file returns it.
---@param write fun() Writes the module.
function module.file(out, global, write)
  if global and literal.key(global) ~= global then
    failure.misuse("global takes a Lua name such as Map, not %s", problem.quote(global))
  elseif global and TAKEN:find(" " .. global .. " ", 1, true) then
    failure.misuse("the game has a global %s already; choose another, such as Map", global)
  end
  out:write("-- Made by Boardwright for Tabletop Simulator. The data is at the end.\n\n")
  out:write(global and global .. " = (function()\n" or "")
  write()
  -- Without the semicolon, a bracket that starts the mod's next line would call the module.
  out:write(global and "end)();\n" or "")
end

return module
