--- From the words of a command line to its arguments and flags.
local FLAGS = require "boardwright.cli.frame.flags"
local failure = require "boardwright.base.failure"
local text = require "boardwright.text"

local parse = {}

--- The flags that stand for keys of map.lua. Most runs need none, so they load late.
---@return table<string, boardwright.Flag>
function parse.map_flags()
  return (require "boardwright.cli.frame.map_flags")
end

---@param name string
---@return boardwright.Flag?
function parse.flag(name)
  return FLAGS[name] or parse.map_flags()[name]
end

---@param word string
---@return any never
local function refuse_unknown(word)
  local names = {}
  for _, flags in ipairs({ FLAGS, parse.map_flags() }) do
    for _, name in ipairs(text.sorted_keys(flags)) do
      names[#names + 1] = "--" .. name
    end
  end
  return failure.misuse("there is no option %s%s", word, text.hint(word, names))
end

--- The flag in "--name", "--name=value", "-n" or "-nvalue".
---@param word string
---@return string name
---@return string? value
local function split(word)
  local name, equals, value = word:match("^%-%-([^=]+)(=?)(.*)$")
  if name then
    return parse.flag(name) and name or refuse_unknown("--" .. name), equals == "=" and value or nil
  end
  for long, flag in pairs(FLAGS) do
    -- "-from" is a long flag that lacks a hyphen, not -f with a value.
    if flag.short == word:sub(2, 2) and (#word == 2 or not parse.flag(word:sub(2))) then
      return long, #word > 2 and word:sub(3) or nil
    end
  end
  return refuse_unknown(word)
end

---@param flags table<string, any>
---@param name string
---@param word? string
local function store(flags, name, word)
  local flag = assert(parse.flag(name))
  if flag.value and not word then
    failure.misuse("--%s needs a value: --%s %s", name, name, flag.value)
  elseif word and not flag.value then
    failure.misuse("--%s takes no value", name)
  end
  local value = word == nil or flag.read and flag.read(word, name) or word
  if flag.repeatable then
    flags[name] = flags[name] or {}
    table.insert(flags[name], value)
  else
    flags[name] = value
  end
end

--- Flags may come anywhere; after "--" every word is an argument.
---@param words string[]
---@return string[] arguments
---@return table<string, any> flags By long name.
function parse.words(words)
  local arguments, flags, at = {}, {}, 1
  while words[at] and words[at] ~= "--" do
    local word = words[at]
    if word:find("^%-.") then
      local name, value = split(word)
      if not value and parse.flag(name).value then
        at = at + 1
        value = words[at]
      end
      store(flags, name, value)
    else
      arguments[#arguments + 1] = word
    end
    at = at + 1
  end
  return table.move(words, at + 1, #words, #arguments + 1, arguments), flags
end

return parse
