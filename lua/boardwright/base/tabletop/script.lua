--- Scripts for Tabletop Simulator. The game has no `require`, so a script holds all that it needs.
---
--- The files in the folders tabletop/game/ run in the game's Lua, which is MoonSharp's 5.2 with no
--- `io`, `load` or `utf8`, and in ours. Each takes another only as `local NAME = require "….NAME"`.
local bundled = require "boardwright.base.bundled"
local failure = require "boardwright.base.failure"
local literal = require "boardwright.base.literal"
local path = require "boardwright.base.path"
local problem = require "boardwright.base.problem"

local script = {}

local REQUIRE = '^local [%w_]+ = require "boardwright%.([%w_.]+)"$'

--- The game's globals that a module, or the script that uses it, cannot do without.
local TAKEN = " _G Global assert error ipairs math pairs select self table tonumber tostring type "

--- To four decimals, which is finer than the game shows, and the same on every machine.
---@param number number
---@return number
function script.round(number)
  local rounded = math.floor(number * 10000 + 0.5) / 10000
  return math.tointeger(rounded) or rounded
end

---@param module string
---@param pieces string[]
---@param linked table<string, true>
local function add(module, pieces, linked)
  linked[module] = true
  local lines = {}
  local file <close> = assert(io.open(path.join(bundled.root, module:gsub("%.", "/") .. ".lua")))
  for line in file:read("a"):gmatch("(.-)\r?\n") do
    local needed = line:match(REQUIRE)
    if needed and not linked[needed] then
      add(needed, pieces, linked)
    elseif not needed and not line:find("^%s*%-%-%-@") then
      lines[#lines + 1] = line
    end
  end
  local name, body = module:match("[^.]*$"), table.concat(lines, "\n")
  pieces[#pieces + 1] = ("local %s = (function()\n%s\nend)()\n\n"):format(name, body)
end

--- Source in which a module for the game, and each that it needs, is a local of its file's name.
---@param module string Such as "base.tabletop.game.answers".
---@return string
function script.link(module)
  local pieces = {}
  add(module, pieces, {})
  return table.concat(pieces)
end

--- Writes a module as a whole file.
---@param out boardwright.Writer
---@param global? string The global to set to the module; without one, the file returns it.
---@param write fun() Writes the module.
function script.write(out, global, write)
  if global and literal.key(global) ~= global then
    failure.misuse("global takes a Lua name such as Map, not %s", problem.quote(global))
  elseif global and TAKEN:find(" " .. global .. " ", 1, true) then
    failure.misuse("the game has a global %s already; choose another, such as Map", global)
  end
  out:write("-- Made by Boardwright for Tabletop Simulator. The data is at the end.\n\n")
  out:write(global and global .. " = (function()\n" or "")
  write()
  -- Without the semicolon, a bracket that starts the mod's next line would call the module.
  out:write(global and "end)();\n" or "")
end

return script
