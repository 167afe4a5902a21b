-- Checks a user's theme. The default theme is the model: it has every key, with a value of the
-- right kind, so a misspelt key or color is reported and not quietly ignored.

local color = require "boardwright.base.drawing.color"
local drawing = require "boardwright.base.drawing"
local emblems = require "boardwright.catan.picture.emblems"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

-- A table with this key takes keys of any name, each with a value like this entry's.
local ANY = "*"

local LARGEST_NUMBER, LONGEST_DASH = 1000, drawing.LONGEST_DASH

-- The model for a key whose default is `false`, where it is not a color.
local OPTIONAL = { name = "", dash = { 1 } }

local function emblem_wanted(value)
  if type(value) ~= "function" and not emblems[value] then
    return "a function, or one of " .. text.list(text.sorted_keys(emblems), "or")
  end
end

-- What `value` should have been to take the place of `model`, if it is not that.
local function wanted(model, value)
  if type(model) == "string" and model:find "^#" then
    return not color.hex(value) and 'a color such as "#336699"'
  elseif type(model) == "number" then
    local usable = type(value) == "number" and value >= 0 and value <= LARGEST_NUMBER
    return not usable and "a number from 0 to " .. LARGEST_NUMBER
  elseif type(model) == "boolean" then
    return type(value) ~= "boolean" and "true or false"
  elseif type(model) == "string" then
    return type(value) ~= "string" and "text"
  elseif model[1] == nil then
    return (type(value) ~= "table" or value[1] ~= nil) and "a table with named keys"
  elseif type(value) ~= "table" or value[1] == nil then
    return "a list"
  end
  for _, item in ipairs(value) do
    local item_wanted = wanted(model[1], item)
    if item_wanted then
      return "a list in which each is " .. item_wanted
    end
  end
end

local function wanted_at(key, model, value)
  if model == false and value == false then
    return nil
  elseif key == "emblem" then
    return emblem_wanted(value)
  elseif key == "dash" and type(value) == "table" and #value > LONGEST_DASH then
    return ("a list of at most %d lengths"):format(LONGEST_DASH)
  end
  return wanted(model or OPTIONAL[key] or "#", value)
end

---@class boardwright.ThemeFault
---@field keys string[] those that lead to it
---@field message string

local function check(model, changes, above, faults)
  for _, key in ipairs(text.sorted_keys(changes)) do
    local keys = table.move(above, 1, #above, 1, { [#above + 1] = tostring(key) })
    local name = problem.quote(table.concat(keys, "."))
    local value, entry = changes[key], model[ANY] or model[key]
    local should_be = entry ~= nil and wanted_at(key, entry, value)
    if entry == nil then
      local known = text.sorted_keys(model)
      local hint = text.hint(tostring(key), known, "the choices are " .. text.list(known))
      faults[#faults + 1] = { keys = keys, message = "a theme has no " .. name .. hint }
    elseif should_be then
      faults[#faults + 1] = { keys = keys, message = name .. " must be " .. should_be }
    elseif type(entry) == "table" and entry[1] == nil then
      check(entry, value, keys, faults)
    end
  end
  return faults
end

--- What is wrong with the changes that a theme makes.
---@param model boardwright.Theme
---@param changes table
---@return boardwright.ThemeFault[]
return function(model, changes)
  return check(model, changes, {}, {})
end
