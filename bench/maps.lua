--- Checking and exporting maps, as whole processes: beside sqlite3, in other shapes, and at ten
--- times the size.
local core = require "boardwright.core"
local maps = require "bench.support.maps"
local measure = require "bench.support.measure"

local SPACES = 250000
local LISTED_SPACES = 100000
local MISSPELT = 10000

local top = os.tmpname()
assert(os.remove(top) and core.os.make_folder(top))
local _ <close> = setmetatable({}, {
  __close = function()
    os.execute("rm -r " .. top)
  end,
})

local function folder_of(name, shape)
  maps.write(top .. "/" .. name, shape)
  return top .. "/" .. name
end

local function milliseconds(seconds)
  return ("%.1f ms"):format(seconds * 1000)
end

local function output_of(command)
  local pipe <close> = assert(io.popen(command))
  return pipe:read("a")
end

--- The time of `check`, which must end as the map deserves.
local function check_time(directory, exit_code)
  local command = ("%s check %s"):format(measure.program, directory)
  return measure.process(("sh -c '%s; test $? = %d'"):format(command, exit_code))
end

--- The most memory that `check` holds at once, which only Linux tells.
local function check_memory(directory)
  local report_at_exit = [[local exit = os.exit; os.exit = function()
    io.stderr:write(io.open("/proc/self/status"):read("a")); exit(0) end]]
  local program = measure.program:gsub(" gen.lua$", "")
  local command = ("%s -e '%s' gen.lua check %s 2>&1"):format(program, report_at_exit, directory)
  local kibibytes = output_of(command):match("VmHWM:%s*(%d+)")
  return kibibytes and ("%.0f MB"):format(kibibytes * 1024 / 1e6) or "unknown"
end

local function sqlite_time(directory)
  local script = core.os.resolve("bench/support/check.sql")
  local command = ("sh -c 'cd %s && sqlite3 <\"%s\"'"):format(directory, script)
  assert(output_of(command .. " 2>&1") == "", "sqlite3 is missing, or finds fault with the map")
  return measure.process(command, 3)
end

local function beside_sqlite(directory)
  measure.heading("A map of 250,000 spaces and 1,000,000 connection rows")
  local baseline = sqlite_time(directory)
  local function row(label, seconds, target)
    local remark = ("%.1f times as fast (target: %d)"):format(baseline / seconds, target)
    measure.row(label, milliseconds(seconds), remark)
  end
  measure.row("sqlite3: import, index and check", milliseconds(baseline))
  row("check", check_time(directory, 0), 12)
  row("check and export as JSON", measure.process(measure.program .. " export " .. directory), 4)
  measure.row("check, peak memory", check_memory(directory), "target: 100 MB")
end

local function scaling(label, small, large, exit_code)
  local before, after = check_time(small, exit_code), check_time(large, exit_code)
  local remark = ("%.1f times %s (target: 12)"):format(after / before, milliseconds(before))
  measure.row(label, milliseconds(after), remark)
end

local function beside_edge_list()
  measure.heading("check of 100,000 spaces, against the same as an edge list")
  local edges = folder_of("edges", { spaces = LISTED_SPACES })
  local baseline = check_time(edges, 0)
  local function rows(label, target, times, megabytes)
    local seconds = check_time(target, 0)
    local remark = ("%.1f times as long (target: %d)"):format(seconds / baseline, times)
    measure.row(label, milliseconds(seconds), remark)
    measure.row(label .. ", peak memory", check_memory(target), ("target: %d MB"):format(megabytes))
  end
  measure.row("edge list", milliseconds(baseline))
  rows("adjacency list", folder_of("lists", { spaces = LISTED_SPACES, lists = true }), 3, 80)
  local json = top .. "/map.json"
  assert(os.execute(("%s export %s >%s 2>/dev/null"):format(measure.program, edges, json)))
  rows("our JSON", json, 6, 200)
end

local even = folder_of("even", { spaces = SPACES })
beside_sqlite(even)
beside_edge_list()

measure.heading("check at 1,000,000 rows, against 100,000")
scaling("links spread evenly", folder_of("even-small", { spaces = SPACES // 10 }), even, 0)
scaling(
  "one space joined to all the others",
  folder_of("hub-small", { spaces = SPACES // 10, hub = true }),
  folder_of("hub", { spaces = SPACES, hub = true }),
  0
)
scaling(
  "10,000 misspelt names, against 1,000",
  folder_of("misspelt-small", { spaces = SPACES // 10, misspelt = MISSPELT // 10 }),
  folder_of("misspelt", { spaces = SPACES, misspelt = MISSPELT }),
  1
)
