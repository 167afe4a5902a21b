--- Finding the format that is meant: by name, by file, by an output's extension or by default.
local bundled = require "boardwright.bundled"
local failure = require "boardwright.failure"
local path = require "boardwright.path"
local problem = require "boardwright.problem"
local text = require "boardwright.text"

local format = {}

---@class boardwright.Format
---@field name? string
---@field extension? string
---@field options? boardwright.Declared
---@field board? fun(board: boardwright.Board, out: boardwright.Out, options: table)
---@field map? fun(map: boardwright.Map, out: boardwright.Out, options: table)
---@field boards? fun(boards: (fun(): boardwright.Board?), out: boardwright.Out, options: table)
---@field binary? boolean It is not text, so it never goes to a terminal.
---@field single? boolean Two boards cannot follow each other in one file; a batch gets a file each.
---@field folder? table<string, boolean> The kinds ("map") for which the output is a folder.
---@field accepts_mistakes? boolean|fun(options: table): boolean A map with errors is written too.

--- Extensions that are not simply their format's name.
local BY_EXTENSION = { jsonl = "json", ttslua = "tts-lua", txt = "ascii", gv = "dot", htm = "html" }

---@type table<boardwright.Format, true>
local ours = setmetatable({}, { __mode = "k" })

---@param found any
---@return string?
local function flaw(found)
  if type(found) ~= "table" or not (found.board or found.map or found.boards) then
    return "a format is a table with a function `board`, `map` or `boards`"
  end
  local wanted = { board = "function", boards = "function", map = "function", options = "table" }
  wanted.name, wanted.extension, wanted.folder = "string", "string", "table"
  for _, key in ipairs(text.sorted_keys(wanted)) do
    if found[key] ~= nil and type(found[key]) ~= wanted[key] then
      return ("a format's `%s` must be a %s"):format(key, wanted[key])
    end
  end
  return nil
end

---@param file string
---@return boardwright.Format
local function from_file(file)
  local found = require("boardwright.script").run(file)
  local message = flaw(found)
  if message then
    failure.input(problem.error("bad-format", message, { file = file }))
  end
  found.name = found.name or path.stem(select(2, path.split(file)))
  return found
end

---@param spec string|boardwright.Format A name, FILE.lua, or the format itself.
---@return boardwright.Format
function format.find(spec)
  if type(spec) ~= "string" then
    return flaw(spec) and failure.misuse("%s", flaw(spec)) or spec
  elseif spec:find("%.lua$") or spec:find("/") then
    return from_file(spec)
  end
  local found = bundled.find("formats", spec)
  if not found then
    local names = bundled.names("formats")
    local hint = text.hint(spec, names, "there is " .. text.list(names))
    failure.misuse("there is no format %s%s", problem.quote(spec), hint)
  end
  ours[found] = true
  return found
end

---@param extension string
---@return string name
local function name_for(extension)
  if BY_EXTENSION[extension] or bundled.file("formats", extension) then
    return BY_EXTENSION[extension] or extension
  end
  for _, name in ipairs(bundled.names("formats")) do
    if bundled.find("formats", name).extension == extension then
      return name
    end
  end
  return failure.misuse("no format has the extension .%s; name one with --format", extension) or ""
end

--- The format that was named, else that of the output's extension, else the kind's default.
---@param spec? string|boardwright.Format
---@param output any A path, or anything else.
---@param kind "board"|"map"
---@return boardwright.Format
function format.choose(spec, output, kind)
  local extension = type(output) == "string" and select(2, path.stem(output))
  local default = kind == "board" and "ascii" or "json"
  return format.find(spec or extension and name_for(extension) or default)
end

--- Whether it was found by name. An error in such a format is our bug, not a user's mistake.
---@param found boardwright.Format
---@return boolean
function format.is_installed(found)
  return ours[found] == true
end

--- As messages name it.
---@param found boardwright.Format
---@return string
function format.label(found)
  return found.name and "format " .. problem.quote(found.name) or "the format"
end

return format
