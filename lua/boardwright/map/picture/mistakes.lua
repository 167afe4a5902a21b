-- Finds the space or link that each problem is about, and marks it with the problem's number.

local problem = require "boardwright.base.problem"
local symbols = require "boardwright.map.picture.symbols"

local mistakes = {}

---@class boardwright.Mistake
---@field severity "error"|"warning"
---@field where string the file's name and the line, or empty
---@field message string
---@field items (boardwright.SceneSpace|boardwright.SceneLink)[] the first carries the number

local MOST_NUMBERS_ON_A_BADGE = 3

local function key_of(place)
  return place and place.line and (place.file or "") .. "\0" .. place.line
end

local function index_by_line(scene)
  local index = {}
  local function add(item, record, column)
    local key = record and key_of(problem.place_of(record, column))
    if key then
      index[key] = index[key] or {}
      local items = index[key]
      items[#items + 1] = items[#items] ~= item and item or nil
    end
  end
  for _, space in ipairs(scene.spaces) do
    add(space, space.record)
    for column in pairs(scene.map._sources.spaces.joined or {}) do
      add(space, space.record, column)
    end
  end
  for _, link in ipairs(scene.links) do
    add(link, link.record)
    add(link, link.reverse)
  end
  return index
end

-- The spaces that a message names, in its order.
local function named_in(scene, message)
  local named = {}
  for name in message:gmatch '"(.-)"' do
    local space = scene.by_name[name]
    if space and not named[space] then
      named[#named + 1], named[space] = space, true
    end
  end
  return named
end

-- A line of an adjacency list or of JSON holds many things: the message tells which is meant.
local function item_among(items, named)
  if #items == 1 then
    return items[1]
  end
  for _, item in ipairs(items) do
    if item.from and item.from ~= item.to and named[item.from] and named[item.to] then
      return item
    end
  end
end

local function items_of(scene, found, index)
  local named = named_in(scene, found.message)
  local items = {}
  items[1] = named[1] and not named[1].record and named[1] or nil
  items[#items + 1] = item_among(index[key_of(found)] or {}, named) or named[1]
  for _, place in ipairs(found.related or {}) do
    items[#items + 1] = item_among(index[key_of(place)] or {}, named)
  end
  return items
end

local function where(found)
  return problem.location { file = found.file and found.file:match "[^/\\]*$", line = found.line }
end

--- The label of a badge, which has room round its text.
---@param numbers string
---@param theme boardwright.MapTheme
---@return boardwright.Label
function mistakes.badge(numbers, theme)
  local label = symbols.label(numbers, theme.label_size * 0.85, { bold = true })
  label.height = label.height + 5
  label.width = math.max(label.width + 10, label.height + 6)
  return label
end

local function add_badges(scene)
  local owners, numbers = {}, {}
  for number, mistake in ipairs(scene.mistakes) do
    local owner = mistake.items[1]
    if owner and not numbers[owner] then
      owners[#owners + 1], numbers[owner] = owner, { number }
    elseif owner and #numbers[owner] <= MOST_NUMBERS_ON_A_BADGE then
      table.insert(numbers[owner], #numbers[owner] < MOST_NUMBERS_ON_A_BADGE and number or "…")
    end
  end
  for _, owner in ipairs(owners) do
    local label = mistakes.badge(table.concat(numbers[owner], ","), scene.theme.map)
    table.insert(scene.tags, { owner = owner, label = label, severity = owner.severity })
  end
end

--- Fills the scene's `mistakes` from its errors and warnings, and marks what they are about.
---@param scene boardwright.Scene
function mistakes.mark(scene)
  local index = scene.problems[1] and index_by_line(scene)
  for _, found in ipairs(scene.problems) do
    if found.severity == "error" or found.severity == "warning" then
      local mistake = { severity = found.severity, where = where(found), message = found.message }
      mistake.items = items_of(scene, found, index)
      for _, item in ipairs(mistake.items) do
        item.severity = item.severity == "error" and "error" or found.severity
      end
      table.insert(scene.mistakes, mistake)
    end
  end
  add_badges(scene)
end

return mistakes
