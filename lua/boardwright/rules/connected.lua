--- Every space can be reached from every other; with =TYPE,... over links of those types alone.

--- The map's components, largest first, but for the spaces that are isolated on purpose.
---@param map boardwright.Map
---@param via? string[]
local function components_of(map, via)
  local on_purpose, components = {}, {}
  for _, name in ipairs(map.description.spaces.isolated or {}) do
    on_purpose[name] = true
  end
  for _, names in ipairs(assert(map:components { via = via })) do
    components[#components + 1] = (#names > 1 or not on_purpose[names[1]]) and names or nil
  end
  return components
end

---@param value? string
return function(value)
  local via = value and {}
  for link_type in (value or ""):gmatch("[^,]+") do
    table.insert(via, link_type)
  end
  local over = via and (" over %s links"):format(table.concat(via, ", ")) or ""

  return {
    name = "connected",
    -- This makes errors of what would be warnings.
    replaces = not via and { "disconnected", "isolated-space" } or nil,
    map = function(map, report)
      local components = components_of(map, via)
      for index = 2, #components do
        local names = components[index]
        local others = #names > 1 and (", or from %d more joined to it"):format(#names - 1) or ""
        local message = ('"%s" cannot be reached%s from "%s"%s'):format(
          components[1][1],
          over,
          names[1],
          others
        )
        report(map:space(names[1]), message, { code = "disconnected" })
      end
    end,
  }
end
