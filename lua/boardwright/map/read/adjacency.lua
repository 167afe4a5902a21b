--- Unfolds an adjacency list, with a row for each space and its neighbours along that row, to a row
--- for each connection.
local Sheet = require "boardwright.map.read.sheet"
local neighbors = require "boardwright.map.read.neighbors"
local problem = require "boardwright.problem"
local text = require "boardwright.text"
local words = require "boardwright.map.read.words"

local adjacency = {}

--- Where an adjacency list keeps what.
---@class boardwright.AdjacencyFields
---@field from integer
---@field first integer The first field of neighbours.
---@field last number The last, which is infinite if they run to the end of the row.

--- Rewrites rows such as "Paris: Lyon, Metz" to have the name in a field of its own.
---@param sheet boardwright.Sheet
---@return boolean rewritten
local function split_at_colons(sheet)
  for _, row in ipairs(sheet.sample) do
    if sheet.header or not (row[1] and (row[1] .. " "):find(": ")) then
      return false
    end
  end
  for _, row in ipairs(sheet:rows()) do
    local name, neighbor = row[1]:match("^([^:]*):(.*)$")
    if name then
      row[1] = Sheet.clean(name)
      table.insert(row, 2, Sheet.clean(neighbor))
    end
  end
  return #sheet.sample > 0
end

--- What the columns of neighbours say of their connections, if they differ by more than a number:
--- "north" a direction, and "sea neighbours" a type.
---@param sheet boardwright.Sheet
---@param fields boardwright.AdjacencyFields
---@return string? column
---@return table<integer, string> labels By field.
local function labels_of(sheet, fields)
  local header, labels, differ = sheet.header or {}, {}, false
  for field = fields.first, math.min(fields.last, #header) do
    local label = header[field]:gsub("[%s_]*%d+$", ""):gsub("[%s_-]*[Nn]eighbou?rs?$", "")
    labels[field] = header[field] == "" and labels[field - 1] or label
    differ = differ or text.fold(labels[field]) ~= text.fold(labels[fields.first])
  end
  if not differ then
    return nil, {}
  end
  return words.rank(header[fields.first], "direction") and "direction" or "type", labels
end

--- Where further columns follow the neighbours, one neighbour too many pushes them all along.
---@param sheet boardwright.Sheet
---@param row boardwright.Row
---@return boardwright.Problem
local function overflow(sheet, row)
  local message = ("this row has %d fields where %d are expected; "):format(#row, sheet.width)
    .. "several neighbours in one cell need quotes round them"
  return problem.error("ragged-row", message, { file = sheet.file, line = row.line })
end

---@param sheet boardwright.Sheet
---@param fields boardwright.AdjacencyFields
---@return boardwright.Sheet
local function unfold(sheet, fields)
  local heads, rows, problems = sheet:values(fields.from), {}, sheet:text_problems()
  local column, labels = labels_of(sheet, fields)
  local header = { "from", "to", column }
  local weight_field = #header + 1
  for _, row in ipairs(sheet:rows()) do
    if fields.last < math.huge and Sheet.filled(row) > sheet.width then
      table.insert(problems, overflow(sheet, row))
    end
    for field = fields.first, math.min(fields.last, #row) do
      for _, name in ipairs(neighbors.names_in(row[field], heads)) do
        local connection =
          { row[fields.from] or "", name, column and (labels[field] or ""), line = row.line }
        local bare, weight = Sheet.split_weight(name)
        if weight and heads[bare] and not heads[name] then
          connection[2], connection[weight_field], header[weight_field] = bare, weight, "weight"
        end
        rows[#rows + 1] = connection
      end
    end
  end
  for _, connection in ipairs(header[weight_field] and rows or {}) do
    connection[weight_field] = connection[weight_field] or ""
  end
  return sheet:derive({
    shape = "adjacency",
    header = header,
    width = #header,
    sample = rows,
    spaces = sheet:without(fields.first, fields.last),
    implies = { from = sheet:column(fields.from), to = sheet:column(fields.first) },
    guesses = sheet.guesses,
    problems = problems,
  })
end

--- The sheet with a row for each connection, or nil if it is no adjacency list.
---@param sheet boardwright.Sheet
---@param stated boardwright.ConnectionsDescription
---@return boardwright.Sheet?
function adjacency.unfold(sheet, stated)
  local from, first = sheet:field(stated.from), sheet:field(stated.to)
  if split_at_colons(sheet) then
    from, first = 1, 2
  elseif stated.shape == "adjacency" or sheet.name:lower():find("%.adjlist$") then
    first = first or neighbors.first(sheet) or neighbors.first_after(sheet, from or 1) or 2
  elseif not first then
    first = neighbors.first(sheet)
  elseif not (from and neighbors.are_listed_in(sheet, from, first)) then
    first = first == neighbors.first(sheet) and first or nil
  end
  return first
    and unfold(sheet, {
      from = from or neighbors.naming_field(sheet, first),
      first = first,
      last = neighbors.last(sheet, first),
    })
end

return adjacency
