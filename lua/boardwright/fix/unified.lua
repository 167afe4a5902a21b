--- Shows edits as a unified diff, which `patch` can apply to a UTF-8 file.

local unified = {}

local CONTEXT = 3

--- The lines of a text, each with its line end.
---@param text string
---@return string[]
local function lines_of(text)
  local lines, at = {}, 1
  while at <= #text do
    local _, last = text:find("^[^\r\n]*\r?\n?", at)
    lines[#lines + 1] = text:sub(at, last)
    at = last + 1
  end
  return lines
end

local function marked(mark, line)
  if line:find("\n$") then
    return mark .. line
  elseif line:find("\r$") then
    return mark .. line:sub(1, -2) .. "\n"
  end
  return mark .. line .. "\n\\ No newline at end of file\n"
end

--- An edit as lines removed and added, less the lines at its start that stay.
---@param edit boardwright.Edit
local function change_of(edit, mark)
  local start = edit.first == 1 and mark or ""
  local old, new, same = lines_of(start .. edit.old), lines_of(start .. edit.new), 0
  while old[same + 1] and old[same + 1] == new[same + 1] do
    same = same + 1
  end
  return {
    line = edit.line + same,
    removed = #old - same,
    added = table.move(new, same + 1, #new, 1, {}),
  }
end

--- Changes whose contexts would touch share a hunk.
local function group(list, mark)
  local hunks, reach = {}, -math.huge
  for _, edit in ipairs(list) do
    local change = change_of(edit, mark)
    if change.line - reach > 2 * CONTEXT then
      hunks[#hunks + 1] = {}
    end
    table.insert(hunks[#hunks], change)
    reach = change.line + change.removed
  end
  return hunks
end

--- Gives the hunk's text, and by how many lines it lengthens the file.
local function write_hunk(lines, changes, shift)
  local first = math.max(changes[1].line - CONTEXT, 1)
  local body, at, growth = {}, first, 0
  local function copy(mark, last)
    for line = at, math.min(last, #lines) do
      body[#body + 1] = marked(mark, lines[line])
      at = line + 1
    end
  end
  for _, change in ipairs(changes) do
    copy(" ", change.line - 1)
    copy("-", change.line + change.removed - 1)
    for _, line in ipairs(change.added) do
      body[#body + 1] = marked("+", line)
    end
    growth = growth + #change.added - change.removed
  end
  copy(" ", at + CONTEXT - 1)
  local header = ("@@ -%d,%d +%d,%d @@\n"):format(
    first,
    at - first,
    first + shift,
    at - first + growth
  )
  return header .. table.concat(body), growth
end

---@param file string The path to show.
---@param text string Before the edits.
---@param list boardwright.Edit[] In order.
---@param mark string The byte order mark that the file has before its text, or "".
---@return string
function unified.diff(file, text, list, mark)
  local lines, shift = lines_of(mark .. text), 0
  local pieces = { ("--- %s\n+++ %s\n"):format(file, file) }
  for _, changes in ipairs(group(list, mark)) do
    local hunk, growth = write_hunk(lines, changes, shift)
    pieces[#pieces + 1], shift = hunk, shift + growth
  end
  return table.concat(pieces)
end

return unified
