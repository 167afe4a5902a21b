--- Text as people type it and read it. Nothing here depends on the locale.
local core = require "boardwright.core"

local text = {
  --- Without spaces of any kind at either end.
  trim = core.text.trim,
  --- The composed form (NFC), in which equal names have equal bytes.
  compose = core.text.compose,
  --- Without case, accents, spaces or punctuation: what two spellings of one name share.
  fold = core.text.fold,
  --- With control characters spelt out, so that a terminal shows them.
  printable = core.text.printable,
  --- In a terminal's cells.
  width = core.text.width,
  --- The longest start that fits in so many cells.
  cut = core.text.cut,
  --- The fewest digits that read back as the number: 4 for 4.0.
  number = core.text.number,
  --- Byte order, for table.sort.
  before = core.text.before,
}

--- Filled out with spaces to `width` cells.
---@param value string
---@param width integer
---@return string
function text.pad(value, width)
  return value .. (" "):rep(width - text.width(value))
end

--- Each line's number and text, without its line end.
---@param source string
---@return fun(): integer?, string?
function text.lines(source)
  local start, number = 1, 0
  return function()
    if start <= #source then
      local line, after = source:match("^([^\r\n]*)\r?\n?()", start)
      start, number = after, number + 1
      return number, line
    end
  end
end

--- "1 space", "2 spaces".
---@param count number
---@param one string
---@param many? string Where adding an s is wrong.
---@return string
function text.plural(count, one, many)
  return text.number(count) .. " " .. (count == 1 and one or many or one .. "s")
end

--- "a, b and c".
---@param items (string|number)[]
---@param conjunction? string In place of "and".
---@return string
function text.list(items, conjunction)
  if #items < 2 then
    return table.concat(items)
  end
  local start = table.concat(items, ", ", 1, #items - 1)
  return ("%s %s %s"):format(start, conjunction or "and", items[#items])
end

--- "a, b and c", or "a, b and 7 more", in at most `most` parts.
---@generic T
---@param items T[]
---@param most integer
---@param show fun(item: T): string
---@param conjunction? string
---@return string
function text.some(items, most, show, conjunction)
  local shown = {}
  for i = 1, #items > most and most - 1 or #items do
    shown[i] = show(items[i])
  end
  shown[#shown + 1] = #items > most and ("%d more"):format(#items - #shown) or nil
  return text.list(shown, conjunction)
end

---@param a any
---@param b any
---@return boolean
local function key_before(a, b)
  if type(a) ~= type(b) then
    return type(a) < type(b)
  elseif type(a) == "number" then
    return a < b
  end
  return text.before(tostring(a), tostring(b))
end

--- A table's keys in an order that is the same everywhere: numbers first, then strings.
---@generic K
---@param values table<K, any>
---@return K[]
function text.sorted_keys(values)
  local keys = {}
  for key in pairs(values) do
    keys[#keys + 1] = key
  end
  table.sort(keys, key_before)
  return keys
end

--- The candidate that `word` is most likely a slip for, if any is near. For short lists.
---@param word string
---@param candidates string[]
---@return string?
function text.closest(word, candidates)
  for _, candidate in ipairs(candidates) do
    if candidate == word then
      return word
    end
  end
  local folded = text.fold(word)
  local length = utf8.len(folded) or #folded
  local best, least = nil, math.min(length // 3, 3) + 1
  for _, candidate in ipairs(candidates) do
    local slips = core.text.distance(folded, candidate)
    if slips < least then
      best, least = candidate, slips
    end
  end
  return best
end

--- The end of a message about an unknown word: `; did you mean "x"?`, or else `fallback`.
---@param word string
---@param candidates string[]
---@param fallback? string
---@return string
function text.hint(word, candidates, fallback)
  local closest = text.closest(word, candidates)
  if closest then
    return ('; did you mean "%s"?'):format(closest)
  end
  return fallback and "; " .. fallback or ""
end

local ENTITIES = {
  ["&"] = "&amp;",
  ["<"] = "&lt;",
  [">"] = "&gt;",
  ['"'] = "&quot;",
  ["'"] = "&#39;",
  ["\t"] = "&#9;",
  ["\n"] = "&#10;",
  ["\r"] = "&#13;",
}

--- Safe between tags and in a quoted attribute. What XML cannot hold becomes U+FFFD.
---@param value string
---@return string
function text.xml(value)
  local valid = utf8.len(value) and value or text.compose(value)
  local escaped = valid:gsub("[\0-\31&<>\"']", function(character)
    return ENTITIES[character] or "\u{FFFD}"
  end)
  return (escaped:gsub("\xEF\xBF[\xBE\xBF]", "\u{FFFD}"))
end

return text
