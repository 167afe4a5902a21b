-- A board's set-up list, in its theme's words.

local look = require "boardwright.picture.board.look"
local setup = require "boardwright.board.setup"

--- The list speaks of rows or of columns, as the picture shows the board.
---@param board boardwright.Board
---@param theme boardwright.Theme
---@param options boardwright.BoardPictureOptions
---@return boardwright.SetupStep[]
return function(board, theme, options)
  local function names(kind, name)
    return (kind == "terrain" and look.of_terrain or look.of_resource)(theme, name).name
  end
  return setup.steps(board, {
    reveal = options.reveal,
    tops = options.tops,
    names = names,
    words = theme.setup,
  })
end
