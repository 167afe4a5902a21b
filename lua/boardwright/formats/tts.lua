--- A saved object for Tabletop Simulator, with its images and a thumbnail beside it.
local board_picture = require "boardwright.catan.picture"
local geometry = require "boardwright.catan.tabletop.geometry"
local map_picture = require "boardwright.map.picture"
local theme = require "boardwright.base.drawing.theme"

local mistakes = map_picture.options.mistakes
local own = {
  url = { type = "string", help = "the web address of the folder that will hold the images" },
  theme = theme.option,
  names = board_picture.options.names,
  mistakes = { default = false, only = mistakes.only, help = mistakes.help },
  -- A board's own face-down tiles are turned over in the game.
  reveal = { default = false, only = { "view" }, help = "with --as: show the face-down tiles" },
}

local declared = {}
for _, options in ipairs({ map_picture.options, geometry.options, own }) do
  for key, option in pairs(options) do
    declared[key] = option
  end
end

return {
  name = "tts",
  extension = "json",
  single = true,
  options = declared,
  board = require "boardwright.catan.tabletop.board_object",
  map = require "boardwright.map.tabletop.map_object",
}
