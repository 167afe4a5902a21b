--- Colors: "#rgb", "#rrggbb", or one of the common names of CSS.

local color = {}

local NAMED = {
  black = "#000000",
  blue = "#0000ff",
  brown = "#a52a2a",
  gold = "#ffd700",
  gray = "#808080",
  green = "#008000",
  grey = "#808080",
  navy = "#000080",
  orange = "#ffa500",
  pink = "#ffc0cb",
  purple = "#800080",
  red = "#ff0000",
  silver = "#c0c0c0",
  teal = "#008080",
  white = "#ffffff",
  yellow = "#ffff00",
}

--- The color as "#rrggbb", or nil if the value is no color.
---@param value any
---@return string?
function color.hex(value)
  if type(value) ~= "string" then
    return nil
  elseif value:find "^#%x%x%x%x%x%x$" then
    return value
  elseif value:find "^#%x%x%x$" then
    return (value:gsub("%x", "%0%0"))
  end
  return NAMED[value:lower()]
end

--- Red, green and blue, each from 0 to 1.
---@param value string
---@return number, number, number
function color.channels(value)
  local rgb = tonumber(assert(color.hex(value), "not a color"):sub(2), 16)
  return (rgb >> 16) / 255, (rgb >> 8 & 255) / 255, (rgb & 255) / 255
end

--- The color `share` of the way from one color to another.
---@param from string
---@param to string
---@param share number
---@return string
function color.mix(from, to, share)
  local first, second, mixed = { color.channels(from) }, { color.channels(to) }, "#"
  for channel = 1, 3 do
    local level = first[channel] + (second[channel] - first[channel]) * share
    mixed = mixed .. ("%02x"):format(math.floor(level * 255 + 0.5))
  end
  return mixed
end

--- How bright the color looks, from 0 to 1.
---@param value string
---@return number
function color.brightness(value)
  local red, green, blue = color.channels(value)
  return 0.299 * red + 0.587 * green + 0.114 * blue
end

return color
