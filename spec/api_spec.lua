local bw = require "boardwright"
local core = require "boardwright.core"
local run = require "spec.support.run"
local scratch = require "spec.support.scratch"

describe("the public API", function()
  it("raises on misuse", function()
    local wrong = {
      ['"sede" is not an option of deal; did you mean "seed"'] = { sede = 1 },
      ["option seed of deal must be a whole number from 0"] = { seed = 1.5 },
      ["option keep[1] of deal must be text"] = { keep = { 1 } },
      ["the options of deal must be a table"] = 7,
    }
    for message, options in pairs(wrong) do
      assert.error_matches(function()
        bw.deal("default", options)
      end, message, 1, true)
    end
  end)

  it("returns nil, a message and problems for bad input", function()
    local files = { ["x.catanboard"] = "T\n ?", ["x.catanqtys"] = "{" }
    local board, message, problems = bw.deal({ files = files })
    assert.same(
      { nil, "x.catanboard", 2, 2 },
      { board, problems[1].file, problems[1].line, problems[1].column }
    )
    assert.equal(tostring(problems[1]), message:match("[^\n]*"))
    assert.same(problems, bw.check({ files = files }))
  end)

  it("deals a batch whose first board is the seed's own, and whose others stand alone", function()
    local boards = assert(bw.deals("default", { seed = 7, count = 2 }))
    local first, second = boards(), boards()
    assert.is_nil(boards())
    assert.equal(bw.deal("default", { seed = 7 }).code, first.code)
    assert.equal(bw.deal("default", { seed = second.seed }).code, second.code)
  end)

  it("sets no globals and prints nothing", function()
    local program = scratch():write(
      "quiet.lua",
      [[
      setmetatable(_G, { __newindex = function(_, name) error("a global: " .. name) end })
      local bw = require "boardwright"
      local board, map = assert(bw.deal("spiral")), assert(bw.load("here-i-stand"))
      assert(bw.check(map) and bw.score(board) and bw.info(map) and bw.diff(map, map))
      for _, format in ipairs(bw.list().formats) do
        assert(bw.render(board, format.name) or format.name:find("png") or format.name:find("pdf"))
      end
    ]]
    )
    assert.same({ code = 0, out = "", err = "" }, run.shell(run.lua .. " " .. program))
  end)

  it("has the version of the rockspec", function()
    assert.is_table(core.os.examine(("rockspec/boardwright-%s-1.rockspec"):format(bw.version)))
  end)

  it("gives the random numbers that the authors of xoshiro256++ and SplitMix64 define", function()
    local function splitmix(state)
      state = (state ~ state >> 30) * 0xbf58476d1ce4e5b9
      state = (state ~ state >> 27) * 0x94d049bb133111eb
      return state ~ state >> 31
    end
    local first, last = splitmix(0x9e3779b97f4a7c15), splitmix(4 * 0x9e3779b97f4a7c15)
    assert.equal(0xe220a8397b1dcdaf, first)
    local bits = ((first + last) << 23 | (first + last) >> 41) + first
    assert.equal((bits >> 11) * 2.0 ^ -53, core.random.new(0):fraction())
  end)

  it("gives a rendering alone, so that it can go straight into a file's write", function()
    local file <close> = assert(io.tmpfile())
    local board = assert(bw.deal("default", { seed = 7 }))
    file:write(bw.render(board, "code")):seek("set")
    assert.equal(board.code .. "\n", file:read("a"))
  end)

  it("renders with the options of export", function()
    local files = { ["spaces.csv"] = "name\na\n", ["connections.csv"] = "from,to\na,b\n" }
    assert.is_nil((bw.render({ files = files }, "json")))
    assert.matches('"a"', (bw.render({ files = files }, "json", nil, { check = false })))
    local counter = {
      map = function(map, out)
        out:write(map:count())
      end,
    }
    assert.equal("54", bw.render(bw.deal("default"), counter, nil, { as = "corners" }))
    assert.is_nil((bw.render(bw.deal("default"), "code", nil, { rules = "corner-pips=8" })))
  end)

  it("writes a list of boards, and refuses a batch with anything else in it", function()
    local a, b = bw.deal("default", { seed = 1 }), bw.deal("default", { seed = 2 })
    assert.equal(a.code .. "\n" .. b.code .. "\n", bw.render({ a, b }, "code"))
    assert.has_error(function()
      bw.render({ a, "b" }, "code")
    end, "boardwright: a batch holds boards, and item 2 is a string")
    assert.has_error(function()
      bw.render(os.time, "code")
    end, "boardwright: a batch holds boards, and item 1 is a number")
  end)

  it("refuses an option for reading that could have no effect", function()
    local map = assert(bw.load({ text = "from,to\na,b\n" }))
    local wrong = {
      ["join is for reading a map's files, and this is loaded"] = { map, { join = "x.csv" } },
      ["game is for reading a map's files, and this is loaded"] = { map, { game = "none" } },
      ["reader is for reading a map's files, and this is loaded"] = { map, { reader = "dot" } },
      ["and this is a board"] = { bw.deal("default").code, { join = "x.csv", as = "tiles" } },
      ["option game of load must be text"] = { "here-i-stand", { game = {} } },
    }
    for message, given in pairs(wrong) do
      assert.error_matches(function()
        bw.load(given[1], given[2])
      end, message, 1, true)
    end
  end)
end)
