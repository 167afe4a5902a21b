--- The flags of all commands. A flag means the same wherever it is taken.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"

---@class boardwright.Flag
---@field help string
---@field value? string What its value is called. Without this it is a switch.
---@field short? string
---@field repeatable? boolean Its values make a list.
---@field read? fun(word: string, name: string): any Converts its value, or raises.
---@field describe? fun(description: table, value: any) For a flag that stands for keys of map.lua.

---@param least integer
---@return fun(word: string, name: string): integer
local function whole_from(least)
  return function(word, name)
    local value = word:find("^%d+$") and tonumber(word)
    if not value or value < least or value > core.limits.seed then
      local range = ("a whole number from %d to %d"):format(least, core.limits.seed)
      failure.misuse("--%s takes %s, not %s", name, range, problem.quote(word))
    end
    return value --[[@as integer]]
  end
end

---@param word string
---@return string[]
local function key_and_value(word)
  local key, value = word:match("^([^=]+)=(.*)$")
  if not key then
    failure.misuse("--set takes KEY=VALUE, not %s", problem.quote(word))
  end
  return { key, value }
end

---@param word string
---@return string
local function view(word)
  if word ~= "tiles" and word ~= "corners" then
    failure.misuse("--as takes tiles or corners, not %s", problem.quote(word))
  end
  return word
end

---@param word string
---@return number
local function reach(word)
  local value = tonumber(word)
  if not value or value < 0 then
    failure.misuse("--within takes a number that is 0 or more, not %s", problem.quote(word))
  end
  return value --[[@as number]]
end

---@param word string
---@return string
local function encoding(word)
  if not core.text.is_encoding(word) then
    local names = "a name such as windows-1252 (`iconv -l` lists them)"
    failure.misuse("--encoding takes %s, not %s", names, problem.quote(word))
  end
  return word
end

---@type table<string, boardwright.Flag>
return {
  format = { short = "f", value = "NAME", help = "the format, by name or as FILE.lua" },
  output = { short = "o", value = "PATH", help = "write here; the extension picks the format" },
  set = {
    value = "KEY=VALUE",
    repeatable = true,
    read = key_and_value,
    help = "an option of the scenario or the format, or reveal=true",
  },
  rule = { value = "NAME[=VALUE]", repeatable = true, help = "add a rule, by name or as FILE.lua" },
  ["no-rule"] = { value = "NAME", repeatable = true, help = "turn a rule off" },

  seed = { value = "N", read = whole_from(0), help = "the same seed gives the same board" },
  count = { value = "N", read = whole_from(1), help = "deal N boards" },
  start = { value = "I", read = whole_from(1), help = "begin at the I-th board of the seed" },
  balance = { help = "search for a very low balance score" },
  objective = { value = "FILE.lua", help = "search for a low value of your own function" },
  reroll = {
    value = "WHAT",
    repeatable = true,
    help = "deal again: terrain, numbers, harbors, all or ROW,COL",
  },
  keep = { value = "ROW,COL", repeatable = true, help = "leave this tile as it is" },

  encoding = {
    value = "NAME",
    read = encoding,
    help = "the files' encoding, such as windows-1252, if not UTF-8",
  },
  game = { value = "NAME", help = "read the map as this game, FILE.lua or none" },
  join = { value = "FILE.csv", repeatable = true, help = "add columns to the spaces, by name" },
  as = { value = "VIEW", read = view, help = "view a board as a map of its tiles or corners" },
  draft = { help = "the map is half typed: list what is still to do" },
  ["dry-run"] = { help = "show the changes and write nothing" },
  ["add-reverse"] = { help = "give each row that lacks its reverse one, without asking" },
  via = {
    value = "[COLUMN=]VALUE,...",
    repeatable = true,
    help = "use only these connections",
  },
  weight = { value = "COLUMN", help = "add up this column in place of counting steps" },
  avoid = { value = "SPACE", repeatable = true, help = "never pass through this space" },
  within = { value = "N", read = reach, help = "how far to look" },

  strict = { help = "warnings fail too" },
  quiet = { short = "q", help = "print only the result and errors" },
  help = { short = "h", help = "show this help" },
  version = { help = "show the version" },
}
