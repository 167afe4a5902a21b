--- A Lua module for a Tabletop Simulator mod: a map, a board, or a pack of boards.
local geometry = require "boardwright.catan.tabletop.geometry"
local module = require "boardwright.base.tabletop.module"
local only = require("boardwright.base.options").only
local points = require "boardwright.map.tabletop.points"

-- A map is sized in the game, by `fit` or `place`.
local declared = only({ "board" }, geometry.options)
declared.scale.help = "boards: " .. declared.scale.help
declared.spacing.help = "boards: how far apart tiles are; at 1, they touch"
declared.global = { type = "string", help = "for #include: set this global, and return nothing" }
for _, axis in ipairs({ "x", "y" }) do
  local help = ("maps: the column that holds each space's %s, or none"):format(axis)
  declared[axis] = { type = "string", only = { "map", "view" }, help = help }
end

return {
  name = "tts-lua",
  extension = "ttslua",
  options = declared,

  map = function(map, out, options)
    local own = points(map, options, out.problems or {})
    module.file(out, options.global, function()
      module.map(map, out, own)
    end)
  end,

  board = function(board, out, options)
    module.file(out, options.global, function()
      module.board(board, out, options)
    end)
  end,

  boards = function(boards, out, options)
    module.file(out, options.global, function()
      module.pack(boards, out, options)
    end)
  end,
}
