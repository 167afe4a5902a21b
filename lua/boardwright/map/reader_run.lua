--- Runs a reader: hands it the files, and turns what it returns into rows.
local Described = require "boardwright.map.description"
local decode = require "boardwright.map.decode"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local records = require "boardwright.map.records"
local schema = require "boardwright.map.description.schema"
local script = require "boardwright.base.script"
local text = require "boardwright.text"

local MOST_PROBLEMS = 10000

--- What one run of a reader has read and found.
---@class (private) boardwright.ReaderRun
---@field folder boardwright.Folder
---@field first? string
---@field stated boardwright.ConnectionsDescription
---@field places table<table, boardwright.RecordPlace> By row or table of `files`.
---@field used table<string, true>
---@field problems boardwright.Problem[]

--- A file's rows or its tree, with the place of each table in it noted.
---@param run boardwright.ReaderRun
---@param name string
---@return any
local function value_of(run, name)
  local content, file = run.folder:text(name), run.folder:path(name)
  local syntax = decode.syntax(name, content)
  if syntax ~= "lines" then
    local tree <close>, warnings = decode.tree(run.folder, name, content, syntax)
    local value, found = tree:value(require("boardwright.json").null)
    problem.append(run.problems, warnings)
    for container, place in pairs(found) do
      run.places[container] = { name = name, file = file, line = place.line }
    end
    return value
  end
  local document = { text = content, extension = name:lower():match("%.(%w+)$") } --[[@as any]]
  local dialect = require("boardwright.map.guess.lines").dialect(document, run.stated)
  local rows, problems = require("boardwright.core").csv.rows(content, dialect)
  problem.append(run.problems, problem.adopt(problems, file))
  for _, row in ipairs(rows) do
    run.places[row] = { name = name, file = file, line = row.line }
  end
  return rows
end

---@param run boardwright.ReaderRun
---@param name string
---@return string
local function text_of(run, name)
  return (run.folder:text(name):gsub("\r\n?", "\n"))
end

--- Has a table read each file of the folder when it is first asked for.
---@param run boardwright.ReaderRun
---@param known table
---@param read fun(run: boardwright.ReaderRun, name: string): any
---@return table
local function on_demand(run, known, read)
  return setmetatable(known, {
    __index = function(_, name)
      if type(name) == "string" and run.folder:has(name) then
        run.used[name], known[name] = true, read(run, name)
      end
      return rawget(known, name)
    end,
  })
end

--- Lets a line of the first file, or `{ file, line }`, stand for a place too.
---@param run boardwright.ReaderRun
---@return table<any, boardwright.RecordPlace>
local function new_places(run)
  return setmetatable({}, {
    __index = function(_, given)
      local name, line = run.first, given
      if type(given) == "table" then
        name, line = given.file, given.line
      end
      line = math.type(line) == "integer" and line >= 1 and line < 1 << 31 and line or nil
      return type(name) == "string" and { name = name, file = run.folder:path(name), line = line }
        or nil
    end,
  })
end

---@param run boardwright.ReaderRun
---@return boardwright.ReportLine
local function reporter(run)
  return function(place, message, code)
    if type(message) ~= "string" then
      failure.misuse("`report` takes a place, such as a line number, and a message")
    end
    local found = problem.error(tostring(code or "bad-line"), message, run.places[place or 0])
    table.insert(run.problems, found)
    if #run.problems >= MOST_PROBLEMS then
      local last = problem.error("too-many-problems", "reading stops here", found)
      failure.input({ run.problems[1], last })
    end
  end
end

--- Whether most rows lack their reverse, so that they are no list of each link both ways.
---@param rows boardwright.Row[]
---@return boolean
local function lack_reverses(rows)
  local listed, lead = {}, 0
  for _, row in ipairs(rows) do
    listed[row[1] .. "\n" .. row[2]] = true
  end
  for _, row in ipairs(rows) do
    lead = lead + (listed[row[2] .. "\n" .. row[1]] and -1 or 1)
  end
  return lead > 0
end

--- Arrows run one way, unless most have their reverse or a column says which do.
---@param result boardwright.ReaderResult
local function settle_arrows(result)
  local is_said = false
  for _, column in ipairs(result.connections.header) do
    is_said = is_said or text.fold(column) == "oneway"
  end
  if is_said or not lack_reverses(result.connections.rows) then
    result.implies.listed = "both"
  else
    result.implies.one_way = true
    result.guesses[1] = {
      key = "connections.one_way",
      text = "each arrow runs one way",
      otherwise = "--listed once",
      doubtful = true,
    }
  end
end

--- Strings are mostly cut from a file's text, so their kinds are still to be found.
---@param given boardwright.ReadRecords
---@param part boardwright.Part
---@param run boardwright.ReaderRun
---@return boardwright.RecordRows
local function rows_of(given, part, run)
  local found, stated = records.rows(given, part, run.places), (given.kinds or {})[part] or {}
  for field, column in ipairs(found.header) do
    found.kinds[field] = stated[column]
      or found.kinds[field] ~= "text" and found.kinds[field]
      or nil
  end
  if not found.file and run.used[run.first] and next(run.used, next(run.used)) == nil then
    found.name, found.file = run.first, run.folder:path(run.first)
  end
  return found
end

---@param given boardwright.ReadRecords
---@return boardwright.Description
local function implied_by(given)
  return {
    connections = { listed = given.listed, one_way = given.one_way, parallel = given.parallel },
  }
end

--- Throws if `read` returned no records. A faulty one that has a place is mostly a short row there.
---@param given any
---@param run boardwright.ReaderRun
---@param chosen boardwright.ChosenReader
---@param described boardwright.Described
local function refuse_faults(given, run, chosen, described)
  if given == nil and problem.has_errors(run.problems) then
    failure.input(run.problems)
  end
  local fault, record = records.fault(given)
  local in_keys = not fault and schema.faults(implied_by(given))[1]
  fault = in_keys and in_keys.message:gsub("^connections%.", "") or fault
  if fault then
    local own = chosen.source and { file = chosen.source } or described:place("read")
    local place = type(record) == "table" and record[1] and run.places[record[1]] or own
    local code = chosen.source and "bad-reader" or "bad-description"
    local extra = { related = place ~= own and { own } or nil }
    failure.input(problem.error(code, "what `read` returns is wrong: " .. fault, place, extra))
  end
end

---@param chosen boardwright.ChosenReader
---@param folder boardwright.Folder
---@param names string[]
---@param described boardwright.Described
---@return boardwright.ReaderResult
return function(chosen, folder, names, described)
  local stated = described.description.connections or {}
  local run = { folder = folder, first = chosen.first, stated = stated, used = {}, problems = {} }
  run.places = new_places(run)
  local listed = { chosen.first }
  for _, name in ipairs(names) do
    listed[#listed + 1] = name ~= chosen.first and name or nil
  end
  if not chosen.source and described.folder ~= folder then
    folder:guard()
  end
  local files, texts = on_demand(run, listed, value_of), on_demand(run, {}, text_of)
  local description = Described.merge({}, { connections = stated })
  local given = script.must(chosen.read, files, texts, reporter(run), description)
  refuse_faults(given, run, chosen, described)

  local result = {
    spaces = given.spaces and rows_of(given, "spaces", run),
    connections = rows_of(given, "connections", run),
    implies = Described.merge({}, implied_by(given)).connections,
    guesses = {},
    used = text.sorted_keys(run.used),
    reader = chosen.name,
    problems = problem.sort(run.problems),
  }
  result.implies.columns = nil
  if given.directed and stated.one_way == nil and not stated.listed then
    settle_arrows(result)
  end
  return result
end
