-- Descriptions as the first release's `new map` wrote them, with the maps that they gave.
local reading = require "spec.support.reading"

local LISTS = 'spaces = { file = "m.json", name = "name" }, connections = { shape = "adjacency" }'

describe("a released map.lua reads the same map from", function()
  for name, case in pairs({
    ["an object of lists"] = { '{"a": ["b"], "b": ["a"]}', LISTS, "a-b" },
    ["lists by number"] = { "[[1, 2], [0], [0]]", LISTS, "0-1, 0-2" },
    ["records by key"] = {
      '{"a": {"name": "A", "pos": [1, 2], "exits": ["b"]}, "b": {"name": "B", "exits": ["a"]}}',
      LISTS,
      "a-b",
    },
    ["records by number"] = {
      '{"1": {"name": "a", "neighbors": [2]}, "2": {"name": "b", "neighbors": [1]}}',
      'spaces = { file = "m.json", name = "name", '
        .. 'id = "id" }, connections = { shape = '
        .. '"adjacency" }',
      "a-b",
    },
    ["entries that hold a pair"] = {
      '{"routes": [{"cities": ["a", "b"]}, {"cities": ["a", "c"]}]}',
      'spaces = false, connections = { key = "routes", shape = "edges", from = "from", to = "to" }',
      "a-b, a-c",
    },
    ["Cytoscape's elements"] = {
      '{"elements": {"nodes": [{"data": {"id": "a"}}, {"data": {"id": "b"}}],'
        .. '"edges": [{"data": {"source": "a", "target": "b"}}]}}',
      'spaces = { key = "nodes", name = "id" }, '
        .. 'connections = { key = "edges", from = '
        .. '"source", to = "target" }',
      "a-b",
    },
  }) do
    it(name, function()
      local files = { ["m.json"] = case[1], ["map.lua"] = "return { " .. case[2] .. " }" }
      assert.equal(case[3], reading.clean_links(files))
    end)
  end
end)
