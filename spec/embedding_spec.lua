local bw = require "boardwright"
local json = require "boardwright.json"
local needs = require "spec.support.needs"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

local MAP = "from,to\na,b\nb,a\nb,c\nc,b\nc,d\nd,c\nd,e\ne,d\ne,f\n"
local OTHER = "from,to\na,b\nb,a\n"

describe("each command", function()
  local saved = bw.render(bw.deal("default", { seed = 7 }), "json")
  local board, map = { name = "board.json", text = saved }, { name = "map.csv", text = MAP }
  local other = { name = "other.csv", text = OTHER }

  local function rendered(subject)
    return (json.decode((assert(bw.render(subject, "json")))))
  end

  local function each(list, field)
    local values = {}
    for index, item in ipairs(list) do
      values[index] = item[field]
    end
    return assert(values[1]) and values
  end

  -- Its words, its standard input, and the same value from its JSON and from the API's strings.
  local cases = {
    deal = {
      "- --reroll numbers --seed 2",
      saved,
      function(result)
        return result.tiles, rendered(bw.deal(board, { reroll = { "numbers" }, seed = 2 })).tiles
      end,
    },
    export = {
      "-",
      OTHER,
      function(result)
        return result, rendered(other)
      end,
    },
    check = {
      "-",
      MAP,
      function(result)
        return each(result.problems, "message"), each(bw.check(map), "message")
      end,
    },
    score = {
      "-",
      saved,
      function(result)
        return { ("%.2f"):format(result.score) }, { ("%.2f"):format(bw.score(board).score) }
      end,
    },
    info = {
      "-",
      MAP,
      function(result)
        return { result.spaces, result.pairs }, { bw.info(map).spaces, bw.info(map).pairs }
      end,
    },
    path = {
      "- a d",
      MAP,
      function(result)
        return result.path, bw.path(map, "a", "d").path
      end,
    },
    near = {
      "- a --within 2",
      MAP,
      function(result)
        return result.spaces, bw.near(map, "a", { within = 2 })
      end,
    },
    components = {
      "-",
      MAP,
      function(result)
        return result.components, bw.components(map)
      end,
    },
    diff = {
      "- other.csv",
      MAP,
      function(result)
        return each(result.differences, "change"), each(bw.diff(map, other), "change")
      end,
    },
    fix = {
      "- --dry-run --add-reverse",
      MAP,
      function(result)
        return each(result.changes, "message"),
          each(bw.fix(map, { dry_run = true, add_reverse = true }).changes, "message")
      end,
    },
    list = {
      "",
      "",
      function(result)
        return each(result.formats, "name"), each(bw.list().formats, "name")
      end,
    },
    new = {
      "rule mine",
      "",
      function(result)
        return result.files, { bw.new("rule", scratch():file("mine"))[1]:match("[^/]*$") }
      end,
    },
  }

  it("is among these cases", function()
    local commands = require("boardwright.base.bundled").names("cli")
    assert.same(commands, require("boardwright.text").sorted_keys(cases))
  end)

  for command, case in pairs(cases) do
    it(
      ("gives as JSON, for `%s %s`, what its call gives for strings"):format(command, case[1]),
      function()
        local options = { stdin = case[2], cwd = scratch({ ["other.csv"] = OTHER }).path }
        local result =
          run.shell(("%s %s %s --format json"):format(run.program, command, case[1]), options)
        assert.not_equal("", result.out, result.err)
        local printed, called = case[3]((json.decode(result.out)))
        assert.is_not_nil(next(called))
        assert.same(called, printed)
      end
    )
  end
end)

describe("the module", function()
  needs("pkg-config").it(
    "gives each of several Lua states at once what it gives one alone",
    function()
      local dir = scratch({
        ["work.lua"] = [[
      local bw, number, results = require "boardwright", ..., {}
      for round = 1, 5 do
        local options = { seed = 10 * number + round, rules = { "twins-apart" } }
        local board = assert(bw.deal("default", options))
        local copy = assert(bw.load({ name = "b.json", text = bw.render(board, "json") }))
        local map = assert(bw.load("here-i-stand"))
        local _, refusal = bw.load({ name = "bad.json", text = ("\n"):rep(number) .. "{]" })
        local module = bw.render(map, "tts-lua")
        results[round] = table.concat({ copy.code, #bw.check(map), #module, refusal }, " ")
      end
      return table.concat(results, " ")]],
      })
      local libraries =
        "$(pkg-config --cflags --libs lua5.4 expat libutf8proc yaml-0.1) -lm -pthread"
      local archive = run.quote(os.getenv("BOARDWRIGHT_BUILD") .. "/libboardwright.a")
      local built = run.shell(
        ("${CC:-cc} $LDFLAGS -Icsrc spec/support/states.c %s %s -o %s"):format(
          archive,
          libraries,
          dir:file("states")
        )
      )
      assert.equal(0, built.code, built.err)
      local alone = {}
      for number = 1, 4 do
        alone[number] = loadfile(dir:file("work.lua"))(number) .. "\n"
      end
      assert.same(
        { code = 0, out = table.concat(alone), err = "" },
        run.uncounted(dir:file("states") .. " " .. dir:file("work.lua"))
      )
    end
  )
end)
