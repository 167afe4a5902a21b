--- From the core's findings to problems. Each kind has one entry in links.lua, names.lua or
--- values.lua, which is all that checking, drafts and `fix` know of it.
local Phrases = require "boardwright.map.check.phrases"
local allowances = require "boardwright.map.check.allowances"
local copy = require "boardwright.base.copy"
local core = require "boardwright.core"
local links = require "boardwright.map.check.links"
local names = require "boardwright.map.check.names"
local parts = require "boardwright.map.parts"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"
local unread_rows = require "boardwright.map.check.unread"
local values = require "boardwright.map.check.values"

local findings = {}

--- Of one code. A file with more is wrong as a whole, and the rest would only cost time and memory.
findings.MOST_PROBLEMS = 20000

--- From this many on, repeats in a game whose rules we are not told look deliberate.
local FEWEST_DELIBERATE_REPEATS = 4

--- What a problem says of a finding.
---@class boardwright.FindingWording
---@field message string
---@field suggestion? string
---@field column? integer Of the graph: the cell to point at.
---@field related? integer[] Rows of the same file.
---@field related_spaces? integer[]
---@field other_column? integer A second cell of the row: related, if it is in another file.
---@field severity? boardwright.Severity In place of the kind's.

--- All that is known of one kind of finding. csrc/map/check/check.h says what the core gives it.
---@class boardwright.FindingKind
---@field problem boardwright.ProblemKind
---@field part boardwright.Part That of its `row`.
---@field describe fun(finding: boardwright.Finding, phrases: boardwright.Phrases,
---inspection: boardwright.Inspection): boardwright.FindingWording?
---@field is_row_by_row? true Its members are rows that are allowed one by one.
---@field compares_cells? true It means nothing if one of its rows was misread.
---@field forbids_value? true Its rows may have been meant to have a value that is counted.
---@field applies? fun(finding: boardwright.Finding, filter: boardwright.FindingFilter): boolean In
---place of the usual test of allowances and misread rows.
---@field doubts_guess? fun(finding: boardwright.Finding, filter: boardwright.FindingFilter): any
---In place of the usual test of the guess about its counterpart.
---@field without_guess? string The kind that it is once that guess is given up.
---@field to_do? fun(finding: boardwright.Finding, draft: boardwright.Draft): boolean Puts it on a
---draft's list if it only shows that work is left, and tells whether it did.
---@field mend? fun(finding: boardwright.Finding, map: boardwright.Map): table[]? What `fix` does if
---the finding is sure: mends, without their `part` and `message`.
---@field mends_counterpart? true Those also give its counterpart a reverse.
---@field lone_rows? fun(finding: boardwright.Finding): integer[] If it says no more than that these
---rows lack their reverse.

---@type table<string, boardwright.FindingKind>
local kinds = {}
for _, group in ipairs({ links, names, values }) do
  for name, kind in pairs(group) do
    kinds[name] = kind
  end
end
findings.kinds = kinds

--- Leaves out what the description allows, and what follows from a row that reading has reported.
---@class boardwright.FindingFilter
---@field map boardwright.Map
---@field allowed boardwright.Allowances
---@field unread boardwright.UnreadRows
---@field draft? boardwright.Draft
local Filter = {}
Filter.__index = Filter

--- Whether a finding is allowed at either of the spaces.
---@param finding boardwright.Finding
---@param space? integer
---@param other_space? integer
---@return boolean
function Filter:allows(finding, space, other_space)
  return self.allowed:covers(kinds[finding.kind].problem.code, space, other_space)
end

function Filter:allows_row(code, part, row)
  return self.allowed:covers(code, allowances.spaces_of(self.map, part, row))
end

