-- Maps in the shapes that other people keep them in are read right or refused, never misread.
local bw = require "boardwright"
local json = require "boardwright.json"
local random_maps = require "spec.support.random_maps"
local reading = require "spec.support.reading"

local links = reading.clean_links

local function case(name)
  return "spec/map/cases/" .. name
end

describe("the small map", function()
  local file = assert(io.open(case("answers.json")))
  local answers = json.decode(file:read("a"))
  file:close()
  for name, answer in pairs(answers) do
    if answer.spaces then
      it(name .. " has its spaces and pairs", function()
        local info = assert(bw.info(case(name .. "/" .. answer.target)))
        assert.same({ answer.spaces, answer.pairs, {} }, { info.spaces, info.pairs, info.problems })
      end)
    end
  end

  for _, name in ipairs({ "typed-columns", "typed-keys", "pairs-by-type", "file-a-type" }) do
    it(name .. " has the types taxi and bus", function()
      local counts = { taxi = 0, bus = 0 }
      for link in assert(bw.load(case(name))):links() do
        counts[link.type] = counts[link.type] + 1
      end
      assert.same(name:find("^typed") and { taxi = 4, bus = 1 } or { taxi = 3, bus = 2 }, counts)
    end)
  end

  it("swallowed-rows has an error at the quote", function()
    assert.equal("2 swallowed-rows", reading.problems(assert(bw.load(case("swallowed-rows")))))
    assert.equal("error", bw.info(case("swallowed-rows")).problems[1].severity)
  end)
end)

describe("a random map", function()
  it("is read right or refused, whatever its shape, its syntax and its decoys", function()
    local right = 0
    for seed = 1, 400 do
      local made = random_maps.new(seed)
      local map, _, problems = bw.load({ files = made.files, name = "m" })
      if map then
        local found = {}
        for link in map:links() do
          found[random_maps.pair(link.from, link.to)] = true
        end
        local expected = made.by_name[next(found)] and made.by_name or made.by_key
        assert.same({ made.count, expected }, { map:count(), found }, "seed " .. seed)
        right = right + 1
      else
        assert.matches("map.lua", problems[1].message, 1, true, "seed " .. seed)
      end
    end
    assert.is_true(right > 360)
  end)
end)

-- The descriptions that a refusal offers, in order.
local function offers(files, code)
  local problems, message = reading.refusal(files)
  assert.matches(code, problems, 1, true)
  local found = {}
  for source in message:gmatch("`(return .-)`") do
    table.insert(found, load(source)())
  end
  return table.unpack(found)
end

describe("further connections", function()
  local ROADS = "from,to\nA,B\nB,C\nC,D\n"

  it("in a file or under a key that is named for a type have that type", function()
    local files = { ["roads.csv"] = ROADS, ["ferry_routes.csv"] = "D,A\n" }
    local expected = "A-B(type='roads'), B-C(type='roads'), C-D(type='roads'), D-A(type='ferry')"
    assert.equal(expected, links(files))
    local text = '{"roads": [["A","B"],["B","C"],["C","D"]], "ferry": [["D","A"]]}'
    assert.equal(expected, links(text))
  end)

  it("have their mistakes placed in their own file", function()
    local files = { ["roads.csv"] = ROADS, ["ferry.csv"] = "from,to,km\nD,A,2\n\nA,A,3\nB,D,x\n" }
    local places = {}
    for _, found in ipairs(bw.check(reading.source(files))) do
      places[found.code] = found.line and found.file .. ":" .. found.line
    end
    assert.same({ ["self-loop"] = "ferry.csv:4", ["bad-number"] = "ferry.csv:5" }, places)
  end)

  it("are not tickets, a copy, or the groups that the spaces are in", function()
    for name, text in pairs({
      ["tickets.csv"] = "from,to\nA,D\nB,D\n",
      ["long.csv"] = "from,to,points\nA,D,5\nB,D,4\n",
      ["export.json"] = '[{"from":"A","to":"B"},{"from":"B","to":"C"},{"from":"C","to":"D"}]',
      ["groups.json"] = '{"North": ["A", "B"], "South": ["C", "D"]}',
    }) do
      assert.equal("A-B, B-C, C-D", links({ ["roads.csv"] = ROADS, [name] = text }), name)
    end
  end)

  it("in a file of an unknown name are refused, with a description for each reading", function()
    local files = { ["roads.csv"] = ROADS, ["trade.csv"] = "from,to\nA,D\n" }
    local main, other, both = offers(files, "several-candidates")
    assert.equal("A-B, B-C, C-D", links(files, main))
    assert.equal("A-D", links(files, other))
    assert.matches("C-D(type='roads'), A-D(type='trade')", links(files, both), 1, true)
  end)

  it("in a column of an unknown name are refused likewise", function()
    local text = "name,neighbors,allies\nA,B,C\nB,A;C,\nC,B,A\n"
    local with, without = offers(text, "unclear-reading")
    assert.equal("A-B, A-C(type='allies'), B-C", links(text, with))
    assert.equal("A-B, B-C", links(text, without))
  end)

  it("are not in a column of capitals, which has a notice", function()
    local map = reading.load("name,capital,neighbors\nA,C,B\nB,C,A;C\nC,C,B\n")
    assert.equal("A-B, B-C", reading.links(map))
    assert.matches('"capital"', reading.notice(map, "connections.to").message)
  end)
end)

