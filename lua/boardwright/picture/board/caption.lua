-- The words that say which board this is: its scenario, its seed, what else the seed was dealt with
-- and, where it is short, its code.

local font = require "boardwright.picture.font"
local phrase = require "boardwright.picture.phrase"
local rules = require "boardwright.scenario.rules"
local text = require "boardwright.text"

local caption = {}

-- Nobody copies a longer code from a picture.
local LONGEST_CODE = 64

local TERMS_SIZE = 21

---@class boardwright.Caption
---@field title string
---@field seed? string
---@field terms? string the options and house rules, without which the seed gives another board
---@field code? string

---@param board boardwright.Board
---@param theme boardwright.Theme
---@return string?
local function terms_of(board, theme)
  local terms, options = {}, board.recipe and board.recipe.options or {}
  for _, key in ipairs(type(options) == "table" and text.sorted_keys(options) or {}) do
    terms[#terms + 1] = ("%s=%s"):format(key, options[key])
  end
  terms[#terms + 1] = board.method == "balanced" and theme.words.balanced or nil
  for _, label in ipairs(board.rules or {}) do
    terms[#terms + 1] = label ~= rules.STANDING and label or nil
  end
  return terms[1] and table.concat(terms, ", ")
end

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
    terms = terms_of(board, theme),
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
  local function line(shown, drop, style)
    if shown then
      shown, style.size = font.fit(shown, room, style.size, style.bold)
      baseline = baseline + drop
      group:text(0, baseline, shown, style)
    end
  end
  line(words.title, 29, { size = 39, bold = true, fill = theme.ink })
  line(words.seed, 41, { size = 26, fill = theme.ink })
  for index, terms in ipairs(words.terms and font.wrap(words.terms, room, TERMS_SIZE) or {}) do
    line(terms, index == 1 and 35 or 28, { size = TERMS_SIZE, fill = theme.muted })
  end
  -- Part of a code is no use, so it shrinks as far as it must.
  local code_size = math.min(24, 0.99 * room / font.width(words.code or " ", 1))
  line(words.code, 37, { size = code_size, fill = theme.muted })
  return baseline + 4
end

return caption
