-- Runs our output as the game would, as nearly as we can: see host.lua.
local bw = require "boardwright"
local json = require "boardwright.json"
local literal = require "boardwright.base.literal"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local game = {}

-- Names that break quoting, long brackets, byte escapes and lazy patterns.
game.NAMES =
  { "St. John's", 'a"b\\c', "x]]y", "Zürich", "Łódź", ("long é "):rep(42) .. "ending" }

-- A map of those names in a row.
function game.awkward_map()
  local rows = { "from,to" }
  for index = 2, #game.NAMES do
    local from, to = game.NAMES[index - 1]:gsub('"', '""'), game.NAMES[index]:gsub('"', '""')
    rows[index] = ('"%s","%s"'):format(from, to)
  end
  return assert(bw.load({ name = "names.csv", text = table.concat(rows, "\n") }))
end

-- What `script` returns under Lua 5.2, where `require` gives `module`.
function game.run(script, module)
  -- The game's strings are UTF-16, in which these escapes would be other characters.
  for escape in (module or ""):gmatch("\\(.%d?%d?)") do
    assert(not escape:find("^[ux]") and (tonumber(escape) or 0) < 128, escape)
  end
  local dir = scratch({ ["script.lua"] = script, ["module.lua"] = module or "" })
  local host = run.quote(run.root .. "/spec/support/tabletop/host.lua")
  local result = run.shell("lua5.2 " .. host .. " script.lua module.lua", { cwd = dir.path })
  assert(result.code == 0, result.err)
  return assert(load(result.out))()
end

-- The same, with the tts-lua module of a subject as the local `M`.
function game.with_module(subject, script, set)
  return game.run(
    "local M = require('module')\n" .. script,
    assert(bw.render(subject, "tts-lua", set))
  )
end

-- The same, once the script of an object from a saved object has run, with that object as `self`.
function game.with_object(state, script)
  local start = ("self = spawn(%s)\nrequire('script')\n"):format(literal.of(state.Transform))
  return game.run(start .. script, state.LuaScript)
end

-- A subject's saved object: its objects, the files beside it, and the whole as text.
function game.saved_object(subject, set)
  local text, files = assert(bw.render(subject, "tts", set))
  return json.decode(text).ObjectStates, files, text
end

return game
