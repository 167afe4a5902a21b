--- Finds the sheet that declares a map's spaces, if one does, and the fields that name them.
local Candidates = require "boardwright.map.read.candidates"
local Sheet = require "boardwright.map.read.sheet"
local connections = require "boardwright.map.read.connections"
local failure = require "boardwright.failure"
local problem = require "boardwright.problem"
local text = require "boardwright.text"
local words = require "boardwright.map.read.words"

local spaces = {}

local COMPARED_FIELDS = 8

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

--- The field that holds most of the mentioned names, and how many it holds.
---@param sheet boardwright.Sheet
---@param mentions boardwright.Mentions
---@param favorite? integer It wins a tie.
---@return integer? field
---@return integer covered
local function best_cover(sheet, mentions, favorite)
  local best, most = nil, 0
  for field = 1, math.min(sheet.width, COMPARED_FIELDS) do
    local covered = 0
    for value in pairs(sheet:values(field)) do
      covered = covered + (mentions.names[value] and 1 or 0)
    end
    if covered > most or (covered > 0 and covered == most and field == favorite) then
      best, most = field, covered
    end
  end
  return best, most
end

--- Opens a file again without a header, if what was taken for one names a space.
---@param sheet boardwright.Sheet
---@param mentions boardwright.Mentions
---@param stated boardwright.PartDescription
---@return boardwright.Sheet
function spaces.reconsider_header(sheet, mentions, stated)
  for _, name in ipairs(sheet.text and stated.header == nil and sheet.header or {}) do
    if mentions.names[name] then
      local bare = { header = false, separator = stated.separator, comments = stated.comments }
      return require("boardwright.map.read.csv").open(sheet.text, sheet.name, sheet.file, bare)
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
---@field report boardwright.Report

--- The sheets that declare the most of the mentioned names, and how many that is.
---@param search boardwright.SpaceSearch
---@param sheets boardwright.Sheet[]
---@return boardwright.Sheet[] best
---@return integer covered
local function best_covering(search, sheets)
  local best, most = {}, 0
  for _, opened in ipairs(sheets) do
    local sheet = spaces.reconsider_header(opened, search.mentions, search.stated)
    local _, covered = best_cover(sheet, search.mentions)
    local is_named = is_called(sheet, "places") or is_called(sheet, "spaces")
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
  return spaces.reconsider_header(sheet, search.mentions, search.stated)
end

--- The sheet of spaces, or nil if the connections alone name them.
---@param search boardwright.SpaceSearch
---@return boardwright.Sheet?
function spaces.find(search)
  local candidates, used, stated = search.candidates, search.connections, search.stated
  if stated.file or stated.key then
    return in_file(search, stated.file or used.name)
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

--- Whether the header leaves no doubt, which spares a large file a second reading.
---@param sheet boardwright.Sheet
---@param mentions boardwright.Mentions
---@param name? integer
---@return boolean
local function is_plainly_named(sheet, mentions, name)
  return sheet.width <= 1
    or (name == 1 and not mentions.are_numbers and not words.find(sheet.header or {}, "id"))
end

--- The field that gives each id a name of its own.
---@param sheet boardwright.Sheet
---@param id integer
---@param favorite? integer
---@return integer?
local function names_for_ids(sheet, id, favorite)
  if favorite then
    return favorite ~= id and select(2, sheet:values(favorite)) and favorite or nil
  elseif sheet:is_numeric(id) and id < sheet.width and not sheet:is_numeric(id + 1) then
    local is_text = (sheet.kinds and sheet.kinds[id + 1] or "text") == "text"
    return is_text and select(2, sheet:values(id + 1)) and id + 1 or nil
  end
end

--- The field that holds the names, and the one by which connections refer to them if it is another.
---@param sheet boardwright.Sheet
---@param mentions boardwright.Mentions
---@param stated boardwright.SpacesDescription
---@param report boardwright.Report
---@return integer name
---@return integer? id
function spaces.fields(sheet, mentions, stated, report)
  local name, id = sheet:field(stated.name), sheet:field(stated.id)
  local header = sheet.header or {}
  local favorite = name or words.find(header, "name")
  if not id and not is_plainly_named(sheet, mentions, favorite) then
    id = best_cover(sheet, mentions, favorite or words.find(header, "id"))
  end
  if not name then
    name = id and (names_for_ids(sheet, id, favorite) or id)
      or favorite
      or words.find(header, "id")
      or 1
  end
  id = id ~= name and id or nil
  if not stated.name and sheet:column(name) ~= "name" and sheet.width > 1 then
    local found = ("%s of %s holds the names"):format(sheet:describe(name), sheet:label())
    report:guess({ key = "spaces.name", text = found, otherwise = "--name COLUMN" })
  end
  if id and not stated.id then
    local found = ("connections refer to spaces by %s"):format(sheet:describe(id))
    report:guess({ key = "spaces.id", text = found, otherwise = "--id COLUMN" })
  end
  return name, id
end

return spaces
