local bw = require "boardwright"

describe("a slow `board` function", function()
  local now, clock

  before_each(function()
    now = 0
    clock = stub(os, "clock", function()
      return now
    end)
  end)

  after_each(function()
    clock:revert()
  end)

  -- Deals under a rule that takes so many seconds a call, by the clock above.
  local function deal(seconds, allows, other_rule)
    local function look(board, report)
      now = now + seconds
      if not allows(board) then
        report(nil, "no")
      end
    end
    return bw.deal("default", { seed = 1, rules = { { name = "slow", board = look }, other_rule } })
  end

  local function has_dry_tip(board)
    return board:tile(2, 4).terrain == "Desert"
  end

  it("is given up within ten seconds, and the message says why", function()
    local board, message = deal(0.5, function() end, "corner-pips=13")
    assert.is_nil(board)
    assert.matches("too slow to try for longer [no-board-found]", message, 1, true)
    assert.is_true(now <= 10)
  end)

  it("is given up though it allows boards that the other rules forbid", function()
    local _, message = deal(0.001, has_dry_tip, "desert=center")
    assert.matches("no-board-found", message, 1, true)
    assert.is_true(now <= 10)
  end)

  it("gets the board of a fast one, however long that takes once a legal board is met", function()
    local fast, calls = assert(deal(0, has_dry_tip)), 0
    local slow = assert(deal(0, function(board)
      calls = calls + (has_dry_tip(board) and 1 or 0)
      now = now + calls * 100
      return has_dry_tip(board)
    end))
    assert.is_true(now > 100)
    assert.equal(fast.code, slow.code)
  end)
end)
