--- Recognises sheets with a row for each space and its neighbours along that row, as an adjacency
--- list or a matrix, and unfolds them to a row for each connection.

local Sheet = require "boardwright.map.read.sheet"
local core = require "boardwright.core"
local problem = require "boardwright.problem"
local words = require "boardwright.map.read.words"

local adjacency = {}

--- Where an adjacency list keeps what.
---@class boardwright.AdjacencyFields
---@field from integer
---@field first integer The first field of neighbours.
---@field last number The last, which is infinite if they run to the end of the row.

--- Rewrites rows such as "Paris: Lyon, Metz" to have the name in a field of its own.
---@param sheet boardwright.Sheet
---@return boolean rewritten
local function split_at_colons(sheet)
  for _, row in ipairs(sheet.sample) do
    if sheet.header or not (row[1]:find(":$") or row[1]:find(": ")) then
      return false
    end
  end
  for _, row in ipairs(sheet:rows()) do
    local name, neighbor = row[1]:match("^([^:]*):(.*)$")
    if name then
      row[1] = Sheet.clean(name)
      table.insert(row, 2, Sheet.clean(neighbor))
    end
  end
  return true
end

--- The names in a cell, which may hold several.
---@param cell string
---@param heads table<string, true>
---@return string[]
local function names_in(cell, heads)
  if heads[cell] then
    return { cell }
  end
  local names, separator = {}, cell:match("[;|]") or ","
  local is_numbers = cell:find("^[%d ]+$")
  for name in cell:gmatch(is_numbers and "%d+" or "[^" .. separator .. "]+") do
    name = Sheet.clean(name)
    names[#names + 1] = name ~= "" and name or nil
  end
  return names
end

--- How many more of the names in some fields are heads than are not.
---@param sheet boardwright.Sheet
---@param heads table<string, true>
---@param first integer
---@param last number
---@return integer
local function lead_of_heads(sheet, heads, first, last)
  local lead = 0
  for _, row in ipairs(sheet.sample) do
    for field = first, math.min(last, #row) do
      for _, name in ipairs(names_in(row[field], heads)) do
        lead = lead + (heads[name] and 1 or -1)
      end
    end
  end
  return lead
end

--- The first field after `from` that mostly names other rows.
---@param sheet boardwright.Sheet
---@param from integer
---@return integer?
local function first_neighbors(sheet, from)
  local heads = sheet:values(from)
  for field = from + 1, sheet.width do
    if lead_of_heads(sheet, heads, field, field) > 0 then
      return field
    end
  end
end

--- The field by which neighbours name a row: the id or the name, whichever they use.
---@param sheet boardwright.Sheet
---@param first integer
---@return integer
local function naming_field(sheet, first)
  local best, best_lead = first == 1 and 2 or 1, -math.huge
  for field = 1, sheet.width do
    local is_candidate = field < first or field == words.find(sheet.header or {}, "name")
    local lead = is_candidate and lead_of_heads(sheet, sheet:values(field), first, first)
    if lead and lead > best_lead then
      best, best_lead = field, lead
    end
  end
  return best
end

--- Neighbours run on through numbered or blank headers, and past the last one.
---@param sheet boardwright.Sheet
---@param first integer
---@return number
local function last_neighbors(sheet, first)
  for field = first + 1, sheet.header and sheet.width or 0 do
    local name = sheet.header[field]
    if name ~= "" and not name:find("%d$") and not words.rank(name, "neighbors") then
      return field - 1
    end
  end
  return math.huge
end

--- Whether most of the neighbours that the sampled rows list, list them in turn.
---@param sheet boardwright.Sheet
---@param first integer
---@return boolean
local function is_mutual(sheet, first)
  local listed, lead = {}, 0
  for _, row in ipairs(sheet:rows()) do
    for field = first, #row do
      listed[row[1] .. "\n" .. row[field]] = true
    end
  end
  for _, row in ipairs(sheet.sample) do
    for field = first, Sheet.filled(row) do
      lead = lead + (listed[row[field] .. "\n" .. row[1]] and 1 or -1)
    end
  end
  return lead > 0
end

---@param sheet boardwright.Sheet
---@return boolean
local function is_ragged(sheet)
  for _, row in ipairs(sheet.sample) do
    if Sheet.filled(row) ~= sheet.width then
      return true
    end
  end
  return false
end

--- With no header to go by: no name begins two rows, and names fill the rest of each.
---@param sheet boardwright.Sheet
---@return integer? first
local function guess_from_rows(sheet)
  local _, unique = sheet:values(1, sheet.sample)
  if not unique or (sheet.width < 3 and not is_ragged(sheet)) then
    return nil
  end
  local first = first_neighbors(sheet, 1)
  if first and is_mutual(sheet, first) then
    return first
  end
  local named = sheet:values(1)
  for name in pairs(sheet:values(2)) do
    named[name] = true
  end
  local names_follow = lead_of_heads(sheet, named, math.max(first or 2, 3), math.huge) >= 0
  return is_ragged(sheet) and names_follow and (first or 2) or nil
end

--- Whether the cells under a header such as "to" hold several names each.
---@param sheet boardwright.Sheet
---@param from integer
---@param to integer
---@return boolean
local function holds_lists(sheet, from, to)
  local heads, unique = sheet:values(from, sheet.sample)
  for _, row in ipairs(unique and sheet.sample or {}) do
    local names = names_in(row[to] or "", heads)
    if #names > 1 and heads[names[1]] and heads[names[2]] then
      return true
    end
  end
  return false
end

--- The first field of neighbours, if the sheet is an adjacency list.
---@param sheet boardwright.Sheet
---@return integer?
local function guess_first(sheet)
  local header = sheet.header or {}
  local from, to = words.ends(header)
  if from and to then
    return holds_lists(sheet, from, to) and to or nil
  end
  for field, name in ipairs(header) do
    -- A column of numbers under such a header may only count the neighbours.
    if words.rank(name, "neighbors") then
      local heads = sheet:values(naming_field(sheet, field))
      if not sheet:is_numeric(field) or lead_of_heads(sheet, heads, field, field) > 0 then
        return field
      end
    end
  end
  return not sheet.header and guess_from_rows(sheet) or nil
end

--- The spaces of an adjacency list: its rows without their neighbours.
---@param sheet boardwright.Sheet
---@param fields boardwright.AdjacencyFields
---@return boardwright.Sheet
local function spaces_of(sheet, fields)
  local function without_neighbors(row)
    local kept = { line = row.line }
    for field = 1, sheet.width do
      if field < fields.first or field > fields.last then
        kept[#kept + 1] = row[field] or ""
      end
    end
    return kept
  end
  local rows = {}
  for i, row in ipairs(sheet:rows()) do
    rows[i] = without_neighbors(row)
  end
  local header = sheet.header and without_neighbors(sheet.header)
  return sheet:derive({ header = header, width = #without_neighbors({}), sample = rows })
end

--- What the scanner finds wrong, which loading would report if it read the text itself.
---@param sheet boardwright.Sheet
---@return boardwright.Problem[]
local function scanning_problems(sheet)
  local problems = table.move(sheet.problems, 1, #sheet.problems, 1, {})
  if sheet.text then
    local found = problem.adopt(select(2, core.csv.rows(sheet.text, sheet.dialect)), sheet.file)
    table.move(found, 1, #found, #problems + 1, problems)
  end
  return problems
end

---@param sheet boardwright.Sheet
---@param fields boardwright.AdjacencyFields
---@return boardwright.Sheet
local function unfold_list(sheet, fields)
  local heads, rows = sheet:values(fields.from), {}
  for _, row in ipairs(sheet:rows()) do
    for field = fields.first, math.min(fields.last, #row) do
      for _, name in ipairs(names_in(row[field], heads)) do
        rows[#rows + 1] = { row[fields.from] or "", name, line = row.line }
      end
    end
  end
  return sheet:derive({
    shape = "adjacency",
    header = { "from", "to" },
    width = 2,
    sample = rows,
    spaces = spaces_of(sheet, fields),
    implies = { from = sheet:column(fields.from), to = sheet:column(fields.first) },
    guesses = sheet.guesses,
    problems = scanning_problems(sheet),
  })
end

local NO_LINK = { [""] = true, ["0"] = true, ["-"] = true, ["false"] = true, no = true }
local PLAIN_LINK = { ["1"] = true, x = true, ["true"] = true, yes = true }

---@param sheet boardwright.Sheet
---@return boardwright.Sheet
local function unfold_matrix(sheet)
  local names, rows, is_plain = sheet.header or {}, {}, true
  for _, row in ipairs(sheet:rows()) do
    for field = 2, #row do
      if not NO_LINK[row[field]:lower()] then
        rows[#rows + 1] = { row[1], names[field] or "", row[field], line = row.line }
        is_plain = is_plain and PLAIN_LINK[row[field]:lower()]
      end
    end
  end
  local unfolded = sheet:derive({
    shape = "matrix",
    width = is_plain and 2 or 3,
    sample = rows,
    spaces = spaces_of(sheet, { from = 1, first = 2, last = math.huge }),
    problems = scanning_problems(sheet),
  })
  local value = unfolded:is_numeric(3) and "weight" or "type"
  unfolded.header, unfolded.spaces.header =
    { "from", "to", not is_plain and value or nil }, { "name" }
  return unfolded
end

--- The sheet with a row for each connection, or nil if it is neither an adjacency list nor a matrix.
---@param sheet boardwright.Sheet
---@param stated boardwright.ConnectionsDescription
---@return boardwright.Sheet?
function adjacency.unfold(sheet, stated)
  if (stated.shape or sheet.shape) == "matrix" then
    return unfold_matrix(sheet)
  end
  local from, first = sheet:field(stated.from), sheet:field(stated.to)
  if split_at_colons(sheet) then
    from, first = 1, 2
  elseif stated.shape == "adjacency" then
    first = first or guess_first(sheet) or first_neighbors(sheet, from or 1) or 2
  elseif not first then
    first = guess_first(sheet)
  elseif not (from and holds_lists(sheet, from, first)) and first ~= guess_first(sheet) then
    return nil
  end
  return first
    and unfold_list(sheet, {
      from = from or naming_field(sheet, first),
      first = first,
      last = last_neighbors(sheet, first),
    })
end

return adjacency
