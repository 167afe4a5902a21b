--- The scene: a map's spaces and links as the picture's stages fill them in, one after another.
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local phrase = require("boardwright.base.drawing").phrase
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local scene = {}

---@class boardwright.SceneSpace: boardwright.Mark
---@field index integer
---@field name string
---@field record? table nil for a name that only connections mention
---@field symbol boardwright.Symbol
---@field label? boardwright.Label written beside it
---@field label_at? { x: number, y: number, away: boolean }|false
---@field severity? "error"|"warning" of the worst problem marked here
---@field on_route? boolean

---@class boardwright.SceneLink
---@field index integer
---@field from boardwright.SceneSpace
---@field to boardwright.SceneSpace
---@field record table
---@field reverse? table
---@field line boardwright.Line
---@field unstyled? string its type, if no line of its own tells it
---@field curve boardwright.Curve
---@field severity? "error"|"warning"
---@field on_route? boolean

--- The links between two spaces, which run side by side.
---@class boardwright.Bundle: boardwright.Join
---@field links boardwright.SceneLink[]
---@field course? { [integer]: number, from: boardwright.SceneSpace } x and y of points to pass

--- Text that belongs at a space or at the middle of a link: a weight, or a problem's number.
---@class boardwright.Tag: boardwright.Mark
---@field owner boardwright.SceneSpace|boardwright.SceneLink
---@field label boardwright.Label
---@field label_at? { x: number, y: number, away: boolean }|false
---@field severity? "error"|"warning"

---@class boardwright.Scene
---@field map boardwright.Map
---@field theme boardwright.Theme
---@field look boardwright.MapLook
---@field spaces boardwright.SceneSpace[]
---@field by_name table<string, boardwright.SceneSpace>
---@field links boardwright.SceneLink[]
---@field bundles boardwright.Bundle[] a space's links to itself are in none
---@field bundle_between fun(a: table, b: table): boardwright.Bundle? given two spaces
---@field tags boardwright.Tag[]
---@field legend boardwright.LegendRow[]
---@field problems table[]
---@field mistakes boardwright.Mistake[]
---@field route? string the route in words
---@field land number[][] rings of x and y, each marked if it is a `lake`
---@field width number
---@field height number
---@field left_out integer labels for which there was no room

local too_large = problem.declare({
  code = "picture-too-large",
  severity = "error",
  message = "this map is too large to draw: {reason}",
})

--- Refuses a picture that is too large.
---@param map boardwright.Map
---@param reason string
function scene.refuse(map, reason)
  failure.input(too_large({ file = map._sources.connections.file }, { reason = reason }))
end

local function check_size(map, count, most, things)
  if count > most then
    local reason = "it has over %s %s, which is the most that a picture holds; "
      .. "the graphml and dot formats have no such limit"
    scene.refuse(map, reason:format(text.number(most), things))
  end
end

local function space_named(self, name, record)
  if not self.by_name[name] then
    local space = { index = #self.spaces + 1, name = name, record = record }
    check_size(self.map, space.index, core.layout.most_spaces, "spaces")
    self.spaces[space.index], self.by_name[name] = space, space
  end
  return self.by_name[name]
end

local function pair_of(a, b)
  return math.min(a.index, b.index) << 32 | math.max(a.index, b.index)
end

local function bundle(links)
  local bundles, by_pair = {}, {}
  for _, link in ipairs(links) do
    local from, to = link.from.index, link.to.index
    local pair = pair_of(link.from, link.to)
    if from ~= to then
      if not by_pair[pair] then
        by_pair[pair] = { from = from, to = to, links = {} }
        bundles[#bundles + 1] = by_pair[pair]
      end
      table.insert(by_pair[pair].links, link)
    end
  end
  return bundles, function(a, b)
    return by_pair[pair_of(a, b)]
  end
end

---@param map boardwright.Map
---@param theme boardwright.Theme
---@param look boardwright.MapLook
---@return boardwright.Scene
function scene.new(map, theme, look)
  local self = { map = map, theme = theme, look = look, spaces = {}, by_name = {}, links = {} }
  self.tags, self.legend, self.problems, self.mistakes, self.land = {}, {}, {}, {}, {}
  for record in map:spaces() do
    space_named(self, record.name, record)
  end
  for record, reverse in map:links() do
    check_size(map, #self.links + 1, core.layout.most_links, "links")
    local from, to = space_named(self, record.from), space_named(self, record.to)
    local index = #self.links + 1
    self.links[index] = { index = index, from = from, to = to, record = record, reverse = reverse }
  end
  self.bundles, self.bundle_between = bundle(self.links)
  return self
end

--- A cell as the text to show; nil if it is blank.
---@param value boardwright.Value?
---@return string?
function scene.text_of(value)
  if type(value) == "table" then
    return value[1] and table.concat(value, ", ")
  elseif type(value) == "number" then
    return text.number(value)
  end
  return value ~= nil and tostring(value) or nil
end

--- A count in the theme's words, such as "1 step" or "2 steps".
---@param self boardwright.Scene
---@param count integer
---@param thing "space"|"link"|"step"
---@return string
function scene.counted(self, count, thing)
  local key = count == 1 and "one_" .. thing or "many_" .. thing .. "s"
  return phrase(self.theme.map.words[key], { count = count })
end

return scene
