--- The command `list`.
local bw = require "boardwright"
local exit = require "boardwright.cli.frame.exit"
local failure = require "boardwright.base.failure"
local json = require "boardwright.json"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local KINDS = { "scenarios", "maps", "rules", "formats", "readers" }

---@param lines string[]
---@param kind string
---@param entries boardwright.Entry[]
local function add_section(lines, kind, entries)
  local width = 0
  for _, entry in ipairs(entries) do
    width = math.max(width, text.width(entry.name))
  end
  lines[#lines + 1] = #lines > 0 and "" or nil
  lines[#lines + 1] = kind:gsub("^%l", string.upper) .. ":"
  for _, entry in ipairs(entries) do
    local players = entry.players and entry.players .. " players" or ""
    local about = (kind == "scenarios" and text.pad(players, 13) or "") .. (entry.summary or "")
    lines[#lines + 1] = "  " .. text.trim(text.pad(entry.name, width + 2) .. about)
  end
end

---@param call boardwright.Call
---@return integer
local function run(call)
  local catalog, only = call:must(bw.list()), call.arguments[1]
  if only and not catalog[only] then
    failure.misuse("list shows %s, not %s", text.list(KINDS, "or"), problem.quote(only))
  end
  local kinds = only and { only } or KINDS
  call:result(json.object(kinds, catalog), function()
    local lines = {}
    for _, kind in ipairs(kinds) do
      add_section(lines, kind, catalog[kind])
    end
    return lines
  end)
  return exit.SUCCESS
end

---@type boardwright.Command
return {
  summary = "scenarios, maps, rules, formats and readers, a line each",
  usage = "[KIND]",
  arguments = { 0, 1 },
  flags = {},
  run = run,
}
