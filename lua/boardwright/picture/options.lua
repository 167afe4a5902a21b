-- The options of the picture formats, each of which shows boards and maps alike.

local board_picture = require "boardwright.picture.board"
local map_options = require "boardwright.picture.map.options"
local theme = require "boardwright.picture.theme"

--- The options that every picture has, with a format's own.
---@param own? boardwright.Declared
---@return boardwright.Declared
return function(own)
  local all = { theme = theme.option }
  for _, declared in ipairs { board_picture.options, map_options, own or {} } do
    for key, option in pairs(declared) do
      all[key] = option
    end
  end
  return all
end
