--- Timing and reporting for the benchmarks.
local core = require "boardwright.core"

local measure = {}

measure.lua = os.getenv("BOARDWRIGHT_LUA") or "lua5.4"
--- The shell words that start the command under Lua 5.4.
measure.program = measure.lua .. " gen.lua"

---@param values number[]
---@return number
function measure.median(values)
  local sorted = table.move(values, 1, #values, 1, {})
  table.sort(sorted)
  return sorted[(#sorted + 1) // 2]
end

---@param clock fun(): number
---@param work function
---@param rounds? integer
---@return number
local function median_time(clock, work, rounds)
  local times = {}
  for round = 1, rounds or 5 do
    collectgarbage()
    local start = clock()
    work()
    times[round] = clock() - start
  end
  return measure.median(times)
end

--- The median processor time of a function, in seconds.
---@param work function
---@param rounds? integer 5 when left out.
---@return number
function measure.cpu(work, rounds)
  return median_time(os.clock, work, rounds)
end

--- The median wall time of a shell command that must succeed, in seconds. It includes the start of
--- the shell. Its output is dropped.
---@param command string
---@param rounds? integer 5 when left out.
---@return number
function measure.process(command, rounds)
  return median_time(core.os.now, function()
    assert(os.execute(("exec >/dev/null 2>&1; exec %s"):format(command)), command)
  end, rounds)
end

---@param title string
function measure.heading(title)
  print("\n" .. title)
end

--- One line of results.
---@param label string
---@param figure string With its unit.
---@param remark? string Its ratio to a baseline, or its target.
function measure.row(label, figure, remark)
  print((("  %-52s %16s  %s"):format(label, figure, remark or ""):gsub(" +$", "")))
end

return measure
