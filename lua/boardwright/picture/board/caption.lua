-- The words that say which board this is: its scenario, its seed and, where it is short, its code.

local font = require "boardwright.picture.font"
local phrase = require "boardwright.picture.phrase"

local caption = {}

-- Nobody copies a longer code from a picture.
local LONGEST_CODE = 64

---@class boardwright.Caption
---@field title string
---@field seed? string
---@field code? string

---@param board boardwright.Board
---@param theme boardwright.Theme
---@return boardwright.Caption
function caption.of(board, theme)
  local title = theme.titles[board.scenario or ""] or board.title or board.scenario
  local seed = board.seed and phrase(theme.words.seed, { seed = ("%d"):format(board.seed) })
  if seed and board.scenario and board.scenario ~= title then
    seed = board.scenario .. " · " .. seed
  end
  return {
    title = (title or "") ~= "" and title or theme.words.board,
    seed = seed,
    code = #board.code <= LONGEST_CODE and board.code or nil,
  }
end

--- Draws a caption from the origin down.
---@param group boardwright.Group
---@param words boardwright.Caption
---@param theme boardwright.Theme
---@param room number
---@return number height
function caption.draw(group, words, theme, room)
  local baseline = 0
  local function line(text, drop, style)
    if text then
      text, style.size = font.fit(text, room, style.size, style.bold)
      baseline = baseline + drop
      group:text(0, baseline, text, style)
    end
  end
  line(words.title, 29, { size = 39, bold = true, fill = theme.ink })
  line(words.seed, 41, { size = 26, fill = theme.ink })
  -- Part of a code is no use, so it shrinks as far as it must.
  local code_size = math.min(24, 0.99 * room / font.width(words.code or " ", 1))
  line(words.code, 37, { size = code_size, fill = theme.muted })
  return baseline + 4
end

return caption
