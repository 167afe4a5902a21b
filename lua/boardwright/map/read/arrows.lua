--- Opens a text file with a link on each line, such as "New York - Boston: 2" or "hall -> den".
local Sheet = require "boardwright.map.read.sheet"
local core = require "boardwright.core"
local problem = require "boardwright.problem"

local arrows = {}

local SAMPLE_ROWS = 50

--- Where each arrow points: 1 to the right, -1 to the left, and 0 both ways.
local POINTING = {}
for way, list in pairs {
  [0] = "- -- – — <-> <=> ↔",
  [1] = "-> --> => →",
  [-1] = "<- <-- ←",
} do
  for arrow in list:gmatch("[^ ]+") do
    POINTING[arrow] = way
  end
end

---@class (private) boardwright.ArrowLine
---@field left string
---@field right string
---@field way integer
---@field weight? string
---@field line? integer

--- A line taken apart at its first arrow, which has a space on either side.
---@param written string
---@return boardwright.ArrowLine?
local function split(written)
  written = " " .. written .. " " -- A line that is half typed begins or ends with its arrow.
  for first, word, after in written:gmatch(" ()([^ ]+)()%f[ ]") do
    if POINTING[word] then
      local left, right = Sheet.clean(written:sub(1, first - 1)), Sheet.clean(written:sub(after))
      return { left = left, right = right, way = POINTING[word] }
    end
  end
end

--- Whether most lines have an arrow that comes before any separator of CSV.
---@param rows boardwright.Row[]
---@return boolean
local function are_arrows(rows)
  local lead = 0
  for _, row in ipairs(rows) do
    local line = #row == 1 and split(row[1])
    lead = lead + (line and not line.left:find("[,;|]") and 1 or -1)
  end
  return lead > 0
end

--- Takes a last number off a line as its weight, if a colon, a comma or brackets set it apart. A
--- comma does not where the names are numbers too.
---@param line boardwright.ArrowLine
local function take_weight(line)
  local name, weight = line.right:match("^([^,;]+)[,;] *(%S+)$")
  if Sheet.is_number(weight) and not Sheet.is_number(line.left) then
    line.right, line.weight = Sheet.clean(name), weight
  else
    line.right, line.weight = Sheet.split_weight(line.right)
  end
end

--- The spaces after a line's arrow. Nil if a comma there may set off something else, as in
--- "Bern - Chur, road": several are taken for spaces only if most are known from elsewhere.
---@param line boardwright.ArrowLine
---@param known table<string, true>
---@return string[]?
local function destinations(line, known)
  if known[line.right] then
    return { line.right }
  end
  local names, lead = {}, 0
  for name in line.right:gmatch("[^,;|]+") do
    table.insert(names, Sheet.clean(name))
    lead = lead + (known[names[#names]] and 1 or -1)
  end
  return lead > 0 and names or nil
end

--- The lines that have one arrow, and the names that stand alone at an end of one.
---@param rows boardwright.Row[]
---@param refuse fun(line: integer, message: string)
---@return boardwright.ArrowLine[]
---@return table<string, true> known
local function parse_all(rows, refuse)
  local lines, known = {}, {}
  for _, row in ipairs(rows) do
    local line = Sheet.filled(row) == 1 and split(row[1])
    if line and not split(line.right) then
      line.line = row.line
      take_weight(line)
      table.insert(lines, line)
      known[line.left] = true
      known[line.right] = known[line.right] or not line.right:find("[,;|]") or nil
    else
      refuse(row.line, 'expected two names with one arrow between them, such as " - " or " -> "')
    end
  end
  return lines, known
end

--- Whether most rows lack their reverse, so that the arrows are no list of each link both ways.
---@param rows boardwright.Row[]
---@return boolean
local function lack_reverses(rows)
  local listed, lead = {}, 0
  for _, row in ipairs(rows) do
    listed[row[1] .. "\n" .. row[2]] = true
  end
  for _, row in ipairs(rows) do
    lead = lead + (listed[row[2] .. "\n" .. row[1]] and -1 or 1)
  end
  return lead > 0
end

--- Gives a sheet its rows: the two ends, any weight, and whether the arrow points, if only some do.
---@param sheet boardwright.Sheet
---@param rows boardwright.Row[] Whole lines.
---@return boolean all_point
local function fill(sheet, rows)
  local function refuse(line, message)
    local place = { file = sheet.file, line = line }
    table.insert(sheet.problems, problem.error("ragged-row", message, place))
  end
  local lines, known = parse_all(rows, refuse)
  local pointing, has_weights = 0, false
  for _, line in ipairs(lines) do
    pointing, has_weights = pointing + math.abs(line.way), has_weights or line.weight ~= nil
  end
  local is_mixed = pointing > 0 and pointing < #lines
  sheet.header[#sheet.header + 1] = has_weights and "weight" or nil
  sheet.header[#sheet.header + 1] = is_mixed and "one_way" or nil
  sheet.width = #sheet.header

  for _, line in ipairs(lines) do
    local names = destinations(line, known)
    if not names then
      local message = "cannot tell whether %s is several spaces; give each link a line of its own"
      refuse(line.line, message:format(problem.quote(line.right)))
    end
    for _, name in ipairs(names or {}) do
      local row = line.way < 0 and { name, line.left } or { line.left, name }
      row[#row + 1] = has_weights and (line.weight or "") or nil
      row[#row + 1] = is_mixed and tostring(line.way ~= 0) or nil
      row.line = line.line
      table.insert(sheet.sample, row)
    end
  end
  return pointing == #lines
end

--- Nil if the lines are not of that kind.
---@param content string
---@param name string
---@param file string
---@param stated boardwright.ConnectionsDescription
---@return boardwright.Sheet?
function arrows.open(content, name, file, stated)
  local whole_lines = { separator = "\t", comments = stated.comments }
  if not are_arrows((core.csv.rows(content, whole_lines, SAMPLE_ROWS))) then
    return nil
  end
  local rows, problems, comments = core.csv.rows(content, whole_lines)
  local sheet = Sheet.new({
    name = name,
    file = file,
    line = rows[1].line,
    header = { "from", "to" },
    sample = {},
    shape = "edges",
    problems = problem.adopt(problems, file),
    comments = comments,
  })
  local all_point = fill(sheet, rows)
  if all_point and stated.one_way == nil and not stated.listed and lack_reverses(sheet.sample) then
    sheet.implies = { one_way = true }
    sheet:guess("one_way", "each arrow runs one way", "--listed once", true)
  end
  return sheet
end

return arrows
