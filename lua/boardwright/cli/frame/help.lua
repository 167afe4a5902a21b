--- The text of --help, made from what commands, flags, scenarios and formats say of themselves.
local bundled = require "boardwright.base.bundled"
local bw = require "boardwright"
local failure = require "boardwright.base.failure"
local flags = require "boardwright.cli.frame.flags"
local format = require "boardwright.base.output.format"
local options = require "boardwright.base.options"
local target = require "boardwright.api.target"
local text = require "boardwright.text"

local help = {}

local EXAMPLES = {
  { "default --rule fair", "deal a fair Catan board" },
  { "new-shores-4 -o board.png", "a Seafarers board as a picture" },
  { "check maps/mine", "find every mistake in a map" },
  { "here-i-stand -o map.svg", "draw the bundled map" },
}

--- Adds a heading and rows of two columns, unless there are no rows.
---@param lines string[]
---@param heading string
---@param rows string[][]
local function add_table(lines, heading, rows)
  local width = 0
  for _, row in ipairs(rows) do
    width = math.max(width, text.width(row[1]))
  end
  lines[#lines + 1] = #rows > 0 and "\n" .. heading or nil
  for _, row in ipairs(rows) do
    lines[#lines + 1] = text.printable(("  %s  %s"):format(text.pad(row[1], width), row[2]))
  end
end

---@param command string
---@return string[][] general
---@return string[][] describing Those that stand for keys of map.lua.
local function flag_rows(command)
  local taken, general, describing = flags.of(command), {}, {}
  for _, name in ipairs(text.sorted_keys(taken)) do
    local flag = taken[name]
    local short, value = flag.short and "-" .. flag.short .. ", ", flag.value and " " .. flag.value
    local row = { (short or "    ") .. "--" .. name .. (value or ""), flag.help }
    table.insert(flag.describe and describing or general, row)
  end
  return general, describing
end

---@param declared? boardwright.Declared
---@return string[][]
local function option_rows(declared)
  local rows = {}
  for index, key in ipairs(text.sorted_keys(declared or {})) do
    local option = options.expand(assert(declared)[key])
    local default = option.default == nil and "..." or tostring(option.default)
    rows[index] = { ("--set %s=%s"):format(key, default), option.help or "" }
  end
  return rows
end

---@param scenario boardwright.Scenario
---@return string[][]
local function scenario_rows(scenario)
  local rows = {}
  for _, key in ipairs({ "title", "players", "description", "edition", "source" }) do
    rows[#rows + 1] = scenario[key] and { (key:gsub("^%l", string.upper)), scenario[key] } or nil
  end
  return rows
end

--- What the scenario and the format that the rest of the line names say of themselves.
---@param lines string[]
---@param current boardwright.Call
local function add_options(lines, current)
  local found = current.arguments[1] and failure.catch(target.find, current.arguments[1])
  local scenario = found and found.kind == "scenario" and bw.load(found)
  if scenario then
    add_table(lines, "The scenario:", scenario_rows(scenario))
    add_table(lines, "Options of the scenario:", option_rows(scenario.options))
  end
  if bundled.file("formats", current.flags.format or "") then
    add_table(
      lines,
      "Options of the format:",
      option_rows(format.find(current.flags.format).options)
    )
  end
end

---@param program string
---@return string[]
local function overview(program)
  local lines = {
    "Boardwright deals Catan boards, and checks and exports game maps.\n",
    ("Usage: %s [COMMAND] [TARGET] [OPTIONS]\n"):format(program),
    "With no command, a scenario is dealt and a map or a saved board is exported. A TARGET is a",
    "name that `list` shows, a path, a board code, or - for standard input.",
  }
  local commands, examples = {}, {}
  for index, name in ipairs(bundled.names("cli")) do
    local command = bundled.find("cli", name)
    commands[index] = { name .. " " .. command.usage, command.summary }
  end
  for index, example in ipairs(EXAMPLES) do
    examples[index] = { program .. " " .. example[1], example[2] }
  end
  add_table(lines, "Commands:", commands)
  add_table(lines, "Common options:", (flag_rows("deal")))
  add_table(lines, "Examples:", examples)
  lines[#lines + 1] =
    "\nCOMMAND --help shows a command's options, and --format NAME --help a format's."
  return lines
end

---@param current boardwright.Call
---@return string
function help.text(current)
  local lines
  if current.command then
    local command = bundled.find("cli", current.command)
    local usage = text.trim(current.command .. " " .. command.usage)
    lines = { ("Usage: %s %s [OPTIONS]\n"):format(current.program, usage) }
    lines[2] = command.summary:gsub("^%l", string.upper):gsub("%.?$", ".", 1)
    local general, describing = flag_rows(current.command)
    add_table(lines, "Options:", general)
    add_table(lines, "How to read the files:", describing)
  else
    lines = overview(current.program)
  end
  add_options(lines, current)
  return table.concat(lines, "\n") .. "\n"
end

---@return string
function help.version()
  return "boardwright " .. bw.version .. "\n"
end

return help
