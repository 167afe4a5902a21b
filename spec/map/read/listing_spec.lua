local bw = require "boardwright"
local reading = require "spec.support.reading"

-- A chain of forty links, of which the first so many also have their reverse.
local function chain(reversed)
  local rows = { "from,to" }
  for link = 1, 40 do
    table.insert(rows, ("s%d,s%d"):format(link, link + 1))
    rows[#rows + 1] = link <= reversed and ("s%d,s%d"):format(link + 1, link) or nil
  end
  return table.concat(rows, "\n")
end

local function count_of(code, map)
  local count = 0
  for _, found in ipairs(bw.check(map)) do
    count = count + (found.code == code and 1 or 0)
  end
  return count
end

describe("how often the files list a link", function()
  it("is once, with a notice, if hardly any has its reverse", function()
    local map = reading.load(chain(1))
    assert.equal("once", bw.info(map).listed)
    assert.matches("--listed both", reading.notice(map, "connections.listed").message, 1, true)
    assert.equal(1, count_of("duplicate-connection", map))
  end)

  it("is both ways if a few reverse rows are missing, which then shows", function()
    for _, missing in ipairs({ 1, 3, 20 }) do
      local map = reading.load(chain(40 - missing))
      assert.equal("both", bw.info(map).listed)
      assert.equal(missing, select(2, reading.links(map):gsub(">", "")))
    end
  end)

  it("is said to be unclear in between", function()
    assert.equal("unclear-listing", reading.problems(reading.load(chain(10))))
  end)

  it("can be stated", function()
    assert.equal(
      "a>b",
      reading.clean_links("from,to\na,b\n", { connections = { listed = "both" } })
    )
  end)

  it("is as a node-link file says, whatever its game does", function()
    local text = assert(bw.render("here-i-stand", "node-link"))
    local info = assert(bw.info({ name = "m.json", text = text }))
    assert.same({ "Here I Stand", "once" }, { info.title, info.listed })
  end)
end)

describe("a link's two directions", function()
  it("must agree in the weight", function()
    assert.equal(1, count_of("reverse-mismatch", reading.load("from,to,km\na,b,1\nb,a,2\n")))
    assert.equal(0, count_of("reverse-mismatch", reading.load("from,to,km\na,b,1\nb,a,1.0\n")))
  end)

  it("need not agree in a column that numbers the rows", function()
    for _, header in ipairs({ "id", "" }) do
      local map = reading.load(header .. ",from,to\n0,a,b\n1,b,a\n")
      assert.equal(0, count_of("reverse-mismatch", map))
    end
  end)

  it("are matched by all columns, then by type, among parallel links", function()
    local map = reading.load(
      "from,to,type,km\na,b,bus,1\na,b,bus,2\na,b,taxi,3\na,b,tram,4\n"
        .. "b,a,ship,5\nb,a,taxi,6\nb,a,bus,2\nb,a,bus,1\n"
    )
    local reverses = {}
    for link, reverse in map:links() do
      reverses[link.km] = reverse.km
    end
    assert.same({ 1, 2, 6, 5 }, reverses)
  end)
end)

describe("a one-way type", function()
  local TEXT = "from,to,type\na,b,river\nb,c,road\n"

  it("gets no reverse where links are listed once", function()
    local links = reading.clean_links(TEXT, { connections = { one_way = "River" } })
    assert.equal("a>b(type='river'), b-c(type='road')", links)
  end)

  it("is reported if no connection has it, unless it is an allowed value", function()
    local stated = { one_way = { "rivr" } }
    assert.equal("unused-type", reading.problems(reading.load(TEXT, { connections = stated })))
    stated.columns = { type = { "river", "road", "rivr" } }
    assert.equal("", reading.problems(reading.load(TEXT, { connections = stated })))
  end)

  it("is what Gephi calls Directed", function()
    local links = reading.clean_links("Source,Target,Type\na,b,Directed\nb,c,Undirected\n")
    assert.equal("a>b(type='Directed'), b-c(type='Undirected')", links)
  end)
end)

describe("a misspelt name", function()
  it("casts no doubt on how links are listed", function()
    local map = reading.load({
      ["spaces.csv"] = "name\nBerwick\nLeith\nYork\n",
      ["connections.csv"] = "from,to\nBerwick,Leith\nLeith,Berwich\nBerwick,York\nYork,Berwick\n",
    })
    assert.same({ "", "both" }, { reading.problems(map), map.description.connections.listed })
  end)
end)
