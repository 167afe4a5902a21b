--- When two spellings may be taken for one name or value.
local text = require "boardwright.text"

local likeness = {}

--- What words share that differ only in case, accents, spacing or punctuation. Among digits the
--- punctuation counts: 1.5 is not 15, -2 is not 2, and the tile 1,11 is not 11,1.
---@param word string
---@return string? key Nil for a word with no letter or digit, which is like no other.
function likeness.key(word)
  local parts = { text.fold(word), word:match("^%s*(%-?)%.?%d") == "-" and "-" or "" }
  for digits in word:gmatch("%d+") do
    parts[#parts + 1] = digits
  end
  return parts[1] ~= "" and table.concat(parts, " ") or nil
end

--- What words share that differ only in case, accents or spacing. It is stricter than `key`, for
--- where nobody is asked: "A+" is not "A-".
---@param word string
---@return string
function likeness.essence(word)
  return text.fold(word) .. word:gsub("[%w%s_\128-\255]", "")
end

--- The candidates that are like `word`, and the others that hold it as a part.
---@param word string
---@param candidates string[]
---@return string[] alike
---@return string[] longer
function likeness.among(word, candidates)
  local key, folded, alike, longer = likeness.key(word), text.fold(word), {}, {}
  for _, candidate in ipairs(key and candidates or {}) do
    if text.fold(candidate):find(folded, 1, true) then
      table.insert(likeness.key(candidate) == key and alike or longer, candidate)
    end
  end
  return alike, longer
end

return likeness
