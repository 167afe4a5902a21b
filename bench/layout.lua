--- Pictures of maps without positions: the automatic layout alone, and the whole way to SVG.
local bw = require "boardwright"
local core = require "boardwright.core"
local measure = require "bench.support.measure"

local SPACES, TARGET_SECONDS = 2000, 2

--- By kind of map: the earlier spaces that a space is linked to.
local KINDS = {
  {
    name = "like a board",
    earlier = function(space)
      local not_first = space % 50 ~= 1
      local diagonal = not_first and math.random(3) == 1
      return { not_first and space - 1 or 0, space - 50, diagonal and space - 51 or 0 }
    end,
  },
  {
    name = "a tree",
    earlier = function(space)
      return { math.random(space - 1) }
    end,
  },
  {
    name = "linked at random",
    earlier = function(space)
      return { space - 1, math.random(space) - 2 }
    end,
  },
}

local function generate(kind, count)
  math.randomseed(1)
  local spaces, joins, rows = { {} }, {}, { "from,to" }
  for space = 2, count do
    spaces[space] = {}
    for _, other in ipairs(kind.earlier(space)) do
      if other >= 1 then
        joins[#joins + 1] = { from = other, to = space }
        rows[#rows + 1] = ("Town %d,Town %d"):format(other, space)
      end
    end
  end
  local map = assert(bw.load { text = table.concat(rows, "\n"), name = "towns.csv" })
  return map, spaces, joins
end

local function seconds_to_svg(map)
  return measure.cpu(function()
    assert(bw.render(map, "svg"))
  end, 3)
end

local function in_seconds(seconds)
  return ("%.2f s"):format(seconds)
end

measure.heading("Maps as SVG, in processor time")
local baseline = seconds_to_svg(assert(bw.load("here-i-stand")))
measure.row("Here I Stand, 148 spaces with positions", in_seconds(baseline))
for _, kind in ipairs(KINDS) do
  local map, spaces, joins = generate(kind, SPACES)
  local whole = seconds_to_svg(map)
  local layout = measure.cpu(function()
    core.layout.place(spaces, joins, 1)
  end, 3)
  local remark = ("%.0f times Here I Stand; target %d s: %s"):format(
    whole / baseline,
    TARGET_SECONDS,
    whole < TARGET_SECONDS and "met" or "MISSED"
  )
  local label = ("%d spaces, %d links, %s"):format(SPACES, #joins, kind.name)
  measure.row(label, in_seconds(whole), remark)
  measure.row("  of which the automatic layout", in_seconds(layout))
end
