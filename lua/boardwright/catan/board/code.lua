--- Opens a board code.
local Board = require "boardwright.catan.board.object"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local code = {}

local FAULTS = {
  prefix = 'a board code begins with "bw1-"',
  character = 'this board code has a wrong character: after "bw1-" come digits and letters, '
    .. "and never a U",
  mistyped = "this board code fails its check: a character is mistyped, missing or out of place",
  board = "this board code holds no board: it may have been cut short",
  newer = "this board code comes from a newer Boardwright; upgrade to open it",
}

---@param typed string
---@param file? string where the code was found
---@return boardwright.Board
function code.read(typed, file)
  local found, fault = core.board.from_code(text.trim(typed))
  if not found then
    local kind = fault == "newer" and "newer-board" or "bad-code"
    failure.input(problem.error(kind, FAULTS[fault], file and { file = file, line = 1 }))
  end
  ---@cast found -nil
  -- The core has checked the shape, but a code's names are as unchecked as any typed ones.
  return Board.from_core(found, found:pools())
end

return code
