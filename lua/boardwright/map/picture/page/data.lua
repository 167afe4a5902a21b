-- What the page's script knows of a scene. Indexes count from 0, and false stands for a blank.

local curve = require "boardwright.map.picture.curve"
local text = require "boardwright.text"
local text_of = require("boardwright.map.picture.scene").text_of

local MOST_TYPES = 16
local ROLES = { name = true, from = true, to = true }

local function rounded(value)
  return math.floor(value * 10 + 0.5) / 10
end

local function columns_of(map, part, kind)
  local chosen, columns, kinds = {}, map:columns(part)
  for _, column in ipairs(columns) do
    if not ROLES[column] and kinds[column] == (kind or kinds[column]) then
      chosen[#chosen + 1] = column
    end
  end
  return chosen
end

local function space_data(space, columns, look)
  local record, at = space.record or {}, space.label_at
  local data = { name = space.name, facts = {}, undeclared = not space.record or nil }
  data.x, data.y = rounded(space.x), rounded(space.y)
  data.radius, data.stretch = rounded(space.radius), rounded(space.stretch)
  data.box = at and { rounded(at.x), rounded(at.y), space.label.width, space.label.height } or nil
  data.label = look.label and look.label ~= "name" and text_of(record[look.label]) or nil
  for index, column in ipairs(columns) do
    data.facts[index] = text_of(record[column]) or false
  end
  return data
end

-- Gives the function that describes one direction of a link, and the types that it has met.
local function exit_describer(scene, weights)
  local columns = columns_of(scene.map, "connections")
  local type_column, types, type_index = scene.map.description.connections.type, {}, {}
  return function(record)
    local said, exit = {}, { weights = {} }
    for _, column in ipairs(columns) do
      local value = text_of(record[column])
      local speaks_for_itself = type(record[column]) == "string"
      said[#said + 1] = value and (speaks_for_itself and value or column .. " " .. value)
    end
    for index, column in ipairs(weights) do
      exit.weights[index] = type(record[column]) == "number" and record[column]
    end
    local name = text_of(record[type_column]) or scene.theme.map.words.blank
    if not type_index[name] then
      types[#types + 1], type_index[name] = name, #types
    end
    exit.says, exit.type = table.concat(said, ", "), type_index[name]
    return exit
  end,
    types
end

local function link_data(link, describe)
  local steps = curve.steps(link.curve)
  for index, step in ipairs(steps) do
    steps[index] = type(step) == "number" and text.number(rounded(step)) or step
  end
  return {
    from = link.from.index - 1,
    to = link.to.index - 1,
    d = table.concat(steps, " "),
    there = describe(link.record),
    back = link.reverse and describe(link.reverse),
  }
end

local function problem_data(mistake, theme)
  local data = { message = mistake.message, where = mistake.where, spaces = {}, links = {} }
  data.color = theme[mistake.severity]
  for _, item in ipairs(mistake.items) do
    table.insert(item.curve and data.links or data.spaces, item.index - 1)
  end
  return data
end

---@param scene boardwright.Scene
---@return table
return function(scene)
  local data = { width = scene.width, height = scene.height, words = scene.theme.map.words }
  data.columns = columns_of(scene.map, "spaces")
  data.weights = columns_of(scene.map, "connections", "number")
  data.spaces, data.links, data.problems = {}, {}, {}
  local describe, types = exit_describer(scene, data.weights)
  for index, space in ipairs(scene.spaces) do
    data.spaces[index] = space_data(space, data.columns, scene.look)
  end
  for index, link in ipairs(scene.links) do
    data.links[index] = link_data(link, describe)
  end
  for index, mistake in ipairs(scene.mistakes) do
    data.problems[index] = problem_data(mistake, scene.theme.map)
  end
  data.types = #types <= MOST_TYPES and types or {}
  return data
end
