local bw = require "boardwright"
local picture = require "boardwright.picture"
local shapes = require "spec.support.shapes"

--- The lines between the title and the code.
local function seed_lines(board)
  local lines = shapes.texts(picture.board(board), { class = "caption" })
  return table.move(lines, 2, #lines - (lines[#lines] == board.code and 1 or 0), 1, {})
end

local function reopened(board, edit)
  local saved = assert(bw.render(board, "json"))
  return assert(bw.load({ name = "b.json", text = edit and edit(saved) or saved }))
end

local function assert_lines(expected, board)
  assert.same(expected, seed_lines(board))
  assert.same(expected, seed_lines(reopened(board)))
end

describe("a caption's seed", function()
  local plain = assert(bw.deal("default", { seed = 5 }))

  it("comes with all that it needs to give the board again", function()
    assert_lines({ "default · Seed 5" }, plain)
    for terms, options in pairs({
      ["without red-apart"] = { no_rules = "red-apart" },
      ["twins-apart, corner-pips=11"] = { rules = { "twins-apart", "corner-pips=11" } },
      ["balanced, without red-apart"] = { balance = true, no_rules = "red-apart" },
    }) do
      options.seed = 5
      assert_lines({ "default · Seed 5", terms }, assert(bw.deal("default", options)))
    end
    local small = assert(bw.deal("island", { seed = 5, set = { tiles = 7 } }))
    assert_lines({ "island · Seed 5", "tiles=7" }, small)
  end)

  it("is a later board's own, in a batch", function()
    local third = assert(bw.deal("default", { seed = 5, start = 3 }))
    assert_lines({ "default · Seed " .. third.seed }, third)
    assert.equal(third.code, bw.deal("default", { seed = third.seed }).code)
  end)

  it("is left out for a reroll", function()
    local earlier = assert(bw.deal("default", { seed = 4 }))
    local rerolled = assert(bw.deal(earlier, { seed = 5, reroll = "numbers" }))
    assert_lines({}, rerolled)
    assert.not_matches("Seed 5", assert(bw.render(rerolled, "html")))
  end)

  it("is left out for a board that an objective chose", function()
    local function objective(board)
      return board:tile(2, 4).pips
    end
    assert_lines({}, assert(bw.deal("default", { seed = 5, objective = objective })))
  end)

  it("is left out for an edited board, and for one whose scenario is gone", function()
    for old, new in pairs({ ['"roll": 12'] = '"roll": 2', ['"default"'] = '"gone"' }) do
      local function edit(saved)
        return (saved:gsub(old, new, 1))
      end
      assert.same({}, seed_lines(reopened(plain, edit)))
    end
  end)
end)
