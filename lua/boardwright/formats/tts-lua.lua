--- A Lua module for a Tabletop Simulator mod: a map, a board, or a pack of boards.
local expand = require("boardwright.options").expand
local geometry = require "boardwright.tabletop.geometry"
local module = require "boardwright.tabletop.module"
local points = require "boardwright.tabletop.points"

local declared = {
  global = { type = "string", help = "for #include: set this global, and return nothing" },
  x = { type = "string", help = "maps: the column that holds each space's x, or none" },
  y = { type = "string", help = "maps: the column that holds each space's y, or none" },
}
for key, option in pairs(geometry.options) do
  declared[key] = expand(option)
end
-- A map is sized in the game, by `fit` or `place`.
declared.scale.help = "boards: " .. declared.scale.help
declared.spacing.help = "boards: how far apart tiles are; at 1, they touch"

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
