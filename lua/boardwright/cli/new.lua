--- The command `new`.
local bw = require "boardwright"
local exit = require "boardwright.cli.frame.exit"

---@type boardwright.Command
return {
  summary = "write a working starter scenario, map, rule, format or reader",
  usage = "KIND NAME",
  arguments = { 2, 2 },
  flags = { "map" },
  run = function(call)
    call:form() -- A wrong one must be refused before any file is made.
    local paths = call:must(bw.new(call.arguments[1], call.arguments[2], call:load_options()))
    call:result({ files = paths }, function()
      return paths
    end)
    return exit.SUCCESS
  end,
}
