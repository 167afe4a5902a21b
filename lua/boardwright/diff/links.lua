--- Compares links. Each direction is compared by itself, and a difference that both directions
--- share is then told once. So it does not matter whether a map lists its links once or both ways.
local json = require "boardwright.json"
local side = require "boardwright.diff.side"
local text = require "boardwright.text"

local links = {}

--- UTF-8 never has this byte.
local APART = "\255"

---@class (private) boardwright.ComparedConnection: boardwright.ComparedRow
---@field to integer An aligned space.

---@param of boardwright.Side
---@param space? integer
---@return boardwright.ComparedConnection[]
local function leaving(of, space)
  local connections = {}
  for index, row in ipairs(space and of.graph:outgoing(space) or {}) do
    local _, to = of.graph:ends(row)
    connections[index] = of:row("connections", row)
    connections[index].to = of.aligned[to]
  end
  return connections
end

---@param connection boardwright.ComparedConnection
---@return string
local function cells_of(connection)
  return table.concat(connection, APART)
end

--- Ways to tell that two connections from one space are the same one, from the surest down: all
--- their columns agree, all but one do, or just their ends. This keeps parallel links apart.
---@param column_count integer
---@return (fun(connection: boardwright.ComparedConnection): any)[]
local function likenesses(column_count)
  local keys = {}
  for ignored = 0, column_count do
    keys[#keys + 1] = function(connection)
      local start = table.concat(connection, APART, 1, ignored - 1)
      return connection.to
        .. APART
        .. start
        .. APART
        .. table.concat(connection, APART, ignored + 1)
    end
  end
  keys[#keys + 1] = function(connection)
    return connection.to
  end
  return keys
end

--- Hands over the pairs that have one key, and returns what is left of each list.
---@param olds boardwright.ComparedConnection[]
---@param news boardwright.ComparedConnection[]
---@param key_of fun(connection: boardwright.ComparedConnection): any
---@param take fun(before: boardwright.ComparedConnection, after: boardwright.ComparedConnection)
---@return boardwright.ComparedConnection[] olds
---@return boardwright.ComparedConnection[] news
local function pair_off(olds, news, key_of, take)
  local waiting, taken, old_rest, new_rest = {}, {}, {}, {}
  for index = #news, 1, -1 do
    local key = key_of(news[index])
    waiting[key] = waiting[key] or {}
    table.insert(waiting[key], news[index])
  end
  for _, before in ipairs(olds) do
    local alike = waiting[key_of(before)]
    local after = alike and table.remove(alike)
    if after then
      taken[after] = true
      take(before, after)
    else
      old_rest[#old_rest + 1] = before
    end
  end
  for _, after in ipairs(news) do
    new_rest[#new_rest + 1] = not taken[after] and after or nil
  end
  return old_rest, new_rest
end

--- Hands over each connection from one space that differs, with its counterpart if it has one.
---@param olds boardwright.ComparedConnection[]
---@param news boardwright.ComparedConnection[]
---@param keys function[]
---@param take fun(before?: boardwright.ComparedConnection, after?: boardwright.ComparedConnection)
local function match(olds, news, keys, take)
  olds, news = pair_off(olds, news, keys[1], function() end)
  for _, rest in ipairs { olds, news } do
    table.sort(rest, function(a, b)
      return text.before(cells_of(a), cells_of(b))
    end)
  end
  for level = 2, olds[1] and news[1] and #keys or 0 do
    olds, news = pair_off(olds, news, keys[level], take)
  end
  for _, before in ipairs(olds) do
    take(before, nil)
  end
  for _, after in ipairs(news) do
    take(nil, after)
  end
end

--- Drops a difference whose like is found the other way, and marks those that stand alone.
---@param halves boardwright.Difference[]
---@param content_of table<boardwright.Difference, string> What the two directions must share.
---@return boardwright.Difference[]
local function join_directions(halves, content_of)
  local forward, joined = {}, {}
  for _, half in ipairs(halves) do
    half.one_way = half.from ~= half.to or nil
    if not text.before(half.to, half.from) then
      local key = table.concat({ half.from, half.to, content_of[half] }, APART)
      forward[key] = forward[key] or {}
      table.insert(forward[key], half)
      joined[#joined + 1] = half
    end
  end
  for _, half in ipairs(halves) do
    if text.before(half.to, half.from) then
      local key = table.concat({ half.to, half.from, content_of[half] }, APART)
      local other = table.remove(forward[key] or {})
      if other then
        other.one_way = nil
      else
        joined[#joined + 1] = half
      end
    end
  end
  return joined
end

---@param old boardwright.Side
---@param new boardwright.Side
---@param spaces boardwright.AlignedSpace[]
---@return boardwright.Difference[]
function links.compare(old, new, spaces)
  local keys, halves, content_of = likenesses(#old.columns.connections), {}, {}
  for _, space in ipairs(spaces) do
    match(leaving(old, space.old), leaving(new, space.new), keys, function(before, after)
      local connection = before or after --[[@as boardwright.ComparedConnection]]
      for _, half in ipairs(side.differences(before, after)) do
        half.kind, half.from, half.to = "link", space.name, spaces[connection.to].name
        halves[#halves + 1] = half
        content_of[half] = half.column and json.encode { half.column, { half.old }, { half.new } }
          or half.change .. APART .. cells_of(connection)
      end
    end)
  end
  return join_directions(halves, content_of)
end

return links
