--- The text picture of a board.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"

---@param board boardwright.Board
---@param options { reveal?: boolean, labels?: boolean, color?: boolean }
---@return string
return function(board, options)
  local picture = board._core:ascii(options.reveal, options.labels, options.color)
  if picture then
    return picture
  end
  local message = "the tiles lie too far apart for a text picture, which has at most %d characters"
  message = message:format(core.board.max_ascii_characters)
  error(failure.new(problem.error("picture-too-large", message, { file = board._file })))
end
