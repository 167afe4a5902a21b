--- A TripleA game's XML: its territories and connections, with centers.txt as their positions.
local json = require "boardwright.json"
local text = require "boardwright.text"

local CENTERS = "centers.txt"

--- The elements at the end of a path of names. One with no attributes is an empty table.
---@param element any
---@param name? string
---@param ... string
---@return table[]
local function elements(element, name, ...)
  if not name then
    return { type(element) == "table" and element ~= json.null and element or {} }
  end
  local found, inner = {}, type(element) == "table" and element[name] or nil
  for _, child in ipairs(type(inner) == "table" and inner[1] ~= nil and inner or { inner }) do
    local more = elements(child, ...)
    table.move(more, 1, #more, #found + 1, found)
  end
  return found
end

--- Several games may share the file, so it may have other territories too.
---@param source string
---@param spaces table<string, table> By name.
---@param report boardwright.ReportLine
local function add_centers(source, spaces, report)
  for line, written in text.lines(source) do
    local at, x, y = written:match("()%( *(%-?%d+) *, *(%-?%d+) *%)%s*$")
    if at then
      local space = spaces[text.trim(written:sub(1, at - 1))] or {}
      space.x, space.y = x, y
    elseif text.trim(written) ~= "" then
      report(
        { file = CENTERS, line = line },
        "expected a territory and its centre, as in Peru (4,7)"
      )
    end
  end
end

---@type boardwright.Read
local function read(files, texts, report)
  local root, spaces, by_name, connections = files[files[1]], {}, {}, {}
  for index, territory in ipairs(elements(root, "game", "map", "territory")) do
    local is_water = tostring(territory.water):lower() == "true"
    spaces[index] = { territory, name = territory.name or "", water = is_water }
    by_name[spaces[index].name] = spaces[index]
  end
  if #spaces == 0 or elements(root, "game", "map", "grid")[1] then
    return report(
      1,
      "expected a <map> that lists every <territory>, and has no <grid>",
      "no-spaces"
    )
  end
  for index, link in ipairs(elements(root, "game", "map", "connection")) do
    connections[index] = { link, from = link.t1 or "", to = link.t2 or "" }
  end
  local owners = elements(root, "game", "initialize", "ownerInitialize", "territoryOwner")
  for _, owned in ipairs(owners) do
    local space = by_name[owned.territory] or {}
    space.owner = owned.owner
  end
  add_centers(texts[CENTERS] or "", by_name, report)
  return { spaces = spaces, connections = connections, listed = "once" }
end

return {
  name = "triplea",
  extensions = { "xml" },
  recognize = function(source)
    return source:find("<game[%s>]") and source:find("<territory%s") and source:find("%st1%s*=")
  end,
  read = read,
}
