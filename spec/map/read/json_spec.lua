local reading = require "spec.support.reading"

local links = reading.clean_links

describe("a map in JSON", function()
  for name, text in pairs({
    ["an object of lists"] = '{"a": ["b", "c"], "b": ["a"], "c": ["a"]}',
    ["an object that lists each link once"] = '{"a": ["b", "c"]}',
    ["an object of sets"] = '{"a": {"b": true, "c": true},'
      .. '"b": {"a": true, "c": false}, "c": {"a": {}}}',
    ["a list of pairs"] = '[["a", "b"], ["a", "c"]]',
    ["a list of edges"] = '[{"from": "a", "to": "b"}, {"to": "c", "from": "a"}]',
    ["edges that hold a pair"] = '{"routes": [{"cities": ["a", "b"]}, {"cities": ["a", "c"]}]}',
    ["names and pairs"] = '{"nodes": ["a", "b", "c"], "edges": [["a", "b"], ["a", "c"]]}',
    ["our own list"] = [=[[{"name": "a", "links": ["x"],
      "connections": [{"dest": "b"}, {"dest": "c"}]},
      {"name": "b", "connections": [{"dest": "a"}]},
      {"name": "c", "connections": [{"dest": "a"}]}]]=],
    ["spaces whose neighbours are ids"] = [[{"title": "T", "territories": [
      {"id": 1, "name": "a", "neighbors": [2, 3]}, {"id": 2, "name": "b", "neighbors": [1]},
      {"id": 3, "name": "c", "neighbors": [1]}]}]],
    ["node-link data"] = [[{"graph": {}, "nodes": [{"id": "a"}, {"id": "b"}, {"id": "c"}],
      "links": [{"source": "a", "target": "b"}, {"source": "a", "target": "c"}]}]],
    ["links that count the nodes"] = [[{"nodes": [{"name": "a", "group": 1},
      {"name": "b", "group": 2}, {"name": "c", "group": 2}],
      "links": [{"source": 0, "target": 1}, {"source": 0, "target": 2}]}]],
    ["Cytoscape's elements"] = [[{"elements": {
      "nodes": [{"data": {"id": "a"}}, {"data": {"id": "b"}}, {"data": {"id": "c"}}],
      "edges": [{"data": {"source": "a", "target": "b"}},
        {"data": {"source": "a", "target": "c"}}]}}]],
  }) do
    it("is read as " .. name, function()
      assert.equal("a-b, a-c", links(text))
    end)
  end

  it("is read as a list of each space's neighbours by number", function()
    assert.equal("0-1, 0-2, 2-3", links("[[1, 2], [0], [0, 3], [2]]"))
    assert.equal("0-1, 1-2, 2-0", links("[[0, 1], [1, 2], [2, 0]]"))
  end)

  it("gives weights and types to neighbours", function()
    assert.equal("a-b(weight=0)", links('{"a": {"b": 0}, "b": {"a": 0}}'))
    assert.equal("a-b(weight=2)", links('{"a": [["b", 2]], "b": [["a", 2]]}'))
    local by_type = '{"1": {"taxi": [2], "bus": [3]}, "2": {"taxi": [1]}, "3": {"bus": [1]}}'
    assert.equal("1-2(type='taxi'), 1-3(type='bus')", links(by_type))
  end)

  it("tells exits from spaces that are named like them", function()
    assert.equal("a-b(direction='n')", links('{"a": {"n": "b"}, "b": {"s": "a"}}'))
    assert.equal("n-s(type='road')", links('{"n": {"s": "road"}, "s": {"n": "road"}}'))
  end)

  it("takes dest for a connection's end, whatever its other columns are called", function()
    local text = '[{"name": "a", "connections": [{"target": "x", "dest": "a"}]}]'
    assert.equal("a-a(target='x')", links(text))
  end)

  it("keeps kinds, flattens objects and finds positions", function()
    local map = reading.load([[{"edges": [], "nodes": [
      {"id": "a", "code": "12", "port": true, "tags": ["x", "y,z"], "pos": [1, 2.5],
        "art": {"w": 3}},
      {"id": "b", "code": null, "pos": {"x": 3, "y": 4}}]}]])
    local a = "a(code='12' port=true tags={x/y,z} x=1 y=2.5 art.w=3)"
    assert.equal(a .. ", b(x=3 y=4)", reading.spaces(map))
  end)

  it("runs one way if it says that it is directed", function()
    assert.equal("a>b", links('{"directed": true, "links": [{"source": "a", "target": "b"}]}'))
  end)

  it("gives each connection its line", function()
    local map = reading.load('[\n{"from": "a", "to": "b"},\n{"from": "b"},\n7]')
    assert.equal("3 blank-name, 4 blank-name", reading.problems(map))
  end)

  it("takes a lone neighbour for a list of one, and reports an entry that is no pair", function()
    assert.equal("a-b", links('{"a": ["b"],\n"b": "a"}'))
    assert.equal("2 blank-name", reading.problems(reading.load('[["a", "b"], ["b", "c"],\n"c"]')))
  end)

  it("is refused with a duplicate key, a slip of syntax, or nothing in it", function()
    assert.equal("2 duplicate-key", (reading.refusal('{"a": ["b"],\n"a": ["c"]}')))
    assert.equal("2 bad-json", (reading.refusal('{"a": ["b"]\n"b": ["a"]}')))
    assert.equal("1 empty-file", (reading.refusal("{}")))
    assert.equal("1 no-connections", (reading.refusal("[[], {}]")))
    assert.equal("1 empty-file", (reading.refusal({ ["m.json"] = "7" })))
  end)

  it("needs a key if two could hold the connections", function()
    local text = '{"roads": [["a", "b"], ["b", "c"]], "routes": [["a", "c"], ["c", "b"]]}'
    assert.equal("several-candidates", (reading.refusal(text)))
    assert.equal("a-c, c-b", links(text, { connections = { key = "routes" } }))
    local _, message = reading.refusal(text, { connections = { key = "route" } })
    assert.matches('did you mean "routes"?', message, 1, true)
  end)
end)
