--- The command `near`.
local bw = require "boardwright"
local exit = require "boardwright.cli.frame.exit"
local json = require "boardwright.json"
local question = require "boardwright.cli.frame.question"
local schema = require "boardwright.base.schema"
local text = require "boardwright.text"

local DISTANCE = schema.convert("a number that is 0 or more", function(word)
  local number = tonumber(word)
  return number and number >= 0 and number or nil
end)

---@type boardwright.Command
return {
  summary = "the spaces within reach of one",
  usage = "MAP SPACE",
  arguments = { 2, 2 },
  flags = { "via", "weight", "avoid", "set", "as", "map" },
  own_flags = { within = { value = "N", takes = DISTANCE, help = "how far to look" } },
  run = function(call)
    local map, asked = question.read(call)
    asked.within = call.flags.within
    local records, rows = {}, {}
    for index, space in ipairs(call:must(bw.near(map, call.arguments[2], asked))) do
      records[index] = json.object({ "name", "cost" }, space)
      rows[index] = { space.name, text.number(space.cost) }
    end
    call:result({ spaces = records }, function()
      return question.line_up(rows)
    end)
    if #rows == 0 then
      call:tell_terminal("no other space is within reach")
    end
    return exit.SUCCESS
  end,
}
