--- Boards: made from plain tables, or loaded from a saved board or a code.
local Board = require "boardwright.catan.board.object"

local board = {}

--- Throws bad input if the pieces do not make a board.
---@param fields boardwright.BoardFields
---@return boardwright.Board
function board.new(fields)
  return Board.new(fields, nil, {})
end

---@param target boardwright.Target of kind "board" or "code"
---@return boardwright.Board
function board.load(target)
  local folder, file = target.folder, target.file
  if target.kind == "code" then
    return require("boardwright.catan.board.code").read(target.name, file and folder:path(file))
  end
  ---@cast file -nil
  local saved = require "boardwright.catan.board.saved"
  local loaded, warnings = saved.read(folder:text(file), folder:path(file))
  loaded._folder, loaded._problems = folder, warnings
  return loaded
end

return board
