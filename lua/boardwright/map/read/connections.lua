--- Finds the sheet that holds a map's connections, and the two fields that hold their ends.
local Candidates = require "boardwright.map.read.candidates"
local failure = require "boardwright.failure"
local matrix = require "boardwright.map.read.matrix"
local problem = require "boardwright.problem"
local text = require "boardwright.text"
local words = require "boardwright.map.read.words"

local connections = {}

local COMPARED_FIELDS = 8
local LABELS_SHOWN = 5

--- How many values two fields of the sampled rows have in common.
---@param sheet boardwright.Sheet
---@param first integer
---@param second integer
---@return integer shared
local function overlap(sheet, first, second)
  local values, shared = sheet:values(first, sheet.sample), 0
  for value in pairs(sheet:values(second, sheet.sample)) do
    shared = shared + (values[value] and 1 or 0)
  end
  return shared
end

--- Types and positions repeat across columns too, as "sea" does under `type` and `owner`.
---@param sheet boardwright.Sheet
---@param field integer
---@return boolean
local function may_be_end(sheet, field)
  local name = sheet.header and sheet.header[field] or ""
  return not (
    words.rank(name, "type")
    or words.rank(name, "weight")
    or words.rank(name, "position")
  )
end

--- The two fields that share most values, as a connection's ends do.
---@param sheet boardwright.Sheet
---@return integer?, integer?
local function overlapping_fields(sheet)
  if not sheet.header and sheet.width >= 2 and overlap(sheet, 1, 2) > 0 then
    return 1, 2
  end
  local from, to, most = nil, nil, 0
  for second = 2, math.min(sheet.width, COMPARED_FIELDS) do
    for first = second - 1, 1, -1 do
      local may_be_ends = may_be_end(sheet, first) and may_be_end(sheet, second)
      local shared = may_be_ends and overlap(sheet, first, second) or 0
      if shared > most then
        from, to, most = first, second, shared
      end
    end
  end
  return from, to
end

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

--- Whether a header alone says that the rows are spaces.
---@param sheet boardwright.Sheet
---@return boolean
local function lists_spaces(sheet)
  local header = sheet.header or {}
  return (words.find(header, "name") or words.find(header, "id")) ~= nil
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
    and (not sheet.text or lists_spaces(sheet))
  return not is_loose and overlapping_fields(sheet) and unfolded or nil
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
    local labels = {}
    for index = 1, math.min(#sheets, LABELS_SHOWN) do
      labels[index] = sheets[index]:label()
    end
    labels[#labels + 1] = #sheets > #labels and ("%d more"):format(#sheets - #labels) or nil
    local message = ("%s could each hold the connections; choose with %s"):format(
      text.list(labels),
      sheets[1].name == sheets[2].name and "--describe connections.key=KEY" or "--connections FILE"
    )
    failure.input(problem.error("several-candidates", message, place))
  end
  return sheets[1]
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
  return the_only(found, place)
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

--- The end of a message, if the last sampled row shows why the rows were not split.
---@param sheet boardwright.Sheet
---@return string
local function why_one_column(sheet)
  local cell = sheet.text and sheet.sample[1] and sheet.sample[#sheet.sample][1] or ""
  if cell:find("[,;\t]") then
    return "; each whole row is in quotes, as when a spreadsheet has it in a single cell"
  end
  return cell:find(" ") and "; if spaces or arrows part the names, rename it to end in .txt" or ""
end

---@param sheet boardwright.Sheet
local function refuse(sheet)
  local cause = "no two of its columns hold the same names; name the two ends with --from and --to"
  if sheet.width < 2 then
    cause = "it has one column, and a connection needs two" .. why_one_column(sheet)
  elseif lists_spaces(sheet) then
    cause = "it looks like a list of spaces; name a folder that also has a connections.csv"
  end
  local message = ("%s does not hold connections: %s"):format(sheet:label(), cause)
  failure.input(problem.error("no-connections", message, sheet:place()))
end

--- The fields of a connection's two ends. Throws if there is no good guess.
---@param sheet boardwright.Sheet
---@param stated boardwright.ConnectionsDescription
---@param report boardwright.ReadReport
---@return integer from
---@return integer to
function connections.ends(sheet, stated, report)
  if sheet.spaces then
    return 1, 2
  elseif sheet.header and sheet.width == 0 then
    return 0, 0
  end
  local from, to = sheet:field(stated.from), sheet:field(stated.to)
  if from and to then
    return from, to
  end
  local first, second = words.ends(sheet.header or {})
  local is_named = first ~= nil
  if not first then
    first, second = overlapping_fields(sheet)
  end
  if not first and not sheet.header and sheet.width >= 2 then
    first, second = 1, 2
  elseif not first then
    refuse(sheet)
  end
  local is_doubtful = not is_named and (sheet.header ~= nil or first ~= 1 or second ~= 2)
  from = from or (first == to and second or first)
  to = to or (second == from and first or second)
  ---@cast from -nil
  ---@cast to -nil
  if sheet:column(from) ~= "from" or sheet:column(to) ~= "to" then
    report:guess({
      key = "connections.from",
      text = ("connections run from %s to %s"):format(sheet:describe(from), sheet:describe(to)),
      otherwise = "--from COLUMN --to COLUMN",
      doubtful = is_doubtful,
    }, sheet:place())
  end
  return from, to
end

return connections
