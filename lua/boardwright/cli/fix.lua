--- The command `fix`.
local bw = require "boardwright"
local core = require "boardwright.core"
local json = require "boardwright.json"
local problem = require "boardwright.problem"
local report = require "boardwright.cli.frame.report"
local text = require "boardwright.text"

local CHANGE_KEYS = { "action", "file", "line", "message" }
local RESULT_KEYS = { "changes", "written", "backups", "diff", "problems" }

---@param result boardwright.FixResult
local function as_json(result)
  local fields = { written = result.written, diff = result.diff, changes = {}, backups = {} }
  fields.problems = report.records(result.problems)
  for index, change in ipairs(result.changes) do
    fields.changes[index] = json.object(CHANGE_KEYS, change)
  end
  for index, file in ipairs(text.sorted_keys(result.backups)) do
    fields.backups[index] = result.backups[file]
  end
  return json.object(RESULT_KEYS, fields)
end

---@param result boardwright.FixResult
local function as_csv(result)
  local lines = {}
  for index, row in ipairs(result.rows) do
    local fields = {}
    for position, value in ipairs(row) do
      fields[position] = core.csv.field(value)
    end
    lines[index] = table.concat(fields, ",") .. "\n"
  end
  return table.concat(lines)
end

---@param change boardwright.Change
local function change_line(change)
  return ("%s: %s"):format(problem.location(change), change.message)
end

--- The files' own bytes, for `patch`; only a terminal has its control characters spelt out.
---@param call boardwright.Call
---@param diff string
local function emit_diff(call, diff)
  local stream = call:output()
  if type(stream) ~= "string" and core.os.is_terminal(stream) then
    diff = diff:gsub("\r\n", "\n"):gsub("[^\t\n]+", text.printable)
  end
  call:emit(diff)
end

---@param call boardwright.Call
---@param result boardwright.FixResult
local function emit(call, result, form)
  if form == "csv" then
    call:emit(as_csv(result))
    for _, change in ipairs(result.changes) do
      if change.action ~= "add" then
        call:say(change_line(change))
      end
    end
  elseif form == "text" and not result.written then
    emit_diff(call, result.diff)
  else
    call:result(as_json(result), function()
      local lines = {}
      for index, change in ipairs(result.changes) do
        lines[index] = change_line(change)
      end
      return lines
    end)
  end
end

---@param result boardwright.FixResult
local function summary(result)
  local left = report.count(result.problems) .. " left"
  local changes = text.plural(#result.changes, "change")
  if #result.changes == 0 then
    return problem.has_errors(result.problems, true) and "no change made; " .. left
      or "nothing to mend"
  elseif not result.written then
    return ("%s to make, nothing written; %s"):format(changes, left)
  end
  local backups = {}
  for index, file in ipairs(text.sorted_keys(result.backups)) do
    backups[index] = result.backups[file]
  end
  return ("%s made, the old text kept in %s; %s"):format(changes, text.list(backups), left)
end

---@param call boardwright.Call
---@return integer
local function run(call)
  local form = call:form("csv")
  local options = call:rule_options(call:load_options({ dry_run = call.flags["dry-run"] }))
  local result = call:must(bw.fix(call.arguments[1], options))
  emit(call, result, form)
  local exit_code = call:report(result.problems)
  call:say(summary(result))
  return exit_code
end

---@type boardwright.Command
return {
  summary = "mend the mistakes in a map that take no judgement, and list the rest",
  usage = "MAP",
  arguments = { 1, 1 },
  flags = { "dry-run", "rule", "no-rule", "map" },
  run = run,
}
