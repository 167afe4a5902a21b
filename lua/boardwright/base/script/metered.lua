--- The string and table libraries for confined scripts. No hook fires inside a C function, so those
--- that can run long pay for their work before they start.
local copy = require "boardwright.base.copy"
local core = require "boardwright.core"
-- Not on first use: LuaRocks' searcher matches patterns, which would come back here for ever.
local rehearse = require "boardwright.base.script.rehearse"

local charge = core.budget.charge

local metered = { string = copy(string), table = copy(table) }
metered.string.dump = nil

--- A match whose worst case is under this many steps is not worth rehearsing.
local CHEAP = 4096

---@param subject any
---@param pattern any
---@param start any
---@param most any How many matches will be looked for.
---@param anchors boolean Whether "^" is an anchor, as it is everywhere but in gmatch.
local function pay_for_match(subject, pattern, start, most, anchors)
  subject, pattern = tostring(subject), tostring(pattern)
  local _, choices = string.gsub(pattern, "[*+?-]", "")
  local worst = (#subject + 2) ^ (choices + 2) * #pattern
  if worst <= CHEAP then
    charge(worst / 16)
  else
    rehearse(subject, pattern, tonumber(start) or 1, tonumber(most) or math.huge, anchors)
  end
end

function metered.string.find(subject, pattern, start, plain)
  if plain then
    charge((#tostring(subject) + 0.0) * #tostring(pattern) / 1024)
  else
    pay_for_match(subject, pattern, start, 1, true)
  end
  return string.find(subject, pattern, start, plain)
end

function metered.string.match(subject, pattern, start)
  pay_for_match(subject, pattern, start, 1, true)
  return string.match(subject, pattern, start)
end

function metered.string.gmatch(subject, pattern, start)
  pay_for_match(subject, pattern, start, nil, false)
  return string.gmatch(subject, pattern, start)
end

function metered.string.gsub(subject, pattern, replacement, most)
  pay_for_match(subject, pattern, 1, most, true)
  if type(replacement) == "string" then
    charge((#tostring(subject) + 1.0) * #replacement / 64)
  end
  return string.gsub(subject, pattern, replacement, most)
end

function metered.string.rep(piece, count, separator)
  charge((tonumber(count) or 0) / 4)
  return string.rep(piece, count, separator)
end

function metered.table.move(from, first, last, ...)
  charge((tonumber(last) or 0) + 0.0 - (tonumber(first) or 0))
  return table.move(from, first, last, ...)
end

-- A table with a few dozen keys can be made to have any length.
for _, name in ipairs({ "insert", "remove", "sort" }) do
  metered.table[name] = function(list, ...)
    local shifts = name == "sort" or select("#", ...) > (name == "insert" and 1 or 0)
    charge(shifts and type(list) == "table" and #list * (name == "sort" and 8.0 or 1.0) or 0)
    return table[name](list, ...)
  end
end

return metered
