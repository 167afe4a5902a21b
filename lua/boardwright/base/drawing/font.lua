--- Measures text as DejaVu Sans sets it, without asking any installed font.
local widths = require "boardwright.base.drawing.font_widths"

local font = {}

--- Heights above or below the baseline, as fractions of the font size.
font.ASCENT = 0.76
font.DESCENT = 0.24
font.CAPITAL = 0.73

local ELLIPSIS = "…"

local function by_code_point(runs)
  local advances = {}
  for first, run in pairs(runs) do
    table.move(run, 1, #run, first, advances)
  end
  return advances
end

local REGULAR, BOLD = by_code_point(widths.regular), by_code_point(widths.bold)

-- Other scripts are estimated on the wide side: spare room looks better than an overlap.
local function estimate(code_point)
  if code_point >= 0x300 and code_point <= 0x36F then
    return 0 -- a combining accent
  end
  return code_point >= 0x2190 and 1000 or 720
end

--- Text as a picture can hold it: valid UTF-8 on one line, with no control characters.
---@param text string|number
---@return string
function font.clean(text)
  text = tostring(text)
  if not text:find "[^ -~]" then
    return text
  end
  local pieces, start = {}, 1
  while true do
    local _, invalid = utf8.len(text, start)
    pieces[#pieces + 1] = text:sub(start, invalid and invalid - 1 or -1)
    if not invalid then
      break
    end
    start = invalid + 1
  end
  text = table.concat(pieces, "\u{FFFD}"):gsub("[\0-\31\127]", " "):gsub("\194[\128-\159]", " ")
  -- cairo refuses the noncharacters, and XML two of them.
  text = text:gsub("\239\191[\190\191]", "\u{FFFD}"):gsub("\239\183[\144-\175]", "\u{FFFD}")
  return (text:gsub("[\240-\244][\143\159\175\191]\191[\190\191]", "\u{FFFD}"))
end

---@param text string|number
---@param size number
---@param bold? boolean
---@return number width
function font.width(text, size, bold)
  local advances, total = bold and BOLD or REGULAR, 0
  for _, code_point in utf8.codes(font.clean(text)) do
    total = total + (advances[code_point] or estimate(code_point))
  end
  return total * size / 1000
end

--- The text, cut short with an ellipsis if it is wider than `room`.
---@param text string
---@param room number
---@param size number
---@param bold? boolean
---@return string
function font.shorten(text, room, size, bold)
  text = font.clean(text)
  if font.width(text, size, bold) <= room then
    return text
  end
  local used = font.width(ELLIPSIS, size, bold)
  for position, code_point in utf8.codes(text) do
    used = used + font.width(utf8.char(code_point), size, bold)
    if used > room then
      return text:sub(1, position - 1):gsub(" +$", "") .. ELLIPSIS
    end
  end
  return text
end

--- Makes text fit `room`: first smaller, down to two thirds of `size`, then shorter.
---@param text string
---@param room number
---@param size number
---@param bold? boolean
---@return string text
---@return number size
function font.fit(text, room, size, bold)
  local width = font.width(text, size, bold)
  if width <= room then
    return text, size
  end
  local smaller = math.max(size * room / width * 0.999, size * 2 / 3)
  return font.shorten(text, room, smaller, bold), smaller
end

--- Breaks text at its spaces into lines no wider than `room`.
---@param text string
---@param room number
---@param size number
---@param bold? boolean
---@return string[] lines
function font.wrap(text, room, size, bold)
  local lines = {}
  for word in font.clean(text):gmatch "[^ ]+" do
    local longer = lines[1] and lines[#lines] .. " " .. word
    if longer and font.width(longer, size, bold) <= room then
      lines[#lines] = longer
    else
      lines[#lines + 1] = font.shorten(word, room, size, bold)
    end
  end
  return lines
end

return font
