--- Whether mended files hold just what the mends were to make of a map.
local FROM, TO = 1, 2

---@param map boardwright.Map
---@param row integer
---@param columns string[]
---@return string[]
local function cells_of(map, row, columns)
  local cells = {}
  for index, name in ipairs(columns) do
    local _, column = map:column("connections", name)
    cells[index] = column and map._graph:text("connections", row, column) or ""
  end
  return cells
end

--- The counts of the connections and of the spaces' rows are compared, and the connections that
--- leave each space which a mend touches.
---@param old boardwright.Map
---@param mends boardwright.Mend[]
---@param new boardwright.Map
---@return boolean
return function(old, mends, new)
  local columns, expected, balance, touched = old:columns("connections"), {}, {}, {}
  local growth = { spaces = 0, connections = 0 }
  local function count(cells, change)
    local key = table.concat(cells, "\0")
    balance[key], touched[cells[FROM]] = (balance[key] or 0) + change, true
  end

  for _, mend in ipairs(mends) do
    growth[mend.part] = growth[mend.part] + (({ add = 1, drop = -1 })[mend.action] or 0)
    local cells = mend.part == "connections"
      and (expected[mend.row] or cells_of(old, mend.row, columns))
    if cells and mend.action == "add" then
      count({ cells[TO], cells[FROM], table.unpack(cells, TO + 1) }, 1)
    elseif cells then
      count(cells, -1)
      if mend.action == "correct" then
        cells[mend.column] = old._graph:text("connections", mend.model.row, mend.model.column)
        expected[mend.row] = cells
        count(cells, 1)
      end
    end
  end
  for name in pairs(touched) do
    for map, change in pairs({ [old] = 1, [new] = -1 }) do
      local space = map._graph:find(name)
      for _, row in ipairs(space and map._graph:outgoing(space) or {}) do
        count(cells_of(map, row, columns), row <= map._size.listed and change or 0)
      end
    end
  end
  for _, left in pairs(balance) do
    if left ~= 0 then
      return false
    end
  end
  local are_implied = old._sources.spaces.shape == "implied"
  return new._size.listed == old._size.listed + growth.connections
    and (are_implied or new._size.space_rows == old._size.space_rows + growth.spaces)
end
