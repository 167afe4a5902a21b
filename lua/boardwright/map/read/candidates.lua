--- The files that might hold a map's parts. Each is opened only if its name does not settle that.
local failure = require "boardwright.failure"
local open = require "boardwright.map.read.open"
local words = require "boardwright.map.read.words"

---@class boardwright.Candidates
---@field folder boardwright.Folder
---@field names string[]
---@field unreadable boardwright.Problem[] Why files that were only looked into could not be opened.
---@field private opened table<string, { sheets: boardwright.Sheet[], stated: table }>
local Candidates = {}
Candidates.__index = Candidates

local DATA_EXTENSIONS = { csv = true, tsv = true, json = true }
local TEXT_EXTENSIONS = { txt = true, edges = true, edgelist = true, adjlist = true }
local WORKBOOK_EXTENSIONS = { xlsx = true, xlsm = true, xls = true, ods = true, numbers = true }
local PAPERWORK = { "^licen[cs]e", "^readme", "^source", "^notes", "^copying", "^package" }

---@param name string
---@return string stem
---@return string extension
local function split(name)
  local stem, extension = name:lower():match("^(.*)%.(%w+)$")
  return stem or name, extension or ""
end

--- Whether a file's or a key's name, or its last word, has one of the meanings.
---@param stem string
---@param meaning string
---@return boolean
function Candidates.is_called(stem, meaning)
  return (words.rank(stem, meaning) or words.rank(stem:match("%a*$"), meaning)) ~= nil
end

---@param name string
---@param meaning string
---@return boolean
function Candidates.file_is_called(name, meaning)
  return Candidates.is_called(split(name), meaning)
end

---@param name string
---@return boolean
local function is_paperwork(name)
  for _, pattern in ipairs(PAPERWORK) do
    if name:lower():find(pattern) then
      return true
    end
  end
  return false
end

--- Text files count if their names say so, or if there is nothing else.
---@param folder boardwright.Folder
---@param except table<string, true>
---@return string[]
local function data_files(folder, except)
  local names, others = {}, {}
  for _, name in ipairs(folder:names()) do
    local stem, extension = split(name)
    local is_named = TEXT_EXTENSIONS[extension]
      and (
        Candidates.is_called(stem, "connections")
        or Candidates.is_called(stem, "spaces")
        or Candidates.is_called(stem, "places")
      )
    local is_data = DATA_EXTENSIONS[extension] or TEXT_EXTENSIONS[extension]
    if is_data and not is_paperwork(name) and not except[name] then
      table.insert((DATA_EXTENSIONS[extension] or is_named) and names or others, name)
    end
  end
  return #names > 0 and names or others
end

---@param folder boardwright.Folder
---@param only? string The one file that was named.
---@param except? table<string, true>
---@return boardwright.Candidates
function Candidates.new(folder, only, except)
  local names = only and { only } or data_files(folder, except or {})
  return setmetatable({ folder = folder, names = names, unreadable = {}, opened = {} }, Candidates)
end

--- What to say of a folder with no file to read.
---@return string
function Candidates:why_none()
  for _, name in ipairs(self.folder:names()) do
    if WORKBOOK_EXTENSIONS[select(2, split(name))] then
      return name .. " is a spreadsheet workbook; save each of its sheets as CSV"
    end
  end
  return "there is no CSV or JSON file here to read a map from"
end

local OPENING_KEYS = { "key", "first_line", "header", "separator", "comments" }

---@param a table
---@param b table
---@return boolean
local function open_alike(a, b)
  for _, key in ipairs(OPENING_KEYS) do
    if a[key] ~= b[key] then
      return false
    end
  end
  return true
end

--- Throws if the file cannot be read.
---@param name string
---@param stated boardwright.PartDescription
---@return boardwright.Sheet[]
function Candidates:open(name, stated)
  local earlier = self.opened[name]
  if not earlier or not open_alike(earlier.stated, stated) then
    self.opened[name] = { sheets = open.sheets(self.folder, name, stated), stated = stated }
  end
  return self.opened[name].sheets
end

--- The sheets of a file that may have nothing to do with the map, and so may be unreadable.
---@param name string
---@param stated boardwright.PartDescription
---@return boardwright.Sheet[]
function Candidates:peek(name, stated)
  local sheets, _, problems = failure.catch(self.open, self, name, stated)
  self.unreadable[#self.unreadable + 1] = problems and problems[1]
  return sheets or {}
end

--- The files whose names have a meaning. CSV comes before JSON, which is often made from it.
---@param meaning string
---@param except? string
---@return string[]
function Candidates:called(meaning, except)
  local tables, documents = {}, {}
  for _, name in ipairs(self.names) do
    if name ~= except and Candidates.file_is_called(name, meaning) then
      table.insert(select(2, split(name)) == "json" and documents or tables, name)
    end
  end
  return #tables > 0 and tables or documents
end

return Candidates
