--- A set of the items of a list, or of the words of a text.
---@param items any[]|string
---@return table<any, true>
return function(items)
  local set = {}
  if type(items) == "string" then
    for word in items:gmatch("%S+") do
      set[word] = true
    end
  else
    for _, item in ipairs(items) do
      set[item] = true
    end
  end
  return set
end
