--- The app's Maps tab: a user's files, read, drawn, mended and exported. Nothing is kept between
--- calls, so each gets the whole project.
local bw = require "boardwright"
local bytes = require "web.bytes"
local format = require "boardwright.format"
local text = require "boardwright.text"

local maps = {}

---@class web.Project
---@field name string
---@field files table<string, string>
---@field offer? table The description that the user took from a refusal.
---@field choices table<string, any> By a description's key, such as "connections.listed".

local NEEDS_CAIRO = { png = true, pdf = true, tts = true }
local MOST_PROBLEMS = 500

---@param values? table
---@return table
local function copy(values)
  local copied = {}
  for key, value in pairs(values or {}) do
    copied[key] = type(value) == "table" and copy(value) or value
  end
  return copied
end

--- All that the user has said about the files, as `map.lua` would say it.
---@param project web.Project
---@return table
local function description_of(project)
  local description = copy(project.offer)
  for key, value in pairs(project.choices) do
    local part, inner = key:match("^(.-)%.(.*)$")
    if part then
      description[part] = description[part] or {}
      description[part][inner] = value
    elseif key ~= "game" then
      description[key] = value
    end
  end
  if project.choices["spaces.file"] == false then
    description.spaces = false
  end
  return description
end

---@param project web.Project
---@return boardwright.Map? map
---@return string? message
---@return boardwright.Problem[]? problems
local function load_map(project)
  local options = { describe = description_of(project), game = project.choices.game }
  options.encoding = project.choices.encoding
  local map, message, problems = bw.load({ name = project.name, files = project.files }, options)
  if map and not map.links then
    return nil, "these files hold a Catan board or scenario, and no map"
  end
  return map, message, problems
end

--- A function of a project's map, as a function of the project.
---@param use fun(map: boardwright.Map, args: table): ...
local function with_map(use)
  return function(args)
    local map, message, problems = load_map(args.project)
    if not map then
      return nil, message, problems
    end
    return use(map, args)
  end
end

--- The messages of guesses, by code, without the flags that overrule them in the command.
local GUESSES = {
  guess = "taking it that {text}",
  ["recognized-game"] = "{found}, and is checked as one",
}

---@param found boardwright.Problem
---@return table
local function problem_record(found)
  local record, fields = copy(found), found.fields
  if fields.offers then
    record.message, record.offers = fields.cause, fields.offers
  elseif GUESSES[found.code] then
    record.message = GUESSES[found.code]:gsub("{(%a+)}", fields)
  end
  return record
end

local ENCODINGS = {
  { "utf-8", "UTF-8" },
  { "windows-1252", "Western European (Windows-1252)" },
  { "windows-1250", "Central European (Windows-1250)" },
  { "windows-1251", "Cyrillic (Windows-1251)" },
  { "windows-1253", "Greek (Windows-1253)" },
  { "windows-1254", "Turkish (Windows-1254)" },
  { "windows-1255", "Hebrew (Windows-1255)" },
  { "windows-1256", "Arabic (Windows-1256)" },
  { "windows-1257", "Baltic (Windows-1257)" },
  { "iso-8859-2", "Central European (ISO 8859-2)" },
  { "iso-8859-15", "Western European (ISO 8859-15)" },
  { "koi8-r", "Cyrillic (KOI8-R)" },
  { "shift_jis", "Japanese (Shift JIS)" },
  { "gbk", "Simplified Chinese (GBK)" },
  { "big5", "Traditional Chinese (Big5)" },
  { "euc-kr", "Korean (EUC-KR)" },
  { "utf-16le", "UTF-16, little-endian" },
  { "utf-16be", "UTF-16, big-endian" },
}

local YES_OR_NO = { { true, "Yes" }, { false, "No" } }
local SEPARATORS = {
  { ",", "Commas" },
  { ";", "Semicolons" },
  { "\t", "Tabs" },
  { "|", "Bars" },
  { ":", "Colons" },
  { " ", "Spaces" },
}
local SHAPES = {
  { "edges", "A row for each connection" },
  { "adjacency", "Lists of neighbours" },
  { "matrix", "A matrix" },
}

