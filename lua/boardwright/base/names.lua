--- When two spellings are the same name. There are two meanings, and each has a key that is equal
--- for names that are the same:
---
--- - loose: case, accents, spacing and punctuation do not count. For finding what a person means.
--- - strict: punctuation counts. For taking two things as one where nobody is asked.
---
--- Both are built on `text.fold`, which by itself is for looking a word up in a list of our own.
local core = require "boardwright.core"
local text = require "boardwright.text"

local names = {
  --- How many letters must be added, dropped, changed or swapped to turn one name into the other,
  --- once both are folded. 4 stands for any more than 3.
  distance = core.text.distance,
}

--- Among digits the punctuation does count: 1.5 is not 15, -2 is not 2, and 1,11 is not 11,1.
---@param name string
---@return string? key Nil for a blank name, which is like no other.
function names.loose_key(name)
  local parts = { text.fold(name), name:match("^%s*(%-?)%.?%d") == "-" and "-" or "" }
  for digits in name:gmatch("%d+") do
    parts[#parts + 1] = digits
  end
  return parts[1] ~= "" and table.concat(parts, " ") or nil
end

--- "A+" is not "A-", and "St. Ives" is not "St Ives".
---@param name string
---@return string
function names.strict_key(name)
  return text.fold(name) .. name:gsub("[%w%s_\128-\255]", "")
end

--- Where a name is in a list: spelt exactly so, or else the first that is loosely the same.
---@param list string[]
---@param name string
---@return integer?
function names.position_of(list, name)
  local folded, loose = text.fold(name), nil
  for index, candidate in ipairs(list) do
    if candidate == name then
      return index
    elseif not loose and text.fold(candidate) == folded then
      loose = names.loose_key(candidate) == names.loose_key(name) and index or nil
    end
  end
  return loose
end

--- The candidates that are loosely the same as a name, and the others that hold it as a part.
---@param name string
---@param candidates string[]
---@return string[] same
---@return string[] longer
function names.alike_among(name, candidates)
  local key, folded, same, longer = names.loose_key(name), text.fold(name), {}, {}
  for _, candidate in ipairs(key and candidates or {}) do
    if text.fold(candidate):find(folded, 1, true) then
      table.insert(names.loose_key(candidate) == key and same or longer, candidate)
    end
  end
  return same, longer
end

return names
