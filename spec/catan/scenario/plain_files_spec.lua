local boards = require "spec.support.boards"
local bw = require "boardwright"
local scenarios = require "spec.support.scenarios"
local scratch = require "spec.support.scratch"

local LAYOUT = "S\n\nT T\n T\n"

local function quantities(terrain, harbors, rolls)
  return ('{\n"terrain": {%s},\n"harbors": {%s},\n"rolls": {%s}\n}'):format(terrain, harbors, rolls)
end

local function plain(layout, ...)
  return {
    name = "foo",
    files = { ["foo.catanboard"] = layout, ["foo.catanqtys"] = quantities(...) },
  }
end

local function refusal(source)
  local board, message = bw.deal(source, { seed = 1 })
  assert.is_nil(board)
  return message
end

describe("a scenario of two plain files", function()
  it("is dealt, listed and checked once they are dropped into scenarios/", function()
    local dir = scratch({
      ["scenarios/foo.catanboard"] = LAYOUT,
      ["scenarios/foo.catanqtys"] = quantities('"Swamp": 3', '"Peat": 1', '"9": 3'),
    })
    local result = dir:cli({ "foo", "--seed", "7" })
    assert.equal(0, result.code)
    assert.equal(3, select(2, result.out:gsub("Swamp", "")))
    assert.matches("2:1.*Peat", result.out)
    assert.matches("^Numbering Tiles%.%.%.%.Done%.\nSeed: 7\n", result.err)
    assert.matches("\n  foo%f[%s]", dir:cli({ "list" }).out)
    assert.equal(0, dir:cli({ "check", "foo" }).code)
  end)

  it("is refused with exit code 1, no board and every shortage", function()
    local dir = scratch({
      ["scenarios/foo.catanboard"] = "S\n\nH T\n T\n",
      ["scenarios/foo.catanqtys"] = quantities('"Hills": 1', "", '"9": 2'),
    })
    local result = dir:cli({ "foo" })
    assert.same({ 1, "" }, { result.code, result.out })
    assert.matches("too%-few%-terrain.*too%-few%-harbors.*too%-few%-tokens", result.err)
    assert.equal(result.err, dir:cli({ "check", "foo" }).out)
  end)

  it("names the file that it lacks", function()
    local result = scratch({ ["scenarios/foo.catanboard"] = LAYOUT }):cli({ "foo" })
    assert.equal(2, result.code)
    assert.matches("scenarios/foo.catanqtys: error: is missing", result.err, 1, true)
  end)

  it("needs at least as much terrain as it has random tiles", function()
    assert.equal(
      "foo.catanqtys:2: error: the quantities give 2 terrain tiles for 3 random tiles "
        .. "[too-few-terrain]",
      refusal(plain(LAYOUT, '"Hills": 2', '"?": 1', '"9": 3'))
    )
  end)

  it("needs at least as many harbors as it draws", function()
    assert.equal(
      "foo.catanqtys:3: error: the quantities give 1 harbor for 2 random harbors [too-few-harbors]",
      refusal(plain("S S\n\nT T\n T\n", '"Hills": 3', '"?": 1', '"9": 3'))
    )
  end)

  it("needs at least a token for each tile but deserts and the sea, fixed ones too", function()
    assert.equal(
      "foo.catanqtys:4: error: the quantities give 2 roll tokens for 3 numberable tiles "
        .. "[too-few-tokens]",
      refusal(plain("T G D\n H O\n", '"Hills": 1', "", '"9": 2'))
    )
    assert.matches(
      "give 1 roll token for at least 2 numberable tiles",
      refusal(plain(LAYOUT, '"Hills": 3, "Desert": 1', '"?": 1', '"9": 1'))
    )
  end)

  it("numbers fixed tiles, and never a desert or the sea", function()
    local source = plain("H P F f M\n G D O T T\n", '"Sea": 1, "Desert": 1', "", '"9": 8')
    local board = assert(bw.deal(source, { seed = 1 }))
    assert.same(
      { ["1,1"] = 9, ["1,3"] = 9, ["1,5"] = 9, ["1,7"] = 9, ["1,9"] = 9, ["2,2"] = 9 },
      scenarios.by_place(board:tiles(), "roll")
    )
    assert.equal(2, scenarios.tally(board:tiles(), "terrain").Ocean)
  end)

  it("draws from spare pieces as from a bag", function()
    local source = plain("S\n\nT\n", '"A": 1, "B": 3', '"?": 2, "Ore": 1', '"4": 1, "9": 1')
    local counts = {}
    for _, board in ipairs(scenarios.batch(source, 2400)) do
      local tile = board:tiles()()
      local key = tile.terrain .. tile.roll .. board:harbors()().resource
      counts[key] = (counts[key] or 0) + 1
    end
    -- stylua: ignore
    local weights = {
      ["A4?"] = 2, ["A9?"] = 2, A4Ore = 1, A9Ore = 1,
      ["B4?"] = 6, ["B9?"] = 6, B4Ore = 3, B9Ore = 3,
    }
    assert.is_true(scenarios.chi_square(counts, weights) < 24.3) -- 1 in 1,000 at 7 degrees
  end)

  it("warns if only some draws have enough tokens, and deals among those", function()
    local source = plain(LAYOUT, '"Hills": 3, "Desert": 1', '"?": 1', '"9": 2')
    local problems = assert(bw.check(source))
    assert.equal("tokens-may-run-out@4", boards.brief(problems))
    assert.matches(
      "give 2 roll tokens, and a draw may have up to 3 numberable",
      problems[1].message
    )
    assert.same(problems, select(2, bw.deals(source, {})))
    for _, board in ipairs(scenarios.batch(source, 50)) do
      assert.same({ Hills = 2, Desert = 1 }, scenarios.tally(board:tiles(), "terrain"))
      assert.same({ [9] = 2 }, scenarios.tally(board:tiles(), "roll"))
    end
  end)

  it("ends with an error where a 6 and an 8 must touch, in a deal and in a check", function()
    local source = plain(LAYOUT, '"Hills": 3', '"?": 1', '"6": 2, "8": 1')
    assert.matches("^foo.catanboard: error: no board can obey red%-apart", refusal(source))
    assert.equal("impossible-rules", boards.brief(bw.check(source)))
    assert.same({}, bw.check(source, { no_rules = "red-apart" }))
  end)

  it("passes on what is wrong with its layout, by line and column", function()
    local function problems_of(layout)
      return boards.brief(bw.check(plain(layout, '"Hills": 9', '"?": 1', '"9": 9')))
    end
    assert.equal("unknown-symbol@2:2", problems_of("T T\n X\n"))
    assert.equal("harbor-faces-nothing@1:1", problems_of("N T\n T\n"))
    assert.equal("ignored-symbol@2:3", problems_of("T T\n TT\n"))
  end)

  it("never deals the sea in front of a harbor", function()
    local source = plain(LAYOUT, '"Hills": 1, "Sea": 2', '"?": 1', '"9": 1')
    for _, board in ipairs(scenarios.batch(source, 30)) do
      assert.equal("Hills", board:tile(3, 1).terrain)
    end
  end)
end)
