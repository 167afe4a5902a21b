--- The core's findings, less those that the description allows or that reading has reported.

local allowances = require "boardwright.map.check.allowances"
local core = require "boardwright.core"

local findings = {}

--- Kinds whose members are rows that stand or fall one by one.
local ROW_BY_ROW = { space_value = true, connection_value = true, no_reverses = true }

---@class (private) boardwright.Sieve
---@field map boardwright.Map
---@field allowed boardwright.Allowances
---@field kinds table<string, boardwright.FindingKind>
---@field unread boardwright.UnreadRows
---@field draft? boardwright.Draft
local Sieve = {}
Sieve.__index = Sieve

---@param inspection boardwright.Inspection
---@return boardwright.Sieve
local function new_sieve(inspection)
  return setmetatable({
    map = inspection.map,
    allowed = inspection.allowed,
    draft = inspection.draft,
    kinds = require "boardwright.map.check.kinds",
    unread = require("boardwright.map.check.unread").of(inspection.map),
  }, Sieve)
end

function Sieve:allows_row(code, part, row)
  return self.allowed:covers(code, allowances.spaces_of(self.map, part, row))
end

--- Drops the member rows that need no blame, and tells whether any is left.
---@param finding boardwright.Finding
function Sieve:thin_out(finding)
  local kind, kept, first = self.kinds[finding.kind], {}, math.maxinteger
  local blank = finding.column
    and self.map._graph:text(kind.part, finding.row, finding.column) == ""
  for _, row in ipairs(finding.members) do
    local unread = self.unread:has(kind.part, row)
    finding.sure = finding.sure and not unread
    if not (blank and unread) and not self:allows_row(kind.code, kind.part, row) then
      kept[#kept + 1], first = row, math.min(first, row)
    end
  end
  finding.members, finding.row = kept, first
  return #kept > 0
end

---@param finding boardwright.Finding
function Sieve:passes(finding)
  local kind = self.kinds[finding.kind]
  if ROW_BY_ROW[finding.kind] then
    return self:thin_out(finding)
  elseif finding.kind == "unknown_space" then
    return not self.unread:are_broken(finding.members)
      and not self.allowed:covers(kind.code, finding.space)
  elseif finding.kind == "missing_reverse" and self.unread:may_reverse(finding.row) then
    return false
  elseif finding.kind == "look_alike" then
    return not self.allowed:covers(kind.code, finding.row, finding.other)
  elseif finding.kind == "cut_off" then
    for _, space in ipairs(finding.members) do
      if self.allowed:covers(kind.code, space) then
        return false
      end
    end
    return true
  end

  local unread = self.unread:has(kind.part, finding.row)
    or (finding.other and self.unread:has(kind.part, finding.other))
    or (finding.counterpart and self.unread:has(kind.part, finding.counterpart))
  finding.sure = finding.sure and not unread
  local compares_cells = finding.kind == "mismatch" or finding.kind == "not_together"
  return not (unread and compares_cells) and not self:allows_row(kind.code, kind.part, finding.row)
end

--- Whether a row is right to lack its reverse: for good, or until a draft is finished.
---@param row integer
function Sieve:excuses(row)
  return self:allows_row("missing-reverse", "connections", row)
    or (self.draft ~= nil and self.draft:awaits_reverse(row))
    or self.unread:may_reverse(row)
end

--- Whether a finding's guess about its counterpart must not be made, as one of the two rows is
--- right to be as it is. The counterpart then simply lacks its reverse.
---@param finding boardwright.Finding
function Sieve:rules_out_guess(finding)
  if not finding.counterpart then
    return false
  elseif finding.kind == "unknown_space" then
    return self.unread:are_broken(finding.members)
  end
  return self:allows_row(self.kinds[finding.kind].code, "connections", finding.row)
    or self:excuses(finding.counterpart)
    or (finding.kind == "wrong_destination" and self:excuses(finding.row))
end

---@param finding boardwright.Finding
---@param visit fun(finding: boardwright.Finding)
function Sieve:sift(finding, visit)
  if self:rules_out_guess(finding) then
    self:sift({ kind = "missing_reverse", row = finding.counterpart, members = {} }, visit)
    finding.counterpart, finding.meant, finding.column, finding.sure = nil, nil, nil, nil
    if finding.kind == "wrong_destination" then
      finding.kind, finding.other = "missing_reverse", nil
    end
  end
  if self:passes(finding) then
    visit(finding)
  end
end

---@param inspection boardwright.Inspection
---@param visit fun(finding: boardwright.Finding)
function findings.each(inspection, visit)
  local sieve
  for finding in core.check.findings(inspection.map._graph, inspection.expected) do
    sieve = sieve or new_sieve(inspection)
    sieve:sift(finding, visit)
  end
end

return findings
