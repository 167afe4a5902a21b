--- Choosing the reader for a map's files, and running it. A description's `read` is one too.
local Described = require "boardwright.map.description"
local bundled = require "boardwright.base.bundled"
local core = require "boardwright.core"
local decode = require "boardwright.map.decode"
local failure = require "boardwright.base.failure"
local json = require "boardwright.json"
local keys = require "boardwright.map.description.keys"
local lines = require "boardwright.map.guess.lines"
local path = require "boardwright.base.path"
local problem = require "boardwright.base.problem"
local records = require "boardwright.map.records"
local schema = require "boardwright.base.schema"
local script = require "boardwright.base.script"
local text = require "boardwright.text"

local reader = {}

local bad_reader = problem.declare({ code = "bad-reader", severity = "error" })
local bad_description = problem.declare({ code = "bad-description", severity = "error" })
local bad_line = problem.declare({ code = "bad-line", severity = "error" })
local several_candidates = problem.declare({
  code = "several-candidates",
  severity = "error",
  message = "{files} could each hold the map; name one, or use --connections FILE",
})
local no_file = problem.declare({
  code = "no-connections",
  severity = "error",
  message = "there is no file here for the reader {reader:q}",
})
local too_many_problems = problem.declare({
  code = "too-many-problems",
  severity = "error",
  message = "reading stops here",
})

--- What a reader's file returns.
---@class boardwright.Reader
---@field name? string
---@field extensions? string[] Of the files that it is tried on; any, if left out.
---@field recognize? fun(text: string, name: string): any
---@field read boardwright.Read

--- A place is a line of the first file, a row or table from `files`, or `{ file, line }`.
---@alias boardwright.ReportLine fun(place: integer|table, message: string, code?: string)

---@alias boardwright.Read fun(files: table, texts: table<string, string>,
---report: boardwright.ReportLine, description: boardwright.Description): boardwright.ReadRecords?

---@class boardwright.ReadRecords: boardwright.MapRecords
---@field listed? "once"|"both"
---@field one_way? boardwright.OneWay|boolean
---@field parallel? boolean|"distinct"
---@field arrows? boolean[] Which connections are arrows, which may or may not have a reverse.

---@class boardwright.ChosenReader
---@field read boardwright.Read
---@field name? string Nil for a description's `read`.
---@field source? string The path of the reader's own file.
---@field first? string The name of the file that it is to read.

--- What a reader made of the files.
---@class boardwright.ReaderResult
---@field spaces? boardwright.RecordRows
---@field connections boardwright.RecordRows
---@field implies boardwright.ConnectionsDescription For the keys that the description leaves out.
---@field guesses boardwright.Guess[]
---@field used string[] The names of the files that it read.
---@field reader? string
---@field problems boardwright.Problem[]

local MOST_PROBLEMS = 10000

local TABLES = { csv = true, tsv = true, json = true }
local PLAIN_TEXT = { txt = true, edges = true, edgelist = true }

local READER = schema.record({
  name = schema.text,
  extensions = schema.table,
  recognize = schema.func,
  read = schema.required(schema.func),
}, { others = schema.any, wanted = "a table with a function `read`" })

---@param name string
---@return string?
local function extension_of(name)
  return (select(2, path.stem(name)))
end

--- The reader of a name or of FILE.lua, and its file. Throws if that holds no reader.
---@param word string
---@return boardwright.Reader?
---@return string? source
function reader.find(word)
  local is_file = script.is_file(word)
  local source = is_file and word or bundled.file("readers", word)
  if not source then
    return nil
  end
  local found = is_file and script.run(word) or not is_file and bundled.find("readers", word)
  local fault = select(2, schema.check(READER, found, { subject = "a reader" }))[1]
  if fault then
    failure.input(bad_reader({ file = source }, fault))
  end
  return found, source
end

