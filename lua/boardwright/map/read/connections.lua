--- Finds the sheet that holds a map's connections.
local Candidates = require "boardwright.map.read.candidates"
local Sheet = require "boardwright.map.read.sheet"
local ends = require "boardwright.map.read.ends"
local failure = require "boardwright.failure"
local matrix = require "boardwright.map.read.matrix"
local problem = require "boardwright.problem"
local text = require "boardwright.text"
local words = require "boardwright.map.read.words"

local connections = {}

local LONGEST_LIST = 6

--- Whether the header names both ends of each row, with one name in each cell.
---@param sheet boardwright.Sheet
---@return boolean
local function is_plain_edge_list(sheet)
  local _, to = words.ends(sheet.header or {})
  for _, row in ipairs(to and sheet.sample or {}) do
    if (row[to] or ""):find("[;|,]") then
      return false
    end
  end
  return to ~= nil
end

--- The sheet with a row for each connection.
---@param sheet boardwright.Sheet
---@param stated boardwright.ConnectionsDescription
---@return boardwright.Sheet
local function unfold(sheet, stated)
  local shape = stated.shape or sheet.shape
  if sheet.spaces or shape == "edges" or (not shape and is_plain_edge_list(sheet)) then
    return sheet
  elseif shape == "matrix" then
    return matrix.unfold(sheet)
  elseif not shape and matrix.lacks_names(sheet) then
    local message = "this looks like a matrix without names; put the spaces' names along its top "
      .. "and down its side, with a blank corner"
    failure.input(problem.error("no-connections", message, sheet:place()))
  end
  return require("boardwright.map.read.adjacency").unfold(sheet, stated) or sheet
end

--- The sheet as connections, if anything in it says that it is.
---@param sheet boardwright.Sheet
---@param stated boardwright.ConnectionsDescription
---@return boardwright.Sheet?
function connections.recognize(sheet, stated)
  local unfolded = failure.catch(unfold, sheet, stated)
  if not unfolded then
    return nil
  elseif unfolded.shape or words.ends(sheet.header or {}) or type(stated.from) == "string" then
    return unfolded
  end
  local is_called = sheet.key and Candidates.is_called(sheet.key, "connections")
  if is_called and (#sheet.sample == 0 or not sheet.header) then
    return unfolded
  end
  local is_loose = sheet.header
    and not words.find(sheet.header, "neighbors")
    and (not sheet.text or words.lists_spaces(sheet.header))
  return not is_loose and ends.by_overlap(sheet) and unfolded or nil
end

---@param sheets boardwright.Sheet[]
---@param stated boardwright.ConnectionsDescription
---@param found boardwright.Sheet[]
---@return boardwright.Sheet[] found
local function gather(sheets, stated, found)
  for _, sheet in ipairs(sheets) do
    found[#found + 1] = connections.recognize(sheet, stated)
  end
  return found
end

--- Of several sheets of connections, those whose keys say so, or else all.
---@param sheets boardwright.Sheet[]
---@return boardwright.Sheet[]
local function named_ones(sheets)
  local named = {}
  for _, sheet in ipairs(sheets) do
    if sheet.key and Candidates.is_called(sheet.key, "connections") then
      table.insert(named, sheet)
    end
  end
  return #named > 0 and named or sheets
end

---@param sheets boardwright.Sheet[]
---@param place boardwright.Place
---@return boardwright.Sheet
local function the_only(sheets, place)
  if #sheets > 1 then
    local message = ("%s could each hold the connections; choose with %s"):format(
      text.some(sheets, LONGEST_LIST, Sheet.label),
      sheets[1].name == sheets[2].name and "--describe connections.key=KEY" or "--connections FILE"
    )
    failure.input(problem.error("several-candidates", message, place))
  end
  return sheets[1]
end

--- Whether another member of a JSON file looks like connections too, by itself or because it is
--- a list of pairs in which two of the spaces meet.
---@param other boardwright.Sheet
---@param chosen boardwright.Sheet
---@return boolean
local function is_rival(other, chosen)
  local named = {}
  for _, row in ipairs(not other.header and chosen.sample or {}) do
    named[row[1] or ""], named[row[2] or ""] = true, true
  end
  for _, row in ipairs(other.header and {} or other.sample) do
    if named[row[1]] and named[row[2]] and not Sheet.is_number(row[2]) then
      return true
    end
  end
  return connections.recognize(other, {}) ~= nil
end

---@param candidates boardwright.Candidates
---@param name string
---@param stated boardwright.ConnectionsDescription
---@return boardwright.Sheet
local function in_file(candidates, name, stated)
  local sheets, place = candidates:open(name, stated), { file = candidates.folder:path(name) }
  if #sheets == 1 then
    return unfold(sheets[1], stated)
  end
  local found = named_ones(gather(sheets, stated, {}))
  if #found == 0 then
    local message = "nothing in this file looks like connections; name the key that holds them "
      .. "with --describe connections.key=KEY"
    failure.input(problem.error("no-connections", message, place))
  end
  local sheet = the_only(found, place)
  for _, other in ipairs(sheets) do
    if other.key ~= sheet.key and is_rival(other, sheet) then
      sheet.rival_key = other.key
    end
  end
  return sheet
end

--- Looks into every file, when no name gives the connections away.
---@param candidates boardwright.Candidates
---@param names string[]
---@param stated boardwright.ConnectionsDescription
---@return boardwright.Sheet
local function among_files(candidates, names, stated)
  local tables, documents, place = {}, {}, { file = candidates.folder.directory }
  for _, name in ipairs(names) do
    local found = named_ones(gather(candidates:peek(name, stated), stated, {}))
    table.move(found, 1, #found, 1 + #documents, documents)
    if not name:lower():find("%.json$") then
      table.move(found, 1, #found, 1 + #tables, tables)
    end
  end
  if #documents == 0 then
    local advice = "name the file with --connections FILE, and its columns with --from and --to"
    local message = #names == 0 and candidates:why_none()
      or ("none of %s looks like connections; %s"):format(text.list(names), advice)
    failure.input(
      problem.append({ problem.error("no-connections", message, place) }, candidates.unreadable)
    )
  end
  return the_only(#tables > 0 and tables or documents, place)
end

--- Throws if there is no good guess.
---@param candidates boardwright.Candidates
---@param stated boardwright.ConnectionsDescription
---@return boardwright.Sheet
function connections.find(candidates, stated)
  local names = stated.file and { stated.file } or candidates:called("connections")
  if #names > 1 and not stated.file then
    for _, name in ipairs(names) do
      names = name:lower():find("^connections%.") and { name } or names
    end
  end
  names = #names > 0 and names or candidates.names
  return #names == 1 and in_file(candidates, names[1], stated)
    or among_files(candidates, names, stated)
end

return connections
