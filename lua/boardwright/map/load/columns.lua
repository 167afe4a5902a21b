--- Names the fields of one or several tables as the columns of a graph.
local parts = require "boardwright.map.parts"
local position_of = require("boardwright.base.names").position_of
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"
local words = require "boardwright.map.words"

local columns = {}

--- A column of the graph, as far as it is known before its kind is.
---@class boardwright.LoadedColumn
---@field name string
---@field header? string The file's own name for it.
---@field kind? boardwright.Kind Where the file says.
---@field is_optional? boolean
---@field is_id? boolean

-- Words that formats use for their own ends, and what a user's column of that name becomes.
local RESERVED = {
  spaces = { name = "label", connections = "connections_2" },
  connections = { from = "from_2", to = "to_2", dest = "dest_2" },
}

--- A header in its proper form: the description's, or ours for the columns that we know.
---@param header string
---@param declared string[]
---@return string
local function proper_name(header, declared)
  return declared[position_of(declared, header)]
    or words.rank(header, "standard") and text.fold(header)
    or header
end

--- Gives each field a name of its own. One that the file has named comes before one that we have.
---@param rows boardwright.Rows
---@param part boardwright.Part
---@param declared string[]
---@param report boardwright.ReadReport
---@return table<boardwright.RowField, string>
local function names_of(rows, part, declared, report)
  local names, headed, taken = {}, {}, {}
  for _, key in ipairs(rows.selection and {} or rows.keys) do
    headed[key.header and proper_name(key.header, declared) or 0] = true
  end
  for _, has_header in ipairs({ true, false }) do
    for _, field in ipairs(rows.fields) do
      if (field.header ~= nil) == has_header then
        local proper = proper_name(field.name, declared)
        local name = RESERVED[part][proper] or proper
        local unused = taken[name] and ("%s_%d"):format(name, field.field or 0) or name
        -- Our exports add an underscore to a column that clashes with a key, as in node-link.
        if has_header and headed[proper] and (taken[name] or not field.name:find("_$")) then
          local message = ("two columns are headed %s; the second is read as %s"):format(
            problem.quote(field.name),
            problem.quote(unused)
          )
          report:add(problem.error("duplicate-column", message, rows.sheet:place()))
        end
        names[field], taken[unused], headed[proper] = unused, true, true
      end
    end
  end
  return names
end

--- What each column takes from some rows. Those that the graph lacks are added to `loaded`.
---@param loaded boardwright.LoadedColumn[]
---@param rows boardwright.Rows
---@param part boardwright.Part
---@param stated boardwright.PartDescription
---@param report boardwright.ReadReport
---@return boardwright.ColumnLayout
function columns.layout(loaded, rows, part, stated, report)
  local layout, index_of = { least = rows.least, width = rows.width }, {}
  for index, key in ipairs(rows.keys) do
    loaded[index] = loaded[index] or { name = parts.KEY_COLUMNS[part][index], header = key.header }
    layout[index] = { name = loaded[index].name, field = key.field }
  end
  for index = #rows.keys + 1, #loaded do
    layout[index], index_of[loaded[index].name] = { name = loaded[index].name }, index
  end
  local names = names_of(rows, part, text.sorted_keys(stated.columns or {}), report)
  for _, field in ipairs(rows.fields) do
    local name = names[field]
    local index = index_of[name] or #loaded + 1
    local earlier = loaded[index] or field
    loaded[index] = {
      name = name,
      header = earlier.header,
      kind = earlier.kind == field.kind and field.kind or nil,
      is_optional = earlier.is_optional and field.is_optional,
      is_id = field.is_id,
    }
    layout[index] =
      { name = name, field = field.field, text = field.text, numbered_from = field.numbered_from }
  end
  return layout
end

return columns
