-- A board's set-up list, in its theme's words.

local look = require "boardwright.catan.picture.look"
local setup = require "boardwright.catan.board.setup"

local LONGEST_BOUND = 24 -- bytes; anything longer may have to break, to fit a narrow column

---@param words string
---@return string
local function bind(words)
  return #words <= LONGEST_BOUND and (words:gsub(" ", "\u{A0}")) or words
end

--- No-break spaces keep "Fields 12" or "(column 4, tile 1)" on one line.
---@param line string
---@return string
local function bound(line)
  local items = line:gsub("%b()", bind):gsub("([,:]) ", "%1\n"):gsub("[^\n]+", bind)
  return (items:gsub("\n", " "):gsub("([^,:]) (%d)", "%1\u{A0}%2"))
end

--- The list speaks of rows or of columns, as the picture shows the board.
---@param board boardwright.Board
---@param theme boardwright.Theme
---@param options boardwright.BoardPictureOptions
---@return boardwright.SetupStep[]
return function(board, theme, options)
  local function names(kind, name)
    return (kind == "terrain" and look.of_terrain or look.of_resource)(theme, name).name
  end
  local steps = setup.steps(board, {
    reveal = options.reveal,
    tops = options.tops,
    names = names,
    words = theme.setup,
  })
  for _, step in ipairs(steps) do
    for index, line in ipairs(step.lines) do
      step.lines[index] = bound(line)
    end
  end
  return steps
end
