local bw = require "boardwright"
local reading = require "spec.support.reading"

local function links(text)
  return reading.clean_links({ ["m.gv"] = text })
end

local function spaces(text)
  return reading.spaces(reading.load({ ["m.gv"] = text }))
end

describe("a dot file", function()
  it("has chains, groups, ports, quoted ids and comments", function()
    assert.equal("a-b, b-c, b-d e", links('graph { a:n:w -- b -- { c; "d e" } /* x -- y */ } // z'))
    assert.equal("a-c, b-c", links("# 1\nGRAPH g { subgraph s { a } subgraph s { b } -- c }"))
    assert.equal('-1.5-say "hi"', links('graph { -1.5 -- "say \\"h\\\ni\\"" }'))
  end)

  it("has attributes as columns, with the defaults of the moment", function()
    local text = "graph { a -- b; { edge [km=2] b -- c -- d [by=sea] } d -- e [km=3; from=x] }"
    local expected = "a-b, b-c(by='sea' km=2), c-d(by='sea' km=2), d-e(km=3 from_2='x')"
    assert.equal(expected, links(text))
  end)

  it("has its labels as names, unless two are the same", function()
    assert.equal("New York-b", links('graph { a [label="New\\nYork"]; a -- b }'))
    assert.equal("a(label='X'), b(label='X')", spaces("graph { node [label=X] a -- b }"))
    assert.equal("a-b", links("graph { a [label=<<b>A</b>>]; a -- b }"))
  end)

  it("has a node's innermost cluster as a column", function()
    local text =
      "graph { a -- c subgraph cluster0 { label=North a b subgraph cluster_isle { b } } }"
    assert.equal("a(cluster='North'), c, b(cluster='isle')", spaces(text))
  end)

  it("runs as its arrowheads are drawn", function()
    assert.equal("a>b, c>b", links("digraph { a -> b; b -> c [dir=back] }"))
    assert.equal("a-b", links("digraph { a -> b -> a }"))
    local plain = "digraph { a -> b [arrowhead=none]; b -> c [dir=none]; c -> d [dir=both] }"
    assert.equal("a-b, b-c, c-d", links(plain))
    local mixed = "graph { a -- b; b -- c [dir=forward] }"
    assert.equal("a-b(one_way=false), b>c(one_way=true)", links(mixed))
  end)

  it("has no link for an invisible edge, and one for each pair if it is strict", function()
    assert.equal("a-b(km=1)", links("strict graph { a -- b; b -- a [km=1]; b -- c [style=invis] }"))
  end)

  it("is refused at the line of a slip", function()
    for line in ('a -> b|a --|a -- "b|a -- 2b|a [x=]|} graph {|/* a'):gmatch("[^|]+") do
      assert.equal(
        "2 bad-line",
        (reading.refusal({ ["m.gv"] = "graph {\n" .. line .. " }" })),
        line
      )
    end
  end)

  it("is refused quickly if it nests or multiplies without end", function()
    local names = {}
    for index = 1, 3000 do
      names[index] = index
    end
    local group = "{" .. table.concat(names, " ") .. "}"
    for _, body in ipairs({ ("{"):rep(100000), group .. " -- " .. group }) do
      assert.equal("1 bad-line", (reading.refusal({ ["m.gv"] = "graph {" .. body .. "}" })))
    end
  end)

  it("reads back from our own export", function()
    for _, text in ipairs({
      'from,to,weight,color\n"a ""b""",100%,2,red\n100%,c\\d & e,3,\n',
      "from,to,one_way\na,b,true\nb,c,true\nc,d,true\nd,e,false\n",
    }) do
      local map = reading.load(text)
      local again = reading.load({ ["m.dot"] = assert(bw.render(map, "dot")) })
      assert.equal(reading.spaces(map), reading.spaces(again))
      assert.same({}, (assert(bw.diff(map, again))))
    end
  end)
end)
