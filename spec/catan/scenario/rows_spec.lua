local boards = require "spec.support.boards"
local bw = require "boardwright"
local scenarios = require "spec.support.scenarios"

local ROWS = "  T T T\n T T T T\nT T T T T\n T T T T\n  T T T\n"

local function with_layout(layout)
  return scenarios.variant("", { ["mine.catanboard"] = layout })
end

local function count_touching(board)
  local ends = 0
  for tile in board:tiles() do
    ends = ends + #scenarios.around(board, tile)
  end
  return ends // 2
end

describe("a layout typed in the rulebook's rows", function()
  it("gets a warning that shows the lines of that island", function()
    local _, warnings = assert(bw.deals(with_layout(ROWS), { seed = 1 }))
    assert.equal("rulebook-rows@1", boards.brief(warnings))
    assert.matches("tops=pointed", warnings[1].message, 1, true)
    assert.matches("__T _T_T T_T_T _T_T T_T_T _T_T T_T_T _T_T __T", warnings[1].message, 1, true)
    local respelt = with_layout(warnings[1].suggestion)
    assert.same({}, bw.check(respelt))
    assert.equal(42, count_touching(assert(bw.deal(respelt))))
  end)

  it("gets it as text in a scenario's logic too, but not as the cells of a function", function()
    local as_text = scenarios.variant(("layout = %q"):format(ROWS))
    assert.equal("rulebook-rows@2", boards.brief(bw.check(as_text)))
    assert.truthy(bw.deal(as_text))
    assert.same({}, bw.check(scenarios.variant(("layout = function() return %q end"):format(ROWS))))
  end)

  it("gets it with harbors that only flat tops have", function()
    local warnings = bw.check(with_layout("   S S\n" .. ROWS))
    assert.equal("rulebook-rows@2", boards.brief(warnings))
    assert.matches("tops=pointed.*no N or S harbors", warnings[1].message)
    assert.equal(42, count_touching(assert(bw.deal(with_layout(warnings[1].suggestion)))))
  end)

  for name, layout in pairs({
    ["from the left"] = ROWS:gsub(" *([^\n]+)", "%1"),
    ["from the left, after tops=pointed"] = "tops=pointed\n" .. ROWS:gsub(" *([^\n]+)", "%1"),
    ["with no spaces"] = ROWS:gsub(" ", ""),
    ["with wide spaces"] = ROWS:gsub("[ T]", "%0 "),
    ["on every other line"] = ROWS:gsub("\n", "\r\n\r\n"),
    ["with wide spaces on every other line"] = ROWS:gsub("[ T]", "%0 "):gsub("\n", "\n\n"),
  }) do
    it("is shown how to space rows that are typed " .. name, function()
      local found = {}
      for _, item in ipairs(bw.check(with_layout(layout))) do
        found[item.code] = item
      end
      assert.matches("tops=pointed", found["rulebook-rows"].message, 1, true)
      local respelt = with_layout(found["rulebook-rows"].suggestion)
      assert.same({}, bw.check(respelt))
      assert.equal(42, count_touching(assert(bw.deal(respelt))))
      local as_text = scenarios.variant(("layout = %q"):format(layout))
      assert.matches("tops=pointed", bw.check(as_text)[1].message, 1, true)
    end)
  end

  it("is not taken for a layout with flat tops and one tile out of place", function()
    local slipped = "  T\n T T\nT T T\n T T\nT T  T\n T T\nT T T\n T T\n  T\n"
    assert.no.matches("rulebook%-rows", boards.brief(bw.check(with_layout(slipped))))
  end)

  it("is read as it was, and without a word, after tops=flat", function()
    local flat = with_layout("tops=flat\n" .. ROWS)
    assert.same({}, bw.check(flat))
    assert.equal(bw.deal(with_layout(ROWS), { seed = 1 }).code, bw.deal(flat, { seed = 1 }).code)
    assert.equal(38, count_touching(bw.deal(flat)))
  end)

  it("is the rulebook's board after tops=pointed, harbors and all", function()
    local layout = table.concat({
      "tops = pointed",
      "   e   w",
      "    M P F w",
      " > f H P H",
      "  f F D F M <",
      " > F M f P",
      "    H f P W",
      "   E   W",
    }, "\n")
    local board, beginner = assert(bw.deal(with_layout(layout))), assert(bw.deal("beginner"))
    assert.same(
      scenarios.by_place(beginner:tiles(), "terrain"),
      scenarios.by_place(board:tiles(), "terrain")
    )
    assert.same(
      scenarios.by_place(beginner:harbors(), "facing"),
      scenarios.by_place(board:harbors(), "facing")
    )
  end)

  it("has its mistakes told as the file draws them", function()
    assert.matches('"<" faces W,', bw.check(with_layout("tops=pointed\n< T T"))[1].message)
    assert.matches("harbors < > e", bw.check(with_layout("tops=pointed\nN T T"))[1].message)
  end)
end)
