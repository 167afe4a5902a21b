--- No two spaces of a map share their values in the given columns, as in =code or =x,y.

--- The space's values as one text; nil if any is blank.
---@param columns string[]
local function key_of(space, columns)
  local values = {}
  for index, column in ipairs(columns) do
    local value = space[column]
    if value == nil then
      return nil
    end
    values[index] = ("%q"):format(
      type(value) == "table" and table.concat(value, ";") or tostring(value)
    )
  end
  return table.concat(values, ",")
end

---@param map boardwright.Map
---@param words string
local function check(map, report, words)
  local columns, first_with = {}, {}
  for word in words:gmatch("[^,]+") do
    local column = map:column("spaces", word)
    if not column then
      return report(nil, ('rule unique: the spaces have no column "%s"'):format(word))
    end
    columns[#columns + 1] = column
  end

  for space in map:spaces() do
    local key = key_of(space, columns)
    local first = first_with[key]
    if first then
      local message = ('"%s" has the same %s as "%s"'):format(
        space.name,
        table.concat(columns, " and "),
        first.name
      )
      report(space, message, { code = "unique", column = columns[1], related = { first } })
    elseif key then
      first_with[key] = space
    end
  end
end

---@param value? string
return function(value)
  if not (value and value:find("[^,]")) then
    return nil, "name the columns, as in unique=x,y"
  end
  return {
    -- Named for its columns, so that a map can ask for several.
    name = "unique=" .. value,
    map = function(map, report)
      check(map, report, value)
    end,
  }
end
