-- lua make/precompile.lua FOLDER FILE...
-- Compiling its modules is most of the command's start, so gen.lua takes them from FOLDER. Each is
-- saved with its source, and is used only while the two agree.

if _VERSION ~= "Lua 5.4" then
  return
end

for index = 2, #arg do
  local file = arg[index]
  local input = assert(io.open(file, "rb"))
  local source = input:read("a")
  input:close()
  local chunk = load(source, "@" .. file, "t")
  if chunk then
    local module = file:gsub("^lua/", ""):gsub("%.lua$", ""):gsub("/init$", ""):gsub("/", ".")
    local saved = arg[1] .. "/" .. module
    local output = assert(io.open(saved .. ".new", "wb"))
    assert(output:write(string.pack("zs4s4", file, source, string.dump(chunk))))
    assert(output:close())
    assert(os.rename(saved .. ".new", saved))
  end
end
