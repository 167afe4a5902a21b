--- How a set-up list speaks: in which words, by which names, and of a board lying which way.
local terrain = require "boardwright.board.terrain"
local words = require "boardwright.catan.board.setup.words"

---@class boardwright.SetupOptions
---@field reveal? boolean
---@field tops? "flat"|"pointed" pointed is a quarter turn anticlockwise, so columns become rows
---@field names? fun(kind: "terrain"|"resource", name: string): string the name to show
---@field words? table<string, string> in place of some of `setup.words`

---@class boardwright.SetupVoice
---@field options boardwright.SetupOptions
---@field turned boolean
---@field line "column"|"row" what players call a column of the grid
local Voice = {}
Voice.__index = Voice

-- Where each side and each corner of a tile is, with flat tops and then with pointed ones.
local SIDES = {
  N = { "top", "left" },
  NE = { "upper_right", "upper_left" },
  SE = { "lower_right", "upper_right" },
  S = { "bottom", "right" },
  SW = { "lower_left", "lower_right" },
  NW = { "upper_left", "lower_left" },
  E = { "right", "top" },
  W = { "left", "bottom" },
}

---@param options boardwright.SetupOptions
---@return boardwright.SetupVoice
function Voice.new(options)
  local turned = options.tops == "pointed"
  local line = turned and "row" or "column"
  return setmetatable({ options = options, turned = turned, line = line }, Voice)
end

---@param key string of `setup.words`
---@param blanks? table<string, string|number>
---@return string
function Voice:say(key, blanks)
  local own = self.options.words
  return ((own and own[key] or words[key]):gsub("{(%w+)}", blanks or {}))
end

---@param direction boardwright.Direction|boardwright.CornerName
---@return string
function Voice:direction(direction)
  return self:say(SIDES[direction][self.turned and 2 or 1])
end

---@param kind "terrain"|"resource"
---@param name string
---@return string
function Voice:name(kind, name)
  return self.options.names and self.options.names(kind, name) or name
end

---@param resource string
---@return string
function Voice:harbor(resource)
  local ratio = terrain.ratio(resource)
  return resource == "?" and ratio or ratio .. " " .. self:name("resource", resource)
end

---@param tile boardwright.Tile
---@return string
function Voice:tile(tile)
  if tile.face_down and not self.options.reveal then
    return self:say("face_down")
  end
  local shown = self:name("terrain", tile.terrain) .. (tile.roll and " " .. tile.roll or "")
  return tile.face_down and self:say("revealed", { tile = shown }) or shown
end

---@param rows integer of the grid, two to a tile
---@return string
function Voice:distance(rows)
  if rows <= 2 then
    return self:say(rows == 1 and "half_a_tile" or "one_tile")
  end
  return self:say("many_tiles", { count = rows // 2 .. (rows % 2 == 1 and ".5" or "") })
end

return Voice
