--- Edits CSV with a row for each space or connection. A new row is made of the bytes of its
--- reverse, so it has the file's separator, spacing, quoting and spelling.
local core = require "boardwright.core"

local csv = {}

local FROM, TO = 1, 2
local ROWS_SAMPLED = 200

--- A field's bytes: in quotes if it had them, or would not read back without.
---@param text string
---@param dialect boardwright.Dialect
---@param is_quoted? boolean
---@return string
function csv.field(text, dialect, is_quoted)
  local plain = { separator = dialect.separator, comments = dialect.comments }
  local read = core.csv.rows(text, plain)[1] or { "" }
  return (is_quoted or read[1] ~= text) and '"' .. text:gsub('"', '""') .. '"' or text
end

---@param draft boardwright.FileDraft
---@param dialect boardwright.Dialect
---@param row boardwright.LocatedRow
---@param field? integer
---@return boardwright.Spot?
function csv.spot(draft, dialect, row, field)
  local span = row.spans[field]
  local function set(text)
    draft:replace(span.first, span.last, csv.field(text, dialect, span.quoted))
  end
  return span and { text = row[field], set = set }
end

--- Gives the row after which a row's reverse belongs: that row itself if the file mostly has each
--- reverse next, or else the last that leaves the same space, or else the last of all.
---@param graph boardwright.Graph
---@param piece boardwright.Piece
---@return fun(row: integer): integer
function csv.anchors(graph, piece)
  local last, paired, last_leaving = math.min(piece.last_row, piece.first_row + ROWS_SAMPLED), 0, {}
  for row = piece.first_row, last do
    paired = paired + (select(3, graph:ends(row)) == row + 1 and 2 or 0)
  end
  local in_pairs = paired * 2 > last - piece.first_row + 1
  return function(row)
    local _, to = graph:ends(row)
    for _, leaving in ipairs(not in_pairs and not last_leaving[to] and graph:outgoing(to) or {}) do
      local is_here = leaving >= piece.first_row and leaving <= piece.last_row
      last_leaving[to] = is_here and leaving or last_leaving[to]
    end
    last_leaving[to] = last_leaving[to] or piece.last_row
    return in_pairs and row or last_leaving[to]
  end
end

--- A dropped row leaves its comment, on a line of its own. A file with no last line end gains none.
---@param draft boardwright.FileDraft
---@param row boardwright.LocatedRow
---@param change { dropped: boolean?, [integer]: string } With the rows that are to follow it.
---@param newline string
local function finish_row(draft, row, change, newline)
  local rest = draft.text:sub(row.spans[#row.spans].last + 1, row.last)
  local line_end = rest:match("\r?\n$") or rest:match("\r$") or ""
  local between, last = line_end == "" and newline or line_end, row.last - #line_end
  if change.dropped then
    local rows = { rest:match("[#/][^\r\n]*") }
    table.move(change, 1, #change, #rows + 1, rows)
    draft:replace(row.first, row.last, rows[1] and table.concat(rows, between) .. line_end or "")
  else
    draft:replace(last + 1, last, between .. table.concat(change, between))
  end
end

---@param job boardwright.EditJob
---@return boardwright.Editor
function csv.editor(job)
  local draft, piece, part, graph = job.draft, job.piece, job.part, job.say.graph
  local anchor_of, lines = part == "connections" and csv.anchors(graph, piece), {}
  for row in pairs(job.rows) do
    lines[graph:line(part, row)] = true
    lines[graph:line(part, anchor_of and anchor_of(row) or row)] = true
  end
  local dialect = assert(piece.dialect)
  local located, changes = core.csv.locate(draft.text, dialect, lines), {}
  local newline = draft.text:match("\r\n?") or "\n"

  local function change_at(row)
    local line = graph:line(part, row)
    if not changes[line] then
      changes[line] = {}
      draft:later(function()
        finish_row(draft, located[line], changes[line], newline)
      end)
    end
    return changes[line]
  end

  local function field_of(column)
    return piece.fields[job.say.columns[part][column]]
  end

  return {
    add = function(row)
      local model = located[graph:line(part, row)]
      local whole = { first = model.first, last = model.spans[#model.spans].last }
      local reverse = draft:exchanged(whole, model.spans[field_of(FROM)], model.spans[field_of(TO)])
      table.insert(change_at(assert(anchor_of)(row)), reverse)
      return true
    end,
    drop = function(row)
      change_at(row).dropped = true
      return true
    end,
    spot = function(row, column)
      return csv.spot(draft, dialect, located[graph:line(part, row)], field_of(column))
    end,
  }
end

return csv
