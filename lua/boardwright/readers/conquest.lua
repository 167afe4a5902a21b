--- Conquest's .map: territories with their positions, continents and neighbours.
local text = require "boardwright.text"

local SECTIONS = { map = true, continents = true, territories = true }

---@param written string
---@return string[]
local function fields_of(written)
  local fields = {}
  for field in written:gmatch("[^,]*") do
    fields[#fields + 1] = text.trim(field)
  end
  return fields
end

---@type boardwright.Read
local function read(files, texts, report)
  local spaces, connections, bonuses, section = {}, {}, {}, nil

  local function add_territory(line, fields)
    local name, x, y, continent = fields[1], tonumber(fields[2]), tonumber(fields[3]), fields[4]
    if not (x and y and continent) then
      return report(line, "expected a territory: name, x, y, continent, and then its neighbours")
    end
    table.insert(spaces, { line, name = name, continent = continent, x = fields[2], y = fields[3] })
    for index = 5, #fields do
      local to = fields[index]
      connections[#connections + 1] = to ~= "" and { line, from = name, to = to } or nil
    end
  end

  for line, whole in text.lines(texts[files[1]]) do
    local written = text.trim(whole):gsub("^;.*", "")
    local heading, key, value = written:match("^%[(.*)%]$"), written:match("^([^=,]+)=(.*)$")
    if heading then
      section = heading:lower()
      if not SECTIONS[section] then
        report(line, "expected the section [Map], [Continents] or [Territories]")
      end
    elseif section == "territories" and written ~= "" then
      add_territory(line, fields_of(written))
    elseif section == "continents" and tonumber(value) then
      bonuses[text.trim(key):lower()] = text.trim(value)
    elseif section == "continents" and written ~= "" then
      report(line, "expected a continent and its bonus, such as Asia=7")
    elseif written ~= "" and not key and (section == "map" or not section) then
      report(line, "expected a setting, such as wrap=no")
    end
  end

  for _, space in ipairs(spaces) do
    space.continent_bonus = bonuses[space.continent:lower()]
    if not space.continent_bonus then
      report(space[1], ('there is no continent "%s" under [Continents]'):format(space.continent))
    end
  end
  if #spaces == 0 then
    return report(1, "there is no territory under [Territories]", "no-spaces")
  end
  local columns = { spaces = { "continent", "continent_bonus", "x", "y" } }
  return { spaces = spaces, connections = connections, columns = columns, listed = "both" }
end

return {
  name = "conquest",
  extensions = { "map", "txt" },
  recognize = function(source)
    local lower = source:lower()
    return lower:find("[territories]", 1, true) and lower:find("[continents]", 1, true)
  end,
  read = read,
}