describe("a file of lines", function()
  it("may have a further field in several rows", function()
    local text = "A,B,red\nB,C,red,blue\nC,D,red,red\nD,E,blue\nE,F,blue,blue\nF,A,red\n"
    assert.matches("B-C(type='red' column4='blue')", links(text), 1, true)
  end)

  it("is refused if its first line may be a count, or a space with no neighbours", function()
    local counted = { ["m.txt"] = "4 5\n1 2\n2 3\n3 4\n4 1\n1 3\n" }
    assert.equal(
      "1-2, 2-3, 3-4, 4-1, 1-3",
      links(counted, (select(2, offers(counted, "1 unclear-reading"))))
    )
    local island = "Elba\nA,B,C\nB,A\nC,A\n"
    assert.equal(4, reading.load(island, (offers(island, "1 unclear-reading"))):count())
  end)

  it("is refused if it has spaces or tickets among its connections", function()
    local spaces, roads = "", ""
    for letter in ("ABCDEFGH"):gmatch(".") do
      spaces, roads =
        spaces .. letter .. ",red\n",
        roads .. letter .. "," .. string.char(65 + letter:byte() % 8) .. "\n"
    end
    assert.matches("several kinds", (select(2, reading.refusal(spaces .. roads))))
    assert.matches("several kinds", (select(2, reading.refusal(roads .. "# Tickets\nA,E\n"))))
    assert.equal(
      8,
      reading.load(spaces .. roads, { connections = { first_line = 9, last_line = 16 } }):count()
    )
  end)
end)

describe("a map in a nested syntax", function()
  for name, text in pairs({
    ["m.xml"] = '<map><city id="a"><road to="b" km="2"/><road '
      .. 'to="c" km="3"/></city><city id="b"><road to="a" '
      .. 'km="2"/></city><city id="c"><road to="a" '
      .. 'km="3"/></city></map>',
    ["m.yaml"] = "a:\n  neighbors:\n    b: {km: 2}\n    c: {km: "
      .. "3}\nc:\n  neighbors:\n    a: {km: 3}\nb:\n  "
      .. "neighbors:\n    a: {km: 2}\n",
    ["m.lua"] = 'Cities = { { name = "a", links = { { to = 2, km = 2 }, '
      .. '{ to = 3, km = 3 } } }, { name = "b", links = { { to = '
      .. '1, km = 2 } } }, { name = "c", links = { { to = 1, km = '
      .. "3 } } } }",
  }) do
    it("is read from " .. name, function()
      assert.equal("a-b(km=2), a-c(km=3)", links({ [name] = text }))
    end)
  end

  it("may list neighbours in each of any number of children", function()
    local text = [[<map>
      <land id="a"><next by="foot" to="b c"/><next by="ship" to="b"/>
        <next by="air" to="d c"/></land>
      <land id="b"><next by="foot" to="a"/><next by="ship" to="a"/></land>
      <land id="c"><next by="foot" to="a"/><next by="air" to="a"/></land>
      <land id="d"><next by="air" to="a"/></land></map>]]
    local expected = "a-b(by='foot'), a-c(by='foot'), a-b(by='ship'), a-d(by='air'), a-c(by='air')"
    assert.equal(expected, reading.links(reading.load({ ["m.xml"] = text })))
  end)

  it("is refused if neighbours may be parts of spaces", function()
    local text = '{"a": ["b/n", "b/s", "c"], "b": ["a", "c"], "c": ["a", "b/e"]}'
    assert.equal(3, reading.load(text, (offers(text, "unclear-reading"))):count())
  end)

  it("may be named by a place in a long list", function()
    local text = '{"layers": [' .. ("{}, "):rep(6) .. '{"roads": [["a", "b"], ["b", "c"]]}]}'
    assert.equal("a-b, b-c", links(text, { connections = { key = "layers.7.roads" } }))
  end)

  it("may list the steps of a link backwards in its reverse", function()
    local text = '{"a": [{"to": "b", "via": [1, 2]}], "b": [{"to": "a", "via": [2, 1]}]}'
    assert.same({}, bw.check(reading.source(text)))
  end)

  it("may have its spaces in groups, which become a column", function()
    local map = reading.load([=[{"continents": [
      {"name": "N", "lands": [{"name": "a", "borders": ["b"]},
        {"name": "b", "borders": ["a", "c"]}]},
      {"name": "S", "lands": [{"name": "c", "borders": ["b"]}]}]}]=])
    assert.equal("a(group='N'), b(group='N'), c(group='S')", reading.spaces(map))
  end)

  it("is no board for having tiles in rows", function()
    local text = '{"tiles": [{"id": "a", "row": 0, "col": 0, '
      .. '"neighbors": ["b"]}, {"id": "b", "row": 1, "col": '
      .. '0, "neighbors": ["a"]}]}'
    assert.equal("a-b", links(text))
  end)

  it("keeps an integer that a double cannot hold", function()
    local map = reading.load(
      '[{"name": "a", "code": 9007199254740993, '
        .. '"connections": [{"dest": "b"}]}, {"name": "b", '
        .. '"connections": [{"dest": "a"}]}]'
    )
    assert.equal(9007199254740993, map:space("a").code)
    assert.matches("9007199254740993", bw.render(map, "json"))
  end)
end)

