--- Checks a map: what reading found, the graph against the description, and then the rules.

local allowances = require "boardwright.map.check.allowances"
local counts = require "boardwright.map.check.counts"
local expectations = require "boardwright.map.check.expectations"
local findings = require "boardwright.map.check.findings"
local parts = require "boardwright.map.parts"
local problem = require "boardwright.base.problem"

local check = {}

--- A column with more values than this holds notes or names.
local MOST_CATEGORIES = 32

---@class boardwright.MapCheckOptions
---@field rules? boardwright.RuleSpec[] On top of those in map.lua.
---@field no_rules? string[]
---@field draft? boolean The map is half typed: what is merely unfinished becomes a to-do list.

--- What the parts of one check share.
---@class boardwright.Inspection
---@field map boardwright.Map
---@field expected boardwright.Expectations
---@field allowed boardwright.Allowances
---@field problems boardwright.Problem[]
---@field draft? boardwright.Draft

local function is_empty(list)
  return list == nil or #list == 0
end

--- Reads the map's description, ready for findings.each or check.finish.
---@param map boardwright.Map
---@return boardwright.Inspection
function check.begin(map)
  local expected, problems = expectations.of(map)
  return {
    map = map,
    expected = expected,
    allowed = allowances.of(map, problems),
    problems = problems,
  }
end

--- Most maps are clean, so the modules that put findings into words load with the first finding.
---@param inspection boardwright.Inspection
---@param is_settled? fun(finding: boardwright.Finding): boolean
local function check_graph(inspection, is_settled)
  local draft, writer = inspection.draft, nil
  local forbidden = {}
  findings.each(inspection, function(finding)
    counts.note_forbidden(inspection.map, finding, forbidden)
    if not (is_settled and is_settled(finding)) and not (draft and draft:takes(finding)) then
      writer = writer or require("boardwright.map.check.writer").new(inspection)
      writer:add(finding)
    end
  end)
  problem.append(inspection.problems, writer and writer:finish())
  counts.check(inspection, forbidden)
end

--- Looks at each column of a few words for which the description allows any.
---@param inspection boardwright.Inspection
---@param part boardwright.Part
local function check_spellings(inspection, part)
  local graph, stated = inspection.map._graph, inspection.map.description[part]
  local names, kinds = graph:columns(part)
  for column = parts.FIRST_VALUE[part], #names do
    local described = stated and stated.columns[names[column]]
    if kinds[column] == "text" and not (described and described.values) then
      local values, totals = graph:values(part, column, MOST_CATEGORIES)
      if values[2] then
        require("boardwright.map.check.spellings").check(inspection, part, column, values, totals)
      end
    end
  end
end

---@param inspection boardwright.Inspection
---@param options boardwright.MapCheckOptions
---@param is_settled? fun(finding: boardwright.Finding): boolean True for one to leave out.
---@return boardwright.Problem[] problems In file order.
function check.finish(inspection, options, is_settled)
  local map = inspection.map
  for _, item in ipairs(map._problems) do
    local is_to_come = options.draft and item.code == "empty-file"
    if
      not is_to_come and (item.severity == "error" or not inspection.allowed:covers(item.code))
    then
      table.insert(inspection.problems, item)
    end
  end
  if options.draft then
    inspection.draft = require("boardwright.map.check.draft").new(map)
    inspection.expected.draft = true
  end

  -- The rules run first because one may replace a check, but on one line they are told last.
  local from_rules
  if
    not (is_empty(map.description.rules) and is_empty(options.rules) and is_empty(options.no_rules))
  then
    from_rules = require("boardwright.map.check.rules").run(inspection, options)
  end
  check_graph(inspection, is_settled)
  check_spellings(inspection, "spaces")
  check_spellings(inspection, "connections")
  problem.append(inspection.problems, from_rules)

  local files = {}
  files[#files + 1] = map._description_file
  files[#files + 1] = map._sources.spaces.file
  for _, piece in ipairs(map._sources.connections.pieces) do
    files[#files + 1] = piece.file
  end
  problem.sort(inspection.problems, files)
  return problem.append(inspection.problems, inspection.draft and inspection.draft:to_do())
end

---@param map boardwright.Map
---@param options? boardwright.MapCheckOptions
---@return boardwright.Problem[] problems In file order.
function check.map(map, options)
  return check.finish(check.begin(map), options or {})
end

return check
