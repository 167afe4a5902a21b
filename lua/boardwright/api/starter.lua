--- Writing a working start for a new scenario, map, rule, format or reader. Each kind is a module
--- in starters/ that gives the files.
local bundled = require "boardwright.base.bundled"
local core = require "boardwright.core"
local failure = require "boardwright.base.failure"
local files = require "boardwright.base.files"
local problem = require "boardwright.base.problem"
local text = require "boardwright.text"

---@param kind string
---@param name string
---@param options boardwright.LoadOptions
---@return string[] paths
return function(kind, name, options)
  if type(kind) ~= "string" or type(name) ~= "string" or not name:find("^%C*[^%c/]/*$") then
    failure.misuse("a starter needs a kind and a name")
  elseif name == "-" then
    failure.misuse("a starter is written to files, so its name cannot be -")
  elseif kind == "scenario" and bundled.file("cli", name) then
    failure.misuse("%s is a command, so a scenario needs another name", name)
  end
  local make = bundled.find("starters", kind)
  if not make then
    local kinds = bundled.names("starters")
    local hint = text.hint(kind, kinds, "the choices are " .. text.list(kinds))
    failure.misuse("there is no starter for a %s%s", problem.quote(kind), hint)
  end
  local list, paths = make(name, options), {}
  for index, file in ipairs(list) do
    if core.os.examine(file.path) then
      files.refuse(file.path, "it exists already")
    end
    paths[index] = file.path
  end
  files.write(list)
  return paths
end