--- A file with no extension, such as standard input, may be anything.
---@param found boardwright.Reader
---@param name string
---@return boolean
local function takes_extension(found, name)
  local extension = extension_of(name)
  for _, taken in ipairs(found.extensions or {}) do
    if tostring(taken):lower():gsub("^%.", "") == extension then
      return true
    end
  end
  return not extension or not found.extensions
end

--- Texts by name, each read once. One that does not decode is still recognised, so that reading it
--- gives the true cause.
---@param folder boardwright.Folder
---@return table<string, string>
local function samples_of(folder)
  return setmetatable({}, {
    __index = function(samples, name)
      local content = failure.catch(folder.text, folder, name)
        or text.compose(failure.catch(folder.bytes, folder, name) or "")
      samples[name] = content:gsub("\r\n?", "\n")
      return samples[name]
    end,
  })
end

---@param found boardwright.Reader
---@param name string
---@param samples table<string, string>
---@return boolean
local function recognizes(found, name, samples)
  if not takes_extension(found, name) then
    return false
  elseif not found.recognize then
    return found.extensions ~= nil and extension_of(name) ~= nil
  end
  return script.must(found.recognize, samples[name], name) and true or false
end

---@param folder boardwright.Folder
---@param names string[]
---@return any never
local function refuse_several(folder, names)
  local fields = { files = text.some(names, 5, tostring) }
  return failure.input(several_candidates({ file = folder.directory }, fields))
end

