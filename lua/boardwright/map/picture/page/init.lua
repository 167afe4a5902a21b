-- The markup of a map's web page. Its style and scripts lie beside this file.

local data_of = require "boardwright.map.picture.page.data"
local drawing = require "boardwright.base.drawing"
local layers = require "boardwright.map.picture.layers"
local legend = require "boardwright.map.picture.legend"
local page = require "boardwright.base.drawing.page"
local phrase = require "boardwright.base.drawing.phrase"
local svg = require "boardwright.base.drawing.svg"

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
    styles = { "map/picture/page/page.css" },
    scripts = {
      "map/picture/page/view.js",
      "map/picture/page/graph.js",
      "map/picture/page/page.js",
    },
    body = phrase(BODY, parts),
    data = data_of(scene),
  }
end
