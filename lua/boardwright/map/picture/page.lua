--- A map's web page: its markup, and the data for its scripts. Those and its style are in page/.
local curve = require "boardwright.map.picture.curve"
local drawing = require "boardwright.base.drawing"
local layers = require "boardwright.map.picture.layers"
local legend = require "boardwright.map.picture.legend"
local page = require "boardwright.base.drawing.page"
local phrase = require("boardwright.base.drawing").phrase
local svg = require "boardwright.base.drawing.svg"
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
    local words, exit = {}, { weights = {} }
    for _, column in ipairs(columns) do
      local value = text_of(record[column])
      local is_text = type(record[column]) == "string"
      words[#words + 1] = value and (is_text and value or column .. " " .. value)
    end
    for index, column in ipairs(weights) do
      exit.weights[index] = type(record[column]) == "number" and record[column]
    end
    local name = text_of(record[type_column]) or scene.theme.map.words.blank
    if not type_index[name] then
      types[#types + 1], type_index[name] = name, #types
    end
    exit.says, exit.type = table.concat(words, ", "), type_index[name]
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

--- What the scripts know of a scene. Indexes count from 0, and false stands for a blank.
---@param scene boardwright.Scene
---@return table
local function data_of(scene)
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

local LEGEND_WIDTH = 340

local BODY = [[
<main id="stage">
{map}
<div id="finder" role="search">
<input id="search" type="search" placeholder="{search}" aria-label="{search}" autocomplete="off"
 spellcheck="false">
<div id="matches" class="rows" hidden></div>
</div>
<div id="zoom">
<button id="zoom-out" type="button" aria-label="{zoom_out}">−</button>
<button id="zoom-in" type="button" aria-label="{zoom_in}">+</button>
<button id="zoom-fit" type="button" aria-label="{zoom_fit}"><svg viewBox="0 0 16 16"><path
 d="M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5"/></svg></button>
</div>
</main>
<aside id="panel">
<div id="home">
<h1>{title}</h1>
<p class="muted">{subtitle}. {hint}</p>
{problem_section}{legend_section}
</div>
<div id="detail" aria-live="polite"></div>
</aside>]]

local PROBLEMS = [[
<details id="problems" open><summary>{problems} ({count})</summary>
<div id="problem-rows" class="rows"></div></details>
]]

local LEGEND = [[<details id="legend"><summary>{legend}</summary>{key}</details>]]

local function map_svg(scene)
  local sheet = drawing.new(scene.width, scene.height, { font = scene.theme.font })
  layers.draw(sheet, scene)
  return svg.inline(sheet, { id = "map" })
end

local function legend_svg(scene)
  local sheet = drawing.new(LEGEND_WIDTH, 0, { font = scene.theme.font })
  sheet.height = legend.draw(sheet, scene, LEGEND_WIDTH)
  return sheet.height > 0 and svg.inline(sheet)
end

---@param scene boardwright.Scene
---@return string html
return function(scene)
  local parts = {}
  for name, words in pairs(scene.theme.map.words) do
    parts[name] = page.escape(words)
  end
  parts.title, parts.subtitle = page.escape(scene.map.title), page.escape(legend.subtitle(scene))
  parts.map, parts.key, parts.count = map_svg(scene), legend_svg(scene), #scene.mistakes
  parts.problem_section = parts.count > 0 and phrase(PROBLEMS, parts) or ""
  parts.legend_section = parts.key and phrase(LEGEND, parts) or ""
  return page.render {
    title = scene.map.title,
    theme = scene.theme,
    styles = { "../../lua/boardwright/map/picture/page/page.css" },
    scripts = {
      "../../lua/boardwright/map/picture/page/view.js",
      "../../lua/boardwright/map/picture/page/graph.js",
      "../../lua/boardwright/map/picture/page/page.js",
    },
    body = phrase(BODY, parts),
    data = data_of(scene),
  }
end
