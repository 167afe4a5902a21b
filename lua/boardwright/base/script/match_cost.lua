--- Charges a pattern match to the budget, by doing it first in Lua, where every step is counted. It
--- backtracks just as the string library will, so if it ends, so will the real match, and sooner.
local core = require "boardwright.core"

local find, sub, charge = string.find, string.sub, core.budget.charge

--- One element of a pattern: a character class with its quantifier, a capture's bracket, a back
--- reference, or a test that has just one outcome (%b, %f and $).
---@class (private) boardwright.PatternItem
---@field class? string
---@field quantifier? string
---@field opens? integer
---@field closes? integer
---@field repeats? integer
---@field test? string

--- The position of the last byte of the class that starts at `at`.
---@param pattern string
---@param at integer
---@return integer
local function class_end(pattern, at)
  local first = sub(pattern, at, at)
  if first ~= "[" then
    return first == "%" and at + 1 or at
  end
  at = sub(pattern, at + 1, at + 1) == "^" and at + 2 or at + 1
  repeat
    at = at + (sub(pattern, at, at) == "%" and 2 or 1)
  until at > #pattern or sub(pattern, at, at) == "]"
  return at
end

---@param pattern string
---@param at integer
---@return boardwright.PatternItem item
---@return integer last
local function read_item(pattern, at)
  local two = sub(pattern, at, at + 1)
  if two == "%b" or two == "%f" or two == "$" then
    local last = two == "%f" and class_end(pattern, at + 2) or at + 3
    return { test = "^" .. sub(pattern, at, last) }, last
  elseif find(two, "^%%%d") then
    return { repeats = tonumber(sub(two, 2)) }, at + 1
  end
  local last = class_end(pattern, at)
  local class, after = sub(pattern, at, last), sub(pattern, last + 1, last + 1)
  local quantifier = find(after, "[*+?-]") and after or nil
  class = find(class, "^[$^*+?-]$") and "%" .. class or class
  return { class = "^" .. class, quantifier = quantifier }, quantifier and last + 1 or last
end

---@param pattern string
---@return boardwright.PatternItem[]
local function parse(pattern)
  local items, open, captures, at = {}, {}, 0, 1
  while at <= #pattern do
    local byte = sub(pattern, at, at)
    if byte == "(" then
      captures = captures + 1
      open[#open + 1], items[#items + 1] = captures, { opens = captures }
    elseif byte == ")" then
      items[#items + 1] = { closes = table.remove(open) or 0 }
    else
      items[#items + 1], at = read_item(pattern, at)
    end
    at = at + 1
  end
  return items
end

--- A function that gives the position after a match of the items from `index` on, or nil.
---@param subject string
---@param items boardwright.PatternItem[]
---@return fun(index: integer, at: integer): integer?
local function matcher(subject, items)
  local starts, ends = {}, {}

  ---@param probe string
  ---@param at integer
  ---@return integer? after
  local function advance(probe, at)
    local _, last = find(subject, probe, at)
    local never_balanced = not last and sub(probe, 1, 4) == "^%b" .. sub(subject, at, at)
    local scanned = last and last - at or never_balanced and #subject - at or 0
    charge((scanned + 2) * #probe / 16)
    return last and last + 1
  end

  local function match(index, at)
    local item = items[index]
    if not item or not at then
      return at
    elseif item.opens or item.closes then
      (item.opens and starts or ends)[item.opens or item.closes] = at
      return match(index + 1, at)
    elseif item.repeats then
      local earlier = sub(subject, starts[item.repeats] or 1, (ends[item.repeats] or 1) - 1)
      return match(index + 1, sub(subject, at, at + #earlier - 1) == earlier and at + #earlier)
    elseif not item.quantifier then
      return match(index + 1, advance(item.test or item.class --[[@as string]], at))
    elseif item.quantifier == "-" then
      local after = match(index + 1, at)
      if after then
        return after
      end
      return match(index, advance(item.class, at))
    end
    local longest = advance(item.class .. (item.quantifier == "?" and "?" or "*"), at)
    for position = longest, item.quantifier == "+" and at + 1 or at, -1 do
      local after = match(index + 1, position)
      if after then
        return after
      end
    end
    return nil
  end

  return match
end

---@param subject string
---@param pattern string
---@param start number
---@param most number How many matches to look for.
---@param anchors boolean Whether a leading "^" is an anchor.
return function(subject, pattern, start, most, anchors)
  local anchored = anchors and sub(pattern, 1, 1) == "^"
  local match = matcher(subject, parse(anchored and sub(pattern, 2) or pattern))
  local at, last_end = math.max(start < 0 and #subject + start + 1 or start, 1), nil
  while at <= #subject + 1 and most > 0 do
    local after = match(1, at)
    if after and after ~= last_end then
      at, last_end, most = after, after, most - 1
    else
      at = at + 1
    end
    most = anchored and 0 or most
  end
end
