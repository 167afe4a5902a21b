--- A reader file for lines of two names and a distance.

local SCRIPT = [=[
-- Try it:  echo "Bern to Chur, 74" | boardwright export - --reader $WORD.lua
local text = require "boardwright.text"

return {
  name = $NAME,
  extensions = { "txt" },

  recognize = function(source)
    return source:find("^[^\n]+ to [^\n]+, %d")
  end,

  -- texts[NAME] is a file's text, and files[NAME] its rows or its tree.
  read = function(files, texts, report)
    local connections = {}
    for line, written in text.lines(texts[files[1]]) do
      local from, to, miles = written:match("^(.-) to (.-), (%d+)$")
      if from then
        table.insert(connections, { line, from = from, to = to, miles = miles })
      elseif text.trim(written) ~= "" then
        report(line, 'expected a line such as "Bern to Chur, 74"')
      end
    end
    return { connections = connections, listed = "once" }
  end,
}
]=]

return { { ending = ".lua", text = SCRIPT } }
