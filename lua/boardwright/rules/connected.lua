--- Every space can be reached from every other; with =TYPE,... over links of those types alone.

--- The components, less the spaces that are isolated on purpose.
---@param map boardwright.Map
---@param components string[][]
local function unexcused(map, components)
  local on_purpose, kept = {}, {}
  for _, name in ipairs(map.description.spaces.isolated or {}) do
    on_purpose[tostring(name)] = true
  end
  for _, names in ipairs(components) do
    kept[#kept + 1] = (#names > 1 or not on_purpose[names[1]]) and names or nil
  end
  return kept
end

---@param map boardwright.Map
---@param via? string[]
local function check(map, report, via)
  local components, _, problems = map:components { via = via }
  if not components then
    return report(nil, "rule connected: " .. problems[1].message, { code = "bad-rule" })
  end
  components = unexcused(map, components)
  local over = via and (" over %s links"):format(table.concat(via, " and ")) or ""
  for index = 2, #components do
    local names = components[index]
    local others = #names > 1 and (" and %d more"):format(#names - 1) or ""
    local message = '"%s"%s cannot be reached from "%s"%s'
    report(names[1], message:format(names[1], others, components[1][1], over), {
      code = "disconnected",
    })
  end
end

---@param value? string
return function(value)
  local types = {}
  for link_type in (value or ""):gmatch("[^,]+") do
    table.insert(types, link_type)
  end
  local via = types[1] and types

  return {
    name = "connected",
    -- This makes errors of what would be warnings.
    replaces = not via and { "disconnected", "isolated-space" } or nil,
    map = function(map, report)
      check(map, report, via)
    end,
  }
end
