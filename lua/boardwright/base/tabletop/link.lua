--- Joins the files of game/ into one script, because the game has no `require`.
---
--- Those files run in the game's Lua, which is MoonSharp's 5.2 with no `io`, `load` or `utf8`, and
--- in ours. Each takes another only as `local NAME = require "boardwright.tabletop.game.NAME"`.
local bundled = require "boardwright.base.bundled"
local path = require "boardwright.base.path"

local REQUIRE = '^local ([%w_]+) = require "boardwright%.base%.tabletop%.game%.%1"$'

---@param name string
---@param pieces string[]
---@param linked table<string, true>
local function add(name, pieces, linked)
  linked[name] = true
  local lines = {}
  local file <close> =
    assert(io.open(path.join(bundled.root, "base/tabletop/game/" .. name .. ".lua")))
  for line in file:read("a"):gmatch("(.-)\r?\n") do
    local needed = line:match(REQUIRE)
    if needed and not linked[needed] then
      add(needed, pieces, linked)
    elseif not needed and not line:find("^%s*%-%-%-@") then
      lines[#lines + 1] = line
    end
  end
  pieces[#pieces + 1] = ("local %s = (function()\n%s\nend)()\n\n"):format(
    name,
    table.concat(lines, "\n")
  )
end

--- Source in which a file of game/, and each that it needs, is a local of the file's name.
---@param name string
---@return string
return function(name)
  local pieces = {}
  add(name, pieces, {})
  return table.concat(pieces)
end
