--- JSON: a saved board, or a map as a list of spaces with their connections.
local one_way = require "boardwright.map.export.one_way"
local saved = require("boardwright.catan.export").json

local MAPS = { "map", "view" }

return {
  name = "json",
  extension = "json",
  options = {
    cube = saved.options.cube,
    compact = { default = false, only = MAPS, help = "write a map on one line" },
    utf8 = {
      default = false,
      only = MAPS,
      help = "write a map's accents as they are, not as \\u escapes",
    },
  },

  board = saved.board,
  boards = saved.boards,

  -- With no line end after it, as in the published files.
  map = function(map, out, options)
    local mark = one_way.column(map)
    local first = 1 ---@type integer?
    while first do
      local slice
      slice, first = map._graph:json(first, options.compact, options.utf8, mark)
      out:write(slice)
    end
  end,
}
