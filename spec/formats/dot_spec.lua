local bw = require "boardwright"
local json = require "boardwright.json"
local needs = require "spec.support.needs"
local run = require "spec.support.run"
local samples = require "spec.support.sample_maps"

-- The graph as Graphviz has read and drawn it, without a complaint.
local function drawn(map, set)
  local result = run.shell("dot -Kneato -Tjson", { stdin = assert(bw.render(map, "dot", set)) })
  assert.same({ 0, "" }, { result.code, result.err })
  return (json.decode(result.out))
end

local function label_of(object)
  for _, step in ipairs(object._ldraw_) do
    if step.text then
      return step.text
    end
  end
end

local function edges_of(graph)
  local edges = {}
  for index, edge in ipairs(graph.edges) do
    edges[index] = graph.objects[edge.tail + 1].name .. graph.objects[edge.head + 1].name
  end
  table.sort(edges)
  return edges
end

describe("the dot format, read by Graphviz,", function()
  local it = needs("dot").it

  it("shows awkward names as they are, on nodes and on edges", function()
    local graph, shown = drawn(samples.awkward(), { label = "note" }), {}
    for index, node in ipairs(graph.objects) do
      shown[index] = label_of(node)
    end
    assert.same(samples.AWKWARD, shown)
    assert.equal(#shown - 1, #graph.edges)
    for _, edge in ipairs(graph.edges) do
      assert.same({ edge.tail + 1, shown[edge.tail + 1] }, { edge.head, label_of(edge) })
    end
  end)

  it("has an edge for each link, and the columns as attributes", function()
    local graph = drawn(samples.typed())
    assert.same({ false, "Typed" }, { graph.directed, graph.name })
    assert.same({ "AB", "AB", "BC" }, edges_of(graph))
    assert.same({ "0.5", "salt;wine" }, { graph.objects[1].x, graph.objects[1].goods })
    assert.same({ "ferry", "1.5" }, { graph.edges[2].type, graph.edges[2].miles })
  end)

  it("is directed if a connection runs one way", function()
    local graph = drawn(samples.one_way())
    assert.same({ true, { "AB", "BA", "BC" } }, { graph.directed, edges_of(graph) })
  end)

  it("keeps a column from acting as an attribute of Graphviz", function()
    local map = samples.once("from,to,color\nA,B,X\n", "name,image,shape\nA,a.png,odd\nB,,\n")
    local graph = drawn(map)
    assert.same({ "a.png", "odd" }, { graph.objects[1].image_, graph.objects[1].shape_ })
    assert.equal("X", graph.edges[1].color_)
  end)

  it("holds a cell that is longer than one quoted string may be", function()
    local long = ("é"):rep(20000)
    assert.equal(long, drawn(samples.once("from,to,note\nA,B," .. long .. "\n")).edges[1].note)
  end)
end)
