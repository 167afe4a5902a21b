local boards = require "spec.support.boards"
local bw = require "boardwright"
local json = require "boardwright.json"
local run = require "spec.support.run"

local function saved(board)
  return (json.decode(assert(bw.render(board, "json"))))
end

local function reopened(board, edit)
  local source = assert(bw.render(board, "json"))
  return (assert(boards.read(edit and edit(source) or source)))
end

-- The seed as json, csv and tts-lua give it, or "" for none.
local function seeds(board)
  return {
    tostring(saved(board).seed or ""),
    assert(bw.render(board, "csv")):match("\n[^,]*,(%d*),"),
    assert(bw.render(board, "tts-lua")):match("\nlocal data = .*seed = (%d+)") or "",
  }
end

local function swap_terrains(source)
  return (source:gsub('"Hills"', '"Forest"', 1))
end

describe("an exported seed", function()
  local dealt = assert(bw.deal("default", { seed = 5 }))

  it("is given for a board as it was dealt, saved or not", function()
    assert.same({ "5", "5", "5" }, seeds(dealt))
    assert.same({ "5", "5", "5" }, seeds(reopened(dealt)))
    assert.is_nil(saved(dealt).rerolled)
    assert.no.matches("dealt_with", (bw.render(dealt, "csv")))
  end)

  it("comes with all that a reroll needs in a saved board, and is left out elsewhere", function()
    local options = { seed = 9, reroll = { "numbers" }, keep = { "6,4" } }
    local again = assert(bw.deal(reopened(dealt), options))
    for _, board in ipairs({ again, reopened(again) }) do
      assert.same({ "9", "", "" }, seeds(board))
      local file = saved(board)
      local mark = file.rerolled
      assert.same({ from = dealt.code, reroll = { "numbers" }, keep = { "6,4" } }, mark)
      local asked = { seed = file.seed, reroll = mark.reroll, keep = mark.keep }
      assert.equal(again.code, assert(bw.deal(mark.from, asked)).code)
    end
    assert.same({ "", "", "" }, seeds(reopened(again, swap_terrains)))
  end)

  it("is left out for an edited board, and for a reroll that has no mark", function()
    assert.same({ "", "", "" }, seeds(reopened(dealt, swap_terrains)))
    local unmarked = reopened(
      assert(bw.deal(dealt, { seed = 9, reroll = { "numbers" } })),
      function(source)
        return (source:gsub('"rerolled": %b{},', ""))
      end
    )
    assert.same({ "", "", "" }, seeds(unmarked))
  end)

  it("is left out for a board whose face-down tiles are taken out", function()
    assert.same({ "", "", "" }, seeds(assert(bw.deal("fog-islands-4", { seed = 1 })):hidden()))
  end)

  it("is left out for a board dealt by an objective", function()
    local function objective(board)
      return board:tile(6, 4).pips
    end
    local board = assert(bw.deal("default", { seed = 5, objective = objective }))
    assert.same({ "", "", "" }, seeds(board))
  end)

  it("stays in a saved board whose scenario is not at hand, until that is edited", function()
    local function renamed(source)
      return (source:gsub('"default"', '"gone"'):gsub('"code": "[^"]*",', ""))
    end
    local moved = reopened(dealt, renamed)
    assert.equal(5, saved(reopened(moved)).seed)
    assert.is_nil(saved(reopened(moved, swap_terrains)).seed)
  end)

  for _, command in ipairs({
    "default --no-rule red-apart",
    "default --rule fair --balance",
    "island --set tiles=24 --rule corner-pips=12",
  }) do
    it("comes with the flags that it needs in a table: " .. command, function()
      local function rows(words)
        local line = words .. " --format csv --quiet"
        return boards.list(run.cli(boards.list(line:gmatch("%S+"))).out:gmatch("[^\n]+"))
      end
      local batch = rows(command .. " --seed 5 --count 2")
      assert.matches(",dealt_with$", batch[1])
      local seed, dealt_with = batch[3]:match("^[^,]*,(%d+),.*,([^,]*)$")
      assert.equal(batch[3], rows(dealt_with .. " --seed " .. seed)[2])
    end)
  end

  it("comes with them in a module for Tabletop Simulator", function()
    local board = assert(bw.deal("default", { seed = 5, no_rules = { "red-apart" } }))
    assert.matches(
      'dealt_with = "default --no-rule red-apart"',
      bw.render(board, "tts-lua"),
      1,
      true
    )
  end)

  it("is left out of a row that needs flags, if the first row gave them no column", function()
    local free = assert(bw.deal("default", { seed = 6, no_rules = { "red-apart" } }))
    local table_text = assert(bw.render({ dealt, free, dealt }, "csv"))
    assert.same({ "5", "", "5" }, boards.list(table_text:gmatch("\ndefault,(%d*),")))
  end)
end)
