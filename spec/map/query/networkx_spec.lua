local core = require "boardwright.core"
local json = require "boardwright.json"
local map = require "boardwright.map"
local networkx = require "spec.support.networkx"

local TYPES = { "road", "rail", "river" }

-- Rivers run one way. The sparser graphs fall apart; the denser have loops and parallel links.
local function random_case(seed)
  local random = core.random.new(seed)
  local case, size = { spaces = {}, links = {}, avoid = {} }, random:integer(2, 40)
  for index = 1, size do
    case.spaces[index] = { name = "s" .. index }
  end
  local function any_name()
    return "s" .. random:integer(1, size)
  end
  for index = 1, random:integer(3, 3 * size) do
    local link = { from = any_name(), to = any_name(), miles = random:integer(0, 12) / 4 }
    link.type = TYPES[index] or TYPES[random:integer(1, 3)]
    case.links[index] = link
  end
  for index = 1, random:integer(0, 2) do
    case.avoid[index] = "s" .. random:integer(2, size)
  end
  case.via = seed % 3 == 0 and { "road", "river" } or nil
  case.weight = seed % 2 == 0 and "miles" or nil
  return case
end

local ORACLE = [[
result = []
for case in json.load(open(path)):
    graph = nx.MultiDiGraph()
    if "via" not in case:
        graph.add_nodes_from(space["name"] for space in case["spaces"])
    for link in case["links"]:
        if link["type"] in case.get("via", [link["type"] ]):
            graph.add_edge(link["from"], link["to"], miles=link["miles"])
            if link["type"] != "river":
                graph.add_edge(link["to"], link["from"], miles=link["miles"])
    graph.remove_nodes_from(case["avoid"])
    components = sorted(" ".join(sorted(c)) for c in nx.weakly_connected_components(graph))
    graph.add_node("s1")
    costs = nx.single_source_dijkstra_path_length(graph, "s1", weight=case.get("weight", "none"))
    result.append({"costs": costs, "components": components})
]]

local function map_of(case)
  local description = { connections = { listed = "once", one_way = { "river" } } }
  return map.new({ spaces = case.spaces, connections = case.links, description = description })
end

-- The cost of a route, after making sure that its steps join up and keep to the terms.
local function walk(route, case)
  local cost = 0
  for step, connection in ipairs(route.connections) do
    assert.same({ route.path[step], route.path[step + 1] }, { connection.from, connection.to })
    assert.is_false(case.via ~= nil and connection.type == "rail")
    assert.is_false(connection.to == case.avoid[1] or connection.to == case.avoid[2])
    cost = cost + (case.weight and connection.miles or 1)
  end
  assert.equal(cost, route.cost)
  return cost
end

local function our_answers(case)
  local graph = map_of(case)
  local options = { via = case.via, avoid = case.avoid, weight = case.weight }
  local by_path, by_near, components = {}, { s1 = 0 }, {}
  for _, space in ipairs(case.spaces) do
    local route = graph:path("s1", space.name, options)
    by_path[space.name] = route and walk(route, case)
  end
  options.within = math.huge
  for _, space in ipairs(graph:near("s1", options)) do
    by_near[space.name] = space.cost
  end
  assert.same(by_path, by_near)
  for index, names in ipairs(graph:components({ via = case.via, avoid = case.avoid })) do
    table.sort(names)
    components[index] = table.concat(names, " ")
  end
  table.sort(components)
  return { costs = by_path, components = components }
end

describe("on seeded random graphs", function()
  networkx.it("path, near and components agree with networkx", function()
    local cases = {}
    for seed = 1, 90 do
      cases[seed] = random_case(seed)
    end
    local expected = networkx.run(ORACLE, json.encode(cases))
    for seed, case in ipairs(cases) do
      assert.same(expected[seed], our_answers(case), "seed " .. seed)
    end
  end)
end)
