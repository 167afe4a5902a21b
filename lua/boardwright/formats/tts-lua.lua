--- A Lua module for a Tabletop Simulator mod: a map, a board, or a pack of boards.
local format = require "boardwright.format"

---@param axis string
---@return boardwright.Option
local function column_of(axis)
  local help = ("maps: the column that holds each space's %s, or none"):format(axis)
  return { type = "string", only = { "map", "view" }, help = help }
end

return {
  name = "tts-lua",
  extension = "ttslua",
  options = {
    global = { type = "string", help = "for #include: set this global, and return nothing" },
    -- A map is sized in the game, by `fit` or `place`.
    scale = format.option("scale", {
      only = { "board" },
      help = "boards: the size on the table, times the usual",
    }),
    spacing = format.option("spacing", {
      only = { "board" },
      help = "boards: how far apart tiles are; at 1, they touch",
    }),
    tops = format.option "tops",
    x = column_of "x",
    y = column_of "y",
  },
  board = format.tabletop,
  boards = format.tabletop,
  map = format.tabletop,
}
