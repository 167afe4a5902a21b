-- Small jobs that between them call every part of the core. Each gives the same string every time.
local bw = require "boardwright"

local MAP = {
  files = {
    ["spaces.csv"] = "\xEF\xBB\xBFname;type\nZu\u{308}rich;town\nBasel;town\n"
      .. "Bern;fort\nbern;fort\n",
    ["connections.csv"] = "from,to,miles\nZürich,Basel,3\nBasel,Zürich,3\nBern,Basel,2\n"
      .. 'Basle,Bern,2\n"Bern",Zürich,4\nZürich,Bern,4\nZürich,Bern,4\n',
  },
}
local CRAMPED = {
  files = {
    ["x.catanboard"] = "T\n T\nT",
    ["x.catanqtys"] = '{"terrain": {"Hills": 3}, "harbors": {}, "rolls": {"2": 1, "6": 1, "8": 1}}',
  },
}
local NEIGHBORS = { name = "n.csv", text = "name,neighbors\na,b; c (2)\nb,a\nc,a (2)\n" }
local TREES = {
  { name = "m.yaml", text = "a: [b]\nb: [a]\n" },
  { name = "m.lua", text = 'return { a = { "b" }, b = { "a" } }' },
  {
    name = "m.graphml",
    text = '<graphml><graph><node id="a"/><node id="b"/>'
      .. '<edge source="a" target="b"/></graph></graphml>',
  },
}
local ROADS = { name = "roads.json", text = '{"a": ["b", "c"], "b": ["a"], "c": ["a"]}' }

-- With `progress`, each call prepares a dealer of its own.
local function dealt(options)
  options.seed, options.progress = 1, os.clock
  return assert(bw.deal("default", options))
end

return {
  ["dealing"] = function()
    return bw.render(dealt({}), "ascii")
  end,
  ["the walk"] = function()
    return dealt({ rules = { "fair" } }).code
  end,
  ["the proof of a clash"] = function()
    local _, message = bw.deal(CRAMPED, { seed = 1 })
    return assert(message:match("red%-apart"), message)
  end,
  ["saving, reading and scoring a board"] = function()
    local saved = assert(bw.render(assert(bw.load(dealt({}).code)), "json"))
    return bw.score({ text = saved }).score .. #bw.check({ text = saved })
  end,
  ["checking a map"] = function()
    return tostring(bw.check(MAP)[1])
  end,
  ["mending a map"] = function()
    return type(assert(bw.fix(MAP, { dry_run = true })))
  end,
  ["reading lists of neighbors, and trees"] = function()
    local exported = { (bw.render(assert(bw.load(NEIGHBORS)), "json")) }
    for index, file in ipairs(TREES) do
      exported[index + 1] = bw.render(assert(bw.load(file)), "json")
    end
    return table.concat(exported)
  end,
  ["suggesting a name"] = function()
    return (select(2, bw.path(NEIGHBORS, "a", "b", { weight = "wieght" })))
  end,
  ["searching and exporting a map"] = function()
    local map = assert(bw.load(ROADS))
    return bw.path(map, "b", "c").cost .. bw.render(map, "json") .. #bw.diff(map, map)
  end,
  ["joining, querying and tabulating a map"] = function()
    local join = { name = "more.csv", text = "name,x\na,1\nb,2\n" }
    local map = assert(bw.load(ROADS, { join = join }))
    local _, files = assert(bw.render(map, "csv"))
    return #bw.near(map, "a") .. #map:components() .. bw.info(map).pairs .. files["spaces.csv"]
  end,
  ["listing boards"] = function()
    return bw.render(assert(bw.deals("default", { seed = 1, count = 2 })), "csv")
  end,
  ["printing"] = function()
    return (bw.render(ROADS, "pdf") or ""):sub(1, 5)
  end,
  ["drawing a map"] = function()
    return bw.render(ROADS, "svg")
  end,
  ["painting"] = function()
    return (bw.render(ROADS, "png") or ""):sub(1, 24)
  end,
}
