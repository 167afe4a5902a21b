--- The files of a map's folder, each decoded when it is first asked for.
local decode = require "boardwright.map.decode"
local failure = require "boardwright.base.failure"
local json = require "boardwright.json"
local path = require "boardwright.base.path"
local position_of = require("boardwright.base.names").position_of
local problem = require "boardwright.base.problem"
local set_of = require "boardwright.base.set_of"
local words = require "boardwright.map.words"

local no_connections = problem.declare({
  code = "no-connections",
  severity = "error",
})

--- A decoded file: lines of text, or a tree.
---@class boardwright.Document
---@field name string In its folder.
---@field file string The path, for messages.
---@field stem string The name without its extension.
---@field extension string In lower case.
---@field text string
---@field most integer How many rows of a table are looked at before it is loaded.
---@field tree? boardwright.core.Tree
---@field root? any The tree as Lua values, with `most` entries of each list and object.
---@field places table<table, boardwright.JsonPlace>
---@field has_kinds boolean Whether the syntax tells numbers from text.
---@field problems boardwright.Problem[]
---@field sheets table<any, any> Those that were opened, for whoever opens them.

---@class boardwright.Documents
---@field folder boardwright.Folder
---@field names string[] The files that may hold a part of the map.
---@field records table<string, boardwright.Sheet> What a reader made, by name.
---@field private decoded table<string, boardwright.Document>
local Documents = {}
Documents.__index = Documents

local DATA = set_of "csv tsv json xml yaml yml txt edges edgelist adjlist"
local TABLES = set_of "csv tsv json"
local WORKBOOKS = set_of "xlsx xlsm xls ods numbers"
local PAPERWORK = { "^licen[cs]e", "^readme", "^source", "^notes", "^copying", "^package" }

--- Formats whose lines would pass for rows of strange names.
local OTHER_FORMATS = {
  gml = "GML",
  ini = "an INI file",
  java = "Java",
  js = "JavaScript",
  md = "Markdown",
  py = "Python",
  sql = "SQL",
  toml = "TOML",
  ts = "TypeScript",
}

--- A real map is seen whole. A larger one is judged by its start, so that guessing stays quick.
local SMALL_FILE, ROWS_OF_SMALL, ROWS_OF_LARGE = 256 << 10, 3000, 300

---@param name string
---@return boolean
local function is_paperwork(name)
  for _, pattern in ipairs(PAPERWORK) do
    if name:lower():find(pattern) then
      return true
    end
  end
  return name == "map.lua"
end

--- Whether a file's name says that it holds a part of the map.
---@param name string
---@return boolean
function Documents.is_called_a_part(name)
  return words.is_part((path.stem(name)))
end

--- A Lua file is more often a rule than data, so it counts only by its name or for want of another.
---@param folder boardwright.Folder
---@param except table<string, true>
---@return string[]
local function data_files(folder, except)
  local names, others = {}, {}
  for _, name in ipairs(folder:names()) do
    local _, extension = path.stem(name)
    if not is_paperwork(name) and not except[name] then
      local may_be_data = extension == "lua" or extension == "map" or extension == "dat"
      if DATA[extension] or may_be_data and Documents.is_called_a_part(name) then
        names[#names + 1] = name
      elseif may_be_data then
        others[#others + 1] = name
      end
    end
  end
  return #names > 0 and names or others
end

---@param folder boardwright.Folder
---@param only? string The one file that was named.
---@param except? table<string, true>
---@return boardwright.Documents
function Documents.new(folder, only, except)
  local names = only and { only } or data_files(folder, except or {})
  return setmetatable({ folder = folder, names = names, records = {}, decoded = {} }, Documents)
end

---@param name string
---@param format string
---@return string
local function needs_reader(name, format)
  local cause = "%s is %s, which needs a reader: a few lines of Lua, which `new reader NAME` starts"
  return cause:format(name, format)
end

--- What to say of a folder with no file to read.
---@return string
function Documents:why_none()
  for _, name in ipairs(self.folder:names()) do
    local _, extension = path.stem(name)
    if WORKBOOKS[extension] then
      return name .. " is a spreadsheet workbook; save each of its sheets as CSV"
    elseif OTHER_FORMATS[extension] and not is_paperwork(name) then
      return needs_reader(name, OTHER_FORMATS[extension])
    end
  end
  return "there is no file here to read a map from, such as CSV, JSON, XML or YAML"
end

--- Throws if the file cannot be read.
---@param name string
---@return boardwright.Document
function Documents:get(name)
  if self.decoded[name] then
    return self.decoded[name]
  end
  local content, file = self.folder:text(name), self.folder:path(name)
  local stem, extension = path.stem(name)
  local format = OTHER_FORMATS[extension]
    or content:sub(1, 1024):find("\n| *:?%-%-%-+:? *|") and "a Markdown table"
  if format then
    failure.input(no_connections({ file = file }, { message = needs_reader("this", format) }))
  end
  local syntax = decode.syntax(name, content)
  local document = {
    name = name,
    file = file,
    stem = stem,
    extension = extension or "",
    text = content,
    most = #content <= SMALL_FILE and ROWS_OF_SMALL or ROWS_OF_LARGE,
    places = {},
    has_kinds = syntax ~= "lines" and syntax ~= "xml",
    problems = {},
    sheets = {},
  }
  if syntax ~= "lines" then
    document.tree, document.problems = decode.tree(self.folder, name, content, syntax)
    document.root, document.places = document.tree:value(json.null, document.most)
  end
  self.decoded[name] = document
  return document
end

--- Whether some file is in a syntax that needs no reader.
---@return boolean
function Documents:has_tables()
  for _, name in ipairs(self.names) do
    if TABLES[select(2, path.stem(name))] then
      return true
    end
  end
  return false
end

--- Lets a reader's rows stand for the file that they came from, or else under another name.
---@param rows boardwright.RecordRows
---@param name? string
---@return string name
function Documents:adopt(rows, name)
  local sheet = require("boardwright.map.sheet").of_records(rows)
  if not name then
    name = assert(rows.name)
    sheet.title = path.stem(name)
    self.names[#self.names + 1] = not position_of(self.names, name) and name or nil
  end
  self.records[name] = sheet
  return name
end

--- Whether a file can be read. One that is merely empty can.
---@param name string
---@return boolean
function Documents:can_decode(name)
  return (self.records[name] or failure.catch(self.get, self, name)) ~= nil
end

--- Text of this size is worth collecting at once, before a graph's indexes need the room.
local LARGE_TEXT = 1 << 20

--- Lets go of all that was decoded.
function Documents:release()
  local size = 0
  for _, document in pairs(self.decoded) do
    local _ <close> = document.tree
    size, document.text, document.tree, document.root = size + #document.text, "", nil, nil
    document.places, document.sheets = {}, {}
  end
  self.decoded = {}
  if size > LARGE_TEXT then
    collectgarbage()
  end
end

return Documents
