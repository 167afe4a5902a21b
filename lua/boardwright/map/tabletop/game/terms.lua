--- From the options of a question to what each connection costs.
local terms = {}

---@class boardwright.game.Options
---@field via? string|table A type, a list of types, or values by column.
---@field avoid? string|table Spaces that are never entered.
---@field weight? string The column that holds each connection's cost.
---@field cost? fun(connection: table, from: table, to: table): number|false|nil
---@field within? number

local KNOWN = { via = true, avoid = true, weight = true, cost = true, within = true }

---@param value any
---@return table
local function as_list(value)
  return type(value) == "table" and value or { value }
end

--- Values are compared as text, so that 12 and "12" are the same.
---@param values any One, or a list.
---@return table<string, true>
local function as_set(values)
  local set = {}
  for _, value in ipairs(as_list(values)) do
    set[tostring(value)] = true
  end
  return set
end

---@param cell any
---@param wanted table<string, true>
---@return boolean
local function holds(cell, wanted)
  for _, value in ipairs(as_list(cell)) do
    if wanted[tostring(value)] then
      return true
    end
  end
  return false
end

---@param via any
---@param type_column? string
---@return table<string, table<string, true>> wanted By column.
local function wanted_values(via, type_column)
  local given, wanted = as_list(via), {}
  for key, values in pairs(given) do
    if type(key) == "string" then
      wanted[key] = as_set(values)
    end
  end
  if given[1] ~= nil then
    if not type_column then
      error("the connections have no type; give via as { COLUMN = VALUE }", 0)
    end
    wanted[type_column] = as_set(given)
  end
  return wanted
end

---@param connection table
---@param cost any
---@return number
local function checked(connection, cost)
  if type(cost) ~= "number" or cost < 0 or cost ~= cost then
    local step = connection.from .. " to " .. connection.to
    error("the cost from " .. step .. " must be a number from 0, not " .. tostring(cost), 0)
  end
  return cost
end

--- A space may be given as its record or as its name.
---@param space any
---@return string
function terms.name_of(space)
  return tostring(type(space) == "table" and space.name or space)
end

---@param options boardwright.game.Options
---@return string[]
function terms.avoided(options)
  local given, names = as_list(options.avoid), {}
  for number, space in ipairs(given.name and { given } or given) do
    names[number] = terms.name_of(space)
  end
  return names
end

--- A mod's options, which it may leave out.
---@param given any
---@return boardwright.game.Options
function terms.options(given)
  if given ~= nil and type(given) ~= "table" then
    error('options are a table, such as { via = "road", within = 2 }', 0)
  end
  for key in pairs(given or {}) do
    if not KNOWN[key] then
      error(tostring(key) .. " is no option; use via, avoid, weight, cost or within", 0)
    end
  end
  return given or {}
end

---@param options boardwright.game.Options
---@param type_column? string
---@param space_of fun(name: string): table
---@return fun(connection: table): number|false|nil
function terms.costs(options, type_column, space_of)
  local wanted, avoided = wanted_values(options.via, type_column), as_set(terms.avoided(options))
  return function(connection)
    for column, values in pairs(wanted) do
      if not holds(connection[column], values) then
        return nil
      end
    end
    if avoided[connection.to] then
      return nil
    elseif options.cost then
      local cost = options.cost(connection, space_of(connection.from), space_of(connection.to))
      return cost and cost ~= math.huge and checked(connection, cost)
    elseif options.weight then
      local cell = connection[options.weight]
      return checked(connection, type(cell) == "string" and tonumber(cell) or cell)
    end
    return 1
  end
end

return terms
