--- Turns findings into problems: their words, their places, and the columns that they point at.

local kinds = require "boardwright.map.check.kinds"
local phrases = require "boardwright.map.check.phrases"
local problem = require "boardwright.base.problem"
local source = require "boardwright.map.check.source"
local text = require "boardwright.text"

local writer = {}

--- Of one code. A file with more is wrong as a whole, and the rest would only cost time and memory.
writer.MOST_PROBLEMS = 20000

--- From this many on, repeats in a game whose rules we are not told look deliberate.
local FEWEST_DELIBERATE_REPEATS = 4

--- What a finding is told as.
---@class boardwright.Wording
---@field message string
---@field suggestion? string
---@field column? integer Of the graph: the cell to point at.
---@field related? integer[] Rows of the same file.
---@field related_spaces? integer[]
---@field other_column? integer A second cell of the row: related, if it is in another file.
---@field severity? boardwright.Severity In place of the kind's.

---@alias boardwright.Worder fun(finding: boardwright.Finding, say: boardwright.Phrases,
---inspection: boardwright.Inspection): boardwright.Wording?

---@type table<string, boardwright.Worder>
local WORDERS = {}
for _, group in ipairs { "connections", "names", "spaces", "values" } do
  for kind, worder in pairs(require("boardwright.map.check.wording." .. group)) do
    WORDERS[kind] = worder
  end
end

---@class boardwright.ProblemWriter
---@field private inspection boardwright.Inspection
---@field private say boardwright.Phrases
---@field private problems boardwright.Problem[]
---@field private cells table<boardwright.Part, { problem: boardwright.Problem, column: integer }[]>
---@field private totals table<string, integer> By kind.
---@field private repeats boardwright.Finding[] Whole links that may be parallel on purpose.
local Writer = {}
Writer.__index = Writer

---@param inspection boardwright.Inspection
---@return boardwright.ProblemWriter
function writer.new(inspection)
  return setmetatable({
    inspection = inspection,
    say = phrases.new(inspection.map),
    problems = {},
    cells = { spaces = {}, connections = {} },
    totals = {},
    repeats = {},
  }, Writer)
end

---@private
---@param finding boardwright.Finding
function Writer:write(finding)
  local kind, say = kinds[finding.kind], self.say
  self.totals[finding.kind] = (self.totals[finding.kind] or 0) + 1
  if self.totals[finding.kind] > writer.MOST_PROBLEMS then
    return
  end

  local wording = WORDERS[finding.kind](finding, say, self.inspection)
  if not wording then
    return
  end
  local place = say:place(kind.part, finding.row, wording.column)
  local related = say:places(kind.part, wording.related or {}, wording.column)
  local other = wording.other_column and say:place(kind.part, finding.row, wording.other_column)
  if other and other.file ~= place.file then
    related = { other, table.unpack(related or {}) }
  end
  local spaces = wording.related_spaces and say:places("spaces", wording.related_spaces)
  local item = problem.new(wording.severity or kind.severity, kind.code, wording.message, place, {
    suggestion = wording.suggestion,
    related = spaces and problem.append(spaces, related) or related,
  })
  table.insert(self.problems, item)
  if wording.column and item.line then
    table.insert(self.cells[kind.part], { problem = item, column = wording.column })
  end
end

---@param finding boardwright.Finding
function Writer:add(finding)
  if finding.kind == "duplicate" and self.inspection.expected.parallel == "unknown" then
    local _, _, reverse = self.say.graph:ends(finding.row)
    if reverse then
      table.insert(self.repeats, finding)
      return
    end
  end
  self:write(finding)
end

---@private
function Writer:write_repeats()
  local rows = {}
  for i, finding in ipairs(self.repeats) do
    rows[i] = finding.row
  end
  table.sort(rows)
  if #rows < FEWEST_DELIBERATE_REPEATS then
    for _, finding in ipairs(self.repeats) do
      self:write(finding)
    end
  elseif not self.inspection.allowed:covers(kinds.parallel_links.code) then
    self:write { kind = "parallel_links", row = rows[1], members = rows }
  end
end

---@private
---@param part boardwright.Part
function Writer:point_at_cells(part)
  local lines = {}
  for _, cell in ipairs(self.cells[part]) do
    lines[cell.problem.line] = true
  end
  local file = next(lines) and source.open(self.inspection.map, part, lines)
  for _, cell in ipairs(file and self.cells[part] or {}) do
    cell.problem.column = file and file:character_of(cell.problem.line, cell.column)
  end
end

---@param severity boardwright.Severity
---@param code string
---@param total integer
---@return boardwright.Problem
function writer.overflow(severity, code, total)
  local message = ("%d more like these are not shown"):format(total - writer.MOST_PROBLEMS)
  return problem.new(severity, code, message)
end

---@return boardwright.Problem[]
function Writer:finish()
  self:write_repeats()
  self:point_at_cells("spaces")
  self:point_at_cells("connections")
  for _, name in ipairs(text.sorted_keys(self.totals)) do
    if self.totals[name] > writer.MOST_PROBLEMS then
      local kind = kinds[name]
      table.insert(self.problems, writer.overflow(kind.severity, kind.code, self.totals[name]))
    end
  end
  return self.problems
end

return writer
