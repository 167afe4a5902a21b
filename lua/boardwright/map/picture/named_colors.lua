-- The colors that a column's values name: "red", "#cc0000", or R in a column called color.

local classes = require "boardwright.map.picture.classes"
local color = require "boardwright.base.drawing.color"

-- K is black as printers write it, and X the "any color" of railway games.
local LETTERS = {
  B = "blue",
  G = "green",
  K = "black",
  O = "orange",
  P = "purple",
  R = "red",
  W = "white",
  X = "gray",
  Y = "yellow",
}

local function are_letters(column, list)
  for _, class in ipairs(list) do
    if class.name and not LETTERS[class.name:upper()] then
      return false
    end
  end
  return column and column:lower():find "^colou?r$"
end

--- Gives the function from a class to the color that it names, if it names one.
---@param theme boardwright.Theme
---@param column string|false|nil
---@param list boardwright.Class[] the column's classes
---@return fun(class: boardwright.Class): string?
return function(theme, column, list)
  local by_name, by_letter = classes.lookup(theme.map.named_colors), are_letters(column, list)
  return function(class)
    if not class.name or not theme.map.game_colors then
      return nil
    elseif by_letter then
      return theme.map.named_colors[LETTERS[class.name:upper()]]
    end
    return by_name(class) or color.hex(class.name)
  end
end
