--- Looks for the nearest value of a rule that works, given a way to try one.
local text = require "boardwright.text"

local FURTHEST_STEP = 15
local LARGEST_END = 1e9

---@alias boardwright.TryValue fun(value: string): boolean

---@param number number
---@param works boardwright.TryValue
---@return string?
local function nearest_number(number, works)
  for distance = 1, FURTHEST_STEP do
    for _, other in ipairs { number + distance, number - distance } do
      if other >= 0 and works(text.number(other)) then
        return text.number(other)
      end
    end
  end
  return nil
end

--- Bisects between a whole number that is good and one that is taken to be bad.
---@param good integer
---@param bad integer
---@param is_good fun(number: integer): boolean
---@return integer
local function last_good(good, bad, is_good)
  while math.abs(good - bad) > 1 do
    local middle = (good + bad) // 2
    if is_good(middle) then
      good = middle
    else
      bad = middle
    end
  end
  return good
end

--- Widens a range at both ends until it works, then narrows each end again. That tries few values
--- that fail, which are the slow ones, and has an answer whenever the allowance runs out.
---@param low number
---@param high number
---@param parts integer Of a whole: the ends move by one of these.
---@param works boardwright.TryValue
---@return string?
local function nearest_range(low, high, parts, works)
  local function written(from, to)
    return text.number(from / parts) .. "-" .. text.number(to / parts)
  end
  local first, last = math.floor(low * parts + 0.5), math.floor(high * parts + 0.5)
  for _, margin in ipairs { 1, 2, 4, 8, FURTHEST_STEP } do
    local from, to = math.max(first - margin * parts, 0), last + margin * parts
    if works(written(from, to)) then
      to = last_good(to, last - 1, function(other)
        return works(written(from, other))
      end)
      from = last_good(from, to == last and first or first + 1, function(other)
        return works(written(other, to))
      end)
      return written(from, to)
    end
  end
  return nil
end

--- A rule's own `alternatives` are tried in order. Otherwise its value must be a number or a range.
---@param rule boardwright.Rule
---@param works boardwright.TryValue
---@return string? value
return function(rule, works)
  if type(rule.alternatives) == "table" then
    for _, value in ipairs(rule.alternatives) do
      if works(tostring(value)) then
        return tostring(value)
      end
    end
    return nil
  end
  local value = rule.value or ""
  local low, high = value:match("^([%d.]+)%-([%d.]+)$")
  low, high = tonumber(low or ""), tonumber(high or "")
  if low and high and math.max(low, high) <= LARGEST_END then
    return nearest_range(low, high, value:find(".", 1, true) and 10 or 1, works)
  end
  local number = tonumber(value:match("^[%d.]+$") or "")
  return number and nearest_number(number, works)
end
