-- Small maps written out in a spec, and what checking them says.
local assert = require "luassert"
local bw = require "boardwright"

local checking = {}

-- The files of a map from lists of rows. `description` is the inside of map.lua's table.
function checking.files(spaces, connections, description)
  return {
    ["spaces.csv"] = spaces and table.concat(spaces, "\n") .. "\n",
    ["connections.csv"] = table.concat(connections, "\n") .. "\n",
    ["map.lua"] = description and "return {\n" .. description .. "\n}\n",
  }
end

-- Adds both rows of each link, given as "from,to[,values]", to a list of rows.
function checking.both_ways(rows, links)
  for _, link in ipairs(links) do
    rows[#rows + 1] = link
    rows[#rows + 1] = link:gsub("^([^,]*),([^,]*)", "%2,%1")
  end
  return rows
end

-- Errors and warnings; notices too, if `options.notices` is set.
function checking.problems(source, options)
  options = options or {}
  local notices, kept = options.notices, {}
  options.notices = nil
  if type(source) == "table" and source["connections.csv"] then
    source = { files = source }
  end
  for _, item in ipairs(assert(bw.check(source, options))) do
    kept[#kept + 1] = (notices or item.severity ~= "notice") and item or nil
  end
  return kept
end

-- "LINE code" for each problem, or "code" for one with no line.
function checking.brief(problems)
  local lines = {}
  for index, item in ipairs(problems) do
    lines[index] = (item.line and item.line .. " " or "") .. item.code
  end
  return lines
end

-- The one problem of a map, after asserting that there is no other.
function checking.only(files, options)
  local problems = checking.problems(files, options)
  assert.equal(1, #problems, "found: " .. table.concat(checking.brief(problems), ", "))
  return problems[1]
end

function checking.related_lines(item)
  local lines = {}
  for index, place in ipairs(item.related or {}) do
    lines[index] = place.line
  end
  return lines
end

-- A coast of five towns and two seas, with a description like a real game's. Its rows are grouped
-- by the space that they leave, as people type them.
local SPACES = [[
name,type,owner
Ashford,town,red
Bridgeton,fort,red
Carlow,town,blue
Dunmore,town,blue
Élgin,town,blue
North Bay,sea,nobody
South Bay,sea,nobody
]]

local CONNECTIONS = [[
from,to,type
Ashford,Bridgeton,road
Ashford,Carlow,road
Ashford,North Bay,port
Bridgeton,Ashford,road
Bridgeton,Carlow,pass
Carlow,Ashford,road
Carlow,Bridgeton,pass
Carlow,Dunmore,road
Dunmore,Carlow,road
Dunmore,Élgin,road
Dunmore,South Bay,port
Élgin,Dunmore,road
North Bay,Ashford,port
North Bay,South Bay,sea
South Bay,Dunmore,port
South Bay,North Bay,sea
]]

local DESCRIPTION = [[
local LAND = { "town", "fort" }
local map = {
  spaces = {
    columns = { type = { "town", "fort", "sea" }, owner = { "red", "blue", "nobody" } },
    together = { { { type = "sea" }, { owner = "nobody" } } },
    counts = { { 1, "forts", type = "fort" } },
  },
  connections = {
    columns = { type = { "road", "pass", "port", "sea" } },
    listed = "both",
    parallel = false,
    joins = {
      road = { LAND, LAND },
      pass = { LAND, LAND },
      port = { LAND, "sea" },
      sea = { "sea", "sea" },
    },
    connected = { { "sea", "port" } },
  },
}
%s
return map
]]

local function changed(text, changes)
  local lines = {}
  for line in text:gmatch("[^\n]+") do
    lines[#lines + 1] = line
  end
  for line, row in pairs(changes or {}) do
    lines[line] = row
  end
  local kept = {}
  for _, line in ipairs(lines) do
    kept[#kept + 1] = line and line .. "\n" or nil
  end
  return table.concat(kept)
end

-- The coast's files. `spaces` and `connections` give new rows by line, or false to delete one;
-- `lua` is a statement that changes the description, `map`.
function checking.coast(changes)
  changes = changes or {}
  return {
    ["spaces.csv"] = changed(SPACES, changes.spaces),
    ["connections.csv"] = changed(CONNECTIONS, changes.connections),
    ["map.lua"] = DESCRIPTION:format(changes.lua or ""),
  }
end

return checking
