local reading = require "spec.support.reading"

local function links(text, describe)
  return reading.clean_links({ ["m.txt"] = text }, describe)
end

local function read(text)
  local map = reading.load({ ["m.txt"] = text })
  return { reading.links(map), reading.problems(map) }
end

describe("a list of arrows", function()
  it("may mix its dashes, and have them inside names", function()
    local text = "New York - Boston # by sea\nBoston – Winston-Salem\n"
    assert.equal("New York-Boston, Boston-Winston-Salem", links(text))
  end)

  it("runs as the arrows point, with a notice, unless it is said to be listed once", function()
    local text = "a -> b\nc <- b\n"
    assert.equal("a>b, b>c", links(text))
    assert.truthy(reading.notice(reading.load({ ["m.txt"] = text }), "connections.one_way"))
    assert.equal("a-b, b-c", links(text, { connections = { listed = "once" } }))
  end)

  it("lists each link both ways if most arrows have their reverse", function()
    local map = reading.load({ ["m.txt"] = "a -> b\nb -> a\nb -> c\n" })
    assert.is_nil(map.description.connections.one_way)
    assert.equal("both", map.description.connections.listed)
  end)

  it("is not an adjacency list that has dashes in its names", function()
    local text = "Ash: Bay - East, Cove\nCove: Ash, Bay - East\nBay - East: Ash, Cove\n"
    assert.equal("Ash-Bay - East, Ash-Cove, Cove-Bay - East", links(text))
  end)

  it("has comments as CSV has, unless they are turned off", function()
    assert.equal("#1-Pier #3", links("# stops\n// all\n#1 - Pier #3 // new\n"))
    assert.equal(
      "#a-b # c",
      links("#a - b # c\nd - e\n", { connections = { comments = false } }):match("^[^,]*")
    )
  end)

  it("may have its spaces in another file", function()
    local map = reading.load({
      ["cities.csv"] = "name,size\na,1\nb,2\nc,3\n",
      ["roads.txt"] = "a - b\nb - c\n",
    })
    assert.same(
      { "a(size=1), b(size=2), c(size=3)", "a-b, b-c" },
      { reading.spaces(map), reading.links(map) }
    )
  end)

  it("has one-way arrows among dashes", function()
    assert.equal("a-b(one_way=false), b>c(one_way=true)", links("a <-> b\nb -> c\n"))
  end)

  it("has a weight after a colon or a comma, or in brackets", function()
    assert.equal(
      "a-b(weight=3), b-c(weight=0), c-d(weight=2.5), d-Pier 4",
      links("a - b: 3\nb - c, 0\nc - d (2.5)\nd - Pier 4\n")
    )
  end)

  it("has several known spaces after one arrow", function()
    assert.equal("a-b, a-c", links("a -> b, c\nb -> a\nc -> a\n"))
    assert.equal("1-2, 1-3", links("1 -> 2, 3\n2 -> 1\n3 -> 1\n"))
  end)

  it(
    "reports a line with no arrow or two, a missing end, or something else after a comma",
    function()
      assert.same({ "a-b, b-c", "3 ragged-row" }, read("a - b\nb - c\nc d\n"))
      assert.same({ "a-b", "2 blank-name, 3 blank-name" }, read("a - b\nb -\n- c\n"))
      assert.same({ "c-d", "1 ragged-row" }, read("a - b - c\nc - d\n"))
      assert.same({ "b-c", "1 ragged-row" }, read("a - b, road\nb - c\n"))
    end
  )
end)