describe("what only looks like connections", function()
  it("is refused where headings part spaces from links, and the offer reads the links", function()
    for _, text in ipairs({
      "# cities\nA,red\nB,red\nC,tan\n\n# links\nA,B\nB,C\n",
      "[cities]\nA red\nB red\nC tan\n\n[links]\nA B\nB C\n",
    }) do
      local files = { ["m.txt"] = text }
      assert.equal("A-B, B-C", links(files, (offers(files, "unclear-reading"))))
    end
  end)

  it("is refused where names hold the separator, or no neighbour has a row", function()
    for _, text in ipairs({
      "New York Boston\nBoston Quebec\nQuebec Toronto\nToronto New York\n",
      "Red: Harbor, Market, Castle\nBlue: Market, Park\n",
    }) do
      assert.matches("unclear-reading", reading.refusal({ ["m.txt"] = text }), 1, true)
    end
  end)

  it("is refused where a pair has a third space", function()
    local text =
      '{"routes": [{"cities": ["A", "B"]}, {"cities": ["B", "C"]}, {"cities": ["C", "D", "E"]}]}'
    assert.matches("more than two spaces", (select(2, reading.refusal(text))))
  end)

  it("is refused where a large file has a few pairs by chance", function()
    local text = '{"order": [[1, 2], [2, 3], [3, 1]], "story": "' .. ("word "):rep(4000) .. '"}'
    assert.matches("only 3 links", (select(2, reading.refusal(text))))
  end)

  it("is left alone beside them: groups, a filler of 0, or a count inside an alias", function()
    local groups =
      "continents:\n  North: [A, B]\n  South: [C, D]\nborders:\n  A: B\n  B: C\n  C: D\n"
    assert.equal("A-B, B-C, C-D", links({ ["m.yaml"] = groups }))
    assert.equal(
      "A-B, B-C, C-D",
      links("id,name,n1,n2,n3\n1,A,2,0,0\n2,B,1,3,0\n3,C,2,4,0\n4,D,3,0,0\n")
    )
    local nodes =
      "nodes: [&a {size: 1, label: 1}, &b {size: 1, label: 2}, &c {size: 2, label: 3}]\n"
    local lists =
      "adjacency: [{src: *a, dst: [*b]}, {src: *b, dst: [*a, *c]}, {src: *c, dst: [*b]}]"
    assert.equal("1-2, 2-3", links({ ["m.yaml"] = nodes .. lists }))
    local tuples = "edges: [[*a, *b, null, {type: sea}], [*b, *c, null, {type: land}]]"
    assert.equal("1-2(type='sea'), 2-3(type='land')", links({ ["m.yaml"] = nodes .. tuples }))
  end)

  it("is not the top of node-link JSON, however few its links", function()
    local text = '{"nodes": [{"id": "A"}, {"id": "B"}, {"id": "C"}], '
      .. '"links": [{"source": "A", "target": "B"}, {"source": '
      .. '"B", "target": "A"}]}'
    assert.equal("A-B", links(text))
  end)
end)
