--- The frame of our web pages: one file that fits a phone and asks nothing of the network.
local color = require "boardwright.base.drawing.color"
local json = require "boardwright.json"
local svg = require "boardwright.base.drawing.svg"

local page = { escape = svg.escape }

---@class boardwright.PageParts
---@field title string
---@field theme boardwright.Theme
---@field styles? string[] style sheets, as paths below boardwright/
---@field scripts? string[] likewise; they run once the body and the data are there
---@field body? string HTML, with users' text passed through `page.escape`
---@field data? any plain data, which scripts get from `pageData()`

local FOLDER = require("boardwright.base.bundled").root .. "/"

-- With this policy the browser itself holds the page to needing no network.
local POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; "
  .. "img-src data:"

local COLORS = { "paper", "ink", "muted", "faint", "accent" }

local function assets(first, names)
  local contents = {}
  for index, name in ipairs { first, table.unpack(names or {}) } do
    local file <close> = assert(io.open(FOLDER .. name, "rb"))
    contents[index] = file:read "a"
  end
  return table.concat(contents, "\n")
end

local function variables(theme)
  local declarations = {}
  for index, name in ipairs(COLORS) do
    declarations[index] = ("--%s: %s;"):format(name, color.hex(theme[name]) or "transparent")
  end
  return ":root { " .. table.concat(declarations, " ") .. " }\n"
end

--- Plain data as an element that a script can read. With no "<" in it, no name can end it.
---@param value any
---@param id? string
---@return string
function page.data(value, id)
  local encoded = json.encode(value):gsub("<", "\\u003c")
  local named = id and ' id="' .. page.escape(id) .. '"' or ""
  return '<script type="application/json"' .. named .. ">" .. encoded .. "</script>\n"
end

--- Everything before the body's content, for a page that is written in pieces.
---@param parts boardwright.PageParts
---@return string
function page.head(parts)
  return table.concat({
    "<!DOCTYPE html>",
    '<html lang="' .. page.escape(parts.theme.language) .. '">',
    "<head>",
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta http-equiv="Content-Security-Policy" content="' .. POLICY .. '">',
    '<link rel="icon" href="data:,">',
    "<title>" .. page.escape(parts.title) .. "</title>",
    "<style>\n"
      .. variables(parts.theme)
      .. assets("base/drawing/page/frame.css", parts.styles)
      .. "</style>",
    "</head>",
    "<body>\n",
  }, "\n")
end

--- Everything after the body's content.
---@param parts boardwright.PageParts
---@return string
function page.foot(parts)
  return (parts.data and page.data(parts.data, "data") or "")
    .. "<script>\n"
    .. assets("base/drawing/page/frame.js", parts.scripts)
    .. "</script>\n</body>\n</html>\n"
end

---@param parts boardwright.PageParts
---@return string html
function page.render(parts)
  return page.head(parts) .. (parts.body or "") .. "\n" .. page.foot(parts)
end

return page
