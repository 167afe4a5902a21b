--- Mends the mistakes in a map's files that take no judgement, and leaves every other byte alone.

local check = require "boardwright.check"
local core = require "boardwright.core"
local edits = require "boardwright.fix.edits"
local files = require "boardwright.files"
local phrases = require "boardwright.check.phrases"
local plan = require "boardwright.fix.plan"
local problem = require "boardwright.problem"
local text = require "boardwright.text"
local unified = require "boardwright.fix.unified"

local fix = {}

local PARTS = { "spaces", "connections" }
local UTF8_MARK = "\xEF\xBB\xBF"

--- Its line is the one before the change; for "add", that of the row which gets its reverse.
---@class boardwright.Change: boardwright.Place
---@field action "add"|"drop"|"correct"
---@field message string

---@class boardwright.FixResult
---@field changes boardwright.Change[]
---@field problems boardwright.Problem[] What is left, at its line in the files as they now are.
---@field files table<string, string> The new bytes of each file that changes, by name.
---@field diff string
---@field rows string[][] The reverse rows that are safe to add, in the file's order of columns.
---@field written boolean
---@field backups table<string, string> The path of each backup, by the path of its file.

--- The fields of a row's reverse.
---@param say boardwright.Phrases
local function reverse_fields(say, row)
  local from, to = say.graph:ends(row)
  local origin, fields = say.map._sources.connections, {}
  for position = 1, origin.dialect and origin.width or 0 do
    fields[position] = ""
  end
  local ends = { say:reference(to), say:reference(from) }
  for column, name in ipairs(say.columns.connections) do
    local position = origin.dialect and origin.fields[name] or column
    fields[position] = ends[column] or say.graph:text("connections", row, column)
  end
  return fields
end

--- Adds one file's new bytes and diff to the result, or gives the reason why it cannot change.
---@param map boardwright.Map
---@param mends boardwright.Mend[]
---@param result boardwright.FixResult
---@return string? reason
local function mend_file(map, part, mends, result)
  local list, file = edits.of(map, part, mends)
  if not (list and file) then
    return "only a CSV file with one row for each connection or space can be edited"
  end
  local name = file.origin.name --[[@as string]]
  local bytes = map._folder:bytes(name)
  if core.text.encode(file.text, file.encoding) ~= bytes then
    return "its encoding would not come back byte for byte; save it as UTF-8"
  end
  result.files[name] = core.text.encode(edits.apply(file.text, list), file.encoding)
  local mark = bytes:sub(1, #UTF8_MARK) == UTF8_MARK and UTF8_MARK or ""
  result.diff = result.diff .. unified.diff(text.printable(file.origin.file), file.text, list, mark)
  return nil
end

---@param inspection boardwright.Inspection
---@param result boardwright.FixResult
---@return table<boardwright.Part, true> mended
---@return boardwright.Problem[] refusals
local function mend_files(inspection, result)
  local map, say = inspection.map, phrases.new(inspection.map)
  local by_part = { spaces = {}, connections = {} }
  for _, mend in ipairs(plan.of(inspection)) do
    table.insert(by_part[mend.part], mend)
    result.rows[#result.rows + 1] = mend.action == "add" and reverse_fields(say, mend.row) or nil
  end

  local mended, refusals = {}, {}
  for _, part in ipairs(PARTS) do
    local mends = by_part[part]
    local reason = mends[1] and mend_file(map, part, mends, result)
    if reason then
      local message = ("%s must be made by hand: %s"):format(
        text.plural(#mends, "safe change"),
        reason
      )
      refusals[#refusals + 1] =
        problem.notice("cannot-mend", message, { file = map._sources[part].file })
    else
      mended[part] = true
      for _, mend in ipairs(mends) do
        local change = say:place(part, mend.row) --[[@as boardwright.Change]]
        change.action, change.message = mend.action, mend.message
        table.insert(result.changes, change)
      end
    end
  end
  return mended, refusals
end

---@param map boardwright.Map
---@param result boardwright.FixResult
local function write(map, result)
  local list = {}
  for i, name in ipairs(text.sorted_keys(result.files)) do
    list[i] = { path = map._folder:path(name), bytes = result.files[name], backup = true }
  end
  result.backups, result.written = files.write(list), true
end

--- A map on disk is mended in place unless `dry_run` is set. For one in memory, take `files`.
---@param map boardwright.Map
---@param options? boardwright.FixOptions
---@return boardwright.FixResult
function fix.map(map, options)
  options = options or {}
  -- The files may have changed since they were loaded, not least by an earlier fix.
  map = map._folder and map:_reload {} or map
  local inspection = check.begin(map)
  local result = { changes = {}, files = {}, diff = "", rows = {}, written = false, backups = {} }
  local mended, refusals = mend_files(inspection, result)

  local rules = { rules = options.rules, no_rules = options.no_rules }
  if options.dry_run or not next(result.files) then
    local say = phrases.new(map)
    result.problems = check.finish(inspection, rules, function(finding)
      local mends = plan.mends_for(inspection, finding, say)
      return mends ~= nil and mended[mends[1].part] == true
    end)
  else
    -- Read back and checked before anything is written, so that a failure changes nothing.
    result.problems = check.map(map:_reload(result.files), rules)
    if map._folder.directory then
      write(map, result)
    end
  end
  problem.append(result.problems, refusals)
  return result
end

return fix
