--- Finds the two fields that hold the ends of each connection.
local failure = require "boardwright.failure"
local problem = require "boardwright.problem"
local words = require "boardwright.map.read.words"

local ends = {}

local COMPARED_FIELDS = 8

--- How many values two fields of the sampled rows have in common.
---@param sheet boardwright.Sheet
---@param first integer
---@param second integer
---@return integer shared
local function overlap(sheet, first, second)
  local values, shared = sheet:values(first, sheet.sample), 0
  for value in pairs(sheet:values(second, sheet.sample)) do
    shared = shared + (values[value] and 1 or 0)
  end
  return shared
end

--- Types and positions repeat across columns too, as "sea" does under `type` and `owner`.
---@param sheet boardwright.Sheet
---@param field integer
---@return boolean
local function may_be_end(sheet, field)
  local name = sheet.header and sheet.header[field] or ""
  return not (
    words.rank(name, "type")
    or words.rank(name, "weight")
    or words.rank(name, "position")
  )
end

--- The two fields that share most values, as a connection's ends do.
---@param sheet boardwright.Sheet
---@return integer?, integer?
function ends.by_overlap(sheet)
  if not sheet.header and sheet.width >= 2 and overlap(sheet, 1, 2) > 0 then
    return 1, 2
  end
  local from, to, most = nil, nil, 0
  for second = 2, math.min(sheet.width, COMPARED_FIELDS) do
    for first = second - 1, 1, -1 do
      local may_be_ends = may_be_end(sheet, first) and may_be_end(sheet, second)
      local shared = may_be_ends and overlap(sheet, first, second) or 0
      if shared > most then
        from, to, most = first, second, shared
      end
    end
  end
  return from, to
end

--- The end of a message, if the last sampled row shows why the rows were not split.
---@param sheet boardwright.Sheet
---@return string
local function why_one_column(sheet)
  local cell = sheet.text and sheet.sample[1] and sheet.sample[#sheet.sample][1] or ""
  if cell:find("[,;\t]") then
    return "; each whole row is in quotes, as when a spreadsheet has it in a single cell"
  end
  return cell:find(" ") and "; if spaces or arrows part the names, rename it to end in .txt" or ""
end

---@param sheet boardwright.Sheet
local function refuse(sheet)
  local cause = "no two of its columns hold the same names; name the two ends with --from and --to"
  if sheet.width < 2 then
    cause = "it has one column, and a connection needs two" .. why_one_column(sheet)
  elseif words.lists_spaces(sheet.header or {}) then
    cause = "it looks like a list of spaces; name a folder that also has a connections.csv"
  end
  local message = ("%s does not hold connections: %s"):format(sheet:label(), cause)
  failure.input(problem.error("no-connections", message, sheet:place()))
end

--- The fields of a connection's two ends. Throws if there is no good guess.
---@param sheet boardwright.Sheet
---@param stated boardwright.ConnectionsDescription
---@param report boardwright.ReadReport
---@return integer from
---@return integer to
function ends.find(sheet, stated, report)
  if sheet.spaces then
    return 1, 2
  elseif sheet.header and sheet.width == 0 then
    return 0, 0
  end
  local from, to = sheet:field(stated.from), sheet:field(stated.to)
  if from and to then
    return from, to
  end
  local first, second = words.ends(sheet.header or {})
  local is_named = first ~= nil
  if not first then
    first, second = ends.by_overlap(sheet)
  end
  if not first and not sheet.header and sheet.width >= 2 then
    first, second = 1, 2
  elseif not first then
    refuse(sheet)
  end
  local is_doubtful = not is_named and (sheet.header ~= nil or first ~= 1 or second ~= 2)
  from = from or (first == to and second or first)
  to = to or (second == from and first or second)
  ---@cast from -nil
  ---@cast to -nil
  if sheet:column(from) ~= "from" or sheet:column(to) ~= "to" then
    report:guess({
      key = "connections.from",
      text = ("connections run from %s to %s"):format(sheet:describe(from), sheet:describe(to)),
      otherwise = "--from COLUMN --to COLUMN",
      doubtful = is_doubtful,
    }, sheet:place())
  end
  return from, to
end

return ends
