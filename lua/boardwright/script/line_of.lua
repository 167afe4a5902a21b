--- The line of a script on which a key of its result is set, as far as searching the text can tell.
---@param source string
---@param keys (string|integer)[] Those that lead to it.
---@return integer?
return function(source, keys)
  local found
  for _, key in ipairs(keys) do
    local word = tostring(key):gsub("%p", "%%%0")
    found = source:find("%f[%w_]" .. word .. "[\"'%]%s]*=", found) or found
  end
  return found and select(2, source:sub(1, found):gsub("\r\n?", "\n"):gsub("\n", "")) + 1
end
