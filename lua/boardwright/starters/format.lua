--- A format file that writes boards and maps.

local SCRIPT = [[
-- Try it:  boardwright default --format $WORD.lua
--          boardwright here-i-stand --format $WORD.lua --set separator=/
-- Keep the half that you need.
return {
  name = $NAME,
  extension = "txt",
  options = {
    separator = { default = ", ", help = "what goes between two values" },
    -- With this option, a format sees face-down tiles as "Unknown" until it is set.
    reveal = { default = false, help = "show what the face-down tiles are" },
  },

  board = function(board, out, options)
    for tile in board:tiles() do
      out:write(tile.terrain, options.separator, tile.roll or "-", "\n")
    end
  end,

  map = function(map, out, options)
    for space in map:spaces() do
      local names = {}
      for connection in map:connections(space.name) do
        names[#names + 1] = connection.to
      end
      out:write(space.name, ": ", table.concat(names, options.separator), "\n")
    end
  end,
}
]]

return { { ending = ".lua", text = SCRIPT } }
