local bw = require "boardwright"
local checking = require "spec.support.checking"
local core = require "boardwright.core"

local brief, coast, only, problems =
  checking.brief, checking.coast, checking.only, checking.problems

describe("allowances", function()
  local LOOPS = { [18] = "Carlow,Carlow,road", [19] = "Ashford,Ashford,road" }

  local function allowing(allow, changes)
    changes.lua = "map.allow = { " .. allow .. " }"
    return brief(problems(coast(changes)))
  end

  it("turn a code off", function()
    assert.same({}, allowing('["self-loop"] = true', { connections = LOOPS }))
    assert.same({}, allowing('["wrong-count"] = true', { spaces = { [2] = "Ashford,fort,red" } }))
  end)

  it("allow a code for named spaces only", function()
    assert.same(
      { "19 self-loop" },
      allowing('["self-loop"] = { "Carlow" }', { connections = LOOPS })
    )
    local spaces = { [2] = "Ashford,town,green", [4] = "Carlow,town,green" }
    assert.same(
      { "4 unknown-value" },
      allowing('["unknown-value"] = { "Ashford" }', { spaces = spaces })
    )
    local connections = { [15] = false, [17] = false }
    assert.same({}, allowing('disconnected = { "South Bay" }', { connections = connections }))
  end)

  it("do not hide the missing reverse that an allowed row was thought to explain", function()
    local connections = { [3] = "Ashford,Ashford,road" }
    assert.same(
      { "7 missing-reverse" },
      allowing('["self-loop"] = true', { connections = connections })
    )
    connections = { [6] = "Bridgeton,Dunmore,pass" }
    assert.same(
      { "8 missing-reverse" },
      allowing('["missing-reverse"] = { "Dunmore" }', { connections = connections })
    )
    assert.same(
      { "6 missing-reverse", "8 missing-reverse" },
      allowing('["wrong-destination"] = true', { connections = connections })
    )
  end)

  it("warn when they name no space or a near miss of a code", function()
    local found = only(coast({ lua = 'map.spaces.isolated = { "Carlo" }' }))
    assert.same({ "idle-allowance", "Carlow" }, { found.code, found.suggestion })
    assert.equal(
      "self-loop",
      only(coast({ lua = 'map.allow = { ["self-loops"] = true }' })).suggestion
    )
  end)
end)

describe("a mistake in what map.lua expects", function()
  for lua, words in pairs({
    ['map.connections.joins.port = "sea"'] = "connections.joins.port must be two ends",
    ['map.connections.joins.port = { "twon", "sea" }'] = 'did you mean "town"?',
    ['map.connections.joins.ferry = { "sea", "sea" }'] = '"ferry", which is not an allowed value',
    ["map.connections.connected = { { {} } }"] = "connections.connected[1][1] must be text",
    ['map.connections.directional = { "cost" }'] = 'needs a column "cost"',
    ['map.spaces.counts = { { 1, ownr = "red" } }'] = 'did you mean "owner"?',
    ['map.spaces.counts = { { type = "fort" } }'] = "spaces.counts[1][1] is missing",
    ["map.spaces.counts = { fort = 1 }"] = "spaces.counts must be a list",
    ['map.spaces.together = { { type = "sea" } }'] = "spaces.together[1] must be a pair such as",
    ['map.allow = { "self-loop" }'] = "a key must be a code, as in",
  }) do
    it("is reported, and the map is still checked: " .. lua, function()
      local found = problems(coast({ lua = lua, connections = { [18] = "Carlow,Carlow,road" } }))
      assert.same({ 2, "map.lua", "self-loop" }, { #found, found[1].file, found[2].code })
      assert.matches(words, found[1].message, 1, true)
    end)
  end
end)

describe("a map with no files", function()
  it("is checked, and its rows are named by number", function()
    local map = require("boardwright.map").new({
      spaces = { { name = "A" }, { name = "B" } },
      connections = {
        { from = "A", to = "B" },
        { from = "B", to = "A" },
        { from = "A", to = "B" },
      },
    })
    assert.matches('^"A" to "B" is listed already, on row 1;', only(map).message)
  end)
end)

describe("a flood of problems", function()
  it("is cut short, with a count of the rest", function()
    local rows = { "from,to" }
    for index = 1, 20003 do
      rows[index + 1] = ("S%d,S%d"):format(index, index)
    end
    local found = problems(checking.files(nil, rows))
    assert.same(
      { 20001, "20001 self-loop", "self-loop" },
      { #found, table.unpack(brief(found), 20000) }
    )
    assert.equal("3 more like these are not shown", found[20001].message)
  end)
end)

describe("core.check", function()
  it("raises on expectations that do not fit the graph", function()
    local graph = assert(bw.load({ files = coast() }))._graph
    assert.has_error(function()
      core.check.findings(graph, { parallel = "never" })
    end)
    assert.has_error(function()
      core.check.count(graph, "spaces", { { column = 4, texts = {} } })
    end)
    assert.has_error(function()
      core.check.count(graph, "spaces", { 7 })
    end)
  end)
end)
