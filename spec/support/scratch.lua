-- Temporary folders: `local dir = scratch { ["a/b.csv"] = "..." }`. All are removed at exit.
local core = require "boardwright.core"
local run = require "spec.support.run"

local Scratch = {}
Scratch.__index = Scratch

local top = setmetatable({ path = os.tmpname(), count = 0 }, {
  __gc = function(self)
    os.execute(("chmod -R u+rwx %s; rm -rf %s"):format(self.path, self.path))
  end,
})
assert(os.remove(top.path) and core.os.make_folder(top.path))

-- The path of a file in the folder; `dir.path` is the folder's own.
function Scratch:file(name)
  return self.path .. "/" .. name
end

function Scratch:write(name, bytes)
  for slash in name:gmatch("()/") do
    core.os.make_folder(self:file(name:sub(1, slash)))
  end
  local file <close> = assert(io.open(self:file(name), "wb"))
  assert(file:write(bytes))
  return self:file(name)
end

-- A file's bytes, or nil.
function Scratch:read(name)
  local file <close> = io.open(self:file(name), "rb")
  return file and file:read("a")
end

-- Every name in the folder, hidden ones too, sorted.
function Scratch:names(inside)
  local names = assert(core.os.list(self:file(inside or ".")))
  table.sort(names)
  return names
end

-- Runs the command in the folder.
function Scratch:cli(arguments, options)
  options = options or {}
  return run.cli(arguments, { cwd = self.path, stdin = options.stdin, env = options.env })
end

return function(files)
  top.count = top.count + 1
  local dir = setmetatable({ path = top.path .. "/" .. top.count }, Scratch)
  assert(core.os.make_folder(dir.path))
  for name, bytes in pairs(files or {}) do
    dir:write(name, bytes)
  end
  return dir
end
