--- Fills in a phrase of a theme, such as "Seed {seed}". A translation may reorder the blanks.
---@param pattern string
---@param values table<string, string|number>
---@return string
return function(pattern, values)
  return (pattern:gsub("{([%w_]+)}", values))
end
