--- The command `info`.
local bw = require "boardwright"
local exit = require "boardwright.cli.frame.exit"
local json = require "boardwright.json"
local text = require "boardwright.text"

local KEYS = {
  "title",
  "spaces",
  "connections",
  "pairs",
  "components",
  "listed",
  "description",
  "reader",
  "read",
  "unread",
  "guesses",
}

local SHAPES = {
  rows = "a row for each",
  edges = "a row for each",
  adjacency = "as lists of neighbours",
  matrix = "as a matrix",
}

local SEPARATORS =
  { ["\t"] = "tabs", [" "] = "spaces", [";"] = "semicolons", ["|"] = "bars", [":"] = "colons" }

---@param part boardwright.PartInfo
---@return string
local function source_of(part)
  if part.shape == "implied" then
    return "as the connections name them"
  end
  local notes =
    { part.key and ("%q in %s"):format(part.key, part.file) or part.file or "in memory" }
  notes[#notes + 1] = SHAPES[part.shape]
  notes[#notes + 1] = SEPARATORS[part.separator] and "split at " .. SEPARATORS[part.separator]
  if (part.comments or 0) > 0 then
    notes[#notes + 1] = text.plural(part.comments, "comment") .. " skipped"
  end
  return table.concat(notes, ", ")
end

---@param part boardwright.PartInfo
---@return string
local function columns_of(part)
  local shown = {}
  for index, column in ipairs(part.columns) do
    local notes =
      { column.header ~= column.name and column.header and '"' .. column.header .. '"' or nil }
    notes[#notes + 1] = column.kind ~= "text" and column.kind or nil
    shown[index] = column.name .. (#notes > 0 and " (" .. table.concat(notes, ", ") .. ")" or "")
  end
  return table.concat(shown, ", ")
end

---@param info boardwright.MapInfo
---@return string[]
local function lines_of(info)
  local lines = {
    ("%s: %s, %s, %s, %s"):format(
      info.title,
      text.plural(info.spaces, "space"),
      text.plural(info.connections, "connection"),
      text.plural(info.pairs, "linked pair"),
      text.plural(info.components, "component")
    ),
    "",
  }
  local function add(label, value)
    lines[#lines + 1] = value and text.pad(label, 14) .. value
  end
  add("Description:", info.description)
  add("Reader:", info.reader)
  add("Spaces:", source_of(info.read.spaces))
  add("", "columns " .. columns_of(info.read.spaces))
  for index, source in ipairs(info.read.connections.sources or { info.read.connections }) do
    add(index == 1 and "Connections:" or "", source_of(source))
  end
  add("", "columns " .. columns_of(info.read.connections))
  add("", info.listed == "once" and "each link listed once" or "each link listed both ways")
  add("Not read:", info.unread[1] and table.concat(info.unread, ", "))
  for index, guess in ipairs(info.guesses) do
    if index == 1 then
      table.move({ "", "Guesses, which `new map` pins in a map.lua:" }, 1, 2, #lines + 1, lines)
    end
    lines[#lines + 1] = "  " .. guess.text
    lines[#lines + 1] = "    if not: " .. guess.otherwise
  end
  return lines
end

---@param call boardwright.Call
---@return integer
local function run(call)
  local info = call:must(bw.info(call.arguments[1], call:load_options()))
  call:result(json.object(KEYS, info), function()
    return lines_of(info)
  end)
  -- Counts of a map with mistakes are still its counts, so only --strict fails on them.
  local reported = call:report(info.problems)
  return call.flags.strict and reported or exit.SUCCESS
end

---@type boardwright.Command
return {
  summary = "a map's counts, and how its files were read",
  usage = "MAP",
  arguments = { 1, 1 },
  flags = { "map", "as" },
  run = run,
}
