--- Opens a text file with a link on each line, such as "New York - Boston" or "hall -> den".
local Sheet = require "boardwright.map.read.sheet"
local core = require "boardwright.core"
local problem = require "boardwright.problem"

local arrows = {}

local SAMPLE_ROWS = 50
local ARROWS = { "-", "--", "->", "-->", "<->", "=>", "–", "—", "→", "↔" }

--- The arrow that most lines have, with a space on either side, if nothing else splits them.
---@param rows boardwright.Row[]
---@return string?
local function usual_arrow(rows)
  for _, arrow in ipairs(ARROWS) do
    local spaced, lead = " " .. arrow .. " ", 0
    for _, row in ipairs(rows) do
      local is_link = #row == 1 and row[1]:find(spaced, 1, true) and not row[1]:find("[,;|]")
      lead = lead + (is_link and 1 or -1)
    end
    if lead > 0 then
      return spaced
    end
  end
end

--- Nil if the lines are not of that kind.
---@param content string
---@param name string
---@param file string
---@param stated boardwright.PartDescription
---@return boardwright.Sheet?
function arrows.open(content, name, file, stated)
  local whole_lines = { separator = "\t", comments = stated.comments }
  local arrow = usual_arrow((core.csv.rows(content, whole_lines, SAMPLE_ROWS)))
  if not arrow then
    return nil
  end
  local lines, found, comments = core.csv.rows(content, whole_lines)
  local rows, problems = {}, problem.adopt(found, file)
  for _, line in ipairs(lines) do
    local first, last = line[1]:find(arrow, 1, true)
    if first and last and Sheet.filled(line) == 1 and not line[1]:find(arrow, last, true) then
      table.insert(rows, { line[1]:sub(1, first), line[1]:sub(last), line = line.line })
    else
      local message = ("expected two names with %s between them"):format(problem.quote(arrow))
      table.insert(
        problems,
        problem.error("ragged-row", message, { file = file, line = line.line })
      )
    end
  end
  return Sheet.new({
    name = name,
    file = file,
    line = lines[1].line,
    header = { "from", "to" },
    width = 2,
    sample = rows,
    shape = "edges",
    problems = problems,
    comments = comments,
  })
end

return arrows