--- The keys of a description that can be chosen from a list. `of` is the list, as values with their
--- words, or the name of one that depends on the files. A key that is not `usual` shows only while
--- it is guessed or chosen.
local SETTINGS = {
  { "encoding", "Encoding", of = ENCODINGS, usual = true },
  { "game", "Game", of = { { "none", "None" } } },
  { "connections.file", "File of connections", of = "files", usual = true },
  { "connections.separator", "Connections are split at", of = SEPARATORS, usual = true },
  { "connections.header", "Connections have a header", of = YES_OR_NO, usual = true },
  { "connections.first_line", "Connections begin", of = { { 1, "On the first line" } } },
  { "connections.comments", "Connections have comments", of = YES_OR_NO },
  { "connections.shape", "Shape", of = SHAPES },
  { "connections.from", "From", of = "headers", usual = true },
  { "connections.to", "To", of = "headers", usual = true },
  { "connections.type", "Type of a connection", of = "columns" },
  { "connections.weight", "Weight", of = "columns" },
  {
    "connections.listed",
    "Each link is listed",
    of = { { "once", "Once" }, { "both", "Both ways" } },
    usual = true,
  },
  { "connections.one_way", "One way", of = { { false, "None" }, { true, "All" } } },
  { "connections.directional", "Directions may differ", of = { { {}, "In no column" } } },
  { "spaces.file", "File of spaces", of = "files", usual = true },
  { "spaces.separator", "Spaces are split at", of = SEPARATORS },
  { "spaces.header", "Spaces have a header", of = YES_OR_NO },
  { "spaces.first_line", "Spaces begin", of = { { 1, "On the first line" } } },
  { "spaces.comments", "Spaces have comments", of = YES_OR_NO },
  { "spaces.name", "Name of a space", of = "headers" },
  { "spaces.id", "Id of a space", of = "headers" },
  { "spaces.type", "Type of a space", of = "columns" },
  { "spaces.numbered_from", "Spaces are counted from", of = { { 0, "0" }, { 1, "1" } } },
}

