--- Opens a file as sheets, whichever kind of file it is.
local failure = require "boardwright.failure"
local problem = require "boardwright.problem"
local text = require "boardwright.text"

local open = {}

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
  if not open.is_json(name, content) then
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
  return failure.input(problem.error("missing-key", message, { file = file })) or {}
end

return open
