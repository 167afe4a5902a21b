-- What holds for every bundled reader.
local bw = require "boardwright"
local core = require "boardwright.core"
local corpus = require "spec.support.corpus"
local reading = require "spec.support.reading"
local run = require "spec.support.run"
local samples = require "spec.support.reader_samples"
local scratch = require "spec.support.scratch"

local ROUNDS = 300

local function links(files, options)
  local map = assert(bw.load(reading.source(files), options))
  assert.equal("", reading.problems(map))
  return (reading.links(map):gsub("%b()", ""))
end

local function mangle(text, random)
  local marks = { "", "\n", " ", '"', "'", "\\", "{", "}", "[", "]", "<", ">", ",", "=", "-", "0" }
  for _ = 1, random:integer(1, 4) do
    local first, from = random:integer(1, #text + 1), random:integer(1, #text + 1)
    local new = random:integer(1, 3) == 1 and text:sub(from, from + 20)
      or marks[random:integer(1, #marks)]
    text = text:sub(1, first - 1) .. new .. text:sub(first + random:integer(0, 6))
  end
  return text
end

for _, entry in ipairs(assert(bw.list()).readers) do
  local name, sample = entry.name, samples[entry.name]

  describe("the reader " .. name, function()
    it("recognises its file: alone, among others, piped, and as Windows saves it", function()
      local windows = "\u{FEFF}" .. sample.text:gsub("\n", "\r\n")
      for _, files in ipairs({
        { [sample.name] = sample.text },
        { [sample.name] = windows, ["README.md"] = "a - b\n", ["m.png"] = "\137PNG\0\0" },
        { ["<stdin>"] = sample.text },
      }) do
        assert.equal("Ash-Bay, Bay-Cove", links(files))
      end
    end)

    it("works as a copy that is named on the command line, with public modules only", function()
      local file <close> =
        assert(io.open(("%s/lua/boardwright/readers/%s.lua"):format(run.root, name)))
      local source = file:read("a")
      for module in source:gmatch("require%W+([%w.]+)") do
        assert.truthy(module == "boardwright.text" or module == "boardwright.json", module)
      end
      local dir = scratch({ ["copy.lua"] = source, [sample.name] = sample.text })
      local own = dir:cli({ "export", sample.name })
      assert.same(
        { 0, own.out },
        { own.code, dir:cli({ "export", sample.name, "--reader", "copy.lua" }).out }
      )
    end)

    it("is pinned by `new map`", function()
      local dir = scratch({ ["m/" .. sample.name] = sample.text })
      local before = dir:cli({ "export", "m/" }).out
      assert.equal("m/map.lua\n", dir:cli({ "new", "map", "m/" }).out)
      assert.matches(('reader = "%s"'):format(name), dir:read("m/map.lua"))
      assert.equal(before, dir:cli({ "export", "m/" }).out)
    end)

    it("reads or refuses a damaged file, and never fails itself", function()
      local random, read = core.random.new(1), 0
      for _ = 1, ROUNDS do
        local text = mangle(sample.text, random)
        for _, options in ipairs({ { reader = name }, {} }) do
          local map, _, problems = bw.load(reading.source({ [sample.name] = text }), options)
          for _, found in ipairs(map and bw.check(map) or problems) do
            assert(found.file == nil or found.file == sample.name, text .. tostring(found))
            assert(found.code ~= "bad-reader", text .. tostring(found))
          end
          read = read + (map and 1 or 0)
        end
      end
      assert.is_true(read > 0)
    end)
  end)
end

describe("recognition", function()
  it("refuses a folder with two maps, unless one is named", function()
    local files = { ["a.map"] = samples.conquest.text, ["b.dot"] = samples.dot.text }
    assert.equal("several-candidates", (reading.refusal(files)))
    assert.equal("Ash-Bay, Bay-Cove", links(files, { reader = "dot" }))
    assert.equal(
      "Ash-Bay, Bay-Cove",
      links(files, { describe = { connections = { file = "a.map" } } })
    )
  end)

  it("leaves an export beside CSV alone", function()
    assert.equal(
      "x-y",
      links({ ["connections.csv"] = "from,to\nx,y\n", ["m.dot"] = samples.dot.text })
    )
  end)

  it("is turned off by none", function()
    assert.is_nil(bw.load(samples.dot, { reader = "none" }))
  end)

  it("loads no reader for CSV or JSON", function()
    local script = [[
      local bw = require "boardwright"
      assert(bw.load("here-i-stand") and bw.load("data/here-i-stand/spaces.json"))
      for name in pairs(package.loaded) do io.write(name:match("readers%..*") or "") end]]
    local result = run.shell(run.quote(run.lua) .. " -e " .. run.quote(script))
    assert.same({ 0, "" }, { result.code, result.out })
  end)
end)

for folder, counts in pairs({
  ["risk-conquest"] = { 57, 94 },
  ["risk-domination"] = { 52, 101 },
  ["risk-dot"] = { 42, 79 },
  ["triplea-imperialism"] = { 121, 321 },
}) do
  corpus.it("a reader gets all of " .. folder, function()
    local info = assert(bw.info(corpus.path("wild/" .. folder)))
    assert.same({ counts, {} }, { { info.spaces, info.pairs }, info.problems })
  end)
end
