--- The flags that stand for keys of map.lua, for a quick look at files that have none.
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"

--- Sets a key such as "connections.listed". One beneath `spaces = false` has nothing to say.
---@param description table
---@param path string
---@param value any
local function set(description, path, value)
  local parent = description
  for key in path:gmatch("([^.]*)%.") do
    parent[key] = parent[key] == nil and {} or parent[key]
    parent = type(parent[key]) == "table" and parent[key] or {}
  end
  parent[path:match("[^.]*$")] = value
end

--- Digits give a column by its number.
---@param word string
---@return string|integer
local function column(word)
  return word:find("^%d+$") and math.tointeger(tonumber(word)) or word
end

--- A value as JSON spells it, or a list with commas, or else a plain word.
---@param word string
---@return any
local function literal(word)
  if word:find('^[%[{"]') or word == "true" or word == "false" then
    local value, message = failure.catch(require("boardwright.json").decode, word, "--describe")
    return value == nil and failure.misuse("%s", message) or value
  elseif word:find(".,.") then
    local rows = require("boardwright.core").csv.rows(word, { comments = false })
    return { table.unpack(rows[1] or {}) }
  end
  return word == "\\t" and "\t" or column(word)
end

---@param word string
---@return { key: string, value: any }
local function key_and_value(word)
  local key, written = word:match("^([^=]+)=(.*)$")
  if not key then
    local example = "such as connections.listed=once"
    failure.misuse("--describe takes KEY=VALUE, %s, not %s", example, problem.quote(word))
  end
  return { key = key, value = literal(written) }
end

---@param path string
---@param value string
---@param help string
---@return boardwright.Flag
local function for_key(path, value, help)
  return {
    value = value,
    help = help,
    describe = function(description, word)
      set(description, path, value == "COLUMN" and column(word) or word)
    end,
  }
end

---@type table<string, boardwright.Flag>
return {
  connections = for_key("connections.file", "FILE", "the file in the folder that holds them"),
  reader = for_key("reader", "NAME", "read the files with this reader, FILE.lua or none"),
  from = for_key("connections.from", "COLUMN", "where connections start, by header or number"),
  to = for_key("connections.to", "COLUMN", "where they lead, by header or number"),
  listed = for_key("connections.listed", "once|both", "how often the files list each link"),
  name = for_key("spaces.name", "COLUMN", "the spaces' names, by header or number"),
  id = for_key("spaces.id", "COLUMN", "what connections call the spaces, if not their names"),

  spaces = {
    value = "FILE",
    help = "the file in the folder that declares them, or none",
    describe = function(description, word)
      set(description, word == "none" and "spaces" or "spaces.file", word ~= "none" and word)
    end,
  },

  ["no-header"] = {
    help = "the first row of each file is data",
    describe = function(description)
      set(description, "spaces.header", false)
      set(description, "connections.header", false)
    end,
  },

  describe = {
    value = "KEY=VALUE",
    repeatable = true,
    read = key_and_value,
    help = "any key of map.lua, such as connections.one_way=ferry",
    describe = function(description, settings)
      for _, setting in ipairs(settings) do
        set(description, setting.key, setting.value)
      end
    end,
  },
}
