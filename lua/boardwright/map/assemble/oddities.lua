--- What is well formed in a file that was just loaded, and yet is probably not what was meant.
local parts = require "boardwright.map.parts"
local problem = require "boardwright.problem"
local text = require "boardwright.text"
local words = require "boardwright.map.read.words"

local oddities = {}

local FAILED_FORMULAS = { "#N/A", "#REF!", "#NAME?", "#VALUE!", "#ERROR!", "#NV", "#BEZUG!" }

---@param sheet boardwright.Sheet Every row of it has been scanned.
---@param part boardwright.Part
---@param stated boardwright.PartDescription
---@param report boardwright.ReadReport
function oddities.note_comments(sheet, part, stated, report)
  local comments = sheet.comments
  if comments and comments.count > 0 and stated.comments == nil then
    report:guess({
      key = part .. ".comments",
      text = ("# and // begin comments in %s"):format(sheet.name),
      otherwise = ("--describe %s.comments=false"):format(part),
      doubtful = comments.doubtful_line ~= nil,
    }, { file = sheet.file, line = comments.doubtful_line })
  end
end

--- Files that were pasted together have a header in the middle, which would pass for a row.
---@param graph boardwright.Graph
---@param part boardwright.Part
---@param sheet boardwright.Sheet
---@param columns boardwright.ColumnLayout
---@param report boardwright.ReadReport
function oddities.report_repeated_header(graph, part, sheet, columns, report)
  local header = sheet.text and sheet.header
  if not header or #columns < 2 or not graph:find(header[columns[1].field]) then
    return
  end
  local size = graph:size()
  for row = 1, part == "spaces" and size.space_rows or size.listed do
    local same = 0
    while
      columns[same + 1] and graph:text(part, row, same + 1) == header[columns[same + 1].field]
    do
      same = same + 1
    end
    if same == #columns then
      local place = { file = sheet.file, line = graph:line(part, row) }
      report:add(problem.error("repeated-header", "this row repeats the header; remove it", place))
    end
  end
end

--- Two names under one id would send that id's connections to the first of them, unseen.
---@param graph boardwright.Graph
---@param id_column integer
---@param file? string
---@param report boardwright.ReadReport
function oddities.report_repeated_ids(graph, id_column, file, report)
  local first_row = {}
  for row = 1, graph:size().spaces do
    local id = graph:text("spaces", row, id_column)
    local first = first_row[id]
    if first and id ~= "" then
      local names = { problem.quote(graph:name(first)), problem.quote(graph:name(row)) }
      local message = ("%s both have the id %s"):format(text.list(names), problem.quote(id))
      local place = { file = file, line = graph:line("spaces", row) }
      local related = { { file = file, line = graph:line("spaces", first) } }
      report:add(problem.error("duplicate-id", message, place, { related = related }))
    end
    first_row[id] = first or row
  end
end

--- What a spreadsheet writes for a formula that failed would pass for the name of a space.
---@param graph boardwright.Graph
---@param file? string
---@param report boardwright.ReadReport
function oddities.report_failed_formulas(graph, file, report)
  for _, name in ipairs(FAILED_FORMULAS) do
    local space = graph:find(name)
    if space and space <= graph:size().spaces then
      local message = ("%s is a spreadsheet's error, where a name should be"):format(name)
      local place = { file = file, line = graph:line("spaces", space) }
      report:add(problem.error("blank-name", message, place))
    end
  end
end

--- An adjacency list has its neighbours in one place. Any that are kept elsewhere would be lost
--- among the spaces' columns.
---@param graph boardwright.Graph
---@param sheet boardwright.Sheet
---@param report boardwright.ReadReport
function oddities.report_unread_neighbors(graph, sheet, report)
  local names, kinds = graph:columns("spaces")
  local advice = (sheet.unfolded_from or sheet).text and "move it next to the other neighbours"
    or 'keep all in one member, as in "neighbors": {"land": [...], "sea": [...]}'
  for column = parts.FIRST_VALUE.spaces, #names do
    local may_list = kinds[column] ~= "number" and words.mentions_neighbors(names[column])
    local cell = may_list and graph:values("spaces", column)[1]
    if cell and graph:find(text.trim(cell:match("^[^,;|]*"))) then
      local message = problem.quote(names[column])
        .. " looks like more neighbours, but is read as a column of the spaces; "
        .. advice
      report:add(problem.warning("unread-neighbors", message, sheet:place()))
    end
  end
end

return oddities
