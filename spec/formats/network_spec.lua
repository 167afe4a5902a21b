local bw = require "boardwright"
local networkx = require "spec.support.networkx"
local samples = require "spec.support.sample_maps"

-- From 3.6 on networkx looks under "edges", and before that under "links".
local NODE_LINK =
  'nx.node_link_graph((lambda d: {**d, "edges": d["links"]})(json.load(open(path, "rb"))))'

for _, format in ipairs({
  { name = "graphml", reader = "nx.read_graphml(path)", goods = "salt;wine", labels = true },
  { name = "node-link", reader = NODE_LINK, goods = { "salt", "wine" } },
}) do
  local function read_back(map, set)
    return networkx.read(format.reader, assert(bw.render(map, format.name, set)))
  end

  local function node(name, attributes)
    attributes.label = format.labels and name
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
        A = node("A", { size = 3, x = 0.5, port = true, goods = format.goods }),
        B = node("B", { size = -1, x = 2, port = false, motto = "two\nlines" }),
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
      assert.same(
        { { "A", "B", road }, { "B", "C", { type = "river" } }, { "B", "A", road } },
        graph.edges
      )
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
    local nodes = networkx.read("nx.read_graphml(path)", without_ours).nodes
    assert.equal("<b>bold</b>", nodes["<b>bold</b>"].label)
  end)
end)

describe("the node-link format", function()
  local json = require "boardwright.json"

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
