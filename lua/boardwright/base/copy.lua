--- A shallow copy of a table, without its metatable.

---@generic T: table
---@param original T
---@return T
return function(original)
  local copy = {}
  for key, value in pairs(original) do
    copy[key] = value
  end
  return copy
end
