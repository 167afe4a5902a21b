local bw = require "boardwright"
local corpus = require "spec.support.corpus"
local samples = require "spec.support.sample_maps"

-- From Aix to Dôle: one pass of 9 miles, or three roads of 2, 0 and 3.
local function valley()
  return samples.once(
    [[
from,to,type,miles
Aix,Dôle,pass,9
Aix,Bern,road,2
Bern,St. Croix,road,0
St. Croix,Dôle,road,3
Dôle,East Lake,ferry,1
]],
    "name,type\nAix,town\nBern,fort\nSt. Croix,town\nDôle,town\nEast Lake,sea\nFaraway,town\n"
  )
end

local function problem_of(result, _, problems)
  assert.is_nil(result)
  return problems[1], problems
end

describe("path", function()
  local map
  setup(function()
    map = valley()
  end)

  it("takes the fewest steps", function()
    local route = map:path("Aix", "East Lake")
    assert.same({ "Aix", "Dôle", "East Lake" }, route.path)
    assert.equal(2, route.cost)
    assert.same({ "pass", "ferry" }, { route.connections[1].type, route.connections[2].type })
  end)

  it("goes from a space to itself for nothing", function()
    assert.same({ path = { "Aix" }, cost = 0, connections = {} }, map:path("Aix", "Aix"))
  end)

  it("takes the least weight, over a link that weighs nothing", function()
    local route = map:path("Dôle", "Aix", { weight = "Miles" })
    assert.same({ "Dôle", "St. Croix", "Bern", "Aix" }, route.path)
    assert.equal("5", tostring(route.cost))
  end)

  it("takes the fewest steps among routes of one weight", function()
    local tied = samples.once("from,to,w\nA,B,0\nB,C,0\nC,D,2\nA,E,1\nE,D,1\n")
    assert.same({ "A", "E", "D" }, tied:path("A", "D", { weight = "w" }).path)
  end)

  it("takes the lighter of two parallel links", function()
    local double = samples.once("from,to,type,w\nA,B,taxi,4\nA,B,bus,3\n")
    assert.equal("bus", double:path("B", "A", { weight = "w" }).connections[1].type)
  end)

  it("adds fractions as a person would", function()
    local short = samples.once("from,to,w\nA,B,0.1\nB,C,0.2\n")
    assert.equal(0.3, short:path("A", "C", { weight = "w" }).cost)
    assert.equal(2, #short:near("A", { weight = "w", within = 0.3 }))
  end)

  it("keeps to the chosen connections, however they are given", function()
    for _, via in ipairs({
      "road,ferry",
      "type=Road, FERRY",
      { "road", "ferry" },
      { type = { "road", "ferry" } },
      { miles = { 0, 1, 2, 3 } },
      { "road,ferry,pass", "miles=0,1,2,3" },
    }) do
      assert.equal(4, map:path("Aix", "East Lake", { via = via }).cost)
    end
  end)

  it("chooses by an item of a list, a value with a comma, and a blank", function()
    local csv = 'from,to,modes,sign\nA,B,bus;taxi,"x,y"\nB,C,taxi,\n'
    local city = samples.csv(csv, nil, { listed = "once", columns = { modes = "list" } })
    assert.same({ { "A", "B", "C" } }, city:components({ via = "modes=taxi" }))
    assert.same({ { "A", "B" } }, city:components({ via = "modes=bus" }))
    assert.same({ { "A", "B" } }, city:components({ via = "sign=x,y" }))
    assert.same({ { "B", "C" } }, city:components({ via = "sign=" }))
  end)

  it("chooses nothing by an empty list of values", function()
    assert.same({}, map:near("Aix", { via = { type = {} } }))
  end)

  it("takes a value in each case that it was typed in", function()
    local typed = samples.once("from,to,type\nA,B,road\nB,C,Road\nC,D,road+\n")
    assert.same({ { "A", "B", "C" } }, typed:components({ via = "road" }))
  end)

  it("accepts an allowed value that no connection has yet", function()
    local described = { listed = "once", columns = { type = { "road", "ferry" } } }
    local begun = samples.csv("from,to,type\nA,B,road\n", nil, described)
    assert.equal(1, begun:path("A", "B", { via = "road,ferry" }).cost)
  end)

  it("never enters an avoided space, but may start in one", function()
    local route = map:path("Aix", "Dôle", { weight = "miles", avoid = { "aix", "bern" } })
    assert.equal(9, route.cost)
  end)

  it("asks a cost function, which sees the connection and both spaces", function()
    local function passes_cost_four(connection)
      return connection.type == "pass" and 4 or 1
    end
    assert.equal(3, map:path("Aix", "Dôle", { cost = passes_cost_four }).cost)
    local function never_into_a_fort(connection, _, to)
      return to.type ~= "fort" and connection.miles
    end
    assert.equal(9, map:path("Aix", "Dôle", { cost = never_into_a_fort }).cost)
  end)

  it("says why there is no route", function()
    local function reason(...)
      local found = problem_of(bw.path(...))
      assert.equal("no-route", found.code)
      return found.message:match('^there is no route from ".-" to ".-"(.*)')
    end
    assert.equal("", reason(map, "Aix", "Faraway"))
    assert.equal(" over the chosen connections", reason(map, "Aix", "Dôle", { via = "ferry" }))
    assert.matches("avoided", reason(map, "Aix", "East Lake", { avoid = "Dôle" }))
    assert.matches("cost function", reason(map, "Aix", "Bern", { cost = function() end }))
    assert.matches("the other way", reason(samples.one_way(), "C", "A"))
  end)

  describe("with a faulty weight", function()
    local FAULTY = "from,to,type,w\nA,B,road,1\nB,C,sea,\nC,D,sea,-2\nD,E,sea,far\nE,F,sea,1e99\n"

    it("points at each such link once, even off the route", function()
      local _, problems = problem_of(samples.once(FAULTY):path("A", "B", { weight = "w" }))
      local found = {}
      for index, item in ipairs(problems) do
        found[index] = { item.line, item.code, item.message }
      end
      assert.same({
        { 3, "missing-weight", 'the connection from "B" to "C" has no w' },
        { 4, "bad-weight", 'w "-2" from "C" to "D" is negative' },
        { 5, "bad-weight", 'w "far" from "D" to "E" is not a number' },
        { 6, "bad-weight", 'w "1e99" from "E" to "F" is over 1000000000000000' },
      }, found)
    end)

    it("does not mind those that `via` leaves out", function()
      assert.equal(1, samples.once(FAULTY):path("A", "B", { weight = "w", via = "road" }).cost)
    end)

    it("finds one in the second direction alone", function()
      local lopsided = samples.csv("from,to,w\nA,B,1\nB,A,\n")
      assert.equal(3, problem_of(lopsided:path("A", "B", { weight = "w" })).line)
    end)

    it("says just once that a column of words is the wrong one", function()
      local _, problems = problem_of(valley():path("Aix", "Bern", { weight = "type" }))
      assert.equal(1, #problems)
      assert.equal('the column "type" holds no numbers; try "miles"', problems[1].message)
    end)

    it("counts those past the tenth", function()
      local flood = samples.once("from,to,w\nA,B,1\n" .. ("A,B,\n"):rep(25))
      local _, problems = problem_of(flood:path("A", "B", { weight = "w" }))
      assert.equal(10, #problems)
      assert.matches("15 more links", problems[10].message)
    end)

    it("refuses a cost function's wrong answer, and reports its error", function()
      for _, answer in ipairs({ -1, 0 / 0, "2", true }) do
        local function cost()
          return answer
        end
        assert.equal("bad-weight", problem_of(map:path("Aix", "Bern", { cost = cost })).code)
      end
      local function broken(connection)
        return connection.nothing + 1
      end
      local found = problem_of(map:path("Aix", "Bern", { cost = broken }))
      assert.matches("query_spec.lua$", found.file)
    end)
  end)

  it("raises on misuse", function()
    for message, arguments in pairs({
      ["name of a space"] = { "Aix" },
      ['did you mean "weight"'] = { "Aix", "Bern", { wieght = "miles" } },
      ["must be a table"] = { "Aix", "Bern", "miles" },
      ["must be a function"] = { "Aix", "Bern", { cost = 2 } },
      ["not both"] = { "Aix", "Bern", { weight = "miles", cost = print } },
      ["via takes"] = { "Aix", "Bern", { via = print } },
    }) do
      assert.error_matches(function()
        map:path(table.unpack(arguments))
      end, message, 1, true)
    end
  end)
end)

describe("a name in a question", function()
  it("needs no case, accents or punctuation", function()
    assert.same({ "St. Croix", "Dôle" }, valley():path("st croix", " DOLE").path)
  end)

  it("may be a number, or a space's record", function()
    local numbered = samples.once("from,to\n1,2\n2,3\n")
    assert.same({ "1", "2", "3" }, numbered:path(1, numbered:space("3")).path)
  end)

  it("is taken as it is spelt when two spaces are alike, and else refused", function()
    local alike = samples.once("from,to\nLeon,León\n")
    assert.same({ "León", "Leon" }, alike:path("León", "Leon").path)
    assert.equal("ambiguous-name", problem_of(alike:path("leon", "Leon")).code)
  end)

  it("gets a suggestion on a miss, for both ends at once", function()
    local _, problems = problem_of(valley():path("Bren", "lake"))
    assert.equal('there is no space "Bren"; did you mean "Bern"?', problems[1].message)
    assert.same({ "Bern", "East Lake" }, { problems[1].suggestion, problems[2].suggestion })
    assert.is_nil(problem_of(valley():near("???")).suggestion)
  end)

  it("gets the nearest of several, counting letters and not bytes", function()
    local map = samples.once("from,to\nMarseille,Marsala\nМосква,Marsala\n")
    assert.equal("Marsala", problem_of(map:near("marsalla")).suggestion)
    assert.equal("Москва", problem_of(map:near("мсоква")).suggestion)
  end)

  it("is never taken for another number, and nor is a value", function()
    local map = samples.once('from,to,w\nA,"11,1",15\nA,Area 51,2.5\nA,7,2\n')
    for _, name in ipairs({ "1,11", "111", "-7" }) do
      assert.equal("no-such-space", problem_of(map:near(name)).code)
    end
    for _, via in ipairs({ "w=1.5", "w=-2" }) do
      assert.equal("no-such-value", problem_of(map:near("A", { via = via })).code)
    end
    assert.same({ "11,1", "A", "Area 51" }, map:path("11 1", "area-51", { via = "w=15,2.50" }).path)
  end)

  it("is not taken for a list", function()
    local found = problem_of(valley():near("Aix", { avoid = "Bern,Faraway" }))
    assert.matches("give each by itself", found.message)
  end)

  it("gets one for a column or a value too", function()
    assert.equal("miles", problem_of(valley():near("Aix", { weight = "mlies" })).suggestion)
    assert.equal("ferry", problem_of(valley():near("Aix", { via = "fery" })).suggestion)
    assert.equal("no-such-value", problem_of(valley():near("Aix", { via = "," })).code)
    local untyped = problem_of(samples.once("from,to,w\nA,B,1\n"):near("A", { via = "road" }))
    assert.matches("COLUMN=VALUE", untyped.message)
  end)
end)

describe("near", function()
  it("gives the neighbours by default", function()
    assert.same({ { name = "Bern", cost = 1 }, { name = "Dôle", cost = 1 } }, valley():near("Aix"))
  end)

  it("orders by cost, then name, and includes the limit", function()
    assert.same({
      { name = "Bern", cost = 2 },
      { name = "St. Croix", cost = 2 },
      { name = "Dôle", cost = 5 },
    }, valley():near("Aix", { weight = "miles", within = 5 }))
  end)

  it("has no limit by default under a weight", function()
    assert.same({ name = "East Lake", cost = 6 }, valley():near("Aix", { weight = "miles" })[4])
  end)

  it("raises for a limit that is no distance", function()
    assert.error_matches(function()
      valley():near("Aix", { within = -1 })
    end, "within takes")
  end)
end)

describe("components", function()
  it("come largest first, whichever way the connections run", function()
    local map = samples.csv("from,to\nA,B\nD,C\nD,E\n", "name\nLone\nA\nB\nC\nD\nE\n")
    assert.same({ { "C", "D", "E" }, { "A", "B" }, { "Lone" } }, map:components())
  end)

  it("leave out the spaces that `via` does not touch, and the avoided ones", function()
    local components = valley():components({ via = "road", avoid = "Bern" })
    assert.same({ { "St. Croix", "Dôle" }, { "Aix" } }, components)
  end)
end)

describe("a board", function()
  it("knows a corner by any of its tiles", function()
    local corners = assert(bw.deal("default", { seed = 7 })):as_map("corners")
    assert.same({ "4,4,SW" }, corners:path("6,4,nw", "5,3,E").path)
  end)

  it("answers as a map of its tiles or of its corners", function()
    local board = assert(bw.deal("default", { seed = 7 }))
    assert.equal(4, bw.path(board, "2,4", "10,4").cost)
    assert.equal(6, #bw.near(board, "6,4"))
    local components = board:as_map("corners"):components()
    assert.same({ 1, 54 }, { #components, #components[1] })
  end)
end)

describe("in the corpus", function()
  for _, case in ipairs({
    { "ticket-to-ride-usa", "Los Angeles", "New York", 20, { weight = "Distance" } },
    { "ticket-to-ride-usa", "Los Angeles", "New York", 6 },
    { "diplomacy", "lon", "con", 7 },
    { "diplomacy", "pie", "tus", 1 },
    { "diplomacy-before-fixes", "pie", "tus", 2 },
    { "pandemic-csv", "Atlanta", "Karachi", 7 },
    { "risk", "argentina", "eastern_australia", 9 },
    { "scotland-yard-json", "8", "175", 8 },
  }) do
    local folder, from, to, cost, options = table.unpack(case)
    corpus.it(("%s has a route of %d from %s to %s"):format(folder, cost, from, to), function()
      assert.equal(cost, assert(bw.path(corpus.path(folder), from, to, options)).cost)
    end)
  end
end)
