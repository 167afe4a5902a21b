--- Which names and columns of one map stand for which of another.
local names = require "boardwright.base.names"
local parts = require "boardwright.map.parts"
local text = require "boardwright.text"

local matching = {}

--- By loose key, the index of the one unmatched word that has it; false if several do.
---@param words string[]
---@param matched table<integer, integer>
---@return table<string, integer|false>
local function unmatched_by_spelling(words, matched)
  local found = {}
  for index, word in ipairs(words) do
    local key = not matched[index] and names.loose_key(word)
    if key then
      found[key] = found[key] == nil and index
    end
  end
  return found
end

--- Words match if they are equal, or else if they alone differ only in case, accents, spacing or
--- punctuation. The words of a list are distinct.
---@param old string[]
---@param new string[]
---@return table<integer, integer> new_of By index in `old`.
---@return table<integer, integer> old_of By index in `new`.
function matching.words(old, new)
  local index_of, new_of, old_of = {}, {}, {}
  for index, word in ipairs(new) do
    index_of[word] = index
  end
  for index, word in ipairs(old) do
    local other = index_of[word]
    if other then
      new_of[index], old_of[other] = other, index
    end
  end
  local others = unmatched_by_spelling(new, old_of)
  for key, index in pairs(unmatched_by_spelling(old, new_of)) do
    local other = others[key]
    if index and other then
      new_of[index], old_of[other] = other, index
    end
  end
  return new_of, old_of
end

--- A column that both maps have.
---@class boardwright.SharedColumn
---@field name string As the old map spells it.
---@field old integer
---@field new integer
---@field numeric? boolean Just one map reads it as numbers, so equal values may be spelt apart.

--- The type columns are one column, whatever each map calls it.
---@param old boardwright.Map
---@param new boardwright.Map
---@param part boardwright.Part
---@param left_out table<string, true> Gains the columns that only one map has.
---@return boardwright.SharedColumn[]
local function shared_columns(old, new, part, left_out)
  local old_names, old_kinds = old._graph:columns(part)
  local new_names, new_kinds = new._graph:columns(part)
  local new_of, old_of = matching.words(old_names, new_names)
  local _, old_type = old:column(part, old.description[part].type or "type")
  local _, new_type = new:column(part, new.description[part].type or "type")
  if old_type and new_type and not new_of[old_type] and not old_of[new_type] then
    new_of[old_type], old_of[new_type] = new_type, old_type
  end
  local shared = {}
  for column = parts.FIRST_VALUE[part], #old_names do
    local name, other = old_names[column], new_of[column]
    if other then
      local numeric = (old_kinds[column] == "number") ~= (new_kinds[other] == "number")
      shared[#shared + 1] = { name = name, old = column, new = other, numeric = numeric }
    else
      left_out[name] = true
    end
  end
  for column, name in ipairs(new_names) do
    left_out[name] = left_out[name] or not old_of[column] or nil
  end
  return shared
end

--- The columns to compare, and the names of the others.
---@param old boardwright.Map
---@param new boardwright.Map
---@return table<boardwright.Part, boardwright.SharedColumn[]> shared
---@return string[] left_out
function matching.columns(old, new)
  local left_out = {}
  local spaces = shared_columns(old, new, "spaces", left_out)
  local connections = shared_columns(old, new, "connections", left_out)
  return { spaces = spaces, connections = connections }, text.sorted_keys(left_out)
end

return matching
