--- Opens a file as sheets, whichever kind of file it is.
local failure = require "boardwright.failure"
local problem = require "boardwright.problem"
local text = require "boardwright.text"

local open = {}

local OTHER_FORMATS = {
  dot = "Graphviz",
  gv = "Graphviz",
  gexf = "GEXF",
  gml = "GML",
  graphml = "GraphML",
  md = "Markdown",
  toml = "TOML",
  xml = "XML",
  yaml = "YAML",
  yml = "YAML",
}

--- Throws for a format whose lines would pass for rows of strange names.
---@param name string
---@param content string
---@param file string
local function refuse_other_formats(name, content, file)
  local format = OTHER_FORMATS[name:lower():match("%.(%w+)$")]
    or content:sub(1, 1024):find("\n| *:?%-%-%-+:? *|") and "a Markdown table"
  if format then
    local message = ("this is %s, and maps are read from CSV, JSON or plain lists"):format(format)
    failure.input(problem.error("no-connections", message, { file = file }))
  end
end

--- Standard input has no extension to go by.
---@param name string
---@param content string
---@return boolean
function open.is_json(name, content)
  local extension = name:lower():match("%.(%w+)$")
  if extension == "csv" or extension == "tsv" then
    return false
  end
  return extension == "json" or content:find("^%s*[%[{]") ~= nil
end

--- One sheet for CSV; for JSON, one for each part that the file holds, or for the stated key.
---@param folder boardwright.Folder
---@param name string
---@param stated boardwright.PartDescription
---@return boardwright.Sheet[]
function open.sheets(folder, name, stated)
  local content, file = folder:text(name), folder:path(name)
  refuse_other_formats(name, content, file)
  if not open.is_json(name, content) then
    ---@cast stated boardwright.ConnectionsDescription
    local is_free_text = not stated.separator and not name:lower():find("%.[ct]sv$")
    return {
      is_free_text and require("boardwright.map.read.arrows").open(content, name, file, stated)
        or require("boardwright.map.read.csv").open(content, name, file, stated),
    }
  end
  local sheets, keys = require("boardwright.map.read.json").open(content, name, file, stated), {}
  if not stated.key then
    return sheets
  end
  for index, sheet in ipairs(sheets) do
    if sheet.key == stated.key then
      return { sheet }
    end
    keys[index] = sheet.key
  end
  local message = ("this file has no list or object under the key %s%s"):format(
    problem.quote(stated.key),
    text.hint(stated.key, keys)
  )
  return failure.input(problem.error("missing-key", message, { file = file }))
end

return open
