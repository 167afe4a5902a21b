--- From a map's files and what the user has said of them, to a complete description or a refusal.
--- Each sheet is given its best reading, the best of those is the map, and the rest must be
--- explained.
local Documents = require "boardwright.map.documents"
local Source = require "boardwright.map.guess.source"
local copy = require "boardwright.base.copy"
local failure = require "boardwright.base.failure"
local lines = require "boardwright.map.guess.lines"
local nested = require "boardwright.map.nested"
local problem = require "boardwright.base.problem"
local reading = require "boardwright.map.guess.reading"
local sources = require "boardwright.map.guess.sources"
local spaces = require "boardwright.map.guess.spaces"
local text = require "boardwright.text"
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
---@class (private) boardwright.Search
---@field documents boardwright.Documents
---@field stated boardwright.SourceDescription
---@field names string[] The files.
---@field known? table<string, any> The names of the spaces, on a second look.
---@field sheets boardwright.GuessedSheet[]
---@field found boardwright.MapSource[]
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

--- Throws, with the reason why some files hold no connections.
---@param search boardwright.Search
---@param names string[]
local function refuse_none(search, names)
  local folder, faults, sheets = search.documents.folder, {}, {}
  for _, name in ipairs(names) do
    problem.append(faults, search.faults[name])
  end
  for _, sheet in ipairs(search.sheets) do
    sheets[#sheets + 1] = sheet.name == names[1] and sheet or nil
  end
  if #names == 1 and faults[1] then
    failure.input(faults)
  elseif #names == 1 and (#sheets == 1 or not sheets[1].is_object) then
    require("boardwright.map.guess.explain").nothing_found(sheets[1])
  end
  local message = ("none of %s looks like connections; "):format(text.some(names, 8, tostring))
    .. "name the file with --connections FILE, and its columns with --from and --to"
  if #names == 0 then
    message = search.documents:why_none()
  elseif #names == 1 then
    message = "nothing in this file looks like connections; name the key that holds them with "
      .. "--describe connections.key=KEY, and the two ends with --from and --to"
  end
  local place = { file = #names == 1 and folder:path(names[1]) or folder.directory }
  failure.input(problem.append({ problem.error("no-connections", message, place) }, faults))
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
---@param description boardwright.Description
---@param searches boardwright.Search[]
---@param chosen boardwright.MapSource[]
---@param report boardwright.ReadReport
---@return boardwright.Declaration?
local function find_spaces(documents, description, searches, chosen, report)
  local stated, mentions = description.spaces, spaces.mentions(chosen)
  return stated
      and spaces.find({
        sources = chosen,
        mentions = mentions,
        stated = stated,
        report = report,
        sheets = function()
          local sheets = {}
          for _, sheet in ipairs(sheets_for_spaces(documents, stated, chosen, mentions.names)) do
            sheets[#sheets + 1] = (stated.file or not holds_pairs(sheet, searches, mentions.names))
                and sheet
              or nil
          end
          return sheets
        end,
      })
    or nil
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
local function account(search, declared, names)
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
    others[#others + 1] = is_free and sources.pairs_in(sheet, names) or nil
  end
  local folder = search.documents.folder
  local place = { file = #search.names == 1 and main.sheet.file or folder.directory }
  local chosen, unread = sources.choose(others, names, place)
  for _, source in ipairs(chosen) do
    reading.account(source, search.stated, #chosen == 1)
  end
  return chosen, unread
end

--- Notes how a source was read, as far as the description does not say.
---@param source boardwright.MapSource
---@param stated boardwright.SourceDescription
---@param report boardwright.ReadReport
local function note_source(source, stated, report)
  local sheet, from, to = source.sheet, source.from, source.to[1]
  local function note(key, taken, otherwise, doubtful)
    report:guess(
      { key = "connections." .. key, text = taken, otherwise = otherwise, doubtful = doubtful },
      sheet:place()
    )
  end
  report:adopt(sheet, "connections")
  if source.shape == "matrix" and not stated.shape then
    note(
      "shape",
      sheet:label() .. " is a matrix, in which a blank or 0 is no connection",
      "--describe connections.shape=edges"
    )
  elseif source.shape == "adjacency" and not (stated.shape and (stated.to or sheet.path)) then
    local where = source.runs_on and ("from %s on"):format(to:describe())
      or "in " .. source.describe(source.to)
    local taken = ("each row of %s lists a space's neighbours, %s"):format(sheet:label(), where)
    local is_doubtful = not stated.shape
      and (to.number and not to.words[1] or #source.to > 1 and source.strength < Source.NAMED)
    note("shape", taken, "--describe connections.shape=edges", is_doubtful)
  elseif source.shape == "edges" and not (stated.from and stated.to) and sheet.count > 0 then
    if from.label ~= "from" or to.label ~= "to" then
      local taken = ("connections run from %s to %s"):format(from:describe(), to:describe())
      note(
        "from",
        taken,
        "--from COLUMN --to COLUMN",
        source.strength < Source.NAMED and (from.label ~= 1 or to.label ~= 2)
      )
    end
  end
  if source.pointers[1] then
    local taken = ("%s of %s names spaces, but holds no connections"):format(
      source.describe(source.pointers),
      sheet:label()
    )
    note("to", taken, "--describe connections.to=COLUMN,COLUMN", true)
  end
end

--- Notes which files or keys were taken for the connections, and what that leaves unread.
---@param search boardwright.Search
---@param chosen boardwright.MapSource[]
---@param unread boardwright.MapSource[]
---@param report boardwright.ReadReport
local function note_choice(search, chosen, unread, report)
  local main, others = chosen[1].sheet, { table.unpack(report.unread) }
  if
    search.stated.file and (search.stated.key or not unread[1] and #chosen == 1)
    or #search.sheets == 1 and #search.names == 1
  then
    return
  end
  for _, source in ipairs(unread) do
    others[#others + 1] = source.sheet.name == main.name and problem.quote(source.sheet.layout.key)
      or nil
  end
  local labels = text.some(chosen, 8, function(source)
    return source.sheet:label()
  end)
  local rest = others[1]
      and ", and the map needs nothing from " .. text.some(others, 8, tostring, "or")
    or ""
  local key = main.layout.key
  report:guess({
    key = key and "connections.key" or "connections.file",
    text = ("%s %s the connections%s"):format(labels, #chosen > 1 and "hold" or "holds", rest),
    otherwise = key and "--describe connections.key=KEY" or "--connections FILE",
    doubtful = #chosen > 1
      or unread[1] ~= nil
      or #others > 0 and main.title:lower() ~= "connections",
  }, { file = main.file })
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
---@param report boardwright.ReadReport
---@return boardwright.Reading
function guess.reading(documents, description, report)
  local searches, mains = {}, {}
  for index, stated in ipairs(stated_sources(description.connections)) do
    searches[index] = search_for(documents, stated)
    mains[index] = searches[index].found[1]
  end
  -- The spaces help to tell the connections, and those then settle the spaces.
  local first_report = report.new()
  local declared = find_spaces(documents, description, searches, mains, first_report)
  local chosen, unread, first_main, names = {}, {}, mains[1], known_names(declared, mains)
  for index, search in ipairs(searches) do
    if has_row_for_header(search, names) then
      searches[index] = search_for(documents, search.stated, names)
    end
    chosen[index], unread[index] = account(searches[index], declared, names)
  end

  local all, result, used = {}, { sources = {}, implies = implied_by(chosen[1][1].sheet) }, {}
  for index, search in ipairs(searches) do
    for _, source in ipairs(chosen[index]) do
      note_source(source, search.stated, report)
      all[#all + 1], used[source.sheet.name] = source, true
      result.sources[#all] = source:description()
      result.sources[#all].to = search.stated.to or result.sources[#all].to
      result.sources[#all].label = search.stated.label
    end
  end
  if #all == #mains and all[1] == first_main then
    report:include(first_report)
  else
    declared = find_spaces(documents, description, searches, all, report)
  end
  result.spaces = declared and spaces.description(declared)
  for _, name in ipairs(documents.names) do
    local is_used = used[name] or declared and declared.sheet.name == name
    report.unread[#report.unread + 1] = not is_used and name or nil
  end
  for index, search in ipairs(searches) do
    note_choice(search, chosen[index], unread[index], report)
  end
  return result
end

return guess
