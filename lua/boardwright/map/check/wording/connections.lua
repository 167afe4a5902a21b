--- The words for findings about connections and their reverses.

local expectations = require "boardwright.map.check.expectations"
local phrases = require "boardwright.map.check.phrases"
local problem = require "boardwright.base.problem"

local PART = "connections"
local FROM, TO = 1, 2
local SAY_PARALLEL = "if the game has double links, set connections.parallel = true in map.lua; "
  .. "if not, false lets `fix` drop the repeats"

---@type table<string, boardwright.Worder>
local worders = {}

--- `"Paris" to "Rouen" (line 81)`
---@param say boardwright.Phrases
local function cited(say, row)
  return ("%s (%s)"):format(say:connection(row), say:line(PART, row))
end

--- The route that a row was meant to be, which is the reverse of its counterpart.
---@param finding boardwright.Finding
---@param say boardwright.Phrases
local function meant_route(finding, say)
  local from, to = say.graph:ends(finding.counterpart)
  return say:route(to, from)
end

--- Adds the guess that a wrong row was meant to be the reverse of another, if there is one.
---@param wording boardwright.Wording
---@param finding boardwright.Finding
---@param say boardwright.Phrases
local function with_guess(wording, finding, say)
  if finding.meant then
    wording.message = ("%s, while %s has no reverse"):format(
      wording.message,
      cited(say, finding.counterpart)
    )
    wording.suggestion, wording.column = say:reference(finding.meant), finding.column
    table.insert(wording.related, finding.counterpart)
  end
  if finding.counterpart then
    wording.message = ("%s; did you mean %s?"):format(wording.message, meant_route(finding, say))
  end
  return wording
end

function worders.self_loop(finding, say)
  local message = ("%s is connected to itself"):format(say:name((say.graph:ends(finding.row))))
  return with_guess({ message = message, column = TO, related = {} }, finding, say)
end

function worders.duplicate(finding, say, inspection)
  local row, other = finding.row, assert(finding.other)
  local from, _, reverse = say.graph:ends(row)
  local turned = say.graph:ends(other) ~= from and ", the other way round" or ""
  local message = ("%s is listed already, on %s%s"):format(
    say:connection(row),
    say:line(PART, other),
    turned
  )
  if not finding.identical then
    local here, there = say:difference(PART, row, other)
    message = ("%s, with %s; here it has %s"):format(message, there, here)
  end
  if finding.members[1] then
    message = ("%s; %s repeats its reverse"):format(message, say:line(PART, finding.members[1]))
  elseif finding.counterpart == other then
    message = message .. ", and has no reverse"
  end

  local wording = { message = message, column = FROM, related = { other, finding.members[1] } }
  if inspection.expected.parallel == "unknown" and not finding.counterpart then
    wording.message = ("%s; %s"):format(message, SAY_PARALLEL)
    wording.severity = reverse and "warning" or nil
  end
  return with_guess(wording, finding, say)
end

function worders.parallel_links(finding, say)
  local rows = finding.members
  local message = "%s and %d other links are listed more than once (%s); " .. SAY_PARALLEL
  return {
    message = message:format(say:connection(finding.row), #rows - 1, say:lines(PART, rows)),
    column = FROM,
    related = table.move(rows, 2, #rows, 1, {}),
  }
end

function worders.mismatch(finding, say, inspection)
  local ignored = {}
  for _, column in ipairs(inspection.expected.directional) do
    ignored[column] = true
  end
  local here, there, column = say:difference(PART, finding.row, finding.other, ignored)
  local message = ("%s has %s, but its reverse on %s has %s"):format(
    say:connection(finding.row),
    here,
    say:line(PART, finding.other),
    there
  )
  return { message = message, column = column, related = { finding.other } }
end

--- For a type of which no row has its reverse.
---@param finding boardwright.Finding
---@param say boardwright.Phrases
local function one_way_advice(finding, say)
  return ("if %s runs one way, list it under connections.one_way in map.lua"):format(
    say:cell(PART, finding.row, finding.column)
  )
end

function worders.missing_reverse(finding, say)
  local from, to = say.graph:ends(finding.row)
  local message = ("%s has no reverse; add %s"):format(say:route(from, to), say:route(to, from))
  if finding.other then
    message = ("%s, unless %s was meant for that"):format(message, cited(say, finding.other))
  elseif finding.column then
    message = ("%s, or %s"):format(message, one_way_advice(finding, say))
  end
  return { message = message, column = FROM, related = { finding.other } }
end

function worders.no_reverses(finding, say)
  local rows = finding.members
  if finding.column then
    table.sort(rows)
    local message = "%s has no reverse, and nor has any row of its type (%s); add them, or %s"
    return {
      message = message:format(
        say:connection(finding.row),
        say:lines(PART, rows),
        one_way_advice(finding, say)
      ),
      column = finding.column,
      related = table.move(rows, 2, #rows, 1, {}),
    }
  end
  local message = "%s has no reverse, and nor has any other row (%d in all); add them, or say "
    .. 'connections.listed = "once" in map.lua'
  return {
    message = message:format(say:connection(finding.row), #rows),
    column = FROM,
  }
end

function worders.wrong_destination(finding, say)
  local message = ("%s has no reverse, and nor has %s; did you mean %s?"):format(
    say:connection(finding.row),
    cited(say, finding.counterpart),
    meant_route(finding, say)
  )
  return {
    message = message,
    suggestion = say:reference(finding.meant),
    column = finding.column,
    related = { finding.counterpart },
  }
end

--- The connection types that may join two space types.
---@param joins boardwright.Joins
---@return string[]
local function types_joining(joins, a, b)
  local contains, types = expectations.contains, {}
  for _, join in ipairs(joins) do
    local fits = (contains(join.one_end, a) and contains(join.other_end, b))
      or (contains(join.one_end, b) and contains(join.other_end, a))
    types[#types + 1] = fits and types[#types] ~= join.type and join.type or nil
  end
  return types
end

function worders.wrong_join(finding, say, inspection)
  local graph, joins = say.graph, inspection.expected.joins
  local column = assert(select(2, say.map:column(PART, say.map.description.connections.type)))
  local from, to = graph:ends(finding.row)
  local from_type, to_type =
    graph:text("spaces", from, joins.column), graph:text("spaces", to, joins.column)
  local message = ("%s has %s, which cannot join spaces of type %s and %s"):format(
    say:connection(finding.row),
    say:cell(PART, finding.row, column),
    problem.quote(from_type),
    problem.quote(to_type)
  )

  local reverse = finding.other and finding.other <= graph:size().listed and finding.other or nil
  local reverse_type = reverse and graph:text(PART, reverse, column)
  local fitting, witness = types_joining(joins, from_type, to_type), ""
  if reverse and expectations.contains(fitting, reverse_type) then
    fitting, witness = { reverse_type }, ", as on " .. say:line(PART, reverse)
  end
  if #fitting > 0 then
    message = ("%s; did you mean %s%s?"):format(message, phrases.choice(fitting), witness)
  end
  local suggestion = #fitting == 1 and fitting[1] or nil
  return { message = message, suggestion = suggestion, column = column, related = { reverse } }
end

return worders
