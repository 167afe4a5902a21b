--- How long scenarios take: a very large island, and the kinds of deal that run Lua for each board.
local bw = require "boardwright"
local measure = require "bench.support.measure"

local BATCH = 200

---@param name string
---@return number seconds a board, in a batch
local function time_a_board(name)
  local scenario = assert(bw.load(name))
  return measure.cpu(function()
    for _ in assert(bw.deals(scenario, { seed = 1, count = BATCH })) do
    end
  end) / BATCH
end

measure.heading("Scenarios")

for _, tiles in ipairs({ 1000, 10000 }) do
  local command = ("%s island --seed 1 --set tiles=%d"):format(measure.program, tiles)
  measure.row(
    ("island, %d tiles, whole process"):format(tiles),
    ("%.0f ms"):format(measure.process(command, 3) * 1e3),
    tiles == 1000 and "target: under 1000 ms" or nil
  )
end

local baseline = time_a_board("default")
for _, name in ipairs({ "new-shores-4", "spiral", "new-world-4", "island" }) do
  local seconds = time_a_board(name)
  measure.row(
    ("%s, a board in a batch of %d"):format(name, BATCH),
    ("%.3f ms"):format(seconds * 1e3),
    ("%.0f times default"):format(seconds / baseline)
  )
end
