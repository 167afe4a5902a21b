--- The core compares whole cells. So what is asked of a list column's items is turned into the
--- cells that meet it.

local lists = {}

--- A blank cell has the one item "".
---@param cell string
---@return fun(): string?
local function items_of(cell)
  return cell:gmatch("[^;]*")
end

---@param texts string[]
---@return table<string, true>
local function set_of(texts)
  local set = {}
  for _, item in ipairs(texts) do
    set[item] = true
  end
  return set
end

--- The first item of a cell that is, or with `is_member` false is not, in the set.
---@return string?
local function first_item(cell, set, is_member)
  for item in items_of(cell) do
    if (set[item] or false) == is_member then
      return item
    end
  end
  return nil
end

---@param cell string
---@param allowed string[]
---@return string?
function lists.first_forbidden(cell, allowed)
  return first_item(cell, set_of(allowed), false)
end

--- The term for the cells that hold only the items of `term`, or any of them.
---@param graph boardwright.Graph
---@param part boardwright.Part
---@param term boardwright.Term
---@param wanted "only"|"any"
---@return boardwright.Term
function lists.term(graph, part, term, wanted)
  local set, cells = set_of(term.texts), {}
  cells[1] = set[""] and "" or nil
  for _, cell in ipairs(graph:values(part, term.column)) do
    local meets = wanted == "any" and first_item(cell, set, true)
      or wanted == "only" and not first_item(cell, set, false)
    cells[#cells + 1] = meets and cell or nil
  end
  return { column = term.column, texts = cells, items = term.texts }
end

return lists
