-- Runs the outside programs that read our pictures back.

local tools = {}

--- What a shell command prints, and whether it succeeded. A sanitizer that was preloaded for
--- Lua is kept away from other programs.
function tools.run(command)
  local pipe = assert(io.popen("unset LD_PRELOAD; " .. command))
  local output = pipe:read "a"
  return output, pipe:close() == true
end

--- The path of a program, or nil if it is not installed.
function tools.find(name)
  return tools.run("command -v " .. name):match "[^\n]+"
end

--- A temporary file that is removed when the value that holds it is closed.
function tools.file(bytes, extension)
  local reserved = os.tmpname()
  local path = reserved .. "." .. extension
  local file <close> = assert(io.open(path, "wb"))
  assert(file:write(bytes))
  return setmetatable({ path = path }, {
    __close = function()
      os.remove(path)
      os.remove(reserved)
    end,
  })
end

return tools
