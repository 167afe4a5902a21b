--- What the sampled rows of a sheet hold in one column, or at one path inside their entries.
local core = require "boardwright.core"
local text = require "boardwright.text"
local words = require "boardwright.map.words"

---@class boardwright.MapField
---@field label string|integer As a description names it.
---@field words string[] Its header, or the keys along its path. None if it has no name.
---@field number? integer Its place in a row of CSV, or in an entry that is a list.
---@field path? boardwright.TreePath
---@field values string[] Those that are not blank, trimmed and composed.
---@field rows integer[] For each value, the index of its row.
---@field is_list boolean Whether some row has several values.
---@field has_strings? boolean In a tree, whether some of its values are strings.
---@field separator? string What parted the values, if not one of the usual marks.
---@field private _set? table<string, integer>
---@field private _count integer
---@field private _numbers integer
---@field private _fractions integer
local Field = {}
Field.__index = Field

local LONGEST_NUMBER = 42

---@param cell string?
---@return boolean
function Field.is_number(cell)
  return cell ~= nil and #cell <= LONGEST_NUMBER and cell:find("^[-+]?%d*[.,]?%d+$") ~= nil
end

--- A cell as the graph will hold it.
---@param cell string
---@return string
function Field.clean(cell)
  return text.compose(text.trim(cell))
end

---@param about table Its `label`, `words`, `number` and `path`.
---@return boardwright.MapField
function Field.new(about)
  return setmetatable({
    label = about.label,
    words = about.words,
    number = about.number,
    path = about.path,
    values = {},
    rows = {},
    is_list = false,
  }, Field)
end

---@param row integer No lower than the last.
---@param value string
function Field:add(row, value)
  if value ~= "" then
    local count = #self.values
    self.is_list = self.is_list or self.rows[count] == row
    self.values[count + 1], self.rows[count + 1] = value, row
  end
end

--- The distinct values, each with the first row that has it, and their number.
---@return table<string, integer>
---@return integer
function Field:set()
  if not self._set then
    local set, count, numbers, fractions = {}, 0, 0, 0
    for index, value in ipairs(self.values) do
      if not set[value] then
        set[value], count = self.rows[index], count + 1
        if Field.is_number(value) then
          numbers, fractions = numbers + 1, fractions + (value:find(".", 1, true) and 1 or 0)
        end
      end
    end
    self._set, self._count, self._numbers, self._fractions = set, count, numbers, fractions
  end
  return self._set, self._count
end

--- The share of the distinct values that are numbers.
---@return number
function Field:numeric()
  self:set()
  return self._numbers / math.max(self._count, 1)
end

--- Whether the values could be names: some there are, and they are neither measures nor flags.
---@return boolean
function Field:may_name()
  local set, count = self:set()
  return count > 0 and self._fractions * 2 <= count and not (set["true"] or set["false"])
end

--- The share of the values that are in a set.
---@param names table<string, any>
---@return number
function Field:share_in(names)
  local found = 0
  for _, value in ipairs(self.values) do
    found = found + (names[value] and 1 or 0)
  end
  return found / math.max(#self.values, 1)
end

--- By row, its first value.
---@return table<integer, string>
function Field:by_row()
  local values = {}
  for index = #self.values, 1, -1 do
    values[self.rows[index]] = self.values[index]
  end
  return values
end

--- How well the best of the field's words has a meaning; nil if none has.
---@param meaning string
---@return number?
function Field:rank(meaning)
  local best = words.find(self.words, meaning)
  return best and words.rank(self.words[best], meaning)
end

--- The field as a message would name it.
---@return string
function Field:describe()
  local label = self.label
  return type(label) == "string" and require("boardwright.base.problem").quote(label)
    or "column " .. label
end

---@param self boardwright.MapField
---@param names table<string, any>
---@param separator? string
---@return boardwright.MapField
local function split_at(self, names, separator)
  local items = Field.new(self)
  for index, cell in ipairs(self.values) do
    for _, name in ipairs((core.rows.neighbors(cell, names, separator))) do
      items:add(self.rows[index], name)
    end
  end
  items.separator = separator
  return items
end

--- The field with each cell read as a list of neighbours. Spaces and slashes turn up inside names,
--- so they part a cell only if more of its parts are then known.
---@param names table<string, any> Those of the spaces.
---@param separator? string
---@return boardwright.MapField
function Field:split(names, separator)
  local has_every = self:has_every()
  local is_item = has_every and (self.path[#self.path] == true or self.path.is_key)
  local cells = is_item and "" or table.concat(self.values, "\0")
  if
    not separator
    and not cells:find("[%p%s\128-\255]")
    and not cells:find("one")
    and (names["0"] or not self:set()["0"])
  then
    return self
  end
  local best = has_every and not separator and self or split_at(self, names, separator)
  for _, mark in ipairs(separator and {} or has_every and { ",", ";", "/", " " } or { "/", " " }) do
    local other = cells:find(mark, 1, true) and split_at(self, names, mark)
    local share = other and other.is_list and other:share_in(names) or 0
    best = share > 0.5 and share > best:share_in(names) and other or best
  end
  return best
end

--- Whether it holds each entry's own key, or its place in a list.
---@return boolean
function Field:is_row_key()
  return self.path ~= nil and self.path.is_key == true and #self.path == 0
end

--- Whether the path goes through every item of some list or object.
---@return boolean
function Field:has_every()
  for _, step in ipairs(self.path or {}) do
    if step == true then
      return true
    end
  end
  return false
end

return Field
