--- The command `fix`.
local bw = require "boardwright"
local core = require "boardwright.core"
local json = require "boardwright.json"
local problem = require "boardwright.base.problem"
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

---@param change boardwright.Change|boardwright.FixQuestion
local function change_line(change)
  return ("%s: %s"):format(problem.location(change), change.message)
end

--- The files' own bytes, for `patch`; only a terminal has its control characters spelt out.
---@param call boardwright.Call
---@param diff string
local function write_diff(call, diff)
  local stream = call:output()
  if type(stream) ~= "string" and core.os.is_terminal(stream) then
    diff = diff:gsub("\r\n", "\n"):gsub("[^\t\n]+", text.printable)
  end
  call:write(diff)
end

---@param call boardwright.Call
---@param result boardwright.FixResult
local function write_result(call, result, form)
  if form == "csv" then
    call:write(as_csv(result))
    for _, change in ipairs(result.changes) do
      if change.action ~= "add" then
        call:tell(change_line(change))
      end
    end
  elseif form == "text" and not result.written then
    write_diff(call, result.diff)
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

--- A capital letter answers for all the rows that are left.
local ANSWERS = { a = "add", d = "drop", l = "leave", A = "add", L = "leave", [""] = "leave" }
ANSWERS.add, ANSWERS.drop, ANSWERS.leave = "add", "drop", "leave"

--- Asks the person at the terminal about each row that has no reverse.
---@return fun(question: boardwright.FixQuestion): string
local function asker()
  local for_all
  return function(question)
    local line = for_all or "?"
    if not for_all then
      local count = question.total > 1 and (" (%d of %d)"):format(question.number, question.total)
      io.stderr:write(text.printable(change_line(question)), count or "", "\n")
    end
    while not ANSWERS[line] or ANSWERS[line] == "add" and not question.can_add do
      local capitals = question.can_add and "A or L" or "L"
      io.stderr:write(
        question.can_add and "  [a]dd the reverse, " or "  ",
        "[d]rop this row or [l]eave it",
        question.number < question.total and ("; %s for all that are left"):format(capitals) or "",
        "? "
      )
      line = text.trim(io.stdin:read("l") or "L")
    end
    for_all = line:match("^%u$")
    return ANSWERS[line]
  end
end

--- How to add the reverse rows, if nobody chose and some are left.
---@param call boardwright.Call
---@param result boardwright.FixResult
local function offer_reverses(call, result)
  if result.rows[1] and not call.flags["add-reverse"] then
    local advice = "%s may be stray or half of a link; --add-reverse adds the reverse of each, "
      .. "and on a terminal fix asks"
    call:tell(advice:format(text.plural(#result.rows, "row")))
  end
end

---@param call boardwright.Call
---@return integer
local function run(call)
  local form = call:form("csv")
  local options = call:rule_options(call:load_options({ dry_run = call.flags["dry-run"] }))
  options.add_reverse = call.flags["add-reverse"]
  local has_person = core.os.is_terminal(io.stdin) and core.os.is_terminal(io.stderr)
  options.ask = has_person and not (options.dry_run or options.add_reverse) and asker() or nil
  local result = call:must(bw.fix(call.arguments[1], options))
  write_result(call, result, form)
  local exit_code = call:report(result.problems)
  if not options.ask then
    offer_reverses(call, result)
  end
  call:tell(summary(result))
  return exit_code
end

---@type boardwright.Command
return {
  summary = "mend the mistakes in a map that take no judgement, and list the rest",
  usage = "MAP",
  arguments = { 1, 1 },
  flags = { "rule", "no-rule", "map" },
  own_flags = {
    ["dry-run"] = { help = "show the changes and write nothing" },
    ["add-reverse"] = { help = "give each row that lacks its reverse one, without asking" },
  },
  run = run,
}
