-- Checks what a theme's form cannot tell: that its sizes and names make sense for a map.

local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local symbols = require "boardwright.map.picture.symbols"
local text = require "boardwright.text"

local SIZES = {
  { "spacing", 10, 400 },
  { "radius", 2, 40 },
  { "label_size", 4, 48 },
  { "legend_size", 4, 100 },
  { "title_size", 4, 200 },
  { "margin", 0, 200 },
}

local function check_names(names, known, key, report)
  local is_known = {}
  for _, name in ipairs(known) do
    is_known[name] = true
  end
  for _, name in ipairs(names) do
    if not is_known[name] then
      local hint = text.hint(name, known, "the choices are " .. text.list(known))
      report(('"map.%s" cannot hold %s%s'):format(key, problem.quote(name), hint))
    end
  end
end

---@param theme boardwright.MapTheme
---@param file? string the theme's
return function(theme, file)
  local problems = {}
  local function report(message)
    problems[#problems + 1] = problem.error("bad-theme", message, { file = file })
  end
  for _, size in ipairs(SIZES) do
    local key, least, most = table.unpack(size)
    if theme[key] < least or theme[key] > most then
      report(('"map.%s" must be a number from %d to %d'):format(key, least, most))
    end
  end
  check_names(theme.shapes, symbols.SHAPES, "shapes", report)
  check_names(theme.line_order, text.sorted_keys(theme.lines), "line_order", report)
  if problems[1] then
    failure.input(problems)
  end
end
