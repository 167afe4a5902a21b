--- Finds the sheet that declares a map's spaces, if one does.
local Candidates = require "boardwright.map.read.candidates"
local Sheet = require "boardwright.map.read.sheet"
local connections = require "boardwright.map.read.connections"
local failure = require "boardwright.failure"
local naming = require "boardwright.map.read.naming"
local problem = require "boardwright.problem"
local text = require "boardwright.text"

local spaces = {}

--- The names that the first connections mention.
---@class boardwright.Mentions
---@field names table<string, true>
---@field count integer
---@field are_numbers boolean

---@param sheet boardwright.Sheet
---@param from integer
---@param to integer
---@return boardwright.Mentions
function spaces.mentions(sheet, from, to)
  local mentions = { names = {}, count = 0, are_numbers = #sheet.sample > 0 }
  for index = 1, math.min(#sheet.sample, 300) do
    for _, field in ipairs({ from, to }) do
      local name = Sheet.clean(sheet.sample[index][field] or "")
      if name ~= "" and not mentions.names[name] then
        mentions.names[name], mentions.count = true, mentions.count + 1
        mentions.are_numbers = mentions.are_numbers and Sheet.is_number(name)
      end
    end
  end
  return mentions
end

--- Whether some cell below the header holds a name, as where a space is called "City".
---@param sheet boardwright.Sheet
---@param name string
---@return boolean
local function declares(sheet, name)
  for _, row in ipairs(sheet:rows()) do
    for _, cell in ipairs(row) do
      if cell == name then
        return true
      end
    end
  end
  return false
end

--- Opens a file again, if the names that connections use show that it was taken wrongly: its header
--- is a space (as the top of a bare list is, whose rows are counted), or its lines are whole
--- names with spaces in them.
---@param sheet boardwright.Sheet
---@param mentions boardwright.Mentions
---@param stated boardwright.PartDescription
---@return boardwright.Sheet
function spaces.reconsider(sheet, mentions, stated)
  if not sheet.text then
    return sheet
  end
  local again = setmetatable({}, { __index = stated })
  if sheet.dialect.separator == " " and not stated.separator then
    for _, row in ipairs(sheet.sample) do
      again.separator = #row > 1 and mentions.names[table.concat(row, " ")] and ","
        or again.separator
    end
  end
  local function reopened()
    return require("boardwright.map.read.csv").open(sheet.text, sheet.name, sheet.file, again)
  end
  sheet = again.separator ~= stated.separator and reopened() or sheet
  local is_bare_list = sheet.is_header_likely and sheet.width == 1 and not sheet:is_numeric(1)
  for _, name in ipairs(stated.header == nil and sheet.header or {}) do
    if
      mentions.names[name] and not declares(sheet, name) or is_bare_list and mentions.are_numbers
    then
      again.header = false
      return reopened()
    end
  end
  return sheet
end

---@param sheet boardwright.Sheet
---@param meaning string
---@return boolean
local function is_called(sheet, meaning)
  if sheet.key then
    return Candidates.is_called(sheet.key, meaning)
  end
  return Candidates.file_is_called(sheet.name, meaning)
end

--- A search for the spaces.
---@class (private) boardwright.SpaceSearch
---@field candidates boardwright.Candidates
---@field connections boardwright.Sheet
---@field mentions boardwright.Mentions
---@field stated boardwright.SpacesDescription
---@field report boardwright.ReadReport

--- The sheets that declare the most of the mentioned names, and how many that is.
---@param search boardwright.SpaceSearch
---@param sheets boardwright.Sheet[]
---@return boardwright.Sheet[] best
---@return integer covered
local function best_covering(search, sheets)
  local best, most = {}, 0
  for _, opened in ipairs(sheets) do
    local sheet = spaces.reconsider(opened, search.mentions, search.stated)
    local _, covered = naming.best_cover(sheet, search.mentions)
    local is_named = is_called(sheet, "places") or is_called(sheet, "spaces")
    if is_named and naming.first_number(sheet, search.mentions) then
      covered = search.mentions.count
    end
    if covered * 2 > search.mentions.count or (is_named and covered > 0) then
      if covered > most then
        best, most = {}, covered
      end
      if covered == most then
        table.insert(best, is_named and 1 or #best + 1, sheet)
      end
    end
  end
  return best, most
end

--- Chooses by content. Where two files lack the same names, those are more likely spelt in some
--- third way than wrong, so neither file is held against the connections.
---@param search boardwright.SpaceSearch
---@param sheets boardwright.Sheet[]
---@return boardwright.Sheet?
local function by_content(search, sheets)
  local best, covered = best_covering(search, sheets)
  if #best < 2 or covered == search.mentions.count then
    return best[1]
  end
  local labels = {}
  for index, sheet in ipairs(best) do
    labels[index] = sheet:label()
  end
  table.sort(labels, text.before)
  search.report:guess({
    key = "spaces.file",
    text = ("no file declares the spaces, since %s each lack some"):format(text.list(labels)),
    otherwise = "--spaces FILE",
    doubtful = true,
  }, { file = search.candidates.folder.directory })
  return nil
end

---@param search boardwright.SpaceSearch
---@param sheets boardwright.Sheet[]
---@return boardwright.Sheet[]
local function without_connections(search, sheets)
  local others, used = {}, search.connections
  for _, sheet in ipairs(sheets) do
    local is_used = sheet.name == used.name and sheet.key == used.key
    if not is_used and not connections.recognize(sheet, {}) then
      table.insert(others, sheet)
    end
  end
  return others
end

--- The spaces among the parts of one JSON file.
---@param search boardwright.SpaceSearch
---@param sheets boardwright.Sheet[]
---@return boardwright.Sheet?
local function among_parts(search, sheets)
  for _, sheet in ipairs(sheets) do
    if sheet.key and is_called(sheet, "spaces") then
      return sheet.spaces or sheet
    end
  end
  return by_content(search, without_connections(search, sheets))
end

---@param search boardwright.SpaceSearch
---@param name string
---@return boardwright.Sheet
local function in_file(search, name)
  local used = search.connections
  if name == used.name and used.spaces and (search.stated.key or used.key) == used.key then
    return used.spaces
  end
  local sheets = search.candidates:open(name, search.stated)
  local sheet = #sheets == 1 and (sheets[1].spaces or sheets[1]) or among_parts(search, sheets)
  if not sheet then
    local message = "nothing in this file looks like spaces; name the key that holds them with "
      .. "--describe spaces.key=KEY"
    local place = { file = search.candidates.folder:path(name) }
    failure.input(problem.error("no-spaces", message, place))
  end
  ---@cast sheet -nil
  return spaces.reconsider(sheet, search.mentions, search.stated)
end

--- The sheet of spaces, or nil if the connections alone name them.
---@param search boardwright.SpaceSearch
---@return boardwright.Sheet?
function spaces.find(search)
  local candidates, used, stated = search.candidates, search.connections, search.stated
  if stated.file or stated.key then
    return in_file(search, stated.file or used.name --[[@as string]])
  elseif used.spaces and used.spaces.width > 1 then
    return used.spaces
  end
  local beside = used.key and among_parts(search, candidates:open(used.name, {}))
  local named = candidates:called("spaces", used.name)
  if beside or #named == 1 then
    return beside or in_file(search, named[1])
  end
  local sheets = {}
  for _, name in ipairs(candidates.names) do
    if name ~= used.name then
      local look = Candidates.file_is_called(name, "places") and candidates.open or candidates.peek
      local opened = look(candidates, name, stated)
      table.move(opened, 1, #opened, #sheets + 1, sheets)
    end
  end
  return by_content(search, without_connections(search, sheets)) or used.spaces
end

return spaces
