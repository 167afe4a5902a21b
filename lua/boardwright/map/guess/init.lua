--- From a map's files and what the user has said of them, to a complete description or a refusal.
--- Each sheet is given its best reading, the best of those is the map, and the rest must be
--- explained.
local Documents = require "boardwright.map.documents"
local Source = require "boardwright.map.guess.source"
local account = require "boardwright.map.guess.account"
local copy = require "boardwright.base.copy"
local failure = require "boardwright.base.failure"
local lines = require "boardwright.map.guess.lines"
local nested = require "boardwright.map.nested"
local notes = require "boardwright.map.guess.notes"
local problem = require "boardwright.base.problem"
local reading = require "boardwright.map.guess.reading"
local refuse = require "boardwright.map.guess.refuse"
local sources = require "boardwright.map.guess.sources"
local spaces = require "boardwright.map.guess.spaces"
local words = require "boardwright.map.words"

local guess = {}

--- How a map's files are read, with nothing left open.
---@class boardwright.Reading
---@field spaces? boardwright.SpacesDescription
---@field sources boardwright.SourceDescription[]
---@field implies boardwright.ConnectionsDescription What the files say of their connections.

--- The sheets of a file. Throws if it cannot be read.
---@param documents boardwright.Documents
---@param name string
---@param stated boardwright.PartDescription
---@param names? table<string, any> Those of the spaces, as far as they are known.
---@return boardwright.GuessedSheet[]
function guess.sheets(documents, name, stated, names)
  if documents.records[name] then
    return {
      documents.records[name] --[[@as boardwright.GuessedSheet]],
    }
  end
  local document = documents:get(name)
  if not document.tree then
    return { lines.open(document, stated, names) }
  end
  return stated.key and { nested.sheet(document, stated.key) } or nested.sheets(document)
end

--- One search for connections, in the file that is stated or else in all.
---@class boardwright.Search
---@field documents boardwright.Documents
---@field stated boardwright.SourceDescription
---@field names string[] The files.
---@field known? table<string, any> The names of the spaces, on a second look.
---@field sheets boardwright.GuessedSheet[]
---@field found boardwright.MapSource[]
---@field chosen? boardwright.MapSource[] The main source and its further types.
---@field unread? boardwright.MapSource[] Those that were explained as something else.
---@field faults table<string, boardwright.Problem[]> By file, why it could not be read as stated.

