--- Shows edits as a unified diff, which `patch` can apply to a UTF-8 file.
local Draft = require "boardwright.map.fix.draft"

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

--- The whole lines that replacements touch. Those on one line go together.
---@param lines string[]
---@param replacements boardwright.Replacement[]
---@return { line: integer, first: integer, last: integer, [integer]: boardwright.Replacement }[]
local function stretches_of(lines, replacements)
  local stretches, line, start = {}, 1, 1
  local function go_to(position)
    while lines[line + 1] and start + #lines[line] <= position do
      line, start = line + 1, start + #lines[line]
    end
  end
  for _, replacement in ipairs(replacements) do
    go_to(replacement.first)
    local stretch = stretches[#stretches]
    if not stretch or stretch.last < start then
      stretch = { line = line, first = start }
      stretches[#stretches + 1] = stretch
    end
    -- A line whose end is replaced runs into the next, unless all of it goes.
    go_to(replacement.last + (replacement.first == stretch.first and 0 or 1))
    stretch.last, stretch[#stretch + 1] = start + #lines[line] - 1, replacement
  end
  return stretches
end

--- A stretch as lines removed and added, less the lines at either end that stay.
local function change_of(text, stretch, mark)
  local start = stretch.first == 1 and mark or ""
  local old = lines_of(start .. text:sub(stretch.first, stretch.last))
  local new, same = lines_of(start .. Draft.splice(text, stretch, stretch)), 0
  while old[same + 1] and old[same + 1] == new[same + 1] do
    same = same + 1
  end
  while #old > same and #new > same and old[#old] == new[#new] do
    old[#old], new[#new] = nil, nil
  end
  return {
    line = stretch.line + same,
    removed = #old - same,
    added = table.move(new, same + 1, #new, 1, {}),
  }
end

--- Changes whose contexts would touch share a hunk.
local function group(text, stretches, mark)
  local hunks, reach = {}, -math.huge
  for _, stretch in ipairs(stretches) do
    local change = change_of(text, stretch, mark)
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
---@param draft boardwright.FileDraft Finished.
---@param mark string The byte order mark that the file has before its text, or "".
---@return string
function unified.diff(file, draft, mark)
  local lines, shift = lines_of(draft.text), 0
  local stretches = stretches_of(lines, draft.replacements)
  local pieces = { ("--- %s\n+++ %s\n"):format(file, file) }
  lines[1] = mark .. lines[1]
  for _, changes in ipairs(group(draft.text, stretches, mark)) do
    local hunk, growth = write_hunk(lines, changes, shift)
    pieces[#pieces + 1], shift = hunk, shift + growth
  end
  return table.concat(pieces)
end

return unified
