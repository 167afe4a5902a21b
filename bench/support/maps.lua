--- Large maps in Here I Stand's layout, the same on every run.
local core = require "boardwright.core"

local maps = {}

local SYLLABLES = {}
for consonant in ("bdfgklmnprstvz"):gmatch(".") do
  for vowel in ("aeiou"):gmatch(".") do
    table.insert(SYLLABLES, consonant .. vowel)
  end
end

local POWERS = { "england", "france", "hapsburg", "ottoman", "papacy", "independent" }
local LINK_TYPES = { "normal", "pass", "port", "sea" }
local SEA_EVERY = 10

--- Distinct names of eight or ten letters, in no order.
local function names_of(count, random)
  local names, taken = {}, {}
  while #names < count do
    local syllables = {}
    for index = 1, random:integer(4, 5) do
      syllables[index] = SYLLABLES[random:integer(1, #SYLLABLES)]
    end
    local name = table.concat(syllables):gsub("^%l", string.upper)
    names[#names + 1], taken[name] = not taken[name] and name or nil, true
  end
  return names
end

local function type_of_link(a, b)
  local seas = (a % SEA_EVERY == 0 and 1 or 0) + (b % SEA_EVERY == 0 and 1 or 0)
  return seas == 2 and "sea" or seas == 1 and "port" or (a + b) % 13 == 0 and "pass" or "normal"
end

--- Two links for each space: a ring through all of them, another through the seas, and the rest
--- anywhere, which gives a cache no help. With `hub`, the first space is joined to all the others.
local function neighbors_of(count, random, hub)
  local neighbors, linked, links = {}, {}, 0
  for space = 1, count do
    neighbors[space] = {}
  end
  local function link(a, b)
    local pair = math.min(a, b) * (count + 1) + math.max(a, b)
    if a ~= b and not linked[pair] then
      linked[pair], links = true, links + 1
      table.insert(neighbors[a], b)
      table.insert(neighbors[b], a)
    end
  end
  for space = 1, count do
    link(space, space % count + 1)
    link(space, space % SEA_EVERY == 0 and (space + SEA_EVERY - 1) % count + 1 or space)
    link(hub and 1 or space, space)
  end
  while links < 2 * count do
    link(random:integer(1, count), random:integer(1, count))
  end
  return neighbors
end

local function write_spaces(path, names)
  local file <close> = assert(io.open(path, "wb"))
  file:write("name,type,home_power\n")
  for space, name in ipairs(names) do
    local rest = space % SEA_EVERY == 0 and "sea,sea" or "normal," .. POWERS[space % #POWERS + 1]
    file:write(name, ",", rest, "\n")
  end
end

--- A row for each space, and a column of its neighbors for each type of link.
local function write_lists(file, names, neighbors)
  file:write("name,", table.concat(LINK_TYPES, "_neighbors,"), "_neighbors\n")
  for from, others in ipairs(neighbors) do
    file:write(names[from])
    for _, link_type in ipairs(LINK_TYPES) do
      local cell = {}
      for _, to in ipairs(others) do
        cell[#cell + 1] = type_of_link(from, to) == link_type and names[to] or nil
      end
      file:write(",", table.concat(cell, ";"))
    end
    file:write("\n")
  end
end

--- Writes spaces.csv, and connections.csv with four connections for each space: as an edge list,
--- or with `lists` as an adjacency list.
---@param directory string
---@param shape { spaces: integer, hub: boolean?, misspelt: integer?, lists: boolean? }
function maps.write(directory, shape)
  local random = core.random.new(1)
  local names = names_of(shape.spaces, random)
  assert(core.os.make_folder(directory))
  write_spaces(directory .. "/spaces.csv", names)
  local file <close> = assert(io.open(directory .. "/connections.csv", "wb"))
  local neighbors = neighbors_of(shape.spaces, random, shape.hub)
  if shape.lists then
    return write_lists(file, names, neighbors)
  end
  file:write("from,to,type\n")
  local row, slip_every = 0, shape.misspelt and 4 * shape.spaces // shape.misspelt
  for from, others in ipairs(neighbors) do
    for _, to in ipairs(others) do
      row = row + 1
      local name = names[to]
      if slip_every and row % slip_every == 0 then
        name = name:sub(1, 3) .. "x" .. name:sub(5)
      end
      file:write(names[from], ",", name, ",", type_of_link(from, to), "\n")
    end
  end
end

return maps
