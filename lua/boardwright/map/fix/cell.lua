--- A cell that lists neighbours, as "Bern; Chur (74)" does, in CSV or as a string of JSON.
local Draft = require "boardwright.map.fix.draft"
local List = require "boardwright.map.fix.list"
local core = require "boardwright.core"

local cell = {}

--- A name or a value in a file.
---@class boardwright.Spot
---@field text string Without quotes or escapes.
---@field set? fun(text: string) Nil if it is written nowhere, as a position in a list is not.

--- A connection or a space, as an item of some list.
---@class boardwright.Item
---@field list boardwright.EditedList
---@field index integer
---@field to? boardwright.Spot
---@field row? table In CSV.
---@field field? integer
---@field renamed? fun(name: string): string Its text, with another name in place of `to`.

--- The bytes of an item whose name is at a span: with any quotes, and its weight.
---@param written string
---@param first integer
---@param last integer
---@return boardwright.Span
local function item_span(written, first, last)
  local quote = written:sub(first - 1, first - 1):match("['\"]")
  local after = quote and written:find(quote, last + 1, true)
  after = after and after + 1
    or written:match("^ *%( *[-+%d.,]+ *%)()", last + 1)
    or written:match("^ *: *[-+]?%d*%.?%d+()", last + 1)
    or last + 1
  return { first = quote and first - 1 or first, last = after - 1 }
end

---@class boardwright.CellContext
---@field names table<string, any> What connections call the spaces.
---@field split? string
---@field between string For a list that does not show what parts its items.

--- The list that a cell holds, and its items.
---@param parent boardwright.FileDraft
---@param spot boardwright.Spot
---@param context boardwright.CellContext
---@return boardwright.EditedList
---@return boardwright.Item[]
function cell.open(parent, spot, context)
  local written, spans, items = spot.text, {}, {}
  local draft = Draft.new(written)
  local list = List.new(
    draft,
    { first = 1, last = #written, items = spans, open = "", between = "", close = "" }
  )
  local names, starts = core.rows.neighbors(written, context.names, context.split)
  for index, name in ipairs(names) do
    local first, last = starts[index], starts[index] + #name - 1
    spans[index] = item_span(written, first, last)
    local function set(text)
      draft:replace(first, last, text)
    end
    local function renamed(text)
      return Draft.splice(written, spans[index], { { first = first, last = last, text = text } })
    end
    items[index] =
      { list = list, index = index, to = { text = name, set = set }, renamed = renamed }
  end
  list.open = spans[1] and written:sub(1, spans[1].first - 1):match("^%s*[%[{]%s*") or ""
  list.close = list.open ~= "" and written:sub(spans[#spans].last + 1):match("^%s*[%]}]%s*$") or ""
  list.between = spans[2] and written:sub(spans[1].last + 1, spans[2].first - 1) or context.between
  parent:later(function()
    local new = draft:finish()
    if new ~= written then
      spot.set(new)
    end
  end)
  return list, items
end

--- What parts the items in the first cell that has several.
---@param cells string[]
---@param context boardwright.CellContext
---@return string?
function cell.between(cells, context)
  for _, written in ipairs(cells) do
    local list = cell.open(Draft.new(""), { text = written }, context)
    if list.items[2] then
      return list.between
    end
  end
end

return cell
