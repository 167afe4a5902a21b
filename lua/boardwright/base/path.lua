--- File paths as text. Nothing here touches the disk.
local path = {}

--- The folder and the name in it: "a/b.csv" gives "a" and "b.csv"; "b.csv" gives "." and "b.csv".
---@param whole string
---@return string directory
---@return string name
function path.split(whole)
  local directory, name = whole:match("^(.*)/([^/]+)/*$")
  if not directory then
    return ".", whole:match("^[^/]*")
  end
  return directory == "" and "/" or directory, name
end

---@param directory string
---@param name string
---@return string
function path.join(directory, name)
  if directory == "." then
    return name
  end
  return directory .. (directory:sub(-1) == "/" and "" or "/") .. name
end

--- The name without its extension, and the extension in lower case.
---@param name string
---@return string stem
---@return string? extension
function path.stem(name)
  local stem, extension = name:match("^(.*[^/])%.(%w+)$")
  return stem or name, extension and extension:lower()
end

return path
