local bw = require "boardwright"
local format = require "boardwright.format"
local picture = require "boardwright.picture"
local samples = require "spec.support.sample_maps"

describe("boardwright.format", function()
  local board = assert(bw.deal("fog-islands-3", { seed = 1 }))
  local map = samples.csv("from,to,km\nA,B,1.50\nB,A,1.50\n")

  it("gives rows as text, and tells reverses", function()
    local rows = {}
    for cells, is_reverse in format.rows(map, "connections") do
      rows[#rows + 1] = { cells, is_reverse }
    end
    assert.same({ { { "A", "B", "1.5" }, false }, { { "B", "A", "1.5" }, true } }, rows)
  end)

  it("gives an option that can be changed without changing ours", function()
    format.option("scale").default = 3
    assert.same(
      { 1, 5 },
      { format.option("scale").default, format.option("scale", { max = 5 }).max }
    )
  end)

  for name, write in pairs({
    ascii = format.ascii,
    csv = format.csv,
    html = picture.html,
    json = format.json,
    ["tts-lua"] = format.tabletop,
  }) do
    it("writes as " .. name .. " does, face-down tiles too, when it is given no options", function()
      local function bare(subject, out)
        write(subject, out)
      end
      assert.equal(assert(bw.render(board, name)), (bw.render(board, { board = bare })))
    end)
  end

  for message, call in pairs({
    ["format.option takes cube, directed"] = { format.option, "revael" },
    ["format.network needs a map, not board"] = { format.network, board },
    ["format.csv needs a board or an iterator of boards, not map"] = { format.csv, map },
    ['expected "spaces" or "connections"'] = { format.rows, map, "links" },
    ['the connections have no column "kn"'] = { format.column, map, "connections", "kn" },
  }) do
    it("raises: " .. message, function()
      assert.matches(message, select(2, pcall(table.unpack(call))), 1, true)
    end)
  end
end)
