local Engine = require "boardwright.catan.deal.engine"
local bw = require "boardwright"
local scratch = require "spec.support.scratch"

local function saved(source, options)
  return assert(bw.render(assert(bw.deal(source, options)), "json"))
end

describe("dealing one board at a time", function()
  it("chooses a method once, and gives the boards of a dealer that is new each time", function()
    local rules = { "fair", "desert=coast" }
    local prepare = spy.on(Engine, "prepare")
    finally(function()
      prepare:revert()
    end)
    local boards = {}
    for seed = 1, 4 do
      boards[seed] = saved("default", { seed = seed, rules = rules, balance = seed == 2 })
    end
    assert.spy(prepare).was.called(1)
    for seed = 1, 4 do
      local options = { seed = seed, rules = rules, balance = seed == 2, progress = os.clock }
      assert.equal(boards[seed], saved("default", options))
    end
    assert.spy(prepare).was.called(5)
  end)

  it("tells apart the values of a rule, however many there are", function()
    for _ = 1, 2 do
      for most = 19, 10, -1 do
        local board = assert(bw.deal("default", { seed = 1, rules = { "corner-pips=" .. most } }))
        assert.same({}, bw.check(board))
      end
    end
  end)

  it("gives each board the options of its own call, whatever they hold", function()
    local logic = 'return { extends = "default", options = { note = { type = "any" } } }'
    local scenario = assert(bw.load { files = { ["noted.lua"] = logic } })
    for _, note in ipairs { 1, 2, print } do
      local board = assert(bw.deal(scenario, { seed = 1, set = { note = note } }))
      assert.equal(note, board.recipe.options.note)
    end
  end)

  it("notices that a rule's file or a scenario has changed", function()
    local dir = scratch { ["s.catanboard"] = "T\n T\n" }
    for _, case in ipairs { { "Hills", 5 }, { "Hills", 9 }, { "Gold", 9 } } do
      local name, roll = table.unpack(case)
      local pieces = '{"terrain": {"%s": 2}, "harbors": {}, "rolls": {"5": 2, "9": 2}}'
      dir:write("s.catanqtys", pieces:format(name))
      dir:write("r.lua", ("return { tile = function(t) return t.roll == %d end }"):format(roll))
      local ruled = assert(bw.deal(dir:file("s"), { rules = { dir:file("r.lua") } }))
      assert.equal(roll, ruled:tile(1, 1).roll)
      assert.equal(name, assert(bw.deal(dir:file("s"))):tile(1, 1).terrain)
    end
  end)
end)
