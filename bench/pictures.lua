--- How long the default board takes in each picture format, beside the same board as text.
local bw = require "boardwright"
local measure = require "bench.support.measure"

local TARGETS = { svg = 20, png = 150 } -- in milliseconds
local ROUNDS = 21

local board = assert(bw.deal("default", { seed = 7 }))

local function milliseconds(seconds)
  return ("%.1f ms"):format(seconds * 1000)
end

local function verdict(format, seconds)
  local target = TARGETS[format]
  local outcome = target and (seconds * 1000 <= target and "met" or "MISSED")
  return target and ("; target %d ms: %s"):format(target, outcome) or ""
end

local function command(format)
  local words = "%s default --seed 7 --quiet --format %s"
  return measure.process(words:format(measure.program, format), ROUNDS)
end

local formats = { "svg", "html" }
if bw.render(board, "png") then
  formats = { "svg", "png", "pdf", "html" }
end

measure.heading "A default board, drawn and written in a running program (processor time)"
for _, format in ipairs(formats) do
  local bytes
  local seconds = measure.cpu(function()
    bytes = assert(bw.render(board, format))
  end, ROUNDS)
  measure.row(format, milliseconds(seconds), #bytes // 1000 .. " kB" .. verdict(format, seconds))
end

measure.heading "A default board, from the start of the command to its end (wall time)"
local as_text = command "ascii"
measure.row("ascii", milliseconds(as_text))
for _, format in ipairs(formats) do
  local seconds = command(format)
  local ratio = ("%.1f times ascii"):format(seconds / as_text)
  measure.row(format, milliseconds(seconds), ratio .. verdict(format, seconds))
end
