-- Small maps for the specs of questions, differences and formats.
local bw = require "boardwright"
local map = require "boardwright.map"

local samples = {}

-- A map of CSV text. Its links are listed both ways unless `connections` says otherwise.
function samples.csv(connections_csv, spaces_csv, connections)
  local files = { ["connections.csv"] = connections_csv, ["spaces.csv"] = spaces_csv }
  local describe = { connections = connections or { listed = "both" } }
  return assert(bw.load({ files = files, name = "sample" }, { describe = describe }))
end

-- The same, with each link listed once.
function samples.once(connections_csv, spaces_csv)
  return samples.csv(connections_csv, spaces_csv, { listed = "once" })
end

-- Names that mean something to a spreadsheet, XML, JSON, Lua, Markdown or Graphviz.
samples.AWKWARD = {
  'Say "when"',
  "back\\slash\\",
  "\\N",
  "<b>bold</b>",
  "Fish &amp; chips",
  "=SUM(A1)",
  "-minus",
  "@home",
  "%1",
  "node",
  "a:port",
  "one, two; three",
  "x -- y",
  "]]> end",
  "pipe|*star* _under_ `tick` [link](to) ~~out~~",
  "#hash // slashes",
  "Besançon 東京 🎲",
  "007",
  "'quoted",
}

-- A chain of the awkward names. Each is also the `note` of its space and of the link from it.
function samples.awkward()
  local spaces, connections = {}, {}
  for index, name in ipairs(samples.AWKWARD) do
    spaces[index] = { name = name, note = name }
    local next_name = samples.AWKWARD[index + 1]
    connections[index] = next_name and { from = name, to = next_name, note = name }
  end
  return map.new({
    title = 'A "title" & <more>',
    spaces = spaces,
    connections = connections,
    description = { connections = { listed = "once" } },
  })
end

-- A column of each kind, with blank cells, and a double route.
function samples.typed()
  return map.new({
    title = "Typed",
    spaces = {
      { name = "A", size = 3, x = 0.5, port = true, goods = { "salt", "wine" } },
      { name = "B", size = -1, x = 2, port = false, motto = "two\nlines" },
      { name = "C" },
    },
    connections = {
      { from = "A", to = "B", type = "road", miles = 0 },
      { from = "A", to = "B", type = "ferry", miles = 1.5 },
      { from = "B", to = "C", type = "road" },
    },
    columns = {
      spaces = { "name", "size", "x", "port", "goods", "motto" },
      connections = { "from", "to", "type", "miles" },
    },
    description = { connections = { listed = "once" } },
  })
end

-- A road between A and B, and a river from B down to C.
function samples.one_way()
  local csv = "from,to,type\nA,B,road\nB,C,river\n"
  return samples.csv(csv, nil, { listed = "once", one_way = { "river" } })
end

return samples
