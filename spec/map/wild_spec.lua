-- Maps as they were found in public projects, with counts that were worked out apart from us.
local bw = require "boardwright"
local corpus = require "spec.support.corpus"
local json = require "boardwright.json"
local scratch = require "spec.support.scratch"

local function reader(body)
  return "return { read = function(files, texts)\n"
    .. "local spaces, connections = {}, {}\nlocal "
    .. "lines = "
    .. 'require("boardwright.text").lines(texts[files[1]])\n'
    .. body
    .. "\nreturn { spaces = spaces[1] and spaces, connections = connections } end }"
end

-- Those that need help: a word of the cause of their refusal, and a description or a reader.
local HELPED = {
  ["sy-bristol"] = {
    "several kinds",
    describe = { spaces = false, connections = { first_line = 201, separator = " " } },
  },
  ["ttr-paul"] = {
    "several kinds",
    describe = {
      spaces = {
        file = "Europe.txt",
        first_line = 1,
        last_line = 47,
        header = { "name", "code" },
        id = "code",
      },
      connections = { first_line = 49, last_line = 147, separator = " " },
    },
  },
  ["pandemic-initialmap"] = {
    "several kinds",
    reader = reader [[
      for number, line in lines do
        local a, b = line:match("^e (%d+) (%d+)")
        spaces[#spaces + 1] = line:match("^C %d+ (.+)")
        if a then
          table.insert(connections, { number, from = spaces[a + 1], to = spaces[b + 1] })
        end
      end]],
  },
  ["ttr-lamas"] = {
    "both ends are in one cell",
    reader = reader [[
      for from, to in texts["train_connections_all.txt"]:gmatch("(%a+)%-(%a+)") do
        table.insert(connections, { from = from, to = to })
      end]],
  },
  ["diplomacy-map"] = {
    "several kinds",
    reader = reader [[
      for number, line in lines do
        local from, rest = line:upper():match("^%a+%s+(%S+)%s+ABUTS%s*(.*)")
        for to in (rest or ""):gmatch("%S+") do
          table.insert(connections, { number, from = from, to = to })
        end
      end]],
  },
  ["powergrid-toml"] = {
    "TOML",
    reader = reader [[
      for from, to in texts[files[1] ]:gmatch('from%s*=%s*"(.-)"%s*to%s*=%s*"(.-)"') do
        table.insert(connections, { from = from, to = to })
      end]],
  },
  ["pandemic-markdown"] = {
    "Markdown",
    reader = reader [[
      local in_table = false
      for number, line in lines do
        local city, last = line:match("^|%s*%**(.-)%**%s*|.-([^|]*)|%s*$")
        for to in (in_table and city and not city:find("^%-") and last or ""):gmatch("[^,]+") do
          table.insert(connections, { number, from = city, to = to:match("[^(*]+") })
        end
        local begins = city == "City" and not line:find("Color")
        in_table = city and (in_table or begins)
      end]],
  },
}

local function problems_in(name, code)
  local target = json.decode(corpus.read("wild/answers.json"))[name].target
  local count = 0
  for _, found in ipairs(bw.check(corpus.path("wild/" .. name .. "/" .. target))) do
    count = count + ((found.code == code or found.severity == code) and 1 or 0)
  end
  return count
end

describe("a map from a public project", function()
  corpus.it(
    "is read right with no configuration, or else refused and then read with a little",
    function()
      for name, answer in pairs(json.decode(corpus.read("wild/answers.json"))) do
        local target, help = corpus.path("wild/" .. name .. "/" .. answer.target), HELPED[name]
        local info, message = bw.info(target)
        if help then
          assert.matches(help[1], message, 1, true, name)
          local dir = scratch({ ["mine.lua"] = help.reader or "" })
          assert.is_true(select(2, dir:read("mine.lua"):gsub("\n", "")) < 30)
          info, message = bw.info(
            target,
            { describe = help.describe, reader = help.reader and dir:file("mine.lua") }
          )
        end
        assert(info, message)
        assert.same({ answer.spaces, answer.pairs }, { info.spaces, info.pairs }, name)
      end
    end
  )

  for _, case in ipairs({
    { "pandemic-zvarik", "missing-reverse", 3 },
    { "pandemic-tag", "missing-reverse", 2 },
    { "risk-conquest", "missing-reverse", 2 },
    { "sy-london", "duplicate-connection", 2 },
    { "brass-graph", "isolated-space", 1 },
    { "paths-of-glory", "isolated-space", 4 },
    { "ttr-sowinski", "error", 0 },
  }) do
    corpus.it(("%s has %s %d times"):format(table.unpack(case)), function()
      assert.equal(case[3], problems_in(case[1], case[2]))
    end)
  end
end)
