--- Whether a reading accounts for all of its sheet, and why a sheet has no reading. Whatever finds
--- something unexplained refuses the map.
local Field = require "boardwright.map.field"
local Sheet = require "boardwright.map.sheet"
local Source = require "boardwright.map.guess.source"
local problem = require "boardwright.base.problem"
local refuse = require "boardwright.map.guess.refuse"
local text = require "boardwright.text"
local words = require "boardwright.map.words"

local account = {}

--- So few rows or names show no pattern, for or against.
local FEW = 12
--- So many lines of one form in a row are a section.
local SECTION = 3
--- A file with more bytes than this for each of a few pairs has them by chance.
local BYTES_A_PAIR = 2000

local WRITE_A_READER = "write a reader, which `new reader NAME` starts"

--- Whether a sheet is a square of numbers with zeros down its diagonal.
---@param sheet boardwright.Sheet
---@return boolean
local function is_bare_matrix(sheet)
  local width = 0
  for _, field in ipairs(sheet.header and {} or sheet:fields()) do
    local is_full = field.number and #field.values == sheet.count and field:numeric() == 1
    width = width + (is_full and tonumber(field.values[field.number]) == 0 and 1 or 0)
  end
  return width > 2 and width == sheet.count
end

--- A cell such as "Bern-Chur", if in most such cells the second name begins another.
---@param sheet boardwright.Sheet
---@return string?
local function joined_ends(sheet)
  local first, lefts, cells, lead = sheet:look_up(1), {}, {}, 0
  for _, value in ipairs(first and first.values or {}) do
    local left = value:match("^(%D[^-]*)%-%D")
    cells[#cells + 1], lefts[left or ""] = left and value, true
  end
  for _, cell in ipairs(cells) do
    lead = lead + (lefts[cell:match("%-([^-]+)")] and 1 or -1)
  end
  return lead > SECTION and cells[1] or nil
end

--- Forms that no description reads, although two of their columns may well share some values.
---@param sheet boardwright.Sheet
local function refuse_other_forms(sheet)
  local cell = joined_ends(sheet)
  if is_bare_matrix(sheet) then
    local advice = sheet.path and WRITE_A_READER
      or "put the spaces' names along its top and down its side, with a blank corner"
    refuse.no_connections(sheet, "it looks like a matrix without names; " .. advice)
  elseif cell then
    local cause = "both ends are in one cell, as in %s; give each a column, or " .. WRITE_A_READER
    refuse.no_connections(sheet, cause:format(problem.quote(cell)))
  end
end

--- A line's form: whether it has several words, and its numbers, words and marks without repeats.
---@param line string
---@return string
local function form_of(line)
  local form, last, count = "", nil, 0
  for word, mark in line:gmatch("([^%s,;|:]+)%s*([,;|:]?)") do
    local kind = (Field.is_number(word) and "9" or "a") .. mark
    form, last, count = kind == last and form or form .. kind, kind, count + 1
  end
  return count == 1 and form or form:gsub("aa,", "a,") .. "+"
end

---@class (private) boardwright.Section
---@field first integer
---@field last integer
---@field count integer
---@field form? string
---@field example string
---@field heading? string The words of the comment or the lone word above it.

--- The runs of lines of one form, in a file of lines.
---@param sheet boardwright.Sheet
---@return boardwright.Section[]
local function sections_of(sheet)
  local sections, run, heading, number = {}, {}, nil, 0
  for line in sheet:text():sub(1, 1 << 18):gmatch("([^\r\n]*)\r?\n?") do
    number = number + 1
    local word = #line < 40 and line:match("^[#/[= -]*([%a_ ]+)[%]:=# -]*$")
    local is_heading = word and words.is_table(word) and not line:find("^%a+ %a")
    if is_heading or line:find("^%s*[#/]") then
      run, heading = {}, is_heading and word or heading
    elseif line:find("%S") and number >= (sheet.layout.first_line or 1) then
      local form = form_of(line)
      if form ~= run.form then
        run = { form = form, first = number, example = text.trim(line), count = 0 }
        run.heading, heading = heading, nil
      end
      run.last, run.count = number, run.count + 1
      sections[#sections + 1] = run.count == (run.heading and 1 or SECTION) and run or nil
    end
  end
  return sections
end

--- A file of lines that is several tables, one after another. The connections are offered from the
--- one that is called so, or else from the longest.
---@param sheet boardwright.Sheet
---@param sections boardwright.Section[]
local function refuse_sections(sheet, sections)
  local best, most = { first = sheet.line, last = sheet.rows[sheet.count].line }, 0
  for _, section in ipairs(sections) do
    local is_called = words.is_called(section.heading or "", "connections")
    if section.count * (is_called and 100 or 1) > most then
      best, most = section, section.count * (is_called and 100 or 1)
    end
  end
  local shown = text.some(sections, 4, function(section)
    local example = problem.quote(section.example)
    return ("lines %d-%d such as %s"):format(section.first, section.last, example)
  end)
  local cause = sheet.name .. " is not one table, but has lines of several kinds"
  local keys = { file = sheet.name, first_line = best.first, last_line = best.last }
  refuse.unclear(
    sections[2] and cause .. ": " .. shown or cause,
    sheet,
    (sections[2] or best).first,
    {
      {
        "with the lines that hold the connections (or " .. WRITE_A_READER .. ")",
        connections = keys,
      },
    }
  )
end

--- Whether headings such as "# Cities" and "[tickets]" part the rows into tables of several kinds.
---@param sections boardwright.Section[]
---@return boolean
local function has_headings(sections)
  local has_links, has_others = false, false
  for index, section in ipairs(sections) do
    local heading = section.heading or ""
    has_links = has_links or words.is_called(heading, "connections")
    has_others = has_others
      or words.is_called(heading, "places")
      or words.is_called(heading, "spaces")
    if index > 1 and words.is_called(heading, "tickets") then
      return true
    end
  end
  return has_links and has_others
end

--- Throws, with the reason why a sheet holds no connections.
---@param sheet boardwright.Sheet
function account.refuse_sheet(sheet)
  refuse_other_forms(sheet)
  local sections = sheet.rows and not sheet:find("name") and sections_of(sheet) or {}
  if has_headings(sections) or sections[2] and sections[1].form ~= sections[#sections].form then
    refuse_sections(sheet, sections)
  elseif sheet.rows and #sheet:fields() < 2 then
    local cell = sheet.count > 0 and sheet.rows[sheet.count][1] or ""
    local cause = "it has one column, and a connection needs two"
    if cell:find("[,;\t]") then
      cause = cause
        .. "; each whole row is in quotes, as when a spreadsheet has it in a single cell"
    elseif cell:find(" ") and assert(sheet.document).extension ~= "txt" then
      cause = cause .. "; if spaces or arrows part the names, rename it to end in .txt"
    end
    refuse.no_connections(sheet, cause)
  elseif
    (sheet:find("name") or sheet:find("id")) and not words.is_called(sheet.title, "connections")
  then
    local cause = "it looks like a list of spaces; name a folder that also has a connections.csv"
    refuse.no_connections(sheet, cause)
  end
  local cause = "no two of its columns hold the same names; name the two ends with --from and --to"
  refuse.no_connections(sheet, cause .. ", or " .. WRITE_A_READER)
end

--- Throws, with the reading in which the table begins at a line and that in which it begins below.
---@param sheet boardwright.Sheet
---@param cause string
---@param line integer
---@param below integer
local function refuse_start(sheet, cause, line, below)
  refuse.unclear(cause:format(line), sheet, line, {
    { "if it is a row", connections = { file = sheet.name, first_line = line, header = false } },
    { "if it is not", connections = { file = sheet.name, first_line = below } },
  })
end

--- Whether a line above the table names a space where its rows do, or may be a space on its own.
---@param source boardwright.MapSource
---@param row boardwright.Row
---@return boolean
local function reads_as_row(source, row)
  local sheet, names = source.sheet, source:links().names
  local from, to = row[source.from.number], row[source.to[1].number]
  if to then
    return names[from] or names[to] or false
  end
  local is_like_head = from and Field.is_number(from) == (source.from:numeric() > 0.5)
  local is_set_apart = sheet.header or sheet.line > row.line + 1 or sheet.layout.separator == ":"
  return source.shape == "adjacency"
    and is_like_head
    and not is_set_apart
    and tonumber(from) ~= sheet.count
end

--- No line is left out as a title if it reads as a row, nor taken in if it may count the others.
---@param source boardwright.MapSource
local function account_for_start(source)
  local sheet = source.sheet
  for _, row in ipairs(sheet.titles or {}) do
    if reads_as_row(source, row) then
      local cause = "line %d stands above the table, but reads as one of its rows"
      refuse_start(sheet, cause, row.line, assert(sheet.line))
    end
  end
  local first = not sheet.header and sheet.count > 3 and sheet.rows and sheet.rows[1] or {}
  local spaces, links = tonumber(first[1]), tonumber(first[2])
  local counts_rows = #first == 2
    and links
    and (links == sheet.count - 1 or 2 * links == sheet.count - 1)
  local counts_names = spaces and math.abs(spaces + 1 - source:links().name_count) <= 2
  if counts_rows and counts_names and spaces * spaces > links then
    local cause = "line %d may count the spaces and the connections, or be one"
    refuse_start(sheet, cause, first.line, sheet.rows[2].line)
  end
end

--- Whether so many rows lack an end, or have more fields than the rest, that they are no slips.
---@param source boardwright.MapSource
---@return boolean
local function has_odd_rows(source)
  local sheet, least, odd = source.sheet, math.max(source.from.number, source.to[1].number), 0
  for _, row in ipairs(sheet.rows) do
    local filled = Sheet.filled(row)
    odd = odd + ((filled < least or filled > sheet.width) and 1 or 0)
  end
  return odd >= SECTION and odd * 10 > sheet.count
end

--- Whether the first rows each name a new space and something that is none, such as its colour.
---@param source boardwright.MapSource
---@return boolean
local function begins_with_spaces(source)
  local heads, seen, others, count = {}, {}, {}, 0
  Source.each(source.from, source.to, function(from)
    heads[from] = true
  end)
  local is_ended, repeats = false, 0
  Source.each(source.from, source.to, function(from, to)
    is_ended = is_ended or seen[from] or heads[to]
    if not is_ended then
      count, repeats = count + 1, repeats + (others[to] and 1 or 0)
      seen[from], others[to] = true, true
    end
  end)
  return is_ended and count + repeats > FEW / 2 and not source.sheet.is_cut or false
end

--- An edge list is one table, whose rows each hold two names.
---@param source boardwright.MapSource
---@param is_alone boolean
---@return string? doubt
local function account_for_edges(source, is_alone)
  local sheet, links, split = source.sheet, source:links(), source:split_end()
  local is_plain = source.strength == Source.NAMED
  if sheet.rows and not sheet.is_cut and (not is_plain or sheet:text():find("\n[#/[]")) then
    local sections = sections_of(sheet)
    local is_mixed = not is_plain
      and (has_odd_rows(source) or is_alone and begins_with_spaces(source))
    if is_mixed or has_headings(sections) then
      refuse_sections(sheet, sections)
    end
  end
  local pair = sheet.path and #source.from.path == 2 and sheet:look_up(source.from.path[1] .. ".*")
  if pair and #pair.values > 2 * sheet.count then
    local cause = "some of its entries have more than two spaces in %s; give each link an entry"
    refuse.no_connections(sheet, cause:format(problem.quote(source.from.path[1])))
  elseif source.other then
    refuse.unclear(
      ("cannot tell which two columns of %s hold the ends"):format(sheet:label()),
      sheet,
      nil,
      {
        { "for " .. source:example(), connections = source:description() },
        { "for " .. source.other:example(), connections = source.other:description() },
      }
    )
  elseif split then
    local cause = "in %s, %s lists several spaces in a cell, but a space has several rows"
    local description = { spaces = false, connections = source:description({ split }) }
    refuse.unclear(cause:format(sheet:label(), split:describe()), sheet, nil, {
      {
        "to read those two columns alone (or give each connection a row)",
        description = description,
      },
    })
  end
  for _, field in ipairs(sheet:fields()) do
    local is_other = field.number and field ~= source.from and field ~= source.to[1]
    local is_slip = #field.values < 2 and not sheet.path
    if
      is_other
      and not is_slip
      and field:numeric() < 0.5
      and field:share_in(links.names) >= 0.5
    then
      table.insert(field.words[1] and source.pointers or source.rivals, field)
    end
  end
  local is_scattered = links.name_count > FEW and links.components > links.name_count / 5
  if is_alone and is_scattered and source.strength < Source.NAMED and not sheet.is_cut then
    return ("it falls into %d pieces"):format(links.components)
  end
end

--- Whether a 0 stands among the neighbours of rows that it does not merely fill out to one length.
---@param source boardwright.MapSource
---@return boolean
local function has_zero_among_names(source)
  local has_zero, is_even, rows = false, true, assert(source.sheet.rows)
  for _, field in ipairs(source.to) do
    has_zero = has_zero or source.sheet:field(field.label):set()["0"] ~= nil
  end
  for _, row in ipairs(rows) do
    is_even = is_even and Sheet.filled(row) == Sheet.filled(rows[1])
  end
  return has_zero and not is_even
end

--- A neighbour with no row that is a row's name and more, as a coast in "Spain/nc", if several are.
---@param source boardwright.MapSource
---@param heads table<string, any>
---@return string?
local function part_of_space(source, heads)
  local found = {}
  for name in pairs(source:links().names) do
    found[#found + 1] = not heads[name] and heads[name:match("^(.-) ?[/(]") or ""] and name or nil
  end
  table.sort(found)
  return found[SECTION] and found[1]
end

--- In an adjacency list the neighbours have rows, and the rows are joined to one another. With no
--- header or key to say what it is, few may not be.
---@param source boardwright.MapSource
---@return string? doubt
local function account_for_lists(source)
  local sheet, heads = source.sheet, source.sheet:names_in(source.from)
  local known, count, joined, strays = 0, 0, {}, 0
  Source.each(source.from, source.to, function(from, to)
    known, count = known + (heads[to] and 1 or 0), count + 1
    joined[to], joined[from] = true, joined[from] or heads[to] and true
  end)
  for name in pairs((source.from:set())) do
    strays = strays + (joined[name] and 0 or 1)
  end
  local is_loose = not (sheet.header or sheet.path or sheet.is_cut)
  local is_telling = source.strength == Source.OVERLAP
    or source.strength == Source.MUTUAL and count > FEW
  if known == 0 and sheet.count > 1 and count > 0 or known * 3 < count and count > FEW then
    return "most of those neighbours have no row"
  elseif is_loose and is_telling and known * 5 < count * 4 then
    return "many of those neighbours have no row"
  elseif is_loose and strays >= SECTION and strays * 10 > sheet.count then
    return ("%d of its rows are joined to no other"):format(strays)
  elseif not heads["0"] and sheet.rows and has_zero_among_names(source) then
    return '"0" has no row, and may be a space or mean none'
  end
  local part = part_of_space(source, heads)
  return part and ("names such as %s may be spaces or parts of spaces"):format(problem.quote(part))
end

--- Throws, with the reading that takes in the fields which may hold connections too, and the other.
---@param source boardwright.MapSource
local function refuse_rivals(source)
  local all, is_taken = {}, {}
  for _, fields in ipairs({ source.to, source.rivals }) do
    for _, field in ipairs(fields) do
      is_taken[field.label] = field
    end
  end
  for _, field in ipairs(source.sheet:fields()) do
    all[#all + 1] = is_taken[field.label]
  end
  local rivals, to = Source.describe(source.rivals), Source.describe(source.to)
  local cause = ("in %s, %s may hold connections as well as %s"):format(
    source.sheet:label(),
    rivals,
    to
  )
  refuse.unclear(cause, source.sheet, nil, {
    { "if so", connections = source:description(all) },
    { "if not", connections = source:description(source.shape ~= "edges" and source.to or nil) },
  })
end

--- Throws unless a source explains its whole sheet, as far as the description has not.
---@param source boardwright.MapSource
---@param stated boardwright.SourceDescription
---@param is_alone boolean No other source adds to the map.
function account.for_source(source, stated, is_alone)
  local sheet = source.sheet
  if source.shape == "matrix" or not sheet.document then
    return
  elseif source.strength < Source.NAMED then
    refuse_other_forms(sheet)
  end
  if not stated.first_line then
    account_for_start(source)
  end
  if stated.to then
    return
  end
  local doubt = (source.shape == "edges" and account_for_edges or account_for_lists)(
    source,
    is_alone
  )
  local pairs_found = source:links().pair_count
  local is_chance = pairs_found > 0
    and pairs_found < 2 * FEW
    and pairs_found * BYTES_A_PAIR < #sheet.document.text
  if
    is_alone
    and is_chance
    and sheet.path
    and not stated.key
    and source.strength < Source.NAMED
  then
    doubt = ("that gives only %s in all this file"):format(text.plural(pairs_found, "link"))
  end
  if doubt then
    local cause = ("%s reads as connections such as %s, but %s"):format(
      sheet:label(),
      source:example(),
      doubt
    )
    refuse.unclear(cause, sheet, nil, {
      { "if that is right (or " .. WRITE_A_READER .. ")", connections = source:description() },
    })
  elseif source.rivals[1] then
    refuse_rivals(source)
  end
end

return account
