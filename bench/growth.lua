--- How the time of pictures, `diff` and Markdown grows, on maps whose shape is hard for them.
local bw = require "boardwright"
local core = require "boardwright.core"
local maps = require "bench.support.maps"
local measure = require "bench.support.measure"

local MOST_GROWTH, MOST_SECONDS = 12, 3
local DRAWN, LISTED = 10000, 100000

local function verdict(figure, target)
  return ("target %d: %s"):format(target, figure <= target and "met" or "MISSED")
end

--- The two sizes take turns, and ten small runs are timed together, so that a change in the
--- machine's speed touches both alike.
---@param label string
---@param count integer
---@param prepare fun(count: integer): function Gives the work to time.
---@return number seconds
local function growth(label, count, prepare)
  local small, large, times, ratios = prepare(count // 10), prepare(count), {}, {}
  for round = 1, 3 do
    local ten_small = measure.cpu(function()
      for _ = 1, 10 do
        small()
      end
    end, 1)
    times[round] = measure.cpu(large, 1)
    ratios[round] = 10 * times[round] / ten_small
  end
  local seconds, ratio = measure.median(times), measure.median(ratios)
  local remark = ("%.1f times; %s"):format(ratio, verdict(ratio, MOST_GROWTH))
  measure.row(label, ("%.2f s"):format(seconds), remark)
  return seconds
end

local function on_grid(space, count)
  local side = math.floor(math.sqrt(count))
  return space % side .. "," .. space // side
end

local function previous(space)
  return space - 1
end

local function first()
  return 1
end

--- Each gives a space's x and y, and the earlier space that it is linked to.
local SHAPES = {
  { "on a grid", on_grid, previous },
  {
    "all but one at one position",
    function(space)
      return space == 1 and "1,1" or "0,0"
    end,
    previous,
  },
  {
    "at ten positions",
    function(space, count)
      return space * 10 // (count + 1) .. ",0"
    end,
    previous,
  },
  {
    "on a grid, with one far off",
    function(space, count)
      return space == 1 and 10 * count .. ",0" or on_grid(space, count)
    end,
    previous,
  },
  { "on a grid, with a hub", on_grid, first },
  { "with no positions", nil, previous },
  { "with no positions, and a hub", nil, first },
}

local function drawing(position, linked, count)
  local spaces, connections = { "name,x,y" }, { "from,to" }
  for space = 1, count do
    spaces[space + 1] = ("Town %05d,%s"):format(space, position and position(space, count) or ",")
    connections[space] = space > 1 and ("Town %05d,Town %05d"):format(linked(space), space)
      or connections[1]
  end
  local map = assert(bw.load({
    files = {
      ["spaces.csv"] = table.concat(spaces, "\n"),
      ["connections.csv"] = table.concat(connections, "\n"),
    },
  }))
  return function()
    assert(bw.render(map, "svg"))
  end
end

measure.heading("A picture of 10,000 spaces as SVG, against 1,000 (processor time)")
for _, shape in ipairs(SHAPES) do
  growth(shape[1], DRAWN, function(count)
    return drawing(shape[2], shape[3], count)
  end)
end

local top = os.tmpname()
assert(os.remove(top) and core.os.make_folder(top))
local _ <close> = setmetatable({}, {
  __close = function()
    os.execute("rm -r " .. top)
  end,
})

measure.heading("100,000 spaces with a hub, against 10,000, reading included (processor time)")
for _, count in ipairs({ LISTED // 10, LISTED }) do
  maps.write(top .. "/" .. count, { spaces = count, hub = true })
end
for _, job in ipairs({
  { "diff", bw.diff },
  {
    "markdown",
    function(folder)
      return bw.render(folder, "markdown")
    end,
  },
}) do
  local seconds = growth(job[1], LISTED, function(count)
    local folder = top .. "/" .. count
    return function()
      assert(job[2](folder, folder))
    end
  end)
  measure.row("  in seconds", ("%.2f"):format(seconds), verdict(seconds, MOST_SECONDS))
end