--- Drops the member rows that need no blame, and tells whether any is left.
---@param finding boardwright.Finding
function Filter:drop_blameless_rows(finding)
  local kind, kept, first = kinds[finding.kind], {}, math.maxinteger
  local blank = finding.column
    and self.map._graph:text(kind.part, finding.row, finding.column) == ""
  for _, row in ipairs(finding.members) do
    local unread = self.unread:has(kind.part, row)
    finding.sure = finding.sure and not unread
    if not (blank and unread) and not self:allows_row(kind.problem.code, kind.part, row) then
      kept[#kept + 1], first = row, math.min(first, row)
    end
  end
  finding.members, finding.row = kept, first
  return #kept > 0
end

---@param finding boardwright.Finding
---@return boolean
function Filter:applies_to_row(finding)
  local kind = kinds[finding.kind]
  local unread = self.unread:has(kind.part, finding.row)
    or (finding.other and self.unread:has(kind.part, finding.other))
    or (finding.counterpart and self.unread:has(kind.part, finding.counterpart))
  finding.sure = finding.sure and not unread
  return not (unread and kind.compares_cells)
    and not self:allows_row(kind.problem.code, kind.part, finding.row)
end

--- Whether a row is right to lack its reverse: for good, or until a draft is finished.
---@param row integer
function Filter:excuses(row)
  return self:allows_row("missing-reverse", "connections", row)
    or (self.draft ~= nil and self.draft:awaits_reverse(row))
    or self.unread:may_reverse(row)
end

--- Whether a finding's guess about its counterpart must not be made, as one of the two rows is
--- right to be as it is. The counterpart then simply lacks its reverse.
---@param finding boardwright.Finding
function Filter:rules_out_guess(finding)
  local kind = kinds[finding.kind]
  if kind.doubts_guess then
    return kind.doubts_guess(finding, self)
  end
  return self:allows_row(kind.problem.code, "connections", finding.row)
    or self:excuses(finding.counterpart)
    or (kind.without_guess ~= nil and self:excuses(finding.row))
end

---@param finding boardwright.Finding
---@param visit fun(finding: boardwright.Finding)
function Filter:pass(finding, visit)
  if finding.counterpart and self:rules_out_guess(finding) then
    self:pass({ kind = "missing_reverse", row = finding.counterpart, members = {} }, visit)
    finding.counterpart, finding.meant, finding.column, finding.sure = nil, nil, nil, nil
    if kinds[finding.kind].without_guess then
      finding.kind, finding.other = kinds[finding.kind].without_guess, nil
    end
  end
  local kind = kinds[finding.kind]
  local usual = kind.is_row_by_row and self.drop_blameless_rows or self.applies_to_row
  if kind.applies and kind.applies(finding, self) or not kind.applies and usual(self, finding) then
    visit(finding)
  end
end

--- The spaces with several links to one other, if the game does not say whether it has such.
---@param inspection boardwright.Inspection
---@return integer[]
local function ends_of_parallel_links(inspection)
  local map, expected, ends = inspection.map, copy(inspection.expected), {}
  local graph = map._graph
  if
    expected.parallel == "unknown"
    and core.check.count(graph, "connections", {}) > map._pairing.pairs
  then
    expected.parallel = "never"
    for finding in core.check.findings(graph, expected) do
      if finding.kind == "duplicate" then
        local from, to = graph:ends(finding.row)
        ends[from], ends[to] = true, true
      end
    end
  end
  return text.sorted_keys(ends)
end

--- The links that repeat another but for the weight, in a game that does not say whether it has
--- parallel links. Links that differ in any other column are plainly two. So are these, if there
--- are many.
---@param inspection boardwright.Inspection
---@return boardwright.Finding[]
local function weight_clashes(inspection)
  local map, graph, found = inspection.map, inspection.map._graph, {}
  local columns, weight = map:columns("connections"), map.description.connections.weight
  local function content_of(row)
    local cells, weighed = { (select(2, graph:ends(row))) }, nil
    for column = parts.FIRST_VALUE.connections, #columns do
      if columns[column] == weight then
        weighed = graph:text("connections", row, column)
      else
        cells[#cells + 1] = graph:text("connections", row, column)
      end
    end
    return table.concat(cells, "\255"), weighed
  end

  for _, space in ipairs(weight and ends_of_parallel_links(inspection) or {}) do
    local first_with, seen = {}, {}
    for _, row in ipairs(graph:outgoing(space)) do
      local _, to, reverse = graph:ends(row)
      if to > space and reverse or to ~= space and not reverse then
        local content, weighed = content_of(row)
        local listed = math.min(row, reverse or row)
        content = (reverse and "both " or "one ") .. content
        -- The core has found those that are the same in every column.
        if first_with[content] and not seen[content .. "\255" .. weighed] then
          local earlier, later =
            math.min(listed, first_with[content]), math.max(listed, first_with[content])
          found[#found + 1] = { kind = "other_weight", row = later, other = earlier, members = {} }
        end
        first_with[content], seen[content .. "\255" .. weighed] =
          first_with[content] or listed, true
      end
    end
    if #found >= FEWEST_DELIBERATE_REPEATS then
      return {}
    end
  end
  return found
end

---@param inspection boardwright.Inspection
---@param visit fun(finding: boardwright.Finding)
function findings.each(inspection, visit)
  local filter = setmetatable({
    map = inspection.map,
    allowed = inspection.allowed,
    draft = inspection.draft,
    unread = unread_rows.of(inspection.map),
  }, Filter)
  for finding in core.check.findings(inspection.map._graph, inspection.expected) do
    filter:pass(finding, visit)
  end
  for _, finding in ipairs(weight_clashes(inspection)) do
    filter:pass(finding, visit)
  end
end

--- Makes problems of findings, with their places and the columns that they point at.
---@class boardwright.ProblemWriter
---@field private inspection boardwright.Inspection
---@field private phrases boardwright.Phrases
---@field private problems boardwright.Problem[]
---@field private cells table<boardwright.Part, { problem: boardwright.Problem, column: integer }[]>
---@field private totals table<string, integer> By kind.
---@field private repeats boardwright.Finding[] Whole links that may be parallel on purpose.
local Writer = {}
Writer.__index = Writer

---@param inspection boardwright.Inspection
---@return boardwright.ProblemWriter
function findings.writer(inspection)
  return setmetatable({
    inspection = inspection,
    phrases = Phrases.new(inspection.map),
    problems = {},
    cells = { spaces = {}, connections = {} },
    totals = {},
    repeats = {},
  }, Writer)
end

---@private
---@param finding boardwright.Finding
function Writer:write(finding)
  local kind, phrases = kinds[finding.kind], self.phrases
  self.totals[finding.kind] = (self.totals[finding.kind] or 0) + 1
  if self.totals[finding.kind] > findings.MOST_PROBLEMS then
    return
  end

  local wording = kind.describe(finding, phrases, self.inspection)
  if not wording then
    return
  end
  local place = phrases:place(kind.part, finding.row, wording.column)
  local related = phrases:places(kind.part, wording.related or {}, wording.column)
  local other = wording.other_column and phrases:place(kind.part, finding.row, wording.other_column)
  if other and other.file ~= place.file then
    related = { other, table.unpack(related or {}) }
  end
  local spaces = wording.related_spaces and phrases:places("spaces", wording.related_spaces)
  local item = kind.problem(place, {
    message = wording.message,
    word = wording.column and phrases.graph:text(kind.part, finding.row, wording.column),
    severity = wording.severity,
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
    local _, _, reverse = self.phrases.graph:ends(finding.row)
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
  elseif not self.inspection.allowed:covers(kinds.parallel_links.problem.code) then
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
  local file = next(lines) and self.phrases:source_text(part, lines)
  for _, cell in ipairs(file and self.cells[part] or {}) do
    cell.problem.column = file and file:character_of(cell.problem.line, cell.column)
  end
end

---@param severity boardwright.Severity
---@param code string
---@param total integer
---@return boardwright.Problem
function findings.overflow(severity, code, total)
  local message = ("%d more like these are not shown"):format(total - findings.MOST_PROBLEMS)
  return problem.new(severity, code, message)
end

---@return boardwright.Problem[]
function Writer:finish()
  self:write_repeats()
  self:point_at_cells("spaces")
  self:point_at_cells("connections")
  for _, name in ipairs(text.sorted_keys(self.totals)) do
    if self.totals[name] > findings.MOST_PROBLEMS then
      local kind = kinds[name].problem
      table.insert(self.problems, findings.overflow(kind.severity, kind.code, self.totals[name]))
    end
  end
  return self.problems
end

return findings
