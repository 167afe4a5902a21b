--- Both jobs as whole processes, beside a Lua that does nothing.
local measure = require "bench.support.measure"

local ROUNDS = 101

measure.heading("A whole process")
local idle = measure.process(measure.lua .. " -e ''", ROUNDS)
measure.row("baseline: a shell and an idle Lua", ("%.1f ms"):format(1000 * idle))
for _, job in ipairs({ { "default", 25 }, { "here-i-stand", 15 } }) do
  local seconds = measure.process(measure.program .. " " .. job[1], ROUNDS)
  local remark = ("%.1f times the baseline; target %d ms"):format(seconds / idle, job[2])
  measure.row("gen.lua " .. job[1], ("%.1f ms"):format(1000 * seconds), remark)
end
