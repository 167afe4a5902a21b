--- Writing boards: each format's cost.
local bw = require "boardwright"
local json = require "boardwright.json"
local measure = require "bench.support.measure"

local BOARDS = 2000

local sink = {
  write = function(self)
    return self
  end,
}

--- The same saved board from the same records, by the general JSON encoder.
local in_lua = {
  board = function(board, out)
    local saved = { seed = board.seed, code = board.code, tiles = {}, harbors = {} }
    for _, kind in ipairs({ "tiles", "harbors" }) do
      for piece in board[kind](board) do
        table.insert(saved[kind], piece)
      end
    end
    out:write(json.encode(saved), "\n")
  end,
}

local function rate(format, count)
  return count
    / measure.cpu(function()
      local boards = assert(bw.deals("default", { seed = 1, count = count }))
      assert(bw.export(boards, sink, { format = format }))
    end, 3)
end

local function figure(per_second)
  return ("%.0f a second"):format(per_second)
end

measure.heading("Default boards, dealt and written")
local baseline = rate(in_lua, BOARDS)
measure.row("baseline: JSON by the general encoder in Lua", figure(baseline))
for _, format in ipairs({ "json", "csv", "code", "ascii" }) do
  local found = rate(format, 10 * BOARDS)
  measure.row(format, figure(found), ("%.0f times the baseline"):format(found / baseline))
end
