local bw = require "boardwright"
local reading = require "spec.support.reading"
local samples = require "spec.support.reader_samples"

local function graphml(keys, body, edgedefault)
  local text = '<graphml xmlns:y="y">%s\n<graph edgedefault="%s">\n%s</graph></graphml>'
  return { ["m.graphml"] = text:format(keys, edgedefault or "undirected", body) }
end

local function read(files)
  local map = reading.load(files)
  return { reading.spaces(map), reading.links(map), reading.problems(map) }
end

local NODES = '<node id="a"/><node id="b"/><node id="c"/>\n'

describe("GraphML", function()
  it("has columns of the declared types, with defaults, lists and their own names", function()
    assert.same({
      "Ash(code='12' tags={x/y} size=true), Bay(code='0'), Cove(code='0')",
      "Ash-Bay(km=2.5), Bay-Cove(km=1)",
      "",
    }, read({ ["m.xml"] = samples.graphml.text }))
  end)

  it("is known by its root element, whatever stands before or inside that", function()
    local graph = '<graphml><graph><node id="a"/><node id="b"/><edge source="a" target="b"/>'
      .. "</graph></graphml>"
    local prolog = '<?xml version="1.0"?>\n<!-- <world> ' .. ("x"):rep(5000) .. " -->\n"
    assert.equal("graphml", bw.info({ name = "m.xml", text = prolog .. graph }).reader)

    local world = '<!-- <graphml> --><world><link from="x" to="y"/><link from="y" to="z"/>'
      .. "<graphml/><graphml ></graphml></world>"
    local map = reading.load({ ["m.xml"] = world })
    assert.same({ "x-y, y-z" }, { reading.links(map), bw.info(map).reader })
  end)

  it("goes by the ids if two labels are the same", function()
    local nodes = ('<node id="a">%s</node><node id="b">%s</node>'):gsub(
      "%%s",
      '<data key="label">X</data>'
    )
    local files = graphml('<key id="label" for="node"/>', nodes .. '<edge source="a" target="b"/>')
    assert.same({ "a(label='X'), b(label='X')", "a-b", "" }, read(files))
  end)

  it("has directed edges among others, or only those", function()
    local edges = '<edge source="a" target="b"/><edge source="b" target="c" directed="true"/>'
    assert.equal("a-b(one_way=false), b>c(one_way=true)", read(graphml("", NODES .. edges))[2])
    assert.equal("a>b, b>c", read(graphml("", NODES .. edges, "directed"))[2])
  end)

  it("from yEd has labels, positions, groups and arrowheads", function()
    local keys = '<key id="n" for="node" yfiles.type="nodegraphics"/>'
    local function label(name)
      return '<data key="n"><y:ShapeNode><y:Geometry x="10" y="20" width="30" height="10"/>'
        .. ('<y:NodeLabel a="1">%s<y:Model/></y:NodeLabel></y:ShapeNode></data>'):format(name)
    end
    local body = ('<node id="g">%s<graph><node id="n0">%s</node></graph></node>'):format(
      label("North"),
      label("Ash")
    )
    body = body
      .. '<node id="n1"/><edge source="n0" target="n1"><data key="e"><y:PolyLineEdge>'
      .. '<y:Arrows source="none" target="none"/><y:EdgeLabel>road</y:EdgeLabel>'
      .. "</y:PolyLineEdge></data></edge>"
    local expected = { "Ash(group='North' x=25 y=25), n1", "Ash-n1(label='road')", "" }
    assert.same(expected, read(graphml(keys, body, "directed")))
  end)

  it("has what is no node or link reported at its line", function()
    local body = NODES .. '<node id="a"/>\n<edge source="a" target="z"/>\n<hyperedge id="h"/>'
    assert.equal("4 bad-line, 5 bad-line, 6 bad-line", read(graphml("", body))[3])
    assert.equal("4 bad-line", (reading.refusal(graphml("", NODES .. '</graph><graph id="2">'))))
  end)

  it("reads back from our own export", function()
    for _, text in ipairs({
      '[{"name":"a & b","label":"L","size":"007","tags":["x","y"],'
        .. '"connections":[{"dest":"c","key":1.5}]},'
        .. '{"name":"c","connections":[{"dest":"a & b","key":1.5}]}]',
      "from,to,one_way\na,b,true\nb,c,true\nc,d,true\nd,e,false\n",
    }) do
      local map = reading.load(text)
      local again = reading.load({ ["m.graphml"] = assert(bw.render(map, "graphml")) })
      assert.equal(bw.render(map, "json"), bw.render(again, "json"))
    end
  end)
end)

describe("a TripleA game", function()
  it("has water, owners, and positions from centers.txt", function()
    local centers = "Ash  (10,20) \r\nElsewhere (1,1)\nBay 30,40\n"
    local map = reading.load({ ["g.xml"] = samples.triplea.text, ["centers.txt"] = centers })
    local spaces = "Ash(owner='Red' water=false x=10 y=20), Bay(water=true), Cove(water=false)"
    assert.equal(spaces, reading.spaces(map))
    assert.matches("^centers.txt:3: error", tostring(bw.info(map).problems[1]))
  end)

  it("has an unknown territory reported at its line", function()
    local text = samples.triplea.text:gsub('t2="Cove"', 't2="Cvoe"')
    assert.matches(
      '^g.xml:9: error: unknown space "Cvoe"',
      tostring(bw.check({ name = "g.xml", text = text })[1])
    )
  end)
end)
