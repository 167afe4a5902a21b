--- A link on each line, such as "New York - Boston: 2" or "hall -> den".
local text = require "boardwright.text"

local SAMPLE_LINES = 50

--- Files whose own syntax has dashes or arrows.
local OTHER_EXTENSIONS = " dot gv gexf gml graphml lua md toml xml yaml yml "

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

---@param written string
---@return string
local function clean(written)
  return text.compose(text.trim(written))
end

---@param word? string
---@return boolean
local function is_number(word)
  return word ~= nil and #word < 50 and word:find("^[-+]?%d*[.,]?%d+$") ~= nil
end

--- As in CSV, "#1" and "Pier #3" are data.
---@param written string
---@return string
local function without_comment(written)
  written = " " .. text.trim(written) .. " "
  local is_comment = written:find("^ #%D") or written:find("^ //") or written:find("^ ```")
  local at = math.min(written:find("%s# ") or #written, written:find("%s// ") or #written)
  return is_comment and "" or text.trim(written:sub(1, at))
end

--- A line taken apart at its first arrow, which has a space on either side.
---@param written string
---@return boardwright.ArrowLine?
local function split(written)
  written = " " .. written .. " " -- A line that is half typed begins or ends with its arrow.
  for first, word, after in written:gmatch(" ()([^ ]+)()%f[ ]") do
    if POINTING[word] and not written:find("\t") then
      local left, right = clean(written:sub(1, first - 1)), clean(written:sub(after))
      return { left = left, right = right, way = POINTING[word] }
    end
  end
end

--- Whether most lines have an arrow that comes before any separator of CSV or of a list.
---@param source string
---@param name string
---@return boolean
local function recognize(source, name)
  local extension = name:lower():match("%.(%w+)$")
  if source:find("^%s*[%[{]") or extension and OTHER_EXTENSIONS:find(" " .. extension .. " ") then
    return false
  end
  local lead, seen = 0, 0
  for _, whole in text.lines(source) do
    local written = without_comment(whole)
    local line = split(written)
    if line and not line.left:find("[,;|]") and not line.left:find(": ") then
      lead, seen = lead + (line.left ~= "" and line.right ~= "" and 1 or 0), seen + 1
    elseif written ~= "" then
      lead, seen = lead - 1, seen + 1
    end
    if seen == SAMPLE_LINES then
      break
    end
  end
  return lead > 0
end

--- Takes a last number off a line as its weight, if a colon, a comma or brackets set it apart. A
--- comma does not where the names are numbers too.
---@param line boardwright.ArrowLine
local function take_weight(line)
  for _, pattern in ipairs { "^([^,;]+)[,;] *(%S+)$", "^([^:]+): *(%S+)$", "^([^(]+)%((%S+)%)$" } do
    local name, weight = line.right:match(pattern)
    if is_number(weight) and not (pattern:find(",") and is_number(line.left)) then
      line.right, line.weight = clean(name), weight
      return
    end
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
    table.insert(names, clean(name))
    lead = lead + (known[names[#names]] and 1 or -1)
  end
  return lead > 0 and names or nil
end

--- The lines that have one arrow, and the names that stand alone at an end of one.
---@param source string
---@param has_comments boolean
---@param report boardwright.ReportLine
---@return boardwright.ArrowLine[]
---@return table<string, true> known
local function parse(source, has_comments, report)
  local lines, known = {}, {}
  for number, whole in text.lines(source) do
    local written = has_comments and without_comment(whole) or text.trim(whole)
    local line = split(written)
    if line and not split(line.right) then
      line.line = number
      take_weight(line)
      table.insert(lines, line)
      known[line.left] = true
      known[line.right] = known[line.right] or not line.right:find("[,;|]") or nil
    elseif written ~= "" then
      local message = 'expected two names with one arrow between them, such as " - " or " -> "'
      report(number, message, "ragged-row")
    end
  end
  return lines, known
end

---@type boardwright.Read
local function read(files, texts, report, description)
  local lines, known = parse(texts[files[1]], description.connections.comments ~= false, report)
  local connections, arrows, columns = {}, {}, {}
  for _, line in ipairs(lines) do
    columns[1] = columns[1] or line.weight and "weight"
    local names = destinations(line, known)
    if not names then
      local message = 'cannot tell whether "%s" is several spaces; give each link a line of its own'
      report(line.line, message:format(text.cut(line.right, 80)), "ragged-row")
    end
    for _, name in ipairs(names or {}) do
      local record = { line.line, from = line.left, to = name, weight = line.weight }
      if line.way < 0 then
        record.from, record.to = name, line.left
      end
      connections[#connections + 1], arrows[#arrows + 1] = record, line.way ~= 0
    end
  end
  return { connections = connections, columns = { connections = columns }, arrows = arrows }
end

return { name = "arrows", recognize = recognize, read = read }
