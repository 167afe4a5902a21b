--- Seeded random numbers for the steps that Lua takes in making a board.
local core = require "boardwright.core"

local random = {}

--- Called like `math.random`: a fraction, a whole number from 1, or one between two bounds.
---@alias boardwright.Random fun(least?: integer, most?: integer): number

-- The boards of a batch derive their seeds from small indices, and the steps from the largest.
local STEPS = { layout = 1, script = 2, coast = 3, harbors = 4, retry = 5, restart = 6 }

local WIDEST_RANGE = 1 << 31

--- A seed of its own for one step, so that no step sees the numbers that another has drawn.
---@param seed integer the board's
---@param step "layout"|"script"|"coast"|"harbors"|"retry"|"restart"
---@return integer
function random.seed(seed, step)
  return core.random.derive(seed, math.maxinteger - STEPS[step])
end

---@param value any
---@return integer?
local function bound(value)
  local whole = math.type(value) and math.tointeger(value)
  return whole and whole > -WIDEST_RANGE and whole < WIDEST_RANGE and whole or nil
end

---@param seed integer the board's
---@param step "layout"|"script"|"coast"
---@return boardwright.Random
function random.new(seed, step)
  local source = core.random.new(random.seed(seed, step))
  return function(first, second)
    if first == nil then
      return source:fraction()
    end
    local least, most = bound(second and first or 1), bound(second or first)
    if not (least and most and least <= most) then
      error("random needs whole numbers with at least one between them", 0)
    end
    return source:integer(least, most)
  end
end

return random
