--- A text with the changes that are to be made in it: that of a file, or of one cell.

---@class boardwright.Span
---@field first integer
---@field last integer One less than `first` for a place between two bytes.

---@class boardwright.Replacement: boardwright.Span
---@field text string

---@class boardwright.FileDraft
---@field text string
---@field replacements boardwright.Replacement[] In order, once it is finished.
---@field private waiting fun()[]
---@field private order table<boardwright.Replacement, integer>
local Draft = {}
Draft.__index = Draft

---@param text string
---@return boardwright.FileDraft
function Draft.new(text)
  return setmetatable({ text = text, replacements = {}, waiting = {}, order = {} }, Draft)
end

---@param first integer
---@param last integer
---@param text string
function Draft:replace(first, last, text)
  local replacement = { first = first, last = last, text = text }
  table.insert(self.replacements, replacement)
  self.order[replacement] = #self.replacements
end

--- For changes that depend on each other, as those of one list do. `work` is called at the end, in
--- turn.
---@param work fun()
function Draft:later(work)
  table.insert(self.waiting, work)
end

--- The text of a span, with the replacements in it, which must be in order.
---@param text string
---@param span boardwright.Span
---@param replacements boardwright.Replacement[]
---@return string
function Draft.splice(text, span, replacements)
  local pieces, at = {}, span.first
  for index, replacement in ipairs(replacements) do
    pieces[index] = text:sub(at, replacement.first - 1) .. replacement.text
    at = replacement.last + 1
  end
  return table.concat(pieces) .. text:sub(at, span.last)
end

--- The text of a span, with two spans inside it exchanged.
---@param span boardwright.Span
---@param a boardwright.Span
---@param b boardwright.Span
---@return string
function Draft:exchanged(span, a, b)
  if a.first > b.first then
    a, b = b, a
  end
  return Draft.splice(self.text, span, {
    { first = a.first, last = a.last, text = self.text:sub(b.first, b.last) },
    { first = b.first, last = b.last, text = self.text:sub(a.first, a.last) },
  })
end

--- The new text.
---@return string
function Draft:finish()
  for _, work in ipairs(self.waiting) do
    work()
  end
  table.sort(self.replacements, function(a, b)
    if a.first ~= b.first or a.last ~= b.last then
      return a.first < b.first or a.first == b.first and a.last < b.last
    end
    return self.order[a] < self.order[b]
  end)
  return Draft.splice(self.text, { first = 1, last = #self.text }, self.replacements)
end

return Draft
