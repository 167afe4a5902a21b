-- A mod's Global script, which answers "route FROM to TO" in the chat.
-- luacheck: globals onChat
local map = require "map"

function onChat(message) ---@diagnostic disable-line: lowercase-global
  local from, to = message:match("^route (.+) to (.+)$")
  if from then
    local route, trouble = map.path(from, to)
    print(route and table.concat(route.path, ", ") or trouble)
  end
end
