--- The plan for rows that were made of records.
local Report = require "boardwright.map.read.report"
local Sheet = require "boardwright.map.read.sheet"

local tables = {}

---@param found boardwright.RecordRows
---@return boardwright.Sheet
local function sheet_of(found)
  return Sheet.new({
    name = found.name,
    file = found.file,
    header = found.header,
    width = #found.header,
    kinds = found.kinds,
    sample = found.rows,
  })
end

---@param result boardwright.ReaderResult|{ spaces: table?, connections: table }
---@return boardwright.ReadPlan
---@return boardwright.ReadReport
function tables.plan(result)
  local connections, report = sheet_of(result.connections), Report.new()
  connections.implies = result.implies
  report:add(result.problems or {})
  for _, guess in ipairs(result.guesses or {}) do
    report:guess(guess, connections:place())
  end
  local spaces = result.spaces and sheet_of(result.spaces)
  return { connections = connections, from = 1, to = 2, spaces = spaces, name = 1 }, report
end

return tables
