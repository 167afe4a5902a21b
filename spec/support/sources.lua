-- The project's own files, for specs that hold the source to its rules.
local run = require "spec.support.run"

local sources = {}

-- The paths under some folders whose names match a pattern of the shell, sorted.
function sources.find(pattern, folders)
  local paths = {}
  local listing = run.shell(("find %s -name '%s' | sort"):format(folders, pattern)).out
  for path in listing:gmatch("[^\n]+") do
    paths[#paths + 1] = path
  end
  return paths
end

function sources.read(path)
  local file <close> = assert(io.open(path))
  return file:read("a")
end

-- The text of each Lua module, without its comment lines, by the name that `require` takes.
function sources.modules()
  local modules = {}
  for _, path in ipairs(sources.find("*.lua", "lua")) do
    local name = path:match("^lua/(.*)%.lua$"):gsub("/init$", ""):gsub("/", ".")
    modules[name] = ("\n" .. sources.read(path)):gsub("\n *%-%-[^\n]*", "")
  end
  return modules
end

return sources
