local bw = require "boardwright"
local networkx = require "spec.support.networkx"
local samples = require "spec.support.sample_maps"

local NODE_LINK = 'nx.node_link_graph(json.load(open(path, "rb")))'
local GRAPHML = '(lambda g: nx.relabel_nodes(g, dict(g.nodes("name"))))(nx.read_graphml(path))'

for _, format in ipairs({
  { name = "graphml", reader = GRAPHML, goods = '["salt","wine"]', size = "size_", labels = true },
  { name = "node-link", reader = NODE_LINK, goods = { "salt", "wine" }, size = "size" },
}) do
  local function read_back(map, set)
    return networkx.read(format.reader, assert(bw.render(map, format.name, set)))
  end

  local function node(name, attributes)
    attributes.name, attributes.label = format.labels and name, format.labels and name
    return attributes
  end

  describe(("the %s format, read by networkx,"):format(format.name), function()
    networkx.it("keeps awkward names and values", function()
      local nodes, edges = {}, {}
      for index, name in ipairs(samples.AWKWARD) do
        local next_name = samples.AWKWARD[index + 1]
        nodes[name] = node(name, { note = name })
        edges[index] = next_name and { name, next_name, { note = name } }
      end
      assert.same({
        name = 'A "title" & <more>',
        directed = false,
        multigraph = false,
        nodes = nodes,
        edges = edges,
      }, read_back(samples.awkward()))
    end)

    networkx.it("keeps the kinds of values, blanks and parallel links", function()
      local graph = read_back(samples.typed())
      assert.same({
        A = node("A", { [format.size] = 3, x = 0.5, port = true, goods = format.goods }),
        B = node("B", { [format.size] = -1, x = 2, port = false, motto = "two\nlines" }),
        C = node("C", {}),
      }, graph.nodes)
      assert.same({
        { "A", "B", { type = "road", miles = 0 } },
        { "A", "B", { type = "ferry", miles = 1.5 } },
        { "B", "C", { type = "road" } },
      }, graph.edges)
    end)

    networkx.it("is directed if a connection runs one way, or on request", function()
      local graph, road = read_back(samples.one_way()), { type = "road" }
      assert.same({ true, false }, { graph.directed, graph.multigraph })
      local river = { type = "river", one_way = true }
      assert.same({ { "A", "B", road }, { "B", "C", river }, { "B", "A", road } }, graph.edges)
      assert.equal(6, #read_back(samples.typed(), { directed = true }).edges)
    end)

    networkx.it("renames a column that would merge parallel links", function()
      local graph = read_back(samples.once("from,to,key,w\nA,B,k,1\nA,B,k,2\n"))
      assert.same({ { key_ = "k", w = 1 }, { key_ = "k", w = 2 } }, {
        graph.edges[1][3],
        graph.edges[2][3],
      })
    end)
  end)
end

describe("the graphml format", function()
  networkx.it("gives yEd its labels on request, in a form that networkx knows", function()
    local graphml = assert(bw.render(samples.awkward(), "graphml", { yed = true }))
    local without_ours = graphml:gsub('<data key="label">.-</data>', "")
    assert.equal("<b>bold</b>", networkx.read(GRAPHML, without_ours).nodes["<b>bold</b>"].label)
  end)

  it("has ids that are NMTOKENs, and are the names where those are", function()
    local map =
      samples.once("from,to\nNew York,New_York\nNew/York,New_York_2\nŁódź,東京 🎲\n")
    local ids = {}
    for id in bw.render(map, "graphml"):gmatch('<node id="(.-)"') do
      ids[#ids + 1] = id
    end
    assert.same(
      { "New_York_3", "New_York", "New_York_4", "New_York_2", "Łódź", "東京__" },
      ids
    )
  end)

  it("keeps columns from acting as Gephi's own, and says what they were called", function()
    local map = require("boardwright.map").new({
      spaces = { { name = "A", Size = "big", color = { "red" }, x = 1, y = "up" }, { name = "B" } },
      connections = { { from = "A", to = "B", color = "red", label = "A1", weight = 2 } },
    })
    local keys = {}
    for name, rest in bw.render(map, "graphml"):gmatch('id="%a+%d" [^\n]*name="(.-)"([^\n]*)') do
      keys[#keys + 1] = name .. ":" .. (rest:match("<desc>(.*)</desc>") or "")
    end
    table.sort(keys)
    assert.same({
      "Size_:column Size",
      "color_:column color",
      "color_:list column color",
      "label_:column label",
      "weight:",
      "x:",
      "y_:column y",
    }, keys)
  end)

  it("says which edges of a directed graph run one way", function()
    local graphml = bw.render(samples.one_way(), "graphml")
    assert.same({ "B", "C" }, { graphml:match('source="(%a)" target="(%a)" directed="true"') })
    assert.equal(1, select(2, graphml:gsub('directed="true"', "")))
  end)
end)

describe("the node-link format", function()
  local json = require "boardwright.json"

  it("has the edges where both d3 and networkx look", function()
    local graph = json.decode(bw.render(samples.once("from,to\nA,B\n"), "node-link"))
    local edges = { { source = "A", target = "B" } }
    assert.same({ edges, edges }, { graph.edges, graph.links })
  end)

  it("says which columns it renamed", function()
    local map = samples.once("from,to,key,key_\nA,B,k,l\n")
    local graph = json.decode(bw.render(map, "node-link"))
    assert.same({ edges = { key__ = "key" } }, graph.graph.renamed)
    assert.same({ { source = "A", target = "B", key__ = "k", key_ = "l" } }, graph.links)
  end)

  it("puts the edges under the key that is asked for", function()
    local graph =
      json.decode(bw.render(samples.once("from,to\nA,B\n"), "node-link", { edges = "edges" }))
    assert.same({ { { source = "A", target = "B" } } }, { graph.edges, graph.links })
  end)

  it("is directed if a link's two directions differ, and has a node for every end", function()
    local map, text = samples.csv("from,to,w\nA,B,1\nB,A,2\n", "name\nA\n"), {}
    local stream = {
      write = function(_, ...)
        text[#text + 1] = table.concat({ ... })
      end,
    }
    assert(bw.export(map, stream, { format = "node-link", check = false }))
    local graph = json.decode(table.concat(text))
    assert.same({ true, 2 }, { graph.directed, #graph.links })
    assert.same({ { id = "A" }, { id = "B" } }, graph.nodes)
  end)

  it("writes a board as a map", function()
    local corners = assert(bw.deal("default", { seed = 1 })):as_map("corners")
    local graph = json.decode(bw.render(corners, "node-link"))
    assert.same({ 54, 72 }, { #graph.nodes, #graph.links })
  end)
end)
