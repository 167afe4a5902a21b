--- Names a sheet's fields as the columns of a graph.
local Sheet = require "boardwright.map.read.sheet"
local core = require "boardwright.core"
local failure = require "boardwright.failure"
local parts = require "boardwright.map.parts"
local problem = require "boardwright.problem"
local text = require "boardwright.text"
local words = require "boardwright.map.read.words"

local layout = {}

-- Words that formats use for their own ends, and what a user's column of that name becomes.
local RESERVED = {
  spaces = { name = "label", connections = "connections_2" },
  connections = { from = "from_2", to = "to_2", dest = "dest_2" },
}

--- A name for a field that has no header.
---@param sheet boardwright.Sheet
---@param part boardwright.Part
---@param field integer
---@param id? integer
---@return string
local function default_name(sheet, part, field, id)
  if field == id then
    return "id"
  elseif part == "connections" and field == 3 and not sheet.header then
    return sheet:role_of(field)
  end
  return "column" .. field
end

--- A header in its proper form: the description's, or ours for the columns that we know.
---@param header string
---@param declared string[]
---@return string
local function proper_name(header, declared)
  return declared[words.position(declared, header)]
    or words.rank(header, "standard") and text.fold(header)
    or header
end

---@param sheet boardwright.Sheet
---@param name string
---@param unused string
---@return boardwright.Problem
local function repeated_header(sheet, name, unused)
  local message = ("two columns are headed %s; the second is read as %s"):format(
    problem.quote(name),
    problem.quote(unused)
  )
  return problem.error("duplicate-column", message, sheet:place())
end

--- The key columns, then every other field in file order.
---@param sheet boardwright.Sheet
---@param part boardwright.Part
---@param keys { [integer]: integer, id: integer? } The fields of the key columns, and of any id.
---@param stated boardwright.PartDescription
---@param report boardwright.ReadReport
---@return boardwright.ColumnLayout
function layout.of(sheet, part, keys, stated, report)
  if sheet.width > core.limits.columns then
    failure.input(Sheet.too_wide(sheet:place()))
  end
  local columns, is_key, headed, taken = { width = sheet.width }, {}, {}, {}
  for index, field in ipairs(keys) do
    columns[index], is_key[field] = { name = parts.KEY_COLUMNS[part][index], field = field }, true
  end
  local declared = text.sorted_keys(stated.columns or {})
  for field = 1, sheet.width do
    local header = sheet.header and sheet.header[field] or ""
    local is_unnamed = header == ""
    local name = is_unnamed and default_name(sheet, part, field, keys.id)
      or proper_name(header, declared)
    -- Our exports add an underscore to a column that clashes with a key, as `id` does in node-link.
    local is_repeat = headed[name] and not is_unnamed and (taken[name] or not header:find("_$"))
    headed[name] = true
    if not is_key[field] then
      name = RESERVED[part][name] or name
      local unused = taken[name] and ("%s_%d"):format(name, field) or name
      if is_repeat then
        report:add(repeated_header(sheet, header, unused))
      end
      taken[unused] = true
      table.insert(columns, { name = unused, field = field, is_unnamed = is_unnamed })
    end
  end
  return columns
end

return layout
