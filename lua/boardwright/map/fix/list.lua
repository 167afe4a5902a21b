--- Adds and drops the items of a list in a text, as that list and its like are written: JSON's
--- array or object, or the neighbours in one cell.

---@class boardwright.ListLayout: boardwright.Span
---@field items boardwright.Span[]
---@field open string What stands before the first item.
---@field between string
---@field close string
---@field has_comments? boolean

---@class boardwright.EditedList: boardwright.ListLayout
---@field private draft? boardwright.FileDraft Nil for a list that is new.
---@field private dropped table<integer, true>
---@field private added table<integer, (string|boardwright.EditedList)[]> By the item before them.
---@field private model? boardwright.ListLayout
---@field private is_changed? boolean
local List = {}
List.__index = List

---@param draft? boardwright.FileDraft
---@param layout boardwright.ListLayout
---@return boardwright.EditedList
function List.new(draft, layout)
  ---@cast layout boardwright.EditedList
  layout.draft, layout.dropped, layout.added = draft, {}, {}
  return setmetatable(layout, List)
end

---@private
function List:note_change()
  if self.draft and not self.is_changed then
    self.is_changed = true
    self.draft:later(function()
      self:finish()
    end)
  end
end

---@param index integer
function List:drop(index)
  self.dropped[index] = true
  self:note_change()
end

---@param item string|boardwright.EditedList
---@param model boardwright.ListLayout How the list is written, should it have no item to show that.
---@param after? integer The last item unless given.
function List:add(item, model, after)
  after = after or #self.items
  self.added[after], self.model = self.added[after] or {}, model
  table.insert(self.added[after], item)
  self:note_change()
end

---@private
---@param after integer
---@param between string
---@return string
function List:added_after(after, between)
  local texts = {}
  for index, item in ipairs(self.added[after]) do
    local inner = item --[[@as boardwright.EditedList]]
    texts[index] = type(item) == "string" and item or inner:filled(inner.open)
  end
  return table.concat(texts, between)
end

--- A list that had no items, with those that were added.
---@private
---@param open? string
---@return string
function List:filled(open)
  local model = assert(self.model)
  return (open or model.open) .. self:added_after(0, model.between) .. model.close
end

--- Takes away what parts two items, but for any comment.
---@private
---@param index integer The first of the two.
function List:close_gap(index)
  local draft, first = assert(self.draft), self.items[index].last + 1
  local last = self.items[index + 1].first - 1
  if self.has_comments and draft.text:sub(first, last):find("/") then
    last = (draft.text:match("^%s*,()", first) or first) - 1
  end
  draft:replace(first, last, "")
end

--- A comment at the end of an item's line stays with that item.
---@private
---@param index integer
function List:insert_after(index)
  local draft, at = assert(self.draft), self.items[index].last + 1
  local new = self:added_after(index, self.between)
  local comma, after = draft.text:match("^[ \t]*(,?)[ \t]*//[^\r\n]*()", at)
  if self.has_comments and comma and self.between:find("[\r\n]") then
    draft:replace(at, at - 1, comma == "" and "," or "")
    draft:replace(after, after - 1, self.between:sub(2) .. new .. comma)
  else
    draft:replace(at, at - 1, self.between .. new)
  end
end

---@private
function List:finish()
  local draft, last_kept = assert(self.draft), 0
  for index in ipairs(self.items) do
    last_kept = (self.added[index] or not self.dropped[index]) and index or last_kept
  end
  if last_kept == 0 and not self.has_comments then
    local empty = (self.open .. self.close):gsub("%s", "")
    return draft:replace(self.first, self.last, self.added[0] and self:filled() or empty)
  elseif self.added[0] then
    return draft:replace(self.first + 1, self.first, self:added_after(0, ", "))
  end
  for index, item in ipairs(self.items) do
    if self.dropped[index] then
      local new = self.added[index] and self:added_after(index, self.between)
      draft:replace(item.first, item.last, new or "")
      if not new and (index > 1 or index < last_kept) then
        self:close_gap(index < last_kept and index or index - 1)
      end
    elseif self.added[index] then
      self:insert_after(index)
    end
  end
end

return List
