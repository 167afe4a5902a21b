--- Choosing the reader for a map's files, and running it. A description's `read` is one too.
local bundled = require "boardwright.base.bundled"
local failure = require "boardwright.base.failure"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local reader = {}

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
---@field directed? boolean Each connection is an arrow, which may or may not have its reverse.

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

local TABLES = { csv = true, tsv = true, json = true }
local PLAIN_TEXT = { txt = true, edges = true, edgelist = true }

---@param name string
---@return string?
local function extension_of(name)
  return name:lower():match("%.(%w+)$")
end

---@param found any
---@return string?
local function flaw_in(found)
  if type(found) ~= "table" or type(found.read) ~= "function" then
    return "a reader is a table with a function `read`"
  end
  for _, key in ipairs({ "name string", "extensions table", "recognize function" }) do
    local name, wanted = key:match("(%a+) (%a+)")
    if found[name] ~= nil and type(found[name]) ~= wanted then
      return ("a reader's `%s` must be a %s"):format(name, wanted)
    end
  end
  return nil
end

--- The reader of a name or of FILE.lua, and its file. Throws if that holds no reader.
---@param word string
---@return boardwright.Reader?
---@return string? source
function reader.find(word)
  local is_file = require("boardwright.base.script.word").is_file(word)
  local source = is_file and word or bundled.file("readers", word)
  if not source then
    return nil
  end
  local found = is_file and require("boardwright.base.script").run(word)
    or not is_file and bundled.find("readers", word)
  if flaw_in(found) then
    failure.input(problem.error("bad-reader", assert(flaw_in(found)), { file = source }))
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
  return require("boardwright.base.script").must(found.recognize, samples[name], name) and true
    or false
end

---@param folder boardwright.Folder
---@param names string[]
---@return any never
local function refuse_several(folder, names)
  local message = ("%s could each hold the map; name one, or use --connections FILE"):format(
    text.some(names, 5, tostring)
  )
  return failure.input(problem.error("several-candidates", message, { file = folder.directory }))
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
    local unknown = require("boardwright.base.script.word").unknown
    local message, place =
      unknown("reader", word, bundled.names("readers")), described:place("reader")
    return place.line and failure.input(problem.error("bad-description", message, place))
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
    local message = ("there is no file here for the reader %s"):format(problem.quote(word))
    failure.input(problem.error("no-connections", message, { file = folder.directory }))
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

--- Throws if the reader fails, or gives up on a file.
---@param chosen boardwright.ChosenReader
---@param folder boardwright.Folder
---@param names string[]
---@param described boardwright.Described
---@return boardwright.ReaderResult
function reader.run(chosen, folder, names, described)
  return require("boardwright.map.reader_run")(chosen, folder, names, described)
end

return reader