---@param search boardwright.Search
---@param name string
local function look_into(search, name)
  local stated = search.stated
  local sheets, _, problems =
    failure.catch(guess.sheets, search.documents, name, stated, search.known)
  search.faults[name] = problems
  for _, sheet in ipairs(sheets or {}) do
    local source, _, missing = failure.catch(reading.of, sheet, stated)
    search.faults[name] = search.faults[name] or missing
    search.sheets[#search.sheets + 1], search.found[#search.found + 1] = sheet, source
  end
end

---@param name string
---@return boolean
local function is_called_connections(name)
  return words.is_called(name:gsub("%.%w+$", ""), "connections")
end

--- Whether a list in a tree is called the connections, and has entries that could be some.
---@param sheet boardwright.Sheet
---@return boolean
local function is_called_table(sheet)
  local step = sheet.path and not sheet.is_object and sheet.path[#sheet.path]
  return type(step) == "string"
    and words.is_called(step, "connections")
    and sheet.count > 3
    and not sheet.groups
    and not sheet:look_up("#value")
end

--- Throws, with the reason why some files hold no connections.
---@param search boardwright.Search
---@param names string[]
local function refuse_none(search, names)
  local faults, sheets, called = {}, {}, nil
  for _, name in ipairs(names) do
    problem.append(faults, search.faults[name])
  end
  for _, sheet in ipairs(search.sheets) do
    sheets[#sheets + 1] = sheet.name == names[1] and sheet or nil
    called = called or sheet.name == names[1] and is_called_table(sheet) and sheet
  end
  if #names == 1 and faults[1] then
    failure.input(faults)
  elseif #names == 1 and (called or #sheets == 1 or not sheets[1].is_object) then
    account.refuse_sheet(called or sheets[1])
  end
  for _, sheet in ipairs(#names > 1 and search.sheets or {}) do
    local _, _, causes = failure.catch(account.refuse_sheet, sheet)
    faults[#faults + 1] = causes and causes[1].suggestion and causes[1] or nil
  end
  refuse.files(search.documents, names, faults)
end

--- Every source in the files, from best to worst. A file that is called a part of the map must be
--- read, and where some are called connections, one of those must hold them.
---@param documents boardwright.Documents
---@param stated boardwright.SourceDescription
---@param known? table<string, any>
---@return boardwright.Search
local function search_for(documents, stated, known)
  local names = stated.file and { stated.file } or documents.names
  local search = { documents = documents, stated = stated, names = names, known = known }
  search.sheets, search.found, search.faults = {}, {}, {}
  local called, has_source = {}, false
  for _, name in ipairs(names) do
    look_into(search, name)
    called[#called + 1] = is_called_connections(name) and name or nil
    if Documents.is_called_a_part(name) and not documents:can_decode(name) and #names > 1 then
      failure.input(search.faults[name])
    end
  end
  search.found = sources.rank(search.found)
  for _, source in ipairs(search.found) do
    has_source = has_source or #called == 0 or is_called_connections(source.sheet.name)
  end
  local main = search.found[1]
  if not has_source then
    refuse_none(search, called[1] and called or names)
  elseif
    #search.sheets > 1
    and not stated.file
    and sources.are_tickets(main)
    and not nested.is_called(main.sheet, "connections")
  then
    refuse_none(search, names)
  end
  return search
end

--- The sources that a description names one by one, each with the keys that they share.
---@param stated boardwright.ConnectionsDescription
---@return boardwright.SourceDescription[]
local function stated_sources(stated)
  local list = {}
  for _, own in ipairs(stated.sources or { {} }) do
    local source = copy(stated)
    for key, value in pairs(own) do
      source[key] = value
    end
    local files, keys = source.file, source.key
    for _, file in ipairs(type(files) == "table" and files or { files or false }) do
      for _, key in ipairs(type(keys) == "table" and keys or { keys or false }) do
        list[#list + 1] = copy(source)
        list[#list].file, list[#list].key = file or nil, key or nil
      end
    end
  end
  return list
end

--- The sheets that may declare the spaces: those of the stated file, or all that hold no
--- connections.
---@param documents boardwright.Documents
---@param stated boardwright.SpacesDescription
---@param chosen boardwright.MapSource[]
---@param names table<string, any>
---@return boardwright.Sheet[]
local function sheets_for_spaces(documents, stated, chosen, names)
  local file = stated.file or stated.key and chosen[1].sheet.name
  local sheets, files = {}, file and { file } or { chosen[1].sheet.name }
  for _, name in ipairs(file and {} or documents.names) do
    files[#files + 1] = name ~= files[1] and name or nil
  end
  for _, name in ipairs(files) do
    local must_open = file or Documents.is_called_a_part(name) and not documents:can_decode(name)
    local opened = must_open and guess.sheets(documents, name, stated, names)
      or failure.catch(guess.sheets, documents, name, stated, names)
    for _, sheet in ipairs(opened or {}) do
      local is_free = true
      for _, source in ipairs(file and #opened == 1 and {} or chosen) do
        is_free = is_free and not sources.overlap(sheet, source.sheet)
      end
      sheets[#sheets + 1] = is_free and sheet or nil
    end
  end
  return sheets
end

--- Whether a sheet holds pairs of spaces, and so cannot be the list of them.
---@param sheet boardwright.Sheet
---@param searches boardwright.Search[]
---@param names table<string, any>
---@return boolean
local function holds_pairs(sheet, searches, names)
  if nested.is_called(sheet, "spaces") or nested.is_called(sheet, "places") then
    return false
  end
  for _, search in ipairs(searches) do
    for _, source in ipairs(search.found) do
      local is_named = source.strength == Source.NAMED and not search.stated.from
        or words.is_part(sheet.title)
      local is_evident = is_named
        or source.to[1]:share_in(names) >= 0.8 and not sources.is_column(source, names)
      if source.shape == "edges" and is_evident and sources.overlap(source.sheet, sheet) then
        return true
      end
    end
  end
  return nested.is_called(sheet, "tickets") or sources.pairs_in(sheet, names) ~= nil
end

---@param documents boardwright.Documents
---@param stated boardwright.SpacesDescription|false|nil
---@param searches boardwright.Search[]
---@param chosen boardwright.MapSource[]
---@return boardwright.Declaration?
---@return boardwright.Sheet[]? lacking
local function find_spaces(documents, stated, searches, chosen)
  if not stated then
    return nil
  end
  local mentions = spaces.mentions(chosen)
  local function free_sheets()
    local sheets = {}
    for _, sheet in ipairs(sheets_for_spaces(documents, stated, chosen, mentions.names)) do
      local is_free = stated.file or not holds_pairs(sheet, searches, mentions.names)
      sheets[#sheets + 1] = is_free and sheet or nil
    end
    return sheets
  end
  return spaces.find({
    sources = chosen,
    mentions = mentions,
    stated = stated,
    sheets = free_sheets,
  })
end

--- The names of the spaces: those that are declared, and those that some sources use.
---@param declared? boardwright.Declaration
---@param chosen boardwright.MapSource[]
---@return table<string, any>
local function known_names(declared, chosen)
  local names = spaces.mentions(chosen).names
  for _, field in ipairs({ declared and declared.name, declared and declared.id }) do
    for name in pairs((field:set())) do
      names[name] = true
    end
  end
  return names
end

--- The main source of a search, its further types, and the sources that are left unread.
---@param search boardwright.Search
---@param declared? boardwright.Declaration
---@param names table<string, any> Those of the spaces.
---@return boardwright.MapSource[] chosen
---@return boardwright.MapSource[] unread
local function choose(search, declared, names)
  local main = search.found[1]
  local others = { main }
  for index = 2, #search.found do
    local source = search.found[index]
    local is_spaces = declared
      and source.shape == "edges"
      and sources.overlap(source.sheet, declared.sheet)
    -- With the names known, a weak reading can be bettered.
    source = source.strength == Source.OVERLAP and sources.pairs_in(source.sheet, names) or source
    others[#others + 1] = not is_spaces and not sources.is_column(source, names) and source or nil
  end
  for _, sheet in ipairs(search.sheets) do
    local is_free = not (declared and sources.overlap(sheet, declared.sheet))
    for _, source in ipairs(others) do
      is_free = is_free and not sources.overlap(sheet, source.sheet)
    end
    local source = is_free and sources.pairs_in(sheet, names) or nil
    if is_free and not source and sheet.name == main.sheet.name and is_called_table(sheet) then
      account.refuse_sheet(sheet)
    end
    others[#others + 1] = source
  end
  local folder = search.documents.folder
  local place = { file = #search.names == 1 and main.sheet.file or folder.directory }
  local chosen, unread = sources.choose(others, names, place)
  for _, source in ipairs(chosen) do
    account.for_source(source, search.stated, #chosen == 1)
  end
  return chosen, unread
end

--- What node-link JSON says of its connections.
---@param sheet boardwright.Sheet
---@return boardwright.ConnectionsDescription
local function implied_by(sheet)
  local holder = sheet.path and nested.holder(sheet) or {}
  local has_own_marks = holder.directed and sheet:find("one_way")
  return {
    listed = holder.directed == false and "once" or has_own_marks and "both" or nil,
    one_way = holder.directed == true and not has_own_marks or nil,
    parallel = holder.multigraph == true or nil,
  }
end

--- Whether what was taken for a header, for want of a better idea, names a space.
---@param search boardwright.Search
---@param names table<string, any>
---@return boolean
local function has_row_for_header(search, names)
  for _, sheet in ipairs(search.sheets) do
    for _, word in ipairs(sheet.is_header_likely and sheet.header or {}) do
      if names[word] then
        return true
      end
    end
  end
  return false
end

--- Throws where no one reading accounts for the files.
---@param documents boardwright.Documents
---@param description boardwright.Description
---@param report boardwright.ReadReport Receives what was guessed.
---@return boardwright.Reading
function guess.reading(documents, description, report)
  local searches, mains, chosen, keys = {}, {}, {}, {}
  for index, stated in ipairs(stated_sources(description.connections)) do
    searches[index] = search_for(documents, stated)
    mains[index] = searches[index].found[1]
  end
  -- The spaces help to tell the connections, which may then call for other spaces.
  local declared, lacking = find_spaces(documents, description.spaces, searches, mains)
  local names = known_names(declared, mains)
  for index, first_look in ipairs(searches) do
    local search = has_row_for_header(first_look, names)
        and search_for(documents, first_look.stated, names)
      or first_look
    searches[index], search.chosen, search.unread = search, choose(search, declared, names)
    for _, source in ipairs(search.chosen) do
      local own = source:description()
      own.to = source.shape == "adjacency" and search.stated.to or own.to
      own.label = search.stated.label
      chosen[#chosen + 1], keys[#keys + 1] = source, own
    end
  end
  if #chosen > #mains or chosen[1] ~= mains[1] then
    declared, lacking = find_spaces(documents, description.spaces, searches, chosen)
  end
  notes.write(report, searches, description.spaces or {}, declared, lacking)
  return {
    spaces = declared and spaces.description(declared),
    sources = keys,
    implies = implied_by(chosen[1].sheet),
  }
end

return guess
