--- A number rounded to so many decimal places, halves upwards.
---@param value number
---@param places integer
---@return number
return function(value, places)
  return math.floor(value * 10 ^ places + 0.5) / 10 ^ places
end