--- The lists that depend on the files, for one part of the map.
---@param project web.Project
---@param part string
---@param info? boardwright.MapInfo
---@return table<string, table[]>
local function lists_of(project, part, info)
  local lists = { files = {}, headers = {}, columns = {} }
  for _, name in ipairs(text.sorted_keys(project.files)) do
    lists.files[#lists.files + 1] = name ~= "map.lua" and { name, name } or nil
  end
  if part == "spaces" then
    table.insert(lists.files, { false, "None" })
  elseif #lists.files == 1 then
    lists.files = {}
  end
  for index, column in ipairs(info and info.read[part].columns or {}) do
    lists.headers[index] = { column.header or index, column.header or ("Column " .. index) }
    lists.columns[index] = { column.name, column.name }
  end
  return lists
end

--- What the user can choose, each with what was guessed for it; then the guesses that have no list.
---@param project web.Project
---@param info? boardwright.MapInfo
---@return table[]
local function settings_of(project, info)
  local settings, guessed = {}, {}
  for _, guess in ipairs(info and info.guesses or {}) do
    guessed[guess.key] = (guessed[guess.key] and guessed[guess.key] .. "; " or "") .. guess.text
  end
  for _, setting in ipairs(SETTINGS) do
    local key, label = table.unpack(setting)
    local list = type(setting.of) == "table" and setting.of
      or lists_of(project, key:match("^%a+"), info)[setting.of]
    if project.choices[key] ~= nil or guessed[key] or setting.usual and list[1] then
      table.insert(settings, { key = key, label = label, list = list, guess = guessed[key] })
    end
    guessed[key] = nil
  end
  for _, key in ipairs(text.sorted_keys(guessed)) do
    table.insert(settings, { key = key, label = key, list = {}, guess = guessed[key] })
  end
  return settings
end

--- How the files were read, and their problems. A refusal is a result too, with no `info`.
---@param args { project: web.Project }
---@return table
function maps.read(args)
  local project = args.project
  local map, message, problems = load_map(project)
  local info = map and assert(bw.info(map))
  if map then
    problems, message = bw.check(map)
    assert(info).problems = nil
  end
  problems = problems or { { severity = "error", message = message, fields = {} } }
  local reading = { info = info, settings = settings_of(project, info), problems = {} }
  reading.count, reading.encoding = 0, map and map.description.encoding
  for index, found in ipairs(problems) do
    reading.count = reading.count + (found.severity == "notice" and 0 or 1)
    reading.problems[index] = index <= MOST_PROBLEMS and problem_record(found) or nil
  end
  reading.unlisted = #problems - #reading.problems
  if map and not project.files["map.lua"] and (project.offer or next(project.choices)) then
    reading.description = "return " .. format.lua_literal(description_of(project)) .. "\n"
  end
  return reading
end

--- The map's web page, whose picture and data the app shows in the same viewer.
maps.page = with_map(function(map)
  return bw.render(map, "html")
end)

---@param row boardwright.FixQuestion|boardwright.Change
---@return string
local function key_of(row)
  return ("%s:%s:%s"):format(row.file, row.line, row.message)
end

--- What `fix` can do, and the files as they are with the user's answers. `answers` holds "leave"
--- for a certain fix that is declined, and "add" or "drop" for a row without its reverse.
maps.fix = with_map(function(map, args)
  local certain, questions, is_in_doubt, is_listed = {}, {}, {}, {}
  local function note_doubt(row)
    is_in_doubt[key_of(row)] = true
  end
  local fullest = assert(bw.fix(map, { dry_run = true, add_reverse = true, ask = note_doubt }))
  local function ask(row)
    row.key, row.in_doubt = key_of(row), is_in_doubt[key_of(row)]
    table.insert(questions, row)
    return args.answers[row.key]
  end
  local function accept(change)
    local key = key_of(change)
    certain[#certain + 1] = not is_listed[key] and change or nil
    change.key, is_listed[key] = key, true
    return args.answers[key] ~= "leave"
  end
  local result = assert(bw.fix(map, { dry_run = true, ask = ask, accept = accept }))
  local plan = { certain = certain, questions = questions, files = {}, notices = {} }
  plan.changes, plan.diff = #result.changes, result.diff
  for index, name in ipairs(text.sorted_keys(result.files)) do
    plan.files[index] = { name = name, bytes = bytes(result.files[name]) }
  end
  -- A file that cannot be edited gets no questions, so only `fullest` names its missing reverses.
  local is_told = {}
  for _, run in ipairs({ fullest, result }) do
    for _, found in ipairs(run.problems) do
      if found.code == "cannot-mend" and not is_told[found.file or ""] then
        is_told[found.file or ""] = true
        table.insert(plan.notices, problem_record(found))
      end
    end
  end
  return plan
end)

--- The formats that write a map here.
---@return boardwright.Entry[]
function maps.formats()
  local formats = {}
  for _, entry in ipairs(assert(bw.list()).formats) do
    if not NEEDS_CAIRO[entry.name] and require("boardwright.formats." .. entry.name).map then
      table.insert(formats, { name = entry.name, extension = entry.extension })
    end
  end
  return formats
end

--- The files that a format writes.
maps.export = with_map(function(map, args)
  local main, further, problems = bw.render(map, args.format, nil, { check = args.check })
  if not main then
    return nil, further, problems
  end
  local files = {}
  files[1] = main ~= "" and { name = args.name, bytes = bytes(main) } or nil
  for _, name in ipairs(text.sorted_keys(further or {})) do
    table.insert(files, { name = name, bytes = bytes(further[name]) })
  end
  return files
end)

--- The files of a bundled map.
---@param args { name: string }
---@return table[]
function maps.bundled(args)
  local map = assert(bw.load(args.name))
  local info, files = assert(bw.info(map)), {}
  local paths = { info.description, info.read.spaces.file, info.read.connections.file }
  local land = (map.description.picture or {}).land
  paths[#paths + 1] = land and info.description:match("^.*/") .. land
  for index, path in ipairs(paths) do
    local file <close> = assert(io.open(path, "rb"))
    files[index] = { name = path:match("[^/]*$"), bytes = bytes(file:read("a")) }
  end
  return files
end

return maps
