--- Mends the mistakes in a map's files that take no judgement, and leaves every other byte alone.

local check = require "boardwright.check"
local core = require "boardwright.core"
local edits = require "boardwright.fix.edits"
local failure = require "boardwright.failure"
local files = require "boardwright.files"
local phrases = require "boardwright.check.phrases"
local plan = require "boardwright.fix.plan"
local problem = require "boardwright.problem"
local text = require "boardwright.text"
local unified = require "boardwright.fix.unified"

local fix = {}

local PARTS = { "spaces", "connections" }
local UTF8_MARK = "\xEF\xBB\xBF"

--- The errors of reading that leave every row as it was meant, and the warnings that may not.
local OF_ONE_CELL = { ["bad-number"] = true, ["bad-boolean"] = true, ["ambiguous-number"] = true }
local DOUBTS_READING =
  { ["swallowed-rows"] = true, ["unread-neighbors"] = true, ["unclear-listing"] = true }

--- Its line is the one before the change; for "add", that of the row which gets its reverse.
---@class boardwright.Change: boardwright.Place
---@field action "add"|"drop"|"correct"
---@field message string

---@class boardwright.FixResult
---@field changes boardwright.Change[]
---@field problems boardwright.Problem[] What is left, at its line in the files as they now are.
---@field files table<string, string> The new bytes of each file that changes, by name.
---@field diff string
---@field rows string[][] The reverse rows that `add_reverse` adds, in the file's order of columns.
---@field written boolean
---@field backups table<string, string> The path of each backup, by the path of its file.

--- The fields of a row's reverse.
---@param say boardwright.Phrases
local function reverse_fields(say, row)
  local from, to = say.graph:ends(row)
  local origin, fields = say.map._sources.connections.pieces[1], {}
  for position = 1, origin.is_row_each and origin.width or 0 do
    fields[position] = ""
  end
  local ends = { say:reference(to), say:reference(from) }
  for column, name in ipairs(say.columns.connections) do
    local position = origin.is_row_each and origin.fields[name] or column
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

---@param map boardwright.Map
---@param mends boardwright.Mend[]
---@param result boardwright.FixResult
---@return table<boardwright.Part, true> mended
---@return boardwright.Problem[] refusals
local function mend_files(map, mends, result)
  local say, by_part = phrases.new(map), { spaces = {}, connections = {} }
  for _, mend in ipairs(mends) do
    table.insert(by_part[mend.part], mend)
  end

  local mended, refusals = {}, {}
  for _, part in ipairs(PARTS) do
    local own = by_part[part]
    local reason = own[1] and mend_file(map, part, own, result)
    if reason then
      local message = ("%s must be made by hand: %s"):format(text.plural(#own, "change"), reason)
      refusals[#refusals + 1] =
        problem.notice("cannot-mend", message, { file = map._sources[part].file })
    else
      mended[part] = true
      for _, mend in ipairs(own) do
        local change = say:place(part, mend.row) --[[@as boardwright.Change]]
        change.action, change.message = mend.action, mend.message
        table.insert(result.changes, change)
      end
    end
  end
  return mended, refusals
end

--- The first sign that the rows which were read may not be those that were meant.
---@param map boardwright.Map
---@return boardwright.Problem?
local function doubt_in(map)
  for _, item in ipairs(map._problems) do
    if item.severity == "error" and not OF_ONE_CELL[item.code] or DOUBTS_READING[item.code] then
      return item
    end
  end
end

--- The bytes of a folder's files, each as it was when it was first asked for.
---@param folder boardwright.Folder
---@return table<string, string>
local function snapshot_of(folder)
  return setmetatable({}, {
    __index = function(snapshot, name)
      snapshot[name] = folder:bytes(name)
      return snapshot[name]
    end,
  })
end

--- The files are compared last, once the new ones only need to be moved to their places.
---@param folder boardwright.Folder
---@param snapshot table<string, string>
---@param result boardwright.FixResult
local function write(folder, snapshot, result)
  local transaction <close> = files.transaction()
  for _, name in ipairs(text.sorted_keys(result.files)) do
    local written, cause = transaction:open(folder:path(name), true):write(result.files[name])
    if not written then
      files.refuse(folder:path(name), cause)
    end
  end
  transaction:sync()
  for _, name in ipairs(text.sorted_keys(snapshot)) do
    if failure.catch(folder.bytes, folder, name) ~= snapshot[name] then
      local message = "has changed since it was read, so nothing is written; run fix again"
      failure.input(problem.error("cannot-write", message, { file = folder:path(name) }))
    end
  end
  result.backups, result.written = transaction:commit(), true
end

--- A map on disk is mended in place unless `dry_run` is set. For one in memory, take `files`.
---@param map boardwright.Map
---@param options? boardwright.FixOptions
---@return boardwright.FixResult
function fix.map(map, options)
  options = options or {}
  -- The files may have changed since they were loaded, not least by an earlier fix.
  local folder = map._folder
  local snapshot = folder and snapshot_of(folder)
  map = snapshot and map:_reload(snapshot) or map

  local result = { changes = {}, files = {}, diff = "", rows = {}, written = false, backups = {} }
  local rules, doubt = { rules = options.rules, no_rules = options.no_rules }, doubt_in(map)
  if doubt then
    local message = ("nothing is mended until the files are read without doubt (%s)"):format(
      doubt.code
    )
    result.problems = check.map(map, rules)
    table.insert(result.problems, problem.notice("cannot-mend", message, doubt))
    return result
  end

  local inspection, say = check.begin(map), phrases.new(map)
  local ask = edits.can_change(map, "connections") and options.ask or nil
  local planned = plan.of(inspection, { add_reverse = options.add_reverse, ask = ask })
  for index, row in ipairs(planned.addable) do
    result.rows[index] = reverse_fields(say, row)
  end
  local mended, refusals = mend_files(map, planned.mends, result)
  if options.dry_run or not next(result.files) then
    result.problems = check.finish(inspection, rules, function(finding)
      return mended[planned.settled[plan.key_of(finding)]] == true
    end)
  else
    -- Read back and checked before anything is written, so that a failure changes nothing.
    result.problems = check.map(map:_reload(result.files), rules)
    if snapshot and folder.directory then
      write(folder, snapshot, result)
    end
  end
  problem.append(result.problems, refusals)
  return result
end

return fix
