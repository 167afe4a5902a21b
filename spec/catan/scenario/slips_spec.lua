local boards = require "spec.support.boards"
local bw = require "boardwright"
local scenarios = require "spec.support.scenarios"

local QUANTITIES = '{"terrain": {"Hills": 1, "%s": 1}, "harbors": {}, "rolls": {"5": 1}}'

local function problems_of(files)
  return select(3, bw.deal({ name = "foo", files = files }, { seed = 1 }))
end

local function saved(name, options)
  return assert(bw.render(assert(bw.deal(name, options)), "json"))
end

describe("a scenario's designer", function()
  for _, name in ipairs({ "foo.catanboard.txt", "Foo.CATANBOARD" }) do
    it("is told to rename " .. name, function()
      local files = { [name] = "T T", ["foo.catanqtys"] = QUANTITIES:format("Desert") }
      assert.matches(('rename "%s"'):format(name), problems_of(files)[1].message, 1, true)
    end)
  end

  it("sees the misspelt name that leaves the tokens short", function()
    local files = { ["foo.catanboard"] = "T T", ["foo.catanqtys"] = QUANTITIES:format("Dessert") }
    assert.equal("unusual-name@1 too-few-tokens@1", boards.brief(problems_of(files)))
  end)

  it("is not told to move a stray mark that would be no tile anywhere", function()
    local files = { ["foo.catanboard"] = "T.T", ["foo.catanqtys"] = QUANTITIES:format("Desert") }
    assert.matches("is no symbol", bw.check({ name = "foo", files = files })[1].message)
  end)

  for _, part in ipairs({ "corners", "edges" }) do
    it("cannot change a board's " .. part .. " from a rule", function()
      local rule = 'rules = { { name = "moves", board = function(board) board:%s()().x = 0 end } }'
      local _, message = bw.deal(scenarios.variant(rule:format(part)), { seed = 1 })
      assert.matches("may not change", message)
    end)
  end

  it("may write a roll before its terrain, and a corner as a board names it", function()
    local keys = 'fixed = { ["6,4"] = "6 Hills" }, corner_tokens = { ["2,4,NE"] = 9 }'
    local board = assert(bw.deal(scenarios.variant(keys), { seed = 1 }))
    local tile, token = board:tile(6, 4), board:corner_tokens()()
    assert.same({ "Hills", 6 }, { tile.terrain, tile.roll })
    assert.same({ "2,4", "NE", 9 }, { scenarios.place(token), token.corner, token.roll })
  end)
end)

describe("a host who rerolls", function()
  it("is led from tokens to numbers", function()
    assert.error_matches(function()
      bw.deal(assert(bw.deal("default")), { reroll = "tokens" })
    end, 'did you mean "numbers"')
  end)

  it("finds a tile still bare whose token was edited away", function()
    local board = assert(boards.read((saved("default", { seed = 7 }):gsub(', "roll": 12', ""))))
    local again = assert(bw.deal(board, { seed = 1, reroll = "numbers" }))
    for tile in board:tiles() do
      assert.equal(tile.roll == nil, again:tile(tile.row, tile.col).roll == nil)
    end
  end)

  it("is warned that an option cannot reshape the board", function()
    local board = assert(boards.read(saved("island", { seed = 7 })))
    local _, warnings = bw.deals(board, { reroll = "all", set = { tiles = 30 } })
    assert.equal("changed-option", boards.brief(warnings))
    _, warnings = bw.deals(board, { reroll = "all", set = { tiles = 19 } })
    assert.same({}, warnings)
  end)
end)
