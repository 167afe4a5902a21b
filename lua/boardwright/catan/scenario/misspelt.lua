--- Finds the words in a user's script that are nearly a terrain or a resource. Comparing with one,
--- as in `tile.terrain == "Forrest"`, is no error in Lua, and is simply never true.
local spelling = require "boardwright.catan.board.spelling"
local terrain = require "boardwright.board.terrain"
local text = require "boardwright.text"

--- How much of the code on either side of a word is looked at.
local CONTEXT = 60

---@alias boardwright.PieceNames { terrain: table<string, true>, resource: table<string, true> }

---@class boardwright.Misspelling
---@field word string
---@field meant string
---@field line integer

--- Where the comment, string or word that starts at `first` ends.
---@param source string
---@param first integer
---@return integer
local function token_end(source, first)
  local level = source:match("^%-%-%[(=*)%[", first) or source:match("^%[(=*)%[", first)
  local quote = source:match("^[\"']", first)
  if level then
    return select(2, source:find("]" .. level .. "]", first, true)) or #source
  elseif quote then
    local at = source:find("[\\" .. quote .. "]", first + 1)
    while at and source:sub(at, at) ~= quote do
      at = source:find("[\\" .. quote .. "]", at + 2)
    end
    return at or #source
  end
  local after = source:match("^%-%-[^\r\n]*()", first) or source:match("^[%w_]+()", first)
  return after and after - 1 or first
end

--- The field that a string is compared with, if it is `terrain` or `resource`.
---@param before string
---@param after string
---@return string?
local function compared_with(before, after)
  local field = before:match("%.(%a+)%s*[=~]=%s*$")
    or after:match("^%s*[=~]=%s*[%w_.%[%]]*%.([%w_]+)")
  return (field == "terrain" or field == "resource") and not after:find("^%s*%.%.") and field or nil
end

--- Whether a capitalised word stands where a name may: as a key, or as a string that is not the
--- value of a field such as `message`.
---@param token string
---@param before string
---@param after string
---@return boolean
local function may_be_a_name(token, before, after)
  if token:find("^.%u%a+[\"']$") then
    return not before:find("[{,;]%s*[%w_]+%s*=%s*$")
  end
  local is_key = before:find("[^.]%.$") or before:find("[{,;]%s*$") and after:find("^%s*=[^=]")
  return is_key ~= nil and token:find("^%u%l+$") ~= nil
end

---@param word string
---@param known table<string, true>
---@return string? meant
local function near_miss(word, known)
  for _, noun in ipairs({ "terrain", "resource" }) do
    if known[spelling.standard(word, noun)] then
      return spelling.standard(word, noun)
    end
  end
  return known[terrain.name(word)] and terrain.name(word)
    or text.closest(word, text.sorted_keys(known))
end

---@param names boardwright.PieceNames
---@return table<string, table<string, true>> known With the game's own, and under `any` both kinds.
local function with_standard(names)
  local known = { terrain = {}, resource = {}, any = {} }
  local standard = { terrain = terrain.standard, resource = terrain.standard_resources }
  for field, list in pairs(standard) do
    for _, group in ipairs({ list, text.sorted_keys(names[field]), { "Gold", "Unknown" } }) do
      for _, name in ipairs(group) do
        known[field][name], known.any[name] = true, true
      end
    end
  end
  return known
end

--- Each misspelt word, once.
---@param source string
---@param names boardwright.PieceNames
---@param only_compared boolean For a scenario's file, whose other words are checked as it is read.
---@return boardwright.Misspelling[]
return function(source, names, only_compared)
  local known, found, seen = with_standard(names), {}, {}
  local first, line, counted = source:find("[%w_\"'%[-]"), 1, 1
  while first do
    local last = token_end(source, first)
    local token = source:sub(first, last)
    local quoted = token:match("^[\"']([^\\]+).$")
    local word = quoted or token:match("^%u%l+$")
    if word and #word <= CONTEXT and not seen[word] then
      local before = source:sub(math.max(first - CONTEXT, 1), first - 1)
      local after = source:sub(last + 1, last + CONTEXT)
      local wanted = known[quoted and compared_with(before, after)]
        or not only_compared and may_be_a_name(token, before, after) and known.any
      local meant = wanted and not wanted[word] and near_miss(word, wanted)
      if meant then
        line, counted = line + select(2, source:sub(counted, first):gsub("\n", "")), first
        seen[word], found[#found + 1] = true, { word = word, meant = meant, line = line }
      end
    end
    first = source:find("[%w_\"'%[-]", last + 1)
  end
  return found
end
