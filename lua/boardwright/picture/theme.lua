-- Loads themes. A theme names only what it changes, and is laid over the one it is based on.

local color = require "boardwright.picture.color"
local failure = require "boardwright.failure"
local problem = require "boardwright.problem"
local text = require "boardwright.text"

local theme = {}

local BUNDLED = { "default", "print" }

-- A table with this key takes keys of any name, and each is checked against this entry.
local ANY = "*"

--- The option by which a format lets its user choose a theme.
theme.option = {
  default = "default",
  type = "string",
  help = "default, print (black and white), or a theme's FILE.lua",
}

local function is_record(value)
  return type(value) == "table" and value[1] == nil
end

local function overlay(base, changes)
  local merged = {}
  for key, value in pairs(base) do
    merged[key] = value
  end
  for key, value in pairs(changes) do
    local both = is_record(value) and is_record(base[key])
    merged[key] = both and overlay(base[key], value) or value
  end
  return merged
end

local function whole(name)
  local own = require("boardwright.themes." .. name)
  return overlay(own, { map = require("boardwright.themes.map." .. name) })
end

local bundled_themes = {}

local function bundled(name)
  if not bundled_themes[name] then
    bundled_themes[name] = overlay(name == "default" and {} or bundled "default", whole(name))
  end
  return bundled_themes[name]
end

-- What `value` should have been to take the place of `model`, if it is not that.
local function expected(model, value)
  if type(model) == "string" and model:find "^#" then
    return value and not color.hex(value) and 'a color such as "#336699"'
  elseif type(model) == "number" then
    local usable = type(value) == "number" and value >= 0 and value <= 100000
    return not usable and "a number from 0 to 100000"
  elseif type(model) == "boolean" or type(value) == "function" and model == "emblem" then
    return false
  end
  return type(value) ~= type(model) and "a " .. type(model)
end

local function check(model, changes, prefix, report)
  for _, key in ipairs(text.sorted_keys(changes)) do
    local name, value, known = prefix .. tostring(key), changes[key], model[key]
    if model[ANY] ~= nil then
      known = is_record(known) and overlay(model[ANY], known) or model[ANY]
    end
    local wanted = known ~= nil and expected(known, value)
    if known == nil then
      local near = text.closest(tostring(key), text.sorted_keys(model))
      local hint = near and "; did you mean " .. problem.quote(near) .. "?" or ""
      report("a theme has no " .. problem.quote(name) .. hint, near)
    elseif wanted then
      report(("%s must be %s"):format(problem.quote(name), wanted))
    elseif is_record(known) and next(known) then
      check(known, value, name .. ".", report)
    end
  end
end

local function is_bundled(name)
  return name == BUNDLED[1] or name == BUNDLED[2]
end

local function customised(changes, file)
  local problems = {}
  local function report(message, suggestion)
    local extra = { suggestion = suggestion }
    problems[#problems + 1] = problem.error("bad-theme", message, { file = file }, extra)
  end
  if type(changes) ~= "table" then
    report "a theme's file must return a table"
  elseif changes.base ~= nil and not is_bundled(changes.base) then
    report('"base" must be "default" or "print"')
  else
    check(bundled "default", changes, "", report)
  end
  if problems[1] then
    failure.input(problems)
  end
  return overlay(bundled(changes.base or "default"), changes)
end

--- A whole theme. Treat it as read-only: it shares its unchanged parts with other themes.
---@param choice? string|table a bundled name, the path of a Lua file, or a table of changes
---@return boardwright.Theme
function theme.load(choice)
  choice = choice or "default"
  if type(choice) == "table" then
    return customised(choice)
  elseif is_bundled(choice) then
    return bundled(choice)
  elseif not choice:find "%.lua$" then
    failure.misuse("no theme is called %s; use default, print or a FILE.lua", problem.quote(choice))
  end
  return customised(dofile(choice), choice)
end

return theme
