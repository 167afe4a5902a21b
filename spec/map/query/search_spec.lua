local core = require "boardwright.core"
local samples = require "spec.support.sample_maps"

describe("the core's search", function()
  it("raises for a space, column or value that the graph does not have", function()
    local graph = samples.once("from,to,type\nA,B,road\n")._graph
    for _, terms in ipairs({
      { avoid = { 3 } },
      { avoid = { "A" } },
      { via = { { column = 4 } } },
      { via = { { column = 3, 2 } } },
      { via = { 7 } },
      { weights = { column = 0 } },
    }) do
      assert.has_error(function()
        core.search.path(graph, terms, 1, 2)
      end)
    end
    assert.has_error(function()
      core.search.near(graph, {}, 3, 1)
    end)
    assert.same({ { 1 }, 1 }, { core.search.path(graph, {}, 1, 2) })
  end)
end)
