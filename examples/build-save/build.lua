-- Checks a map, with a rule of our own too, then puts its module into a save's Global script as
-- the global `Map`. A second run replaces what the first put there.
--
--   lua5.4 build.lua MAP SAVE.json
--
-- Decoding the whole save and encoding it again would reorder keys and respell numbers, so only
-- the bytes of that one script are replaced.
local bw = require "boardwright"
local json = require "boardwright.json"

local FIRST_LINE = "-- The map starts here. It is generated: do not edit it.\n"
local LAST_LINE = "-- The map ends here.\n"

local capitals_have_two_ways_out = {
  name = "capitals-have-two-ways-out",
  map = function(map, report)
    for space in map:spaces() do
      local neighbors = map:neighbors(space)
      if space.type == "capital" and not (neighbors() and neighbors()) then
        report(space, space.name .. " is a capital with fewer than two neighbours")
      end
    end
  end,
}

--- Like `assert`, without a traceback.
local function must(value, message)
  if not value then
    io.stderr:write(message, "\n")
    os.exit(1)
  end
  return value
end

--- Where the JSON string that opens at `first` closes.
local function closing_quote(text, first)
  local at = text:find('["\\]', first + 1)
  while at and text:sub(at, at) == "\\" do
    at = text:find('["\\]', at + 2)
  end
  return at
end

--- The first and last byte of the save's own "LuaScript". Each object in it has one too.
local function find_global_script(save)
  local depth, at = 0, save:find('[][{}"]')
  while at do
    local mark = save:sub(at, at)
    if mark == '"' then
      local last = closing_quote(save, at) or #save
      local is_key = depth == 1 and save:sub(at, last) == '"LuaScript"'
      local value = is_key and save:match('^%s*:%s*()"', last + 1)
      if value then
        return value, closing_quote(save, value)
      end
      at = last
    else
      depth = depth + ((mark == "{" or mark == "[") and 1 or -1)
    end
    at = save:find('[][{}"]', at + 1)
  end
end

--- The game's editor may have changed the line ends since the last run.
local function find_line(script, line, from)
  local pattern = line:gsub("%p", "%%%0"):gsub("\n", "\r?\n")
  return script:find(pattern, from)
end

local function with_module(script, module)
  local block = FIRST_LINE .. module .. LAST_LINE
  local first = find_line(script, FIRST_LINE, 1)
  if not first then
    return block .. script
  end
  local _, last = find_line(script, LAST_LINE, first)
  must(last, "the line that ends the map is gone from the script")
  return script:sub(1, first - 1) .. block .. script:sub(last + 1)
end

--- Whole or not at all.
local function replace_file(path, bytes)
  local file = must(io.open(path .. ".new", "wb"))
  must(file:write(bytes))
  must(file:close())
  must(os.rename(path .. ".new", path))
end

local map_path, save_path = ...
must(save_path, "usage: lua5.4 build.lua MAP SAVE.json")

local map = must(bw.load(map_path))
local is_sound = true
for _, problem in ipairs(must(bw.check(map, { rules = { capitals_have_two_ways_out } }))) do
  io.stderr:write(tostring(problem), "\n")
  is_sound = is_sound and problem.severity ~= "error"
end
must(is_sound, "the map has errors, so the save is unchanged")
local module = must(bw.render(map, "tts-lua", { global = "Map" }))

local file <close> = must(io.open(save_path, "rb"))
local save = must(file:read("a"))
local first, last = find_global_script(save)
must(last, save_path .. ' is no save of the game: it has no "LuaScript"')
local script = with_module(json.decode(save:sub(first, last), save_path), module)
replace_file(save_path, save:sub(1, first - 1) .. json.encode(script) .. save:sub(last + 1))
