local Board = require "boardwright.board"
local boards = require "spec.support.boards"
local bw = require "boardwright"
local json = require "boardwright.json"

local function small(changes)
  local fields = {
    scenario = "isle",
    seed = 7,
    method = "exact",
    rules = { "red-apart" },
    tiles = {
      { row = 1, col = 1, terrain = "Hills", roll = 3 },
      { row = 2, col = 2, terrain = 'a"b', face_down = true },
    },
    harbors = { { row = 3, col = 1, resource = "?", facing = "N" } },
  }
  for key, value in pairs(changes or {}) do
    fields[key] = value
  end
  return Board.new(fields)
end

local function lines_of(batch)
  return boards.list(assert(bw.render(batch, "json")):gmatch("[^\n]+"))
end

describe("a board as JSON", function()
  it("has a piece a line, and no key without a value", function()
    local board = small()
    assert.equal(
      ([[
{
  "format": "boardwright-board",
  "version": 1,
  "scenario": "isle",
  "seed": 7,
  "method": "exact",
  "rules": ["red-apart"],
  "code": "%s",
  "tiles": [
    {"row": 1, "col": 1, "terrain": "Hills", "roll": 3},
    {"row": 2, "col": 2, "terrain": "a\"b", "face_down": true}
  ],
  "harbors": [
    {"row": 3, "col": 1, "resource": "?", "facing": "N"}
  ]
}
]]):format(board.code),
      (bw.render(board, "json"))
    )
  end)

  it("has cube coordinates when asked", function()
    local saved = json.decode(assert(bw.render(boards.example(), "json", { cube = true })))
    local top = { row = 2, col = 4, q = 0, r = -2, s = 2, terrain = "Hills", roll = 3 }
    assert.same(top, saved.tiles[1])
    assert.same({ 0, 3, -3 }, { saved.harbors[9].q, saved.harbors[9].r, saved.harbors[9].s })
  end)

  it("is a board a line in a batch, each as it would be alone", function()
    local lines = lines_of(assert(bw.deals("default", { seed = 7, count = 20 })))
    assert.equal(20, #lines)
    for _, line in ipairs(lines) do
      local saved = json.decode(line)
      local alone = assert(bw.deal("default", { seed = saved.seed }))
      assert.same(json.decode(assert(bw.render(alone, "json"))), saved)
    end
  end)

  it("gives each board of a mixed batch its own facts", function()
    local waiting = { small({ pools = { tokens = { 0, 2 } } }), boards.example(), small() }
    local expected = {}
    for index, board in ipairs(waiting) do
      expected[index] = json.decode(assert(bw.render(board, "json")))
    end
    for index, line in
      ipairs(lines_of(function()
        return table.remove(waiting, 1)
      end))
    do
      assert.same(table.remove(expected, 1), (json.decode(line)), index)
    end
    assert.same({}, expected)
  end)

  it("writes a long batch in constant memory", function()
    local written, early, peak = 0, 0, 0
    local sink = {
      write = function(self, bytes)
        written = written + #bytes
        collectgarbage()
        peak = math.max(peak, collectgarbage("count"))
        early = written < 1e6 and peak or early
        return self
      end,
    }
    assert(
      bw.export(assert(bw.deals("default", { seed = 1, count = 4000 })), sink, { format = "json" })
    )
    assert.is_true(written > 4e6)
    assert.is_true(peak - early < 200)
  end)
end)
