--- The word that asks for a rule or a format: the name of an installed one, or a script's file.
local core = require "boardwright.core"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

local word = {}

---@param given string
---@return boolean
function word.is_file(given)
  return given:find("%.lua$") ~= nil or given:find("/") ~= nil
end

--- The message for a name that is not installed. A file of that name is only pointed out, because
--- a bare name must never run one.
---@param kind "rule"|"format"|"reader"
---@param name string
---@param names string[] Those that are installed.
---@param folder? boardwright.Folder Where its file would be, if not in the working directory.
---@return string
function word.unknown(kind, name, names, folder)
  local file = name .. ".lua"
  local exists = folder and folder:has(file)
    or not folder and not file:find("\0") and core.os.examine(file)
  local hint = exists and "; for the file, write " .. problem.quote(file)
    or text.hint(name, names, ("`list` shows the %ss"):format(kind))
  return ("there is no %s %s%s"):format(kind, problem.quote(name), hint)
end

return word
