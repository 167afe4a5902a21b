--- The sizes that a board has on the table, which its module and its saved object share.
local geometry = {}

---@class boardwright.TableOptions
---@field scale number
---@field spacing number
---@field tops "flat"|"pointed"

geometry.options = {
  scale = { default = 1, min = 0.05, max = 20, help = "the size on the table, times the usual" },
  spacing = {
    default = 1,
    min = 0.25,
    max = 8,
    help = "how far apart tiles or spaces are; at 1, tiles touch",
  },
  tops = {
    default = "flat",
    choices = { "flat", "pointed" },
    only = { "board" },
    help = "boards: the tiles' tops",
  },
}

--- In table units, which are about an inch. A real tile's side is 1.8 inches.
local USUAL_SIDE = 2

--- The length of a tile's side.
---@param options boardwright.TableOptions
---@return number
function geometry.side(options)
  return USUAL_SIDE * options.scale
end

--- Pointed tops are a quarter turn anticlockwise, as in pictures. In degrees, clockwise.
---@param options boardwright.TableOptions
---@return integer
function geometry.turn(options)
  return options.tops == "pointed" and -90 or 0
end

--- To four decimals, which is finer than the game shows, and the same on every machine.
---@param number number
---@return number
function geometry.round(number)
  local rounded = math.floor(number * 10000 + 0.5) / 10000
  return math.tointeger(rounded) or rounded
end

return geometry