--- The files that our own readers are tried on. None of those reads CSV or JSON, so an ordinary map
--- loads none. Beside CSV or JSON, a graph's file is mostly an export, and only plain text counts.
---@param names string[]
---@return string[]
local function other_than_tables(names)
  local others, plain = {}, {}
  for _, name in ipairs(names) do
    others[#others + 1] = not TABLES[extension_of(name)] and name or nil
    plain[#plain + 1] = PLAIN_TEXT[extension_of(name)] and name or nil
  end
  return #others == #names and others or plain
end

--- Of two readers for one file, that which names its extensions wins.
---@param folder boardwright.Folder
---@param names string[]
---@return boardwright.ChosenReader?
local function recognized(folder, names)
  local samples, for_ours, files, chosen = samples_of(folder), other_than_tables(names), {}, nil
  for _, word in ipairs(bundled.names("readers")) do
    for _, name in ipairs(bundled.foreign_file("readers", word) and names or for_ours) do
      local found, source = reader.find(word)
      if found and recognizes(found, name, samples) then
        files[name] = true
        if not chosen or chosen.takes_any then
          chosen = { read = found.read, name = word, source = source, first = name }
          chosen.takes_any = not found.extensions
        end
      end
    end
  end
  local all = text.sorted_keys(files)
  return #all > 1 and refuse_several(folder, all) or chosen
end

--- A reader that is asked for reads the file that it recognises, or else the only one that it may.
---@param folder boardwright.Folder
---@param names string[]
---@param described boardwright.Described
---@return boardwright.ChosenReader
local function named(folder, names, described)
  local word = assert(described.description.reader)
  local found, source = reader.find(word)
  if not found then
    local message, place = bundled.unknown("reader", word), described:place("reader")
    return place.line and failure.input(bad_description(place, { message = message }))
      or failure.misuse("%s", message)
  end
  local samples, known, possible = samples_of(folder), {}, {}
  for _, name in ipairs(names) do
    if name ~= "map.lua" and folder:path(name) ~= source and takes_extension(found, name) then
      possible[#possible + 1] = name
      known[#known + 1] = recognizes(found, name, samples) and name or nil
    end
  end
  local fitting = known[1] and known or possible[1] and possible or #names == 1 and names or {}
  if #fitting == 0 then
    failure.input(no_file({ file = folder.directory }, { reader = word }))
  elseif #fitting > 1 and (found.extensions or found.recognize) then
    refuse_several(folder, fitting)
  end
  return { read = found.read, name = found.name or word, source = source, first = fitting[1] }
end

--- The reader that the description holds or names, or else the one that recognises a file. Throws
--- if several files are recognised.
---@param folder boardwright.Folder
---@param names string[] The file that the user named, or else those that may hold the map.
---@param described boardwright.Described
---@return boardwright.ChosenReader?
function reader.choose(folder, names, described)
  local description = described.description
  local stated = description.connections or {}
  local file = stated.file and folder:has(stated.file) and stated.file or nil
  if description.read then
    return { read = description.read, first = file or names[1] }
  elseif description.reader == "none" or stated.file ~= file then
    return nil
  elseif description.reader then
    return named(folder, file and { file } or names, described)
  end
  local says_how = stated.separator or stated.key
  return not says_how and recognized(folder, file and { file } or names) or nil
end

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
    local value, found = tree:value(json.null)
    problem.append(run.problems, warnings)
    for container, place in pairs(found) do
      run.places[container] = { name = name, file = file, line = place.line }
    end
    return value
  end
  local document = { text = content, extension = extension_of(name) } --[[@as any]]
  local dialect = lines.dialect(document, run.stated)
  local rows, problems = core.csv.rows(content, dialect)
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
    local at = run.places[place or 0]
    local found = code and problem.new("error", tostring(code), message, at)
      or bad_line(at, { message = message })
    table.insert(run.problems, found)
    if #run.problems >= MOST_PROBLEMS then
      failure.input({ run.problems[1], too_many_problems(found) })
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

--- Whether every connection is an arrow. If only some are, their records are made to say so.
---@param given boardwright.ReadRecords
---@return boolean
local function has_only_arrows(given)
  local all, arrows, count = given.connections or {}, given.arrows or {}, 0
  for index in ipairs(all) do
    count = count + (arrows[index] and 1 or 0)
  end
  for index, record in ipairs(count > 0 and count < #all and all or {}) do
    if record.one_way == nil then
      record.one_way = arrows[index] == true
    end
  end
  return count > 0 and count == #all
end

--- Arrows run one way, unless most have their reverse or a column says which do.
---@param result boardwright.ReaderResult
local function decide_direction(result)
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

--- Throws if `read` returned no records. A faulty one that has a place is mostly a short row there.
---@param given any
---@param run boardwright.ReaderRun
---@param chosen boardwright.ChosenReader
---@param described boardwright.Described
---@return boardwright.ReadRecords
local function checked_records(given, run, chosen, described)
  if given == nil and problem.has_errors(run.problems) then
    failure.input(run.problems)
  end
  local fault, record = records.fault(given)
  local checked, faults = schema.check(keys.OF_READERS, given)
  fault = fault or faults[1] and faults[1].message
  if fault then
    local own = chosen.source and { file = chosen.source } or described:place("read")
    local place = type(record) == "table" and record[1] and run.places[record[1]] or own
    local fields = {
      message = "what `read` returns is wrong: " .. fault,
      related = place ~= own and { own } or nil,
    }
    failure.input((chosen.source and bad_reader or bad_description)(place, fields))
  end
  return checked
end

--- Throws if the reader fails, or gives up on a file.
---@param chosen boardwright.ChosenReader
---@param folder boardwright.Folder
---@param names string[]
---@param described boardwright.Described
---@return boardwright.ReaderResult
function reader.run(chosen, folder, names, described)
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
  local returned = script.must(chosen.read, files, texts, reporter(run), description)
  local given = checked_records(returned, run, chosen, described)
  local is_directed = has_only_arrows(given)
  given.listed = not is_directed and given.listed or nil

  local result = {
    spaces = given.spaces and rows_of(given, "spaces", run),
    connections = rows_of(given, "connections", run),
    implies = { listed = given.listed, one_way = given.one_way, parallel = given.parallel },
    guesses = {},
    used = text.sorted_keys(run.used),
    reader = chosen.name,
    problems = problem.sort(run.problems),
  }
  if is_directed and stated.one_way == nil and not stated.listed then
    decide_direction(result)
  end
  return result
end

return reader
