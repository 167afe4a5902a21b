--- A starter that is one Lua file, made from a template with $FILE and $NAME in it.

---@param template string
---@return fun(name: string): boardwright.FileToWrite[]
return function(template)
  return function(name)
    local stem = name:gsub("/+$", ""):gsub("%.lua$", "")
    local words = { FILE = stem .. ".lua", NAME = ("%q"):format(stem:match("[^/]*$")) }
    return { { path = words.FILE, bytes = (template:gsub("%$(%u+)", words)) } }
  end
end
